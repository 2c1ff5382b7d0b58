//! `judge` on source files as learners save them: a right program in each language, with its snags.

use std::fs;

use serde_json::Value;

use crate::classroom::{Desk, summary};
use crate::run::{BISHOPS, Ran, SAMPLE, finish, in_english, is_installed};

/// Judges these files in a folder of their own, and checks that it stays as it was.
fn judge(files: &[(&str, &[u8])], arguments: &[&str]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut command = in_english(BISHOPS);
    let ran = finish(command.arg("judge").args(arguments).current_dir(&folder), "");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), files.len());
    ran
}

/// The file is accepted on the sample and the open 10 × 10. With a syntax error added, it gets
/// a compile error that names the file.
fn assert_runs(tool: &str, name: &str, source: &[u8], options: &[&str]) {
    if !is_installed(tool) {
        return;
    }
    let boards =
        [SAMPLE, "tests/forms/size-ten-packed.txt"].map(|board| fs::canonicalize(board).unwrap());
    let boards = boards.iter().flat_map(|board| ["--board", board.to_str().unwrap()]);
    let arguments: Vec<&str> = boards.chain([name]).chain(options.iter().copied()).collect();
    assert!(judge(&[(name, source)], &arguments).ok().contains("accepted"));
    let broken = judge(&[(name, &[source, b"))(("].concat())], &arguments);
    assert!(
        broken.code == 1
            && broken.out.contains("compile error")
            && broken.out.matches(name).count() > 1,
        "{broken:?}"
    );
}

/// "비숍" as Korean Windows saves it.
const CP949: &[u8] = b"\xba\xf1\xbc\xf3";

const C: &str = r#"
#include <stdio.h>
#include <string.h>
int n, joined[20][20], mate[20], tried[20];
int room(int f) {
    for (int r = 0; r < 20; r++)
        if (joined[f][r] && !tried[r]++ && (!mate[r] || room(mate[r]))) return mate[r] = f;
    return 0;
}
int main(void) {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int total = 0;
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &joined[i / n - i % n + n][i / n + i % n]);
    for (int f = 1; f < 20; f++) memset(tried, 0, sizeof tried), total += room(f) > 0;
    printf("%d", total);
}
"#;

#[test]
fn c_with_cp949_comments() {
    assert_runs("gcc", "1799.c", &[b"// ", CP949, C.as_bytes()].concat(), &[]);
}

#[test]
fn cpp_of_2014_2017_or_2020() {
    let of_2014 = "#include <cstddef>\nusing namespace std;\nint byte, bits = byte;";
    let of_2017 = "#include <optional>\nstd::optional<int> concept;";
    let of_2020 = "#include <bit>\nint ones = std::popcount(5u);";
    for start in [of_2014, of_2017, of_2020] {
        assert_runs("g++", "비숍 1799.cpp", (start.to_owned() + C).as_bytes(), &[]);
    }
}

#[test]
fn java_under_any_names() {
    let source = "package 백준.day30;
        public class 비숍 {
            static int[][] joined = new int[20][20];
            static int[] mate = new int[20];
            static boolean room(int f, int[] tried) {
                for (int r = 0; r < 20; r++)
                    if (joined[f][r] > 0 && tried[r]++ == 0 && (mate[r] == 0 || room(mate[r], tried))) return (mate[r] = f) > 0;
                return false;
            }
            public static void main(String[] args) {
                var in = new java.util.Scanner(System.in);
                int n = in.nextInt(), total = 0;
                for (int i = 0; i < n * n; i++) joined[i / n - i % n + n][i / n + i % n] = in.nextInt();
                for (int f = 1; f < 20; f++) if (room(f, new int[20])) total++;
                System.out.println(total);
            }
        }";
    assert_runs("javac", "1799.java", source.as_bytes(), &[]);
}

/// Judges a program that prints 1 if it is run as it should be.
fn assert_prints_one(tool: &str, name: &str, source: &str) {
    if is_installed(tool) {
        let files = [(name, source.as_bytes()), ("board.txt", b"1\n1\n")];
        judge(&files, &[name, "--board", "board.txt"]).ok();
    }
}

