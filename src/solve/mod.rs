//! From a board to a best placement and its proof.

pub(crate) mod alternate;
pub(crate) mod backtrack;
mod border;
mod dense;
pub(crate) mod matching;
mod solution;
mod sparse;

use fearless_simd::{Level, dispatch};

pub use solution::{Cover, Solution};

use crate::diagonals::{BitRows, Graph};
use crate::{Board, Colour, Direction, Square, bits, threads};

/// The bishops of a best placement, each with the one of its two diagonals that is in the cover.
type Proof = Vec<(Square, Direction)>;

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
    if suits_bit_rows(board) { on_bit_rows(board) } else { on_lists(board) }
}

/// Bit rows pay for every square and for a word a diagonal; lists pay only for open squares.
fn suits_bit_rows(board: &Board) -> bool {
    const SHORTEST_SIDE: usize = 32;
    const MOST_SQUARES_PER_OPEN_ONE: usize = 200;

    let open = || dispatch!(Level::new(), _ => bits::count(board.open_bits()));
    !board.has_walls()
        && board.rows().min(board.columns()) >= SHORTEST_SIDE
        && open() >= board.area() / MOST_SQUARES_PER_OPEN_ONE
}

fn on_bit_rows(board: &Board) -> Solution {
    let graph = BitRows::new(board);
    let threads = threads::for_squares(board.area());
    let proofs = threads::map(threads, graph.by_colour(), |rows| dense::solve(&graph, &rows));
    Solution::new(board, &proofs, None)
}

fn on_lists(board: &Board) -> Solution {
    let proofs = threads::map(threads::for_squares(board.area()), Colour::BOTH, |colour| {
        let graph = Graph::new(board, Some(colour));
        alternate::prove(&graph, &sparse::largest_matching(&graph.lists))
    });
    Solution::new(board, &proofs, None)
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

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn bit_rows_and_lists_both_prove_their_answer(
            (rows, columns) in (sides(), sides()),
            open in prop::sample::select(vec![0.0, 0.003, 0.02, 0.1, 0.5, 1.0]),
            seed: u64,
        ) {
            let board = random_board(rows, columns, open, 0.0, seed);
            for solution in [on_bit_rows(&board), on_lists(&board)] {
                prop_assert_eq!(crate::verify(&board, solution.bishops(), solution.cover()), Ok(()));
            }
        }
    }
}
