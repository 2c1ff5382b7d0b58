//! Judging: how long it takes, and that a slow but right program passes on a busy machine.

use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::measure::{Figure, Job, side_by_side};
use crate::{fixtures, header};

const ACCEPTED: &str = r#""verdict":"accepted""#;

/// The time to judge a program, whose JSON must contain `expected`.
fn judge(program: &str, python: &str, expected: &'static str) -> Figure {
    let program = fixtures::source(program);
    let mut job = Job::for_each_build(|bishops| {
        Job::checked(
            bishops,
            &[&"judge", &"--json", &"--python", &python, &program],
            move |output| String::from_utf8_lossy(&output.stdout).contains(expected),
        )
    });
    let [time] = side_by_side(1, [&mut job]);
    time
}

pub fn judge_programs() {
    // `python3` may be a version manager's script, which is slower than the interpreter itself.
    let python =
        Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output().unwrap();
    let python = String::from_utf8(python.stdout).unwrap();
    let python = python.trim();

    header("Program", &["Judging"]);
    for (name, program, expected) in [
        ("quick and right, in Java", "tests/programs/Matching.java", ACCEPTED),
        ("quick and right, in Node", "tests/programs/matching.js", ACCEPTED),
        ("quick and right, in Python", "src/cli/commands/export/matching.py", ACCEPTED),
        ("wrong, in Python", "examples/wrong.py", r#""mistake":"greedy""#),
        ("too slow, in Python", "examples/slow.py", r#""verdict":"time-limit""#),
    ] {
        println!("| {name} | {} |", judge(program, python, expected));
    }

    let tutorial = || judge("benches/peers/tutorial.py", python, ACCEPTED);
    println!("| the tutorial's method | {} |", tutorial());
    static DONE: AtomicBool = AtomicBool::new(false);
    std::thread::spawn(|| {
        while !DONE.load(Relaxed) {
            std::hint::black_box(());
        }
    });
    println!("| the same, with a core kept busy | {} |", tutorial());
    DONE.store(true, Relaxed);
}
