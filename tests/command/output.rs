//! An output file never takes the place of the input, or of a file that is protected.

use std::fs::{self, File};
use std::path::Path;

use crate::run::{BISHOPS, SAMPLE, finish, in_english};

const WRITERS: [&str; 2] = ["draw", "explain"];

fn assert_is_the_sample(path: &Path) {
    assert_eq!(fs::read(path).unwrap(), fs::read(SAMPLE).unwrap());
}

#[test]
fn the_input_is_refused_under_any_name_and_as_standard_input() {
    let folder = tempfile::tempdir().unwrap();
    let [board, hard, soft] = ["board", "hard", "soft"].map(|name| folder.path().join(name));
    fs::write(&board, fs::read(SAMPLE).unwrap()).unwrap();
    fs::hard_link(&board, &hard).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(&board, &soft).unwrap();
    let names = if cfg!(unix) { vec![board, hard, soft] } else { vec![board, hard] };
    for writer in WRITERS {
        for (input, output) in names.iter().flat_map(|a| names.iter().map(move |b| (a, b))) {
            let mut command = in_english(BISHOPS);
            command.args([writer, "-o"]).arg(output);
            let ran = command.stdin(File::open(input).unwrap()).output().unwrap();
            assert_eq!(ran.status.code(), Some(2), "{ran:?}");
            assert!(String::from_utf8_lossy(&ran.stderr).contains("the input itself"), "{ran:?}");
            finish(command.arg(input), "").fails("the input itself");
            assert_is_the_sample(output);
        }
    }
}

#[test]
fn a_read_only_file_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kept");
    fs::copy(SAMPLE, &path).unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    for writer in WRITERS {
        finish(in_english(BISHOPS).args([writer, SAMPLE, "-o"]).arg(&path), "").fails("read-only");
        assert_is_the_sample(&path);
    }
}
