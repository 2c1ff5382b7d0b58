//! Sharing a process between boards never changes a verdict. The tests in `src/cli/runner/warm/`
//! compare single runs; these judge whole programs.

use std::fs;

use serde_json::Value;

use crate::run::{BISHOPS, finish, in_english, is_installed};

/// Judges `source` with one replacement, and checks that no scratch file is left.
fn verdict(file: &str, source: &str, (old, new): (&str, &str)) -> Value {
    assert!(source.contains(old));
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), source.replace(old, new)).unwrap();
    let mut command = in_english(BISHOPS);
    command.args(["judge", "--json", "--no-hints", file]).current_dir(&folder);
    let ran = finish(command.env("TMPDIR", folder.path()), "");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    serde_json::from_str::<Value>(&ran.out).expect(&ran.err)["verdict"].take()
}

#[test]
#[cfg(unix)]
fn python_that_keeps_state_in_a_module_and_a_file_is_accepted() {
    let source = include_str!("../../src/cli/commands/export/matching.py");
    let state = "import os\nos.mkdir('seen')\nfalling_of = vars(os).setdefault('kept', {})";
    if is_installed("python3") {
        let replacement = ("falling_of: dict[int, int] = {}", state);
        assert_eq!(verdict("a.py", source, replacement), "accepted");
    }
}

#[test]
fn java_that_keeps_statics_and_exits_is_accepted() {
    let source = include_str!("../programs/Matching.java");
    let exit = ("solve(System.in));", "solve(System.in)); System.out.close(); System.exit(0);");
    if is_installed("javac") {
        assert_eq!(verdict("Matching.java", source, exit), "accepted");
    }
}

#[test]
fn javascript_gains_nothing_from_earlier_boards() {
    let source = include_str!("../programs/matching.js");
    let kept = ("fallingOf = new Map()", "fallingOf = (Object.kept ??= new Map())");
    // Wrong on a side of 7, unless an earlier board has left its mark.
    let marked = "const isFirst = !globalThis.mark; globalThis.mark = true;
        if (isFirst && side === 7) return 0;
        const fallingOf";
    if is_installed("node") {
        assert_eq!(verdict("a.js", source, kept), "accepted");
        assert_eq!(verdict("a.js", source, ("const fallingOf", marked)), "wrong-answer");
    }
}
