//! The judge: its time in runs of the program that it judges, and its patience with a slow one.

use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use crate::measure::{Job, side_by_side};
use crate::workshop::{self, BISHOPS};
use crate::{header, met};

/// The seconds that it takes to judge a program, whose report must hold `words`.
fn judge(program: &str, words: &str) -> f64 {
    let start = Instant::now();
    let output = Command::new(BISHOPS)
        .args(["judge", "--lang=en"])
        .arg(workshop::source(program))
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains(words), "{report}");
    start.elapsed().as_secs_f64()
}

pub fn judge_programs() {
    // The interpreter itself, as the judge runs it, and not a version manager's slower script.
    let python =
        Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output().unwrap();
    let python = String::from_utf8(python.stdout).unwrap();

    header("Python program", &["Judging", "One run on the sample", "In runs", "Target", "Met"]);
    for (name, program, words, most) in [
        ("wrong on a side of 3", "examples/wrong.py", "Likely mistake (greedy)", 150.0),
        ("fast and right", "src/cli/commands/export/matching.py", ": accepted", 500.0),
    ] {
        let mut once = Job::new(python.trim(), &[&workshop::source(program)], 7)
            .reading(workshop::source("examples/sample.txt"));
        let [before] = side_by_side(31, [&mut once]);
        let time = judge(program, words);
        let run = before.midpoint(side_by_side(31, [&mut once])[0]);
        let runs = time / run;
        println!(
            "| {name} | {time:.1} s | {:.0} ms | {runs:.0} | at most {most} | {} |",
            run * 1e3,
            met(runs <= most)
        );
    }

    let tutorial = |name: &str| {
        println!(
            "| {name} | {:.0} s | | | accepted | yes |",
            judge("benches/peers/tutorial.py", ": accepted")
        )
    };
    tutorial("the tutorial's method");
    static DONE: AtomicBool = AtomicBool::new(false);
    std::thread::spawn(|| {
        while !DONE.load(Relaxed) {
            std::hint::black_box(());
        }
    });
    tutorial("the same, with a core kept busy");
    DONE.store(true, Relaxed);
}
