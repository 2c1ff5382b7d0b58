//! What a Unix shell or system does for us, and on Windows is ours to do.
#![cfg(windows)]

use std::fs;

use serde_json::Value;

use crate::run::{BISHOPS, SAMPLE, bishops, finish, in_english, is_installed};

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

#[test]
fn a_command_is_found_in_the_current_folder() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(BISHOPS, folder.path().join("mine.exe")).unwrap();
    fs::copy(SAMPLE, folder.path().join("board.txt")).unwrap();
    for name in ["mine.exe", "mine", r".\mine.exe", "./mine"] {
        let mut command = in_english(BISHOPS);
        command.args(["judge", "--board", "board.txt", "--", name]).current_dir(&folder);
        assert!(finish(&mut command, "").ok().contains("accepted"));
    }
}

/// Its `python.exe` only launches the real one.
#[test]
fn a_virtual_environment_keeps_to_the_memory_limit() {
    if !is_installed("python3") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    finish(in_english("python3").args(["-m", "venv", "--without-pip"]).arg(folder.path()), "").ok();
    let python = folder.path().join(r"Scripts\python.exe");
    let eats = "import time; kept = b'1' * (200 << 20); time.sleep(1); print(7)";
    for (limit, verdict) in [("100", "memory-limit"), ("400", "accepted")] {
        let arguments = ["--memory-limit", limit, "--", python.to_str().unwrap(), "-c", eats];
        assert_eq!(judged("verdict", &arguments), [verdict]);
    }
}

/// Unless told otherwise, Python and Java write to a pipe in the system's code page.
#[test]
fn korean_output_is_quoted_as_it_was_printed() {
    let java = r#"class A { public static void main(String[] a) { System.out.print("모름"); } }"#;
    let folder = tempfile::tempdir().unwrap();
    for (tool, name, source) in [("python3", "a.py", "print('모름')"), ("javac", "A.java", java)]
    {
        let file = folder.path().join(name);
        fs::write(&file, source).unwrap();
        if is_installed(tool) {
            assert_eq!(judged("printed", &[file.to_str().unwrap()]), ["모름"]);
        }
    }
}
