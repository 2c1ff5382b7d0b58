//! Solving: against reading the file, against other matchers, and on the contest's largest board.

use std::path::Path;
use std::process::Command;

use crate::measure::{Job, side_by_side};
use crate::workshop::{self, BISHOPS};
use crate::{header, met};

const SIDE: usize = 10_000;

pub fn large() {
    header(
        "10,000 × 10,000",
        &[
            "bishops",
            "`wc -l`",
            "Ratio",
            "At most 2 ×",
            "Memory",
            "Piped",
            "`cat \\| wc -l`",
            "Ratio",
            "At most 2 ×",
        ],
    );
    for family in ["full", "half", "percent", "sparse", "disc", "staircase", "chain"] {
        let (file, answer) = workshop::prepare(family, SIDE);
        let mut ours = Job::new(BISHOPS, &[&file], answer);
        let direct = side_by_side(21, [&mut ours, &mut count_lines(&file)]);
        let mut piped = Job::new("sh", &[&"-c", &r#"cat "$0" | "$1""#, &file, &BISHOPS], answer);
        let piped = side_by_side(
            7,
            [&mut piped, &mut Job::new("sh", &[&"-c", &r#"cat "$0" | wc -l"#, &file], SIDE + 1)],
        );
        println!(
            "| {family} | {} | {:.0} MB | {} |",
            against(direct, 2.0),
            ours.megabytes(),
            against(piped, 2.0)
        );
    }
}

/// Boards that were made to defeat the matcher.
pub fn hard() {
    header("10⁸ squares", &["bishops", "`wc -l`", "Ratio", "At most 4 ×", "Memory"]);
    let square =
        ["three-percent", "triangle", "band", "wide-band", "blocks", "crowd", "island", "decoy"];
    for family in square.into_iter().chain(["strip", "ribbon", "tower", "tape", "thread"]) {
        let (file, answer) = workshop::prepare(family, SIDE);
        let mut ours = Job::new(BISHOPS, &[&file], answer);
        let times = side_by_side(11, [&mut ours, &mut count_lines(&file)]);
        println!("| {family} | {} | {:.0} MB |", against(times, 4.0), ours.megabytes());
    }
}

fn count_lines(file: &Path) -> Job {
    let lines = std::fs::read(file).unwrap().iter().filter(|&&byte| byte == b'\n').count();
    Job::new("wc", &[&"-l", &file], lines)
}

fn against([time, floor]: [f64; 2], most: f64) -> String {
    format!(
        "{:.0} ms | {:.0} ms | {:.1} × | {}",
        time * 1e3,
        floor * 1e3,
        time / floor,
        met(time / floor <= most)
    )
}

/// Ten times the squares.
pub fn growth() {
    header(
        "Ten times the squares",
        &["Sides", "Time", "Ratio", "Memory", "Ratio", "Target", "Met"],
    );
    for (family, sides, most) in
        [("half", [SIDE, 31_622], 15.0), ("walls-10", [2_000, 6_325], 25.0)]
    {
        let [(short, little), (long, much)] = sides.map(|side| {
            let (file, answer) = workshop::prepare(family, side);
            let mut ours = Job::new(BISHOPS, &[&file], answer);
            (side_by_side(3, [&mut ours])[0], ours.megabytes())
        });
        let (slower, larger) = (long / short, much / little);
        println!(
            "| {family} | {}, {} | {:.0}, {:.0} ms | {slower:.1} × | {little:.0}, {much:.0} MB | {larger:.1} × | {most} ×, 12 × | {} |",
            sides[0],
            sides[1],
            short * 1e3,
            long * 1e3,
            met(slower <= most && larger <= 12.0),
        );
    }
}

/// A peer that takes longer than this many seconds is stopped.
const PATIENCE: f64 = 10.0;

pub fn peers() {
    let python = workshop::python();
    header("2,000 × 2,000", &["bishops", "igraph", "SciPy", "Lead over igraph", "Target", "Met"]);
    for (family, least) in [
        ("full", 1.0),
        ("half", 1.0),
        ("disc", 1.0),
        ("staircase", 1.0),
        ("walls-1", 3.0),
        ("walls-10", 6.0),
        ("walls-30", 6.0),
    ] {
        let (file, answer) = workshop::prepare(family, 2_000);
        let [time] = side_by_side(11, [&mut Job::new(BISHOPS, &[&file], answer)]);
        let peers = ["igraph", "scipy"].map(|peer| time_matching(&python, peer, &file, answer));
        let leads = peers.map(|seconds| seconds.unwrap_or(PATIENCE) / time);
        let [igraph, scipy] = peers.map(|seconds| match seconds {
            Some(seconds) => format!("{:.0} ms", seconds * 1e3),
            None => format!("over {PATIENCE} s"),
        });
        println!(
            "| {family} | {:.1} ms | {igraph} | {scipy} | {:.1} × | at least {least} × | {} |",
            time * 1e3,
            leads[0],
            met(leads[0] >= least && leads[1] >= 1.0)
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
