//! The part of the test set that only a quick program gets: up to three fixed, seeded steps.
//!
//! How many it gets depends on the machine, so the boards that catch the most are in the fixed
//! part. The steps add other orientations of those, and dense random boards.

use std::time::Duration;

use super::boards::{self, LONGEST_SIDE, square_board};
use super::run::runner::Runner;
use super::run::session::{Session, Spent};
use crate::board::random::Chances;
use crate::{Board, Kind, Square};

/// Each step turns the boards against shortcuts in one of these ways, given the last row's number.
const TURNS: [fn(Square, usize) -> Square; 3] = [
    |at, last| Square::new(last - at.row, last - at.column),
    |at, last| Square::new(at.row, last - at.column),
    |at, _| Square::new(at.column, at.row),
];

/// The sides of a step's random boards, and how much of each is open.
const DENSE: [(usize, f64); 6] = [(8, 0.8), (9, 0.7), (9, 0.8), (10, 0.6), (10, 0.7), (10, 0.8)];
const FIRST_SEED: u64 = 88_000;

/// The first step has these too, since the fixed part cannot afford them. A search finds their best
/// placement late if it skips before it takes, if it does not split the colours, or if it goes down
/// the columns.
const FOUND_LATE: &str = "\
1010101010/0101010101/1010101010/0101010101/1010101010/0101010101/1010101010/0101010101/1010101010/0101010100
0111111110/1111111111/1011111111/1001011110/1110011011/0111111110/1111101111/1101011111/1101101101/1111111010
0010101010/0101010100/1010101010/0101010100/1010101010/0101010100/1010101010/0101010100/1010101010/0101010101";

/// A program gets as many steps as would cost this much, at its pace on the boards that they turn.
const BUDGET: Duration = Duration::from_millis(200);

/// The boards of the first `count` steps.
pub fn first(count: usize) -> Vec<Board> {
    let (mut all, mut seed) = (Vec::new(), FIRST_SEED);
    if count > 0 {
        all.extend(boards::listed(FOUND_LATE));
    }
    for turn in TURNS.into_iter().take(count) {
        for board in boards::against_shortcuts() {
            let is_open = |at| board.get(turn(at, LONGEST_SIDE - 1)) == Some(Kind::Open);
            all.push(square_board(LONGEST_SIDE, is_open));
        }
        for (side, open) in DENSE {
            let chances = Chances { open, walls: 0.0 };
            all.push(Board::random(side, side, chances, seed).expect("a small side"));
            seed += 1;
        }
    }
    let fixed: Vec<Board> = boards::against_shortcuts().collect();
    // Some boards against shortcuts are already each other's mirror images.
    all.retain(|board| !fixed.contains(board));
    boards::distinct(all.into_iter())
}

/// The boards of the steps that a program can afford, once it has passed the fixed part.
pub fn affordable(session: &Session<'_, impl Runner>) -> Vec<Board> {
    let mut one_step = Spent::default();
    for board in boards::against_shortcuts() {
        if let Some(trial) = session.known(&board) {
            one_step.add(&trial.run);
        }
    }
    first(BUDGET.div_duration_f64(one_step.cost) as usize)
}

/// How many boards of the steps the program was run on.
pub fn tried(session: &Session<'_, impl Runner>) -> usize {
    first(TURNS.len()).iter().filter(|board| session.known(board).is_some()).count()
}
