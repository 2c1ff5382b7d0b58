//! Counting, against a plain table over all subsets of one direction's diagonals.

use std::fs;

use bishops::{Board, Count, Kind, Square};

use crate::families::{random, with_closed_squares};
use crate::measure::{Job, side_by_side};
use crate::workshop::{self, BISHOPS};
use crate::{header, met};

/// The count of all placements, taken on the board upside down, which sweeps other diagonals.
fn total(board: &Board) -> Count {
    let mirror = |at: Square| {
        board.get(Square::new(board.rows() - 1 - at.row, at.column)).unwrap_or(Kind::Wall)
    };
    let mirrored = Board::from_fn(board.rows(), board.columns(), mirror).unwrap();
    bishops::count(&mirrored).unwrap().iter().sum()
}

pub fn counts() {
    let half_open = |side| random(side, side, 0.5, 0.0);
    let base = workshop::scratch("base.txt");
    fs::rename(workshop::save(&half_open(24)), &base).unwrap();
    let mut baseline = Job::new(workshop::build("subsets"), &[&base], total(&half_open(24)));

    header("All sizes", &["bishops", "Memory", "Baseline on 24 × 24", "Lead", "Target", "Met"]);
    for (name, board, least_lead) in [
        ("half-open 24 × 24", half_open(24), Some(30.0)),
        ("half-open 28 × 28", half_open(28), Some(1.0)),
        ("100 × 100, eight closed", with_closed_squares(100, 8), Some(1.0)),
        ("open 500 × 500", random(500, 500, 1.0, 0.0), Some(1.0)),
        ("half-open 32 × 32", half_open(32), None),
        ("30 × 30, 30% walls", random(30, 30, 1.0, 0.3), None),
        ("6 × 200, 10% walls", random(6, 200, 1.0, 0.1), None),
    ] {
        let mut ours =
            Job::new(BISHOPS, &[&"count", &"--total", &workshop::save(&board)], total(&board));
        let [time, plain] = side_by_side(3, [&mut ours, &mut baseline]);
        let (lead, memory) = (plain / time, ours.megabytes());
        let target =
            least_lead.map_or("within 2,048 MB".to_owned(), |least| format!("at least {least} ×"));
        let verdict = met(least_lead.map_or(memory <= 2048.0, |least| lead >= least));
        println!(
            "| {name} | {:.0} ms | {memory:.0} MB | {:.0} ms | {lead:.1} × | {target} | {verdict} |",
            time * 1e3,
            plain * 1e3
        );
    }
}
