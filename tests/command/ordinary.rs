//! Ordinary forms of each language, in `tests/programs/ordinary/`: each is built, run, edited and traced.

use serde_json::Value;

use crate::run::bishops;
use crate::trace::{can_run, step_as_text};

fn judge(name: &str, options: &[&str]) -> Value {
    let path = format!("tests/programs/ordinary/{name}");
    let ran = bishops(&[&["judge", &path, "--json", "--trace"], options].concat(), "");
    serde_json::from_str(&ran.out).expect(name)
}

#[test]
fn each_language_is_built_run_edited_and_traced() {
    for (name, line) in [
        ("tuple-marks.py", 12),
        ("do-while.c", 18),
        ("macro.cpp", 3),
        ("Enum.java", 13),
        ("last-column.js", 4),
    ] {
        if can_run(name) {
            let row = judge(name, &[]);
            assert_eq!(row["verdict"], "wrong-answer", "{name}");
            assert_eq!(row["lines"][0], line, "{name}");
            assert!(row["trace"].as_array().is_some_and(|steps| steps.len() > 1), "{name}");
        }
    }
}

#[test]
fn a_mend_that_only_hides_the_slip_comes_after_the_true_one() {
    for (name, lines) in [("generator.py", 16..=16), ("bindings.cpp", 21..=22)] {
        if can_run(name) {
            let line = judge(name, &[])["lines"][0].as_u64();
            assert!(line.is_some_and(|line| lines.contains(&line)), "{name}: {line:?}");
        }
    }
}

#[test]
fn each_step_is_at_its_own_line_with_values_as_their_language_writes_them() {
    for (name, expected) in [
        ("generator.py", &["22 call solve [(0, 0), (1, 1)]", "22 print 2"][..]),
        ("dict.py", &["1 write n; g; used 2 [['1', '1'], ['0', '1']] {0: 0, 1: 0, 2: 0, 3: 0}"]),
        ("Enum.java", &["34 call dfs 0 0 black", "34 call dfs 0 0 white"]),
        ("Yield.java", &["22 call go [cell[r=0, c=1]] 0 0 0", "11 call up", "22 print 0"]),
        ("bindings.cpp", &["22 call bt 0 0 0", "12 write d1[0] true"]),
        ("unique-ptr.cpp", &["14 call new_row 2", "31 print 2"]),
        ("raw-string.cpp", &["4 print 1"]),
        ("regex.js", &["2 print 1"]),
        ("readline.js", &["7 print 2"]),
    ] {
        if can_run(name) {
            let row = judge(name, &["--board", "tests/programs/ordinary/board.txt"]);
            let steps: Vec<String> =
                row["trace"].as_array().expect(name).iter().map(step_as_text).collect();
            for step in expected {
                assert!(steps.iter().any(|made| made == step), "{name}: no {step} in {steps:#?}");
            }
        }
    }
}
