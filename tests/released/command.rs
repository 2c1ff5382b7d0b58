//! The released command: its stored files, options, exit codes, JSON fields and CSV columns.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::run::{BISHOPS, finish, in_english, is_installed};

const FILES: &str = "tests/released/files";

fn stored(name: &str) -> String {
    fs::read_to_string(format!("{FILES}/{name}")).unwrap()
}

/// A scratch copy of the stored files, to run commands in.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        for file in fs::read_dir(FILES).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), folder.0.path().join(file.file_name())).unwrap();
        }
        folder
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    /// Runs `bishops` with `board.txt` as its standard input, and asserts its exit code.
    fn run(&self, arguments: &str, code: i32) -> String {
        let mut command = in_english(BISHOPS);
        command.args(arguments.split_whitespace()).current_dir(&self.0);
        let ran = finish(&mut command, stored("board.txt"));
        assert_eq!(ran.code, code, "bishops {arguments}: {ran:?}");
        ran.out
    }
}

/// Asserts that `new` starts with the fields of the stored JSON, in their order, and that each has
/// its stored value unless it is in `may_differ`.
fn assert_extends(new: &str, file: &str, may_differ: &[&str]) {
    let old = stored(file);
    let parse = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    let fields = |text: &str, pointer: &str| {
        let object = parse(text).pointer(pointer).and_then(Value::as_object).cloned();
        let mut names: Vec<String> = object.into_iter().flatten().map(|field| field.0).collect();
        names.sort_by_key(|name| text.find(&format!("\"{name}\":")));
        names
    };
    for pointer in ["", "/cover"] {
        assert!(fields(new, pointer).starts_with(&fields(&old, pointer)), "{file}: {new}");
    }
    for name in fields(&old, "").iter().filter(|name| !may_differ.contains(&name.as_str())) {
        assert_eq!(parse(new)[name], parse(&old)[name], "{file}: {name}");
    }
}

#[test]
fn stored_boards_open_whole() {
    for name in ["board.txt", "walls.txt", "001.in", "300.in", "690.in"] {
        assert_eq!(stored(name).parse::<bishops::Board>().unwrap().to_string(), stored(name));
    }
}

#[test]
fn results_are_as_released() {
    let folder = Folder::new();
    folder.write("2570.txt", "2\n1\n1 1\n");
    folder.write("algospot.txt", "1\n3\n...\n.*.\n...\n");
    for (arguments, expected) in [
        ("generate 6 --open 0.6 --seed 1799", &*stored("board.txt")),
        ("generate 4x8 --open 0.8 --walls 0.2 --seed 1799", &stored("walls.txt")),
        ("generate sample", &stored("001.in")),
        ("001.in", &stored("001.ans")),
        ("300.in", &stored("300.ans")),
        ("690.in", &stored("690.ans")),
        ("", "9\n"),
        ("solve - --method matching", "9\n"),
        ("--method plain --max-steps 4500", "9\n"),
        ("--closed-are-walls", "11\n"),
        ("2570.txt --format boj-2570", "2\n"),
        ("algospot.txt --format algospot", "6\n"),
        ("count --colour light", "0 1\n1 10\n2 30\n3 34\n4 14\n5 1\n"),
        ("count --color dark", "0 1\n1 9\n2 23\n3 15\n4 2\n"),
        ("count --bishops 2", "143\n"),
        ("count --best", "2\n"),
        ("count --total --max-memory 100", "4500\n"),
    ] {
        assert_eq!(folder.run(arguments, 0), expected, "{arguments}");
    }
}

#[test]
fn options_and_exit_codes_are_as_released() {
    let folder = Folder::new();
    folder.write("too-few.json", r#"{"bishops": []}"#);
    for (arguments, code) in [
        ("--show --format grid --lang ko", 0),
        ("solve --show --max-steps 9 --format grid --closed-are-walls --lang en", 0),
        ("verify - board.json", 0),
        ("verify walls.txt walls.json --format grid --lang ko", 0),
        ("generate 3 --lang ko", 0),
        ("count --format grid --closed-are-walls --lang ko", 0),
        ("explain -o a.html --format grid --closed-are-walls --lang ko", 0),
        ("explain board.txt --output -", 0),
        ("draw -o a.svg --placement --cover --colour dark --format grid --lang ko", 0),
        ("draw board.txt --output - --attacks 1,2 --color dark --closed-are-walls", 0),
        ("export package --lang ko", 0),
        ("man", 0),
        ("man judge --lang ko", 0),
        ("-V", 0),
        ("--version", 0),
        ("verify - too-few.json --closed-are-walls", 1),
        ("verify walls.txt board.json", 1),
        ("verify - walls.txt", 2),
        ("--method plain --max-steps 4499", 2),
        ("board.json", 2),
        ("missing.txt", 2),
        ("judge missing.py", 2),
        ("export .", 2),
        ("--no-such-option", 2),
    ] {
        folder.run(arguments, code);
    }
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        folder.run(&format!("completions {shell} --lang en"), 0);
    }
    for command in
        " solve verify generate count explain draw judge export completions man".split(' ')
    {
        for help in
            [format!("{command} -h"), format!("{command} --help"), format!("help {command}")]
        {
            folder.run(&help, 0);
        }
    }
}

#[test]
fn json_starts_with_the_released_fields() {
    let folder = Folder::new();
    for (arguments, file) in [
        ("board.txt --json", "board.json"),
        ("solve walls.txt --json --method split", "walls.json"),
        ("count walls.txt --json", "counts.json"),
        ("count walls.txt --json --total", "total.json"),
    ] {
        assert_extends(&folder.run(arguments, 0), file, &["bishops", "cover"]);
    }
}

#[test]
fn the_judges_json_and_csv_start_with_the_released_fields() {
    if !is_installed("python3") {
        return;
    }
    let folder = Folder::new();
    assert_extends(&folder.run("judge queens.py --board 001.in --json", 1), "queens.json", &[]);

    let (old, new) = (stored("queens.csv"), folder.run("judge queens.py --board 001.in --csv", 1));
    let (header, row) = old.split_once('\n').unwrap();
    let (new_header, new_row) = new.split_once('\n').unwrap();
    for (old, new) in [(header, new_header), (row.trim_end(), new_row.trim_end())] {
        assert!(format!("{new},").starts_with(&format!("{old},")), "{new}");
    }
}

#[test]
fn the_judges_options_and_verdicts_are_as_released() {
    if !is_installed("python3") {
        return;
    }
    let folder = Folder::new();
    let others = "--no-hints --format grid --closed-are-walls --lang ko -- python3 a.py";
    for (source, options, verdict) in [
        ("print(open('in.txt').read().count('1') - 6)", "a.py --input-file in.txt", "accepted"),
        ("print(0)", others, "wrong-answer"),
        ("print('answer', 7)", "a.py --python python3", "extra-output"),
        ("while True: pass", "a.py --time-limit 0.2", "time-limit"),
        ("x = b'x' * (200 << 20)", "a.py --memory-limit 100", "memory-limit"),
        ("1 / 0", "a.py", "runtime-error"),
        ("def", "a.py", "compile-error"),
    ] {
        folder.write("a.py", source);
        let code = if verdict == "accepted" { 0 } else { 1 };
        let json = folder.run(&format!("judge --json --board 001.in {options}"), code);
        assert_eq!(serde_json::from_str::<Value>(&json).unwrap()["verdict"], verdict);
    }
}
