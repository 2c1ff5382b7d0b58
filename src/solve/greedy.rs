//! A first matching on bit rows. It need not be largest: a better one only saves phases later.

use super::matching::Matching;
use super::sparse;
use crate::bits;
use crate::diagonals::{BitRow, Lists};

/// A board is long if one side is this many times the other.
const LONG_RATIO: usize = 8;

/// How many open squares from each end of a diagonal count as near the border.
const NEAR: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GreedyOrder {
    /// Diagonals with the fewest open squares go first, and take the free square nearest the
    /// border. That lies on a short rising diagonal, which few others can use.
    Border,
    /// On a long board all diagonals are alike. They go from left to right, and take the first free
    /// rising diagonal, because later diagonals are the least likely to cross it.
    Rightwards,
    /// The same from the top down, which is against the order of the bit rows.
    Downwards,
}

impl GreedyOrder {
    pub fn for_shape(rows: usize, columns: usize) -> Self {
        match (columns / rows, rows / columns) {
            (LONG_RATIO.., _) => Self::Rightwards,
            (_, LONG_RATIO..) => Self::Downwards,
            _ => Self::Border,
        }
    }

    /// Gives each diagonal in turn a bishop if it can. `words` is how many the bit rows span.
    pub fn matching(self, rows: &[BitRow<'_>], words: usize) -> Matching {
        let order = match self {
            Self::Border => sparse::fewest_squares_first(rows.len(), |at| rows[at].squares),
            Self::Rightwards => (0..rows.len() as u32).collect(),
            Self::Downwards => (0..rows.len() as u32).rev().collect(),
        };
        let mut matching = Matching::empty(rows.len(), 64 * words);
        let mut free = vec![!0; words];
        for falling in order {
            let row = rows[falling as usize];
            let choices = |word: usize| row.words[word - row.first] & free[word];
            let top = |word| bits::ones(choices(word)).next().map(|bit| 64 * word + bit);
            let bottom = |word| bits::ones_down(choices(word)).next().map(|bit| 64 * word + bit);
            let choice = if self == Self::Border {
                let mut inwards =
                    row.span().zip(row.span().rev()).take(row.words.len().div_ceil(2));
                inwards.find_map(|(near, far)| top(near).or_else(|| bottom(far)))
            } else {
                row.span().find_map(top)
            };
            if let Some(rising) = choice {
                matching.place(falling as usize, rising);
                bits::clear(&mut free, rising);
            }
        }
        matching
    }
}

/// Enlarges `matching` using only the squares near the border. Augmenting paths may cross the whole
/// board, and are much faster to find in this small graph, which fits in the cache.
pub fn enlarge_near_border(rows: &[BitRow<'_>], words: usize, matching: &mut Matching) {
    let mut edges = Vec::new();
    for (falling, row) in rows.iter().enumerate() {
        let held = row.span().zip(row.words).filter(|&(_, &word)| word != 0);
        let down =
            held.clone().flat_map(|(at, &word)| bits::ones(word).map(move |bit| 64 * at + bit));
        let up =
            held.rev().flat_map(|(at, &word)| bits::ones_down(word).map(move |bit| 64 * at + bit));
        let near = down.take(NEAR).chain(up.take(NEAR.min(row.squares.saturating_sub(NEAR))));
        let crossings = near.chain(matching.of_falling(falling));
        crossings.for_each(|rising| edges.push((falling as u32, rising as u32)));
    }
    sparse::enlarge(&Lists::new(rows.len(), 64 * words, &edges), matching);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagonals::BitRows;
    use crate::testing::random_board;

    /// The bishops that are missing after the greedy start, and after the squares near the border.
    fn shortfall(rows: usize, columns: usize, open: f64) -> [usize; 2] {
        let board = random_board(rows, columns, open, 0.0, 0);
        let (graph, words) = (BitRows::new(&board), (rows + columns) / 64 + 2);
        let mut missing = [crate::solve(&board).answer(); 2];
        for colour in graph.by_colour() {
            let mut matching = GreedyOrder::for_shape(rows, columns).matching(&colour, words);
            missing[0] -= matching.size();
            enlarge_near_border(&colour, words, &mut matching);
            missing[1] -= matching.size();
        }
        missing
    }

    #[test]
    fn the_start_leaves_little_to_search_for() {
        let boards = [(500, 500, 0.5), (500, 500, 0.1), (50, 20_000, 0.5), (20_000, 50, 0.5)];
        for (rows, columns, open) in boards {
            let missing = shortfall(rows, columns, open);
            assert!(matches!(missing, [..60, 0]), "{rows} by {columns}, {open} open: {missing:?}");
        }
        assert_eq!(shortfall(500, 500, 1.0), [0, 0]);
    }
}
