//! Counting, against a plain table over all subsets of one direction's diagonals.

use bishops::{Board, Count, Kind, Square};

use crate::families::{random, with_closed_squares};
use crate::measure::{Job, side_by_side};
use crate::{fixtures, header};

/// The expected count of all placements. It counts the board upside down, so that it does not
/// repeat the sweep that it checks.
fn total(board: &Board) -> Count {
    let mirror = |at: Square| {
        board.get(Square::new(board.rows() - 1 - at.row, at.column)).unwrap_or(Kind::Wall)
    };
    let mirrored = Board::from_fn(board.rows(), board.columns(), mirror).unwrap();
    bishops::count(&mirrored).unwrap().iter().sum()
}

pub fn counts() {
    let half_open = |side| random(side, side, 0.5, 0.0);
    header("All sizes", &["bishops", "Memory", "Subset table", "Lead"]);
    for (name, board, with_peer) in [
        ("half-open 24 × 24", half_open(24), true),
        ("half-open 28 × 28", half_open(28), false),
        ("100 × 100, eight closed", with_closed_squares(100, 8), false),
        ("open 500 × 500", random(500, 500, 1.0, 0.0), false),
        ("half-open 32 × 32", half_open(32), false),
        ("30 × 30, 30% walls", random(30, 30, 1.0, 0.3), false),
        ("6 × 200, 10% walls", random(6, 200, 1.0, 0.1), false),
    ] {
        let (file, total) = (fixtures::save(&board), total(&board));
        let mut ours = Job::for_each_build(|bishops| {
            Job::new(bishops, &[&"count", &"--total", &file], &total)
        });
        let memory = ours.memory();
        if with_peer {
            let mut subsets = Job::new(fixtures::build("subsets"), &[&file], &total);
            let [time, peer] = side_by_side(3, [&mut ours, &mut subsets]);
            println!("| {name} | {time} | {memory} | {peer} | {:.1} × |", peer.value / time.value);
        } else {
            let [time] = side_by_side(3, [&mut ours]);
            println!("| {name} | {time} | {memory} | | |");
        }
    }
}
