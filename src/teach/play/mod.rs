//! A board to play with: its edits, its counts, a learner's own bishops, pasted text and links.

mod attempt;
pub mod link;
pub mod paste;

pub use attempt::Attempt;

use super::lesson::{LONGEST_SIDE, count_within};
use crate::board::random::Chances;
use crate::count::MEGABYTE;
use crate::locale::grouped;
use crate::{Board, Count, Counter, Kind, Square};

/// A second, as `Plan::work` estimates it. A browser takes a few.
const MOST_WORK: f64 = 1e9;
/// What a phone can spare.
const MOST_MEMORY: u64 = 256 * MEGABYTE;

/// Whether a board of this size can be played with. Its lesson must follow it.
fn fits(rows: usize, columns: usize) -> bool {
    [rows, columns].iter().all(|side| (1..=LONGEST_SIDE).contains(side))
}

pub fn painted(board: &Board, squares: &[Square], kind: Kind) -> Board {
    let new = |at| board.get(at).filter(|_| !squares.contains(&at)).unwrap_or(kind);
    Board::from_fn(board.rows(), board.columns(), new).expect("the size of a board")
}

/// Keeps the top left, and any new square is open. Each side is brought within the limits.
pub fn resized(board: &Board, rows: usize, columns: usize) -> Board {
    let [rows, columns] = [rows, columns].map(|side| side.clamp(1, LONGEST_SIDE));
    Board::from_fn(rows, columns, |at| board.get(at).unwrap_or(Kind::Open))
        .expect("a size that fits")
}

/// A random board of the same size, with no walls.
pub fn random(board: &Board, seed: u64) -> Board {
    Board::random(board.rows(), board.columns(), Chances { open: 0.55, walls: 0.0 }, seed)
        .expect("the size of a board")
}

/// The counts of best placements and of all placements, unless they are out of reach.
pub fn counts(board: &Board) -> Option<[String; 2]> {
    let counts = count_within(board, &Counter::new().max_memory(MOST_MEMORY), MOST_WORK)?;
    Some([grouped(counts.last()?), grouped(counts.iter().sum::<Count>())])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edits_keep_the_other_squares() {
        let board = painted(&"2\n10\n01".parse().unwrap(), &[Square::new(0, 1)], Kind::Wall);
        assert_eq!(resized(&board, 3, 2).to_string(), "3 2\n1 *\n0 1\n1 1\n");
        let stretched = resized(&board, 0, 99);
        assert_eq!((stretched.rows(), stretched.columns()), (1, 32));
    }

    #[test]
    fn the_counts_are_of_the_best_placements_and_of_all() {
        assert_eq!(counts(&"111\n101\n110".parse().unwrap()).unwrap(), ["4", "42"]);
        assert_eq!(counts(&"1\n0".parse().unwrap()).unwrap(), ["1", "1"]);
    }
}
