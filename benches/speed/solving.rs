//! Solving: against reading the file, against other matchers, and on the contest's largest board.

use std::path::Path;
use std::process::Command;

use crate::measure::{Figure, Job, duration, side_by_side};
use crate::{fixtures, header};

const SIDE: usize = 10_000;
const PEER_TIME_LIMIT_SECONDS: f64 = 10.0;

fn solve(file: &Path, answer: usize) -> Job {
    Job::for_each_build(|bishops| Job::new(bishops, &[&file], answer))
}

fn count_lines(file: &Path) -> Job {
    let lines = std::fs::read(file).unwrap().iter().filter(|&&byte| byte == b'\n').count();
    Job::new("wc", &[&"-l", &file], lines)
}

/// Three cells of a table: our time, a peer's, and their ratio.
pub fn compare([ours, peer]: [Figure; 2]) -> String {
    format!("{ours} | {peer} | {:.1} ×", ours.value / peer.value)
}

pub fn large() {
    let columns = ["bishops", "`wc -l`", "Ratio", "Memory", "Piped", "`cat \\| wc -l`", "Ratio"];
    header("10,000 × 10,000", &columns);
    for family in ["full", "half", "percent", "sparse", "disc", "staircase", "chain"] {
        let (file, answer) = fixtures::prepare(family, SIDE);
        let mut ours = solve(&file, answer);
        let direct = compare(side_by_side(21, [&mut ours, &mut count_lines(&file)]));
        let mut ours_piped = Job::for_each_build(|bishops| {
            Job::new("sh", &[&"-c", &r#"cat "$0" | "$1""#, &file, &bishops], answer)
        });
        let mut wc_piped = Job::new("sh", &[&"-c", &r#"cat "$0" | wc -l"#, &file], SIDE + 1);
        let piped = compare(side_by_side(7, [&mut ours_piped, &mut wc_piped]));
        println!("| {family} | {direct} | {} | {piped} |", ours.memory());
    }
}

/// Boards that are designed to be slow to match.
pub fn hard() {
    header("10⁸ squares", &["bishops", "`wc -l`", "Ratio", "Memory"]);
    let square =
        ["three-percent", "triangle", "band", "wide-band", "blocks", "crowd", "island", "decoy"];
    for family in square.into_iter().chain(["strip", "ribbon", "tower", "tape", "thread"]) {
        let (file, answer) = fixtures::prepare(family, SIDE);
        let mut ours = solve(&file, answer);
        let times = compare(side_by_side(11, [&mut ours, &mut count_lines(&file)]));
        println!("| {family} | {times} | {} |", ours.memory());
    }
}

/// How time and memory grow with ten times the squares.
pub fn growth() {
    header("Ten times the squares", &["Sides", "Time", "Ratio", "Memory", "Ratio"]);
    for (family, [small, large]) in [("half", [SIDE, 31_622]), ("walls-10", [2_000, 6_325])] {
        let [(small_time, small_memory), (large_time, large_memory)] = [small, large].map(|side| {
            let (file, answer) = fixtures::prepare(family, side);
            let mut ours = solve(&file, answer);
            let [time] = side_by_side(3, [&mut ours]);
            (time, ours.memory())
        });
        let cells =
            |from: Figure, to: Figure| format!("{from}, {to} | {:.1} ×", to.value / from.value);
        let (time, memory) = (cells(small_time, large_time), cells(small_memory, large_memory));
        println!("| {family} | {small}, {large} | {time} | {memory} |");
    }
}

pub fn peers() {
    let python = fixtures::python();
    header("2,000 × 2,000", &["bishops", "igraph", "SciPy", "Lead over igraph"]);
    for family in ["full", "half", "disc", "staircase", "walls-1", "walls-10", "walls-30"] {
        let (file, answer) = fixtures::prepare(family, 2_000);
        let [time] = side_by_side(11, [&mut solve(&file, answer)]);
        let peers = ["igraph", "scipy"].map(|peer| time_matching(&python, peer, &file, answer));
        let lead = peers[0].map_or(String::new(), |igraph| format!("{:.1} ×", igraph / time.value));
        let [igraph, scipy] =
            peers.map(|time| time.map_or(format!("over {PEER_TIME_LIMIT_SECONDS} s"), duration));
        println!("| {family} | {time} | {igraph} | {scipy} | {lead} |");
    }
}

/// The seconds that a peer takes for the matching alone, or `None` if it passes the time limit.
fn time_matching(python: &Path, peer: &str, file: &Path, answer: usize) -> Option<f64> {
    let mut command = Command::new(python);
    command.arg(fixtures::source("benches/peers/matchers.py")).arg(peer).arg(file);
    let output = command.arg(PEER_TIME_LIMIT_SECONDS.to_string()).output().unwrap();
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
    let (file, answer) = fixtures::prepare("full", 10);
    header("The open 10 × 10", &["bishops", "Peer", "Its time", "Ratio"]);

    let mut number = Job::new(fixtures::build("number"), &[], answer);
    let [time, peer] = side_by_side(1001, [&mut solve(&file, answer), &mut number]);
    let ratio = time.value / peer.value;
    println!(
        "| `matching` | {time} | Rust that prints a number | {peer} | {ratio:.2} × its time |"
    );

    let script = fixtures::source("benches/peers/tutorial.py");
    let mut tutorial = Job::new("python3", &[&script], answer).with_stdin(file.clone());
    let mut split =
        Job::for_each_build(|bishops| Job::new(bishops, &[&"--method=split", &file], answer));
    let [time, peer] = side_by_side(3, [&mut split, &mut tutorial]);
    let lead = peer.value / time.value;
    println!("| `split` | {time} | the same search in Python | {peer} | {lead:.0} × faster |");
}