#[test]
fn java_has_the_sites_properties_and_stack_and_its_garbage_does_not_count() {
    let source = r#"public class Main {
        static int[] garbage;
        static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
        public static void main(String[] args) {
            for (int i = 0; i < 100; i++) garbage = new int[1 << 21];
            if (depth(500_000) > 0) System.out.println(Integer.getInteger("ONLINE_JUDGE") * Integer.getInteger("BOJ"));
        }
    }"#;
    assert_prints_one("javac", "Main.java", source);
}

#[test]
fn javascript_has_a_large_stack() {
    // Node's own stack ends at about 12,000 calls.
    let depth = if cfg!(windows) { 50_000 } else { 100_000 };
    let go = "const go = (n) => (n ? 1 + go(n - 1) : 0);";
    assert_prints_one("node", "deep.js", &format!("{go} console.log(go({depth}) / {depth});"));
}

#[test]
fn white_space_does_not_count_however_long() {
    assert_prints_one("python3", "padded.py", r"print('\n' * 99999, 1, ' ' * 99999)");
}

#[test]
fn our_stand_in_for_gccs_header_serves_each_standard() {
    let uses = "int main() { std::mt19937 random; std::unique_ptr<std::complex<int>> none; }";
    for year in [14, 17, 20].into_iter().filter(|_| is_installed("g++")) {
        let options =
            format!("-std=gnu++{year} -fsyntax-only -include src/teach/languages/c/stdc++.h");
        finish(in_english("g++").args(options.split(' ')).args(["-xc++", "-"]), uses).ok();
    }
}

#[test]
fn javascript_that_reads_dev_stdin() {
    let source = "const path = process.platform === 'linux' ? '/dev/stdin' : 'input.txt';
        const [n, ...all] = require('fs').readFileSync(path, 'utf8').trim().split(/\\s+/).map(Number);
        const joined = {}, mate = {};
        all.forEach((open, i) => open && (joined[Math.floor(i / n) - (i % n)] ??= []).push(Math.floor(i / n) + (i % n)));
        const room = (f, tried) => joined[f].some((r) => !tried.has(r) && tried.add(r) && (!mate[r] || room(mate[r], tried)) && (mate[r] = f));
        console.log(Object.keys(joined).filter((f) => room(f, new Set())).length);";
    assert_runs("node", "app.js", source.as_bytes(), &[]);
}

#[test]
fn rust() {
    assert_runs("rustc", "my answer.rs", include_bytes!("../programs/learner.rs"), &[]);
}

const PYTHON: &str = include_str!("../../src/cli/commands/export/matching.py");

