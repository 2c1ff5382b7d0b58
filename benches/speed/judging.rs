//! Judging: how long it takes, and that a slow but right program passes on a busy machine.

use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::measure::{Figure, Job, duration, side_by_side};
use crate::{fixtures, header};

const ACCEPTED: &str = r#""verdict":"accepted""#;

/// The time to judge a program, whose JSON must contain `expected`.
fn judge(program: &str, expected: &'static str) -> Figure {
    let mut job = Job::for_each_build(|bishops| {
        Job::checked(bishops, &[&"judge", &"--json", &fixtures::source(program)], move |output| {
            String::from_utf8_lossy(&output.stdout).contains(expected)
        })
    });
    let [time] = side_by_side(1, [&mut job]);
    time
}

pub fn judge_programs() {
    // The judge runs the interpreter itself. `python3` may be a version manager's slower script.
    let python =
        Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output().unwrap();
    let python = String::from_utf8(python.stdout).unwrap();

    header("Python program", &["Judging", "One run on the sample", "In runs"]);
    for (name, program, expected) in [
        ("wrong on a side of 3", "examples/wrong.py", r#""mistake":"greedy""#),
        ("fast and right", "src/cli/commands/export/matching.py", ACCEPTED),
    ] {
        let mut once = Job::new(python.trim(), &[&fixtures::source(program)], 7)
            .with_stdin(fixtures::source("examples/sample.txt"));
        let [before] = side_by_side(31, [&mut once]);
        let time = judge(program, expected);
        let [after] = side_by_side(31, [&mut once]);
        let run = before.value.midpoint(after.value);
        println!("| {name} | {time} | {} | {:.0} |", duration(run), time.value / run);
    }

    let tutorial = || judge("benches/peers/tutorial.py", ACCEPTED);
    println!("| the tutorial's method | {} | | |", tutorial());
    static DONE: AtomicBool = AtomicBool::new(false);
    std::thread::spawn(|| {
        while !DONE.load(Relaxed) {
            std::hint::black_box(());
        }
    });
    println!("| the same, with a core kept busy | {} | | |", tutorial());
    DONE.store(true, Relaxed);
}
