//! From a board to a best placement and its proof.

pub(crate) mod alternate;
pub(crate) mod backtrack;
mod bipartite;
mod dense;
mod greedy;
pub(crate) mod matching;
mod prefetch;
mod solution;
mod sparse;
mod thin;

pub use solution::{Cover, Solution};

use crate::diagonals::{Band, BitRows, Graph};
use crate::{Board, Colour, Direction, Square, threads};
use dense::HopcroftKarp;
use greedy::GreedyOrder;

/// The bishops of a best placement, each with the one of its two diagonals that is in the cover.
type Proof = Vec<(Square, Direction)>;

/// A band is cut, where it can be, into sections of about this many falling diagonals.
const SECTION: usize = 4096;

/// Finds the most bishops that fit, where they stand, and the proof that no more do.
///
/// ```
/// let board = "1 1 0
///              1 1 1
///              0 1 1".parse()?;
/// assert_eq!(bishops::solve(&board).answer(), 3);
/// # Ok::<(), bishops::ReadError>(())
/// ```
///
/// A large board is solved on several threads; one of under 65,536 squares starts none.
pub fn solve(board: &Board) -> Solution {
    let [(_, light), (_, dark)] = each_colour(board, true);
    light.merge(dark)
}

/// The answer alone, which saves the time and memory to list the bishops and the cover.
#[cfg_attr(not(feature = "teach"), expect(dead_code))]
pub fn answer(board: &Board) -> usize {
    each_colour(board, false).iter().map(|(answer, _)| answer).sum()
}

/// The answer on each colour, and its solution, which is left empty unless `prove` is set.
fn each_colour(board: &Board, prove: bool) -> [(usize, Solution); 2] {
    if suits_band(board) {
        on_band(board, prove, SECTION)
    } else if suits_bit_rows(board) {
        on_bit_rows(board, prove)
    } else {
        on_lists(board, prove)
    }
}

/// A thin board has so many diagonals that storing anything for each costs more than the search.
fn suits_band(board: &Board) -> bool {
    const MAX_WIDTH: usize = 40;

    let (rows, columns) = (board.rows(), board.columns());
    !board.has_walls() && rows.min(columns) <= MAX_WIDTH && rows.max(columns) > SECTION
}

/// The cost of bit rows grows with all squares and, steeply, with the diagonals. That of lists
/// grows only with the open squares.
fn suits_bit_rows(board: &Board) -> bool {
    const MAX_SQUARES_PER_OPEN_ONE: usize = 200;
    const MIN_OPEN_PER_DIAGONAL: usize = 8;

    !board.has_walls()
        && board.open_count() >= board.area() / MAX_SQUARES_PER_OPEN_ONE
        && board.open_count() / MIN_OPEN_PER_DIAGONAL >= board.rows() + board.columns()
}

fn on_band(board: &Board, prove: bool, step: usize) -> [(usize, Solution); 2] {
    threads::map(threads::for_squares(board.area()), Colour::BOTH, |colour| {
        let (mut answer, mut proof) = (0, Proof::new());
        for section in Band::new(board, colour).sections(step) {
            let best = thin::largest_matching(&section);
            answer += best.size();
            if prove {
                let square = |falling, rising| section.square(falling, rising);
                proof.extend(alternate::prove(&section, &best, square));
            }
        }
        (answer, Solution::new(board, &proof))
    })
}

fn on_bit_rows(board: &Board, prove: bool) -> [(usize, Solution); 2] {
    let graph = BitRows::new(board);
    let order = GreedyOrder::for_shape(board.rows(), board.columns());
    threads::map(threads::for_squares(board.area()), graph.by_colour(), |rows| {
        let search = HopcroftKarp::solve(&rows, order);
        let proof = if prove { search.proof(&graph) } else { Proof::new() };
        (search.answer(), Solution::new(board, &proof))
    })
}

fn on_lists(board: &Board, prove: bool) -> [(usize, Solution); 2] {
    threads::map(threads::for_squares(board.area()), Colour::BOTH, |colour| {
        let graph = Graph::new(board, Some(colour));
        let best = sparse::largest_matching(&graph.lists);
        let square = |falling, rising| graph.square(falling, rising);
        let proof =
            if prove { alternate::prove(&graph.lists, &best, square) } else { Proof::new() };
        (best.size(), Solution::new(board, &proof))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{random_board, seeded};
    use proptest::prelude::*;

    /// Sides on and around the edges of words and of bands of diagonals.
    fn sides() -> impl Strategy<Value = usize> {
        prop_oneof![1..10usize, 60..70usize, 125..132usize, 254..260usize, 510..515usize]
    }

    #[test]
    fn bit_rows_take_the_boards_with_many_open_squares_to_a_word_and_to_a_diagonal() {
        let suits = |rows, columns, open, walls| {
            suits_bit_rows(&random_board(rows, columns, open, walls, 0))
        };
        assert!(suits(100, 100, 0.5, 0.0) && suits(50, 10_000, 0.2, 0.0));
        assert!(!suits(100, 100, 0.5, 0.01) && !suits(50, 10_000, 0.1, 0.0));
        assert!(suits(4000, 4000, 0.006, 0.0) && !suits(4000, 4000, 0.0045, 0.0));
    }

    #[test]
    fn a_band_takes_the_long_thin_boards_without_walls() {
        let suits = |rows, columns, walls| suits_band(&random_board(rows, columns, 0.5, walls, 0));
        assert!(suits(40, 5000, 0.0) && suits(5000, 1, 0.0));
        assert!(!suits(41, 5000, 0.0) && !suits(4, 4000, 0.0) && !suits(4, 5000, 0.01));
    }

    #[test]
    fn a_narrow_band_falls_into_many_sections() {
        let board = random_board(4, 200_000, 0.5, 0.0, 0);
        assert_eq!(Band::new(&board, Colour::Light).sections(SECTION).count(), 25);
    }

    fn assert_proves(board: &Board, [light, dark]: [(usize, Solution); 2]) {
        let solution = light.1.merge(dark.1);
        assert_eq!(solution.answer(), light.0 + dark.0);
        assert_eq!(crate::verify(board, solution.bishops(), solution.cover()), Ok(()));
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn bit_rows_and_lists_both_prove_their_answer(
            (rows, columns) in (sides(), sides()),
            open in prop::sample::select(vec![0.0, 0.003, 0.02, 0.1, 0.5, 1.0]),
            seed: u64,
        ) {
            let board = random_board(rows, columns, open, 0.0, seed);
            assert_proves(&board, on_bit_rows(&board, true));
            assert_proves(&board, on_lists(&board, true));
        }

        #[test]
        fn a_band_proves_its_answer_however_it_lies_and_is_cut(
            width in prop_oneof![1..6usize, 6..25usize, 60..=64usize],
            length in prop_oneof![1..70usize, 500..1500usize],
            open in prop::sample::select(vec![0.0, 0.05, 0.2, 0.35, 0.5, 0.9, 1.0]),
            step in prop::sample::select(vec![1, 3, 50, SECTION]),
            seed: u64,
        ) {
            for (rows, columns) in [(width, length), (length, width)] {
                let board = random_board(rows, columns, open, 0.0, seed);
                assert_proves(&board, on_band(&board, true, step));
            }
        }
    }
}