#[test]
fn python_in_any_encoding_and_under_the_name_of_a_module() {
    assert_runs(
        "python3",
        "typing.py",
        &[b"# coding: cp949\n# ", CP949, b"\n", PYTHON.as_bytes()].concat(),
        &[],
    );
    let wide: Vec<u8> =
        format!("\u{feff}{PYTHON}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_runs("python3", "wide.py", &wide, &["--python", "python3 -B"]);
}

#[test]
fn a_program_that_reads_a_fixed_file_is_told_so_and_can_be_judged() {
    let opens = "import sys\ntry:\n    sys.stdin = open('../data/1799.txt')\nexcept OSError:\n    sys.exit(print(0))";
    let source = PYTHON.replace("from __future__ import annotations", opens);
    assert_runs("python3", "file.py", source.as_bytes(), &["--input-file", "../data/1799.txt"]);
    if is_installed("python3") {
        let ran = judge(&[("file.py", source.as_bytes())], &["file.py", "--no-hints"]);
        assert!(ran.out.contains("`--input-file ../data/1799.txt`"), "{ran:?}");
    }
}

#[test]
fn a_file_is_suggested_only_if_the_program_reads_it() {
    let beside = "import os\nprint(open(os.path.dirname(__file__) + '/input.txt').read()[0])";
    let unused = "import sys\nif not sys.platform: open('input.txt')\nprint(0)";
    for (source, is_suggested) in
        [(beside, true), (unused, false)].into_iter().filter(|_| is_installed("python3"))
    {
        let board = fs::canonicalize(SAMPLE).unwrap();
        let run = |more: &[&str]| {
            judge(
                &[("a.py", source.as_bytes())],
                &[&["a.py", "--board", board.to_str().unwrap()], more].concat(),
            )
            .out
        };
        assert_eq!(run(&[]).contains("`--input-file input.txt`"), is_suggested);
        assert!(run(&["--input-file", "input.txt"]).contains("wrong answer"));
    }
}

#[test]
fn a_class_gets_a_row_each_whatever_is_broken() {
    let files: [(&str, &[u8]); 4] = [
        ("=a.rs", b"fn main("),
        ("b.py", b""),
        ("c.rs", b"fn main() { print!(\"0\") }"),
        ("notes.txt", b""),
    ];
    let with = |more: &[&str]| judge(&files, &[&["--python", "no-such-python"], more].concat());
    let ran = with(&[".", "--json"]);
    let rows: Vec<Value> =
        ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let verdicts: Vec<Option<&str>> = rows.iter().map(|row| row["verdict"].as_str()).collect();
    assert_eq!(verdicts, [Some("compile-error"), None, Some("wrong-answer")]);
    assert!(
        ran.code == 2 && ran.err.contains("no-such-python") && ran.err.contains("notes.txt"),
        "{ran:?}"
    );

    assert!(with(&["=a.rs", "--csv"]).out.ends_with("\n'=a.rs,compile-error,,,,,'=a,,\n"));
    let table = with(&["=a.rs", "c.rs"]);
    let last: Vec<&str> = table.out.lines().nth(2).unwrap().split_whitespace().collect();
    assert_eq!(
        (table.code, &last[..]),
        (1, &["c", "c.rs", "wrong", "answer", "1", "1", "0", "always-zero"][..])
    );
}

#[test]
fn the_users_environment_changes_no_verdict() {
    let settings = [
        ("FORCE_COLOR", "1"),
        ("NODE_OPTIONS", "--require=missing"),
        ("PYTHONWARNINGS", "error"),
        ("PYTHONOPTIMIZE", "1"),
        ("JAVA_TOOL_OPTIONS", "-verbose:class"),
        ("DEBUG", "1"),
    ];
    let python = b"import os, warnings; warnings.warn('x'); assert not print(7); 'DEBUG' in os.environ and print(1)";
    let desk = Desk::with(&[("a.py", python)]);
    let python = desk.path("a.py");
    for (tool, program) in [
        ("node", "tests/programs/learners/coloured.js"),
        ("javac", "tests/programs/Matching.java"),
        ("python3", python.to_str().unwrap()),
    ] {
        if is_installed(tool) {
            let arguments = ["judge", program, "--board", SAMPLE];
            finish(in_english(BISHOPS).args(arguments).envs(settings), "").ok();
        }
    }
}

#[test]
#[cfg(unix)]
fn a_command_keeps_the_users_environment() {
    let arguments = ["judge", "--board", SAMPLE, "--", "sh", "-c", "echo $NODE_ANSWER"];
    finish(in_english(BISHOPS).args(arguments).env("NODE_ANSWER", "7"), "").ok();
}

#[test]
fn a_guess_at_the_language_causes_no_verdict() {
    let c_style = include_str!("../programs/learners/c-style.txt");
    // Only the compiler shows that this one is C++.
    let plain_cpp = c_style.replace("bool used", "int used").replace("int t =", "auto &&t =");
    let desk = Desk::with(&[
        ("class/kim/a.txt", c_style.as_bytes()),
        ("class/lee/a.txt", include_bytes!("../programs/learners/cpp-comment.txt")),
        ("class/park/a.txt", plain_cpp.as_bytes()),
    ]);
    if cfg!(unix) && is_installed("g++") && is_installed("python3") {
        assert_eq!(
            summary(&desk.judge("class --json")),
            ["kim: accepted", "lee: accepted", "park: accepted"]
        );
    }
}
