//! Boards and answers that others published. They are not ours to ship, so these tests are
//! ignored unless asked for: `BISHOPS_CASES=FOLDER cargo test -- --ignored`.

use std::fs;
use std::path::PathBuf;

use crate::run::bishops;

fn cases() -> PathBuf {
    std::env::var_os("BISHOPS_CASES").expect("BISHOPS_CASES names the folder").into()
}

#[test]
#[ignore = "needs BISHOPS_CASES"]
fn every_published_board_gives_its_published_answer() {
    for (folder, format) in [
        ("contest", "grid"),
        ("code-jam", "grid"),
        ("walls/boj-2570", "boj-2570"),
        ("walls/algospot", "algospot"),
    ] {
        let files = fs::read_dir(cases().join(folder)).unwrap().map(|entry| entry.unwrap().path());
        let boards: Vec<PathBuf> =
            files.filter(|path| path.extension().is_some_and(|end| end == "in")).collect();
        assert!(!boards.is_empty(), "{folder}");
        for board in boards {
            let path = board.to_str().unwrap();
            let expected = fs::read_to_string(board.with_extension("ans")).unwrap();
            assert_eq!(bishops(&["--format", format, path], "").ok(), expected, "{path}");
            if format != "algospot" {
                let solution = bishops(&["--format", format, "--json", path], "").ok();
                bishops(&["verify", "--format", format, path, "-"], solution).ok();
            }
        }
    }
}

#[test]
#[ignore = "needs BISHOPS_CASES"]
fn irregular_files_get_a_note_or_an_error() {
    let run = |name| bishops(&[cases().join("irregular").join(name).to_str().unwrap()], "");
    let appended = run("answer-appended.in");
    assert!(appended.err.contains("expected answer"));
    assert_eq!(appended.ok(), "7\n");
    run("header-9-body-10.in").fails("row 1 has 10 squares, but the board is 9 wide");
}

#[test]
#[ignore = "needs BISHOPS_CASES"]
fn every_published_count_is_matched() {
    let table = fs::read_to_string(cases().join("counts.tsv")).unwrap();
    assert!(table.lines().count() > 1);
    for row in table.lines().skip(1) {
        let [side, size, colour, count, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row:?} is not a row of the table");
        };
        let mut arguments = match size {
            "all" => vec!["count", "--total"],
            "max" => vec!["count", "--best"],
            _ => vec!["count", "--bishops", size],
        };
        if colour != "both" {
            arguments.extend(["--colour", colour]);
        }
        assert_eq!(
            bishops(&arguments, bishops(&["generate", side], "").ok()).ok().trim(),
            count,
            "{row}"
        );
    }
}
