//! A workbook of version 2, as commit 02e86d7 wrote it in Korean. Kim has two files, Lee's code has
//! changed since it was marked, and the teacher has added a second column of comments.

use std::fs;

use crate::run::{BISHOPS, finish, in_english};

#[test]
fn a_workbook_of_version_2_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    for (file, text) in [
        ("kim/a.rs", "fn z\n"),
        ("kim/b.rs", "fn a\n"),
        ("lee/a.rs", "fn lee again\n"),
        ("park/a.rs", "fn park\n"),
    ] {
        let path = folder.path().join("c").join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    fs::copy("tests/released/files/workbook-2.xlsx", folder.path().join("m.xlsx")).unwrap();
    // The second run reads what the first has written.
    for _ in 0..2 {
        let arguments = "judge c --sheet m.xlsx --feedback out".split(' ');
        let notes = finish(in_english(BISHOPS).args(arguments).current_dir(&folder), "").err;
        assert!(
            notes.contains("confirm them: 1 (lee)") && !notes.contains("which code"),
            "{notes}"
        );
        let page =
            |name| fs::read_to_string(folder.path().join(format!("out/{name}.html"))).unwrap();
        assert!(page("kim").contains("Mark: 9.5<") && page("kim").contains("good<br>"));
        assert!(page("park").contains("Mark: 6.50<") && !page("park").contains("private"));
        assert!(!page("lee").contains("Mark: ") && !page("lee").contains("old code"));
    }
}
