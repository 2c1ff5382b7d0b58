//! Solving: against reading the file, against other matchers, and on the contest's largest board.

use std::path::Path;
use std::process::Command;

use crate::measure::{Job, side_by_side};
use crate::workshop::{self, BISHOPS};
use crate::{header, met};

pub fn large() {
    const SIDE: usize = 10_000;
    header("10,000 × 10,000", &["bishops", "`wc -l`", "Ratio", "Memory", "At most 4 × and 64 MB"]);
    for family in ["full", "half", "percent", "sparse", "disc", "staircase", "chain"] {
        let (file, answer) = workshop::prepare(family, SIDE);
        let mut ours = Job::new(BISHOPS, &[&file], answer);
        let [time, floor] =
            side_by_side(21, [&mut ours, &mut Job::new("wc", &[&"-l", &file], SIDE + 1)]);
        let (ratio, memory) = (time / floor, ours.megabytes());
        let verdict = met(ratio <= 4.0 && memory <= 64.0);
        println!(
            "| {family} | {:.1} ms | {:.1} ms | {ratio:.2} × | {memory:.0} MB | {verdict} |",
            time * 1e3,
            floor * 1e3
        );
    }
}

/// A peer that takes longer than this many seconds is stopped.
const PATIENCE: f64 = 10.0;

pub fn peers() {
    let python = workshop::python();
    header(
        "2,000 × 2,000",
        &["bishops", "igraph", "SciPy", "Lead over the faster", "Faster than both"],
    );
    for family in ["full", "half", "disc", "staircase", "walls-1", "walls-10", "walls-30"] {
        let (file, answer) = workshop::prepare(family, 2_000);
        let [time] = side_by_side(11, [&mut Job::new(BISHOPS, &[&file], answer)]);
        let peers = ["igraph", "scipy"].map(|peer| time_matching(&python, peer, &file, answer));
        let lead = peers.iter().flatten().copied().fold(PATIENCE, f64::min) / time;
        let [igraph, scipy] = peers.map(|seconds| match seconds {
            Some(seconds) => format!("{:.0} ms", seconds * 1e3),
            None => format!("over {PATIENCE} s"),
        });
        println!(
            "| {family} | {:.1} ms | {igraph} | {scipy} | {lead:.1} × | {} |",
            time * 1e3,
            met(lead > 1.0)
        );
    }
}

/// The seconds that a peer takes for the matching alone, unless it runs out of patience.
fn time_matching(python: &Path, peer: &str, file: &Path, answer: usize) -> Option<f64> {
    let mut command = Command::new(python);
    command
        .arg(workshop::source("benches/peers/matchers.py"))
        .arg(peer)
        .arg(file)
        .arg(PATIENCE.to_string());
    let output = command.output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    if printed.trim() == "built" && output.status.code().is_none() {
        return None;
    }
    let ["built", size, seconds] = printed.split_whitespace().collect::<Vec<_>>()[..] else {
        panic!("{peer} failed: {}", String::from_utf8_lossy(&output.stderr));
    };
    assert_eq!(size, answer.to_string(), "{peer}");
    seconds.parse().ok()
}

pub fn contest() {
    let (file, answer) = workshop::prepare("full", 10);
    header("The open 10 × 10", &["bishops", "Peer", "Its time", "Ratio", "Target", "Met"]);

    let mut number = Job::new(workshop::build("number"), &[], answer);
    let [time, floor] = side_by_side(1001, [&mut Job::new(BISHOPS, &[&file], answer), &mut number]);
    println!(
        "| `matching` | {:.2} ms | Rust that prints a number | {:.2} ms | {:.2} × its time | at most 1.5 × | {} |",
        time * 1e3,
        floor * 1e3,
        time / floor,
        met(time / floor <= 1.5),
    );

    let script = workshop::source("benches/peers/tutorial.py");
    let mut tutorial = Job::new("python3", &[&script], answer).reading(file.clone());
    let [time, slow] = side_by_side(
        3,
        [&mut Job::new(BISHOPS, &[&"--method=split", &file], answer), &mut tutorial],
    );
    println!(
        "| `split` | {:.1} ms | the same search in Python | {slow:.1} s | {:.0} × faster | at least 200 × | {} |",
        time * 1e3,
        slow / time,
        met(slow / time >= 200.0),
    );
}
