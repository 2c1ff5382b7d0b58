//! What a Unix shell or system does for us, and on Windows is ours to do.
#![cfg(windows)]

use std::fs;

use serde_json::Value;

use crate::run::{SAMPLE, bishops, is_installed};

/// This field of each line that `judge --json` prints for the sample board.
fn judged(field: &str, arguments: &[&str]) -> Vec<Value> {
    let ran = bishops(&[&["judge", "--json", "--board", SAMPLE], arguments].concat(), "");
    assert!(ran.code < 2, "{ran:?}");
    ran.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()[field].take()).collect()
}

#[test]
fn wildcards_are_expanded_but_not_in_a_command() {
    assert_eq!(bishops(&[r"examples\SAMPL?.*"], "").ok(), "7\n");
    bishops(&["*.nothing"], "").fails("cannot open *.nothing");
    if is_installed("python3") {
        let names = judged("program", &[r"examples\*r*.py"]);
        assert_eq!(names, [r"examples\right.py", r"examples\wrong.py"]);
    }
    assert_eq!(judged("program", &["--", "cmd", "/c", "echo", "*.md"]), ["cmd /c echo *.md"]);
}

#[test]
fn a_name_in_brackets_is_still_found() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("[백준]1799.txt");
    fs::copy(SAMPLE, &file).unwrap();
    assert_eq!(bishops(&[file.to_str().unwrap()], "").ok(), "7\n");
}
