//! Every best placement: which squares they use, and each of them in turn.
//!
//! Both start from one [`solve`](crate::solve), and then only slide its bishops: see [`slides`].

mod numbers;
mod placements;
mod slides;
mod usage;

pub use placements::{BestPlacements, best_placements};
pub use usage::{Usage, UsageMap, usage};

use crate::{Square, bits};

/// The squares whose bits are set, in reading order, on a board of that many columns.
fn squares_of(words: &[u64], columns: usize) -> impl Iterator<Item = Square> {
    let indices = words
        .iter()
        .enumerate()
        .flat_map(|(at, &word)| bits::ones(word).map(move |bit| 64 * at + bit));
    // Divides once a row, and not once a square.
    let mut row = 0;
    indices.map(move |index| {
        if index >= (row + 1) * columns {
            row = index / columns;
        }
        Square::new(row, index - row * columns)
    })
}
