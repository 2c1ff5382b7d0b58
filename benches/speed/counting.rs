//! Counting: all sizes, against a plain table over all subsets of one direction's diagonals; and
//! one number, on boards where all sizes would take too long.

use std::iter::repeat_n;

use bishops::{Board, Count, Counter, Square};

use crate::families::{random, with_closed_squares};
use crate::measure::{Job, side_by_side};
use crate::{fixtures, header};

/// The expected counts. It counts the board upside down, so that it does not repeat the sweep that
/// it checks.
fn expected(board: &Board, max_bishops: usize) -> Vec<Count> {
    let mirror = |at: Square| board[Square::new(board.rows() - 1 - at.row, at.column)];
    let mirrored = Board::from_fn(board.rows(), board.columns(), mirror).unwrap();
    Counter::new().up_to(max_bishops).count(&mirrored).unwrap()
}

pub fn counts() {
    all_sizes();
    one_number();
}

fn all_sizes() {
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
        let (file, counts) = (fixtures::save(&board), expected(&board, usize::MAX));
        let lines: String =
            counts.iter().enumerate().map(|(size, count)| format!("{size} {count}\n")).collect();
        let mut ours = Job::for_each_build(|bishops| {
            let lines = lines.clone();
            Job::checked(bishops, &[&"count", &file], move |ran| ran.stdout == lines.as_bytes())
        });
        let memory = ours.memory();
        if with_peer {
            let total: Count = counts.iter().sum();
            let mut subsets = Job::new(fixtures::build("subsets"), &[&file], total);
            let [time, peer] = side_by_side(3, [&mut ours, &mut subsets]);
            println!("| {name} | {time} | {memory} | {peer} | {:.1} × |", peer.value / time.value);
        } else {
            let [time] = side_by_side(3, [&mut ours]);
            println!("| {name} | {time} | {memory} | | |");
        }
    }
}

/// It takes no baseline, since a build that sweeps these boards would need hours.
fn one_number() {
    let walls = |side| random(side, side, 1.0, 0.3);
    let row = |length| random(1, length, 1.0, 0.0);
    let of_size = |board: Board, size| (expected(&board, size).remove(size), board);
    // Each square of a row is a part of its own, with two placements, of which one is best.
    let total_of_row = |length| (repeat_n(Count::from(2), length).product(), row(length));
    header("One number", &["Option", "bishops", "Memory"]);
    for (name, option, (answer, board)) in [
        ("1,000 × 1,000, 30% walls", "--bishops=1", of_size(walls(1000), 1)),
        ("2,000 × 2,000, 30% walls", "--bishops=1", of_size(walls(2000), 1)),
        ("1,000 × 1,000, 30% walls", "--bishops=3", of_size(walls(1000), 3)),
        ("1,000 × 1,000, 70% walls", "--bishops=10", of_size(random(1000, 1000, 1.0, 0.7), 10)),
        ("open 1 × 10,000", "--best", (Count::from(1), row(10_000))),
        ("open 1 × 10,000", "--total", total_of_row(10_000)),
        ("open 1 × 1,000,000", "--total", total_of_row(1_000_000)),
    ] {
        let file = fixtures::save(&board);
        let mut job = Job::new(env!("CARGO_BIN_EXE_bishops"), &[&"count", &option, &file], answer);
        let memory = job.memory();
        let [time] = side_by_side(3, [&mut job]);
        println!("| {name} | `{}` | {time} | {memory} |", option.replace('=', " "));
    }
}
