//! Every best placement: `squares` against `solve`, and the start of a `list`.

use std::collections::{HashMap, HashSet};

use bishops::{Board, Square, Usage};
use serde_json::Value;

use crate::measure::{Job, side_by_side};
use crate::solving::compare;
use crate::{families, fixtures, header};

const BISHOPS: &str = env!("CARGO_BIN_EXE_bishops");

pub fn squares() {
    let columns =
        ["`squares --json`", "`solve --json`", "Ratio", "Prints", "Piped", "`solve`", "Ratio"];
    header("2,000 × 2,000", &columns);
    for family in ["sparse", "half", "full", "walls-1", "walls-10", "walls-30"] {
        let board = families::make(family, 2_000).board;
        let (file, lists) = (fixtures::save(&board), three_lists(&board));
        let (megabytes, answer) = (lists.len() as f64 / 1e6, bishops::solve(&board).answer());
        let mut squares = Job::checked(BISHOPS, &[&"squares", &"--json", &file], move |output| {
            output.stdout == lists.as_bytes()
        });
        let mut solve = Job::checked(BISHOPS, &[&"solve", &"--json", &file], move |output| {
            serde_json::from_slice::<Value>(&output.stdout).is_ok_and(|it| it["answer"] == answer)
        });
        let piped = compare(side_by_side(5, [&mut squares, &mut solve]));
        let jobs = [&mut squares.without_stdout(), &mut solve.without_stdout()];
        let discarded = compare(side_by_side(11, jobs));
        println!("| {family} | {discarded} | {megabytes:.1} MB | {piped} |");
    }
}

/// What `squares --json` must print.
fn three_lists(board: &Board) -> String {
    let map = bishops::usage(board);
    let [always, sometimes, never] = [Usage::Always, Usage::Sometimes, Usage::Never].map(|usage| {
        let pairs: Vec<_> = map.squares(usage).map(|at| [at.row + 1, at.column + 1]).collect();
        serde_json::to_string(&pairs).unwrap()
    });
    format!("{{\"always\":{always},\"sometimes\":{sometimes},\"never\":{never}}}\n")
}

pub fn list() {
    header("`list --limit 1000`", &["Time", "Memory"]);
    for side in [200, 1_000] {
        let board = families::make("half", side).board;
        let file = fixtures::save(&board);
        let mut job = Job::checked(BISHOPS, &[&"list", &"--limit=1000", &file], move |output| {
            are_1000_best_placements(&board, &String::from_utf8_lossy(&output.stdout))
        });
        let [time] = side_by_side(3, [&mut job]);
        println!("| half, {side} a side | {time} | {} |", job.memory());
    }
}

fn are_1000_best_placements(board: &Board, lines: &str) -> bool {
    let answer = bishops::solve(board).answer();
    let is_best = |line: &&str| {
        let mut record: HashMap<String, Vec<[usize; 2]>> = serde_json::from_str(line).unwrap();
        let pairs = record.remove("bishops").unwrap().into_iter();
        let bishops: Vec<_> = pairs.map(|[row, column]| Square::new(row - 1, column - 1)).collect();
        bishops.len() == answer && bishops::verify_placement(board, &bishops).is_ok()
    };
    lines.lines().filter(is_best).collect::<HashSet<_>>().len() == 1000
}
