//! `judge` on programs that fail as learners' do. Each file in `tests/programs/learners/` stands
//! for a kind of fault; its line numbers matter, so no formatter may touch it.

use serde_json::Value;

use crate::run::{SAMPLE, bishops, is_installed};

const FOLDER: &str = "tests/programs/learners";
/// Keeps a test short, where what it shows does not depend on the board.
const ONE_BOARD: &[&str] = &["--board", SAMPLE];

/// What a report must be like.
#[derive(Default)]
struct Expected {
    options: &'static [&'static str],
    /// Any of these is right.
    verdicts: &'static [&'static str],
    /// The likeliest line, in JSON and in the report.
    line: Option<usize>,
    says: &'static [&'static str],
    never_says: &'static [&'static str],
}

fn check(file: &str, expected: Expected) {
    let tool = match file.rsplit('.').next().unwrap() {
        "c" => "gcc",
        "cpp" => "g++",
        "java" => "javac",
        "js" => "node",
        _ => "python3",
    };
    if !is_installed(tool) {
        return;
    }
    let path = format!("{FOLDER}/{file}");
    let judge = |more: &[&str]| bishops(&[&["judge", &path], expected.options, more].concat(), "");
    let unwrapped = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");

    let ran = judge(&[]);
    let report = unwrapped(&ran.out);
    let is_given =
        |verdict: &&str| report.contains(&format!("{file}: {}", verdict.replace('-', " ")));
    assert!(expected.verdicts.iter().any(is_given), "{ran:?}");
    assert_eq!(ran.code, i32::from(expected.verdicts != ["accepted"]), "{ran:?}");
    for phrase in expected.says {
        assert!(report.contains(phrase), "`{phrase}` is not in:\n{}", ran.out);
    }
    for phrase in expected.never_says {
        assert!(!report.contains(phrase), "`{phrase}` is in:\n{}", ran.out);
    }

    if let Some(line) = expected.line {
        let source = std::fs::read_to_string(&path).unwrap();
        let shown = unwrapped(&format!("line {line} | {}", source.lines().nth(line - 1).unwrap()));
        assert!(report.contains(&shown), "`{shown}` is not in:\n{}", ran.out);
        let json: Value = serde_json::from_str(&judge(&["--json"]).out).unwrap();
        assert!(expected.verdicts.contains(&json["verdict"].as_str().unwrap()), "{json}");
        assert_eq!(json["lines"][0], line, "{json}");
    }
}

/// A test for each row: its name, the file, and the fields of `Expected`.
macro_rules! programs {
    ($($test:ident: $file:literal { $($field:ident: $value:expr),* })*) => {$(
        #[test]
        fn $test() {
            check($file, Expected { $($field: $value,)* ..Expected::default() });
        }
    )*};
}

programs! {
    a_stray_index_is_located: "short-array.cpp" {
        verdicts: &["runtime-error", "wrong-answer"], line: Some(11),
        says: &["of an array with 10 slots"]
    }
    a_signal_is_put_into_words: "empty-vector.cpp" {
        verdicts: &["runtime-error"], line: Some(9), says: &["is empty or too short"]
    }
    endless_recursion_is_named: "endless.c" {
        verdicts: &["runtime-error", "memory-limit"], line: Some(7), says: &["recursion never ends"]
    }
    java_frames_are_folded: "DeepCrash.java" {
        verdicts: &["runtime-error"], line: Some(5),
        says: &["ArrayIndexOutOfBoundsException", "java:6) | (this call repeats)"],
        never_says: &["java:6) | at"]
    }
    node_frames_are_folded: "deep-crash.js" {
        verdicts: &["runtime-error"], line: Some(4),
        says: &["TypeError", "js:5:17) | (this call repeats)"], never_says: &["js:5:17) | at"]
    }
    an_exception_in_a_thread_is_a_crash: "thread-crash.py" {
        verdicts: &["runtime-error"], line: Some(6), says: &["TypeError: can only concatenate"]
    }
    answers_that_vary_are_said_to: "flaky.py" {
        verdicts: &["wrong-answer"], says: &["different answers on one board"],
        never_says: &["smallest"]
    }
    greedy_behaviour_gets_both_causes: "half-undo.py" {
        verdicts: &["wrong-answer"], says: &["never tries skipping", "not all undone"]
    }
    a_short_loop_is_located: "short-loop.py" {
        verdicts: &["wrong-answer"], line: Some(18), says: &["never uses the last column"]
    }
    a_prompt_that_ends_in_a_digit_is_blamed: "prompt.py" {
        verdicts: &["extra-output"], says: &["side, 1 to 10", "glued to the answer"]
    }
    the_last_line_is_the_answer: "debug-and-wrong.py" {
        verdicts: &["wrong-answer"], says: &["We take 1 for your program's answer, which is too high"]
    }
    the_last_line_is_the_answer_on_one_board: "debug-and-wrong.py" {
        options: ONE_BOARD, verdicts: &["wrong-answer"],
        says: &["We take 8 for your program's answer, which is too high"]
    }
    long_white_space_is_ignored: "padded.py" { options: ONE_BOARD, verdicts: &["accepted"] }
    a_slow_split_is_told_what_else_costs: "wasteful-split.py" {
        options: &["--time-limit", "2"], verdicts: &["time-limit"],
        says: &["already split", "each step"], never_says: &["no-colour-split"]
    }
    scanf_s_is_explained: "visual-studio.c" {
        verdicts: &["compile-error"], line: Some(5),
        says: &["`scanf_s` is Visual Studio's", "takes `scanf` instead"]
    }
    all_of_the_dialect_is_explained: "visual-studio.cpp" {
        verdicts: &["compile-error"], line: Some(1),
        says: &["`stdafx.h` belongs to a Visual Studio project", "takes `int main` instead"]
    }
    a_missing_module_is_explained: "missing-module.py" {
        verdicts: &["runtime-error"], line: Some(1), says: &["one file and the standard library"]
    }
    a_rare_fault_is_found: "shared-slot.cpp" { verdicts: &["wrong-answer"] }
    java_is_told_that_it_is_judged: "Guarded.java" { options: ONE_BOARD, verdicts: &["accepted"] }
    an_older_standard_is_named: "older-standard.cpp" {
        options: ONE_BOARD, verdicts: &["accepted"], says: &["submit it as C++14"]
    }
    both_files_are_named: "output-file.cpp" {
        verdicts: &["wrong-answer"],
        says: &["`input.txt`", "`output.txt`", "standard input and standard output"]
    }
    a_file_in_capitals_is_named: "upper-name.cpp" {
        verdicts: &["wrong-answer"], says: &["--input-file INPUT.TXT"], never_says: &["always-zero"]
    }
    a_file_that_is_never_opened_is_not_blamed: "dead-path.cpp" {
        verdicts: &["wrong-answer"], says: &["always-zero"], never_says: &["--input-file", ".txt"]
    }
}

#[test]
fn a_format_without_a_board_is_refused() {
    let program = format!("{FOLDER}/wall-list.py");
    bishops(&["judge", &program, "--format", "boj-2570"], "").fails("--board");
}
