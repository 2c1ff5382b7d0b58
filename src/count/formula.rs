//! The counts for up to three bishops, from the number of open squares on each diagonal. One pass.
//!
//! Choose the squares freely, and take away the choices that hold an attack. Two squares attack
//! each other if they share a diagonal. Three hold one attacking pair; or two, if they form a
//! *bend*, with the middle one attacked along both of its diagonals; or three, if they are in line.

use num_bigint::BigUint;

use super::parts::Part;
use crate::diagonals::Lists;

pub const MAX_BISHOPS: usize = 3;

/// The counts by size, or `None` if more than three bishops are wanted and may fit.
pub fn counts(graph: &Lists, [falling, rising]: &Part, max_bishops: usize) -> Option<Vec<BigUint>> {
    let max_bishops = max_bishops.min(falling.len()).min(rising.len());
    if max_bishops > MAX_BISHOPS {
        return None;
    }
    let [mut squares, mut attacks, mut in_line, mut bends] = [0; 4];
    for (side, diagonals) in [(&graph.falling, falling), (&graph.rising, rising)] {
        for length in diagonals.iter().map(|&diagonal| side.squares(diagonal) as u128) {
            attacks += pairs(length);
            in_line += triples(length);
        }
    }
    for &diagonal in falling {
        let length = graph.falling.squares(diagonal) as u128;
        squares += length;
        for crossing in graph.falling.crossings(diagonal) {
            bends += (length - 1) * (graph.rising.squares(crossing) as u128 - 1);
        }
    }
    let two = pairs(squares) - attacks;
    // An attacking pair with any third square: that counts a bend twice, and a line three times.
    let three = triples(squares) - (attacks * squares.saturating_sub(2) - bends - 2 * in_line);
    let counts = [1, squares, two, three].into_iter().take(max_bishops + 1);
    Some(counts.take_while(|&count| count > 0).map(BigUint::from).collect())
}

fn pairs(squares: u128) -> u128 {
    squares * squares.saturating_sub(1) / 2
}

fn triples(squares: u128) -> u128 {
    pairs(squares) * squares.saturating_sub(2) / 3
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::count::{parts, sweep};
    use crate::diagonals::Graph;
    use crate::testing::random_board;

    #[test]
    fn the_formula_agrees_with_every_sweep() {
        for seed in 0..40 {
            let board = random_board(9, 12, 0.8, 0.1 * (seed % 6) as f64, seed);
            let graph = Graph::new(&board, None);
            for part in parts::parts(&graph.lists) {
                let expected = counts(&graph.lists, &part, MAX_BISHOPS).unwrap();
                for sweep in parts::sweeps(&board, &graph, part) {
                    let mut scratch = Vec::new();
                    let stages = sweep.stages(&graph.lists, MAX_BISHOPS, &mut scratch);
                    assert_eq!(sweep::run(stages, |_| {}).unwrap(), expected, "{board}");
                }
            }
        }
    }
}
