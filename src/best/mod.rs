//! Every best placement: which squares they use, and each of them in turn.
//!
//! Both start from one [`solve`](crate::solve), and then only slide its bishops: see [`slides`].

mod components;
mod numbers;
mod placements;
mod slides;
mod usage;

pub use placements::{BestPlacements, best_placements};
pub use usage::{Usage, UsageMap, usage};

use crate::Square;

/// The squares whose bits are set, in reading order, on a board of that many columns.
fn squares_of(words: &[u64], columns: usize) -> impl Iterator<Item = Square> {
    let mut words = words.iter().copied().enumerate();
    let (mut at, mut word) = (0, 0);
    let (mut row, mut row_start) = (0, 0);
    std::iter::from_fn(move || {
        while word == 0 {
            (at, word) = words.next()?;
        }
        let index = 64 * at + word.trailing_zeros() as usize;
        word &= word - 1;
        // Divides once a row, and not once a square.
        if index - row_start >= columns {
            row = index / columns;
            row_start = row * columns;
        }
        Some(Square::new(row, index - row_start))
    })
}
