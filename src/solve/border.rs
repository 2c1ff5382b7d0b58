//! A good start on bit rows, from the squares nearest the border.
//!
//! Those lie on the shortest rising diagonals, which the fewest others can use, so a best
//! placement tends to be made of them. Nothing here has to be right: it only saves phases.

use super::matching::Matching;
use super::sparse;
use crate::bits;
use crate::diagonals::{BitRow, Lists};

/// How many open squares from each end of a diagonal count as near the border.
const NEAR: usize = 6;

/// Diagonals with the least choice go first, and take the free square nearest the border.
/// Their rising diagonals are taken out of `free`.
pub fn greedy(rows: &[BitRow<'_>], free: &mut [u64]) -> Matching {
    let mut matching = Matching::empty(rows.len(), 64 * free.len());
    let mut order: Vec<usize> = (0..rows.len()).collect();
    order.sort_by_key(|&falling| rows[falling].squares);
    for falling in order {
        let row = rows[falling];
        let choices = |at: usize| row.words[at] & free[row.first + at];
        let choice = (0..row.words.len().div_ceil(2)).find_map(|near| {
            let far = row.words.len() - 1 - near;
            let top = bits::ones(choices(near)).next().map(|bit| 64 * near + bit);
            top.or_else(|| bits::ones_down(choices(far)).next().map(|bit| 64 * far + bit))
        });
        if let Some(offset) = choice {
            matching.place(falling, 64 * row.first + offset);
            bits::clear(free, 64 * row.first + offset);
        }
    }
    matching
}

/// Enlarges `matching` as far as the squares near the border allow. They are few enough to stay
/// in the cache, as lists, while bishops move along paths that cross the whole board.
pub fn enlarge(rows: &[BitRow<'_>], matching: &mut Matching, free: &mut [u64]) {
    let mut edges = Vec::new();
    for (falling, row) in rows.iter().enumerate() {
        let words = row.span().zip(row.words).filter(|&(_, &word)| word != 0);
        let down =
            words.clone().flat_map(|(at, &word)| bits::ones(word).map(move |bit| 64 * at + bit));
        let up =
            words.rev().flat_map(|(at, &word)| bits::ones_down(word).map(move |bit| 64 * at + bit));
        let near = down.take(NEAR).chain(up.take(NEAR.min(row.squares.saturating_sub(NEAR))));
        let crossings = near.chain(matching.of_falling(falling));
        crossings.for_each(|rising| edges.push((falling as u32, rising as u32)));
    }
    sparse::enlarge(&Lists::new(rows.len(), 64 * free.len(), &edges), matching);
    for (_, rising) in matching.pairs() {
        bits::clear(free, rising);
    }
}
