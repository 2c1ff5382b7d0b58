//! A largest matching on a [`Band`]: a start that goes from left to right, then push-relabel.
//!
//! Exact labels cost a search of the whole band, and on a long one they serve only a few paths. So
//! the start uses none. It pushes each falling diagonal in turn, and at once the one whose bishop
//! that lifts. Free rising diagonals lie just ahead, so a few pushes nearly always reach one.
//!
//! Its labels only guide it, except that an infinite one is always true: that diagonal's bishop can
//! move only to diagonals with infinite labels, and so it can never be freed.

use std::collections::VecDeque;

use super::bipartite::Bipartite;
use super::matching::Matching;
use super::sparse::{self, Labels};
use crate::Direction::{Falling, Rising};
use crate::diagonals::Band;

/// The most bishops that the start moves for the sake of one diagonal.
const MAX_MOVES: usize = 16;

/// On a narrower band, many rising diagonals must stay free, and moving them ahead is wasted work.
const MIN_WIDTH_TO_MOVE_AHEAD: usize = 10;

pub fn largest_matching(band: &Band<'_>) -> Matching {
    let (mut matching, waiting) = start(band);
    sparse::push_relabel(band, &mut matching, waiting);
    matching
}

/// A first matching, and the falling diagonals that have no bishop but may yet get one.
fn start(band: &Band<'_>) -> (Matching, VecDeque<usize>) {
    let mut matching = Matching::empty(band.nodes(Falling), band.nodes(Rising));
    let mut labels = Labels { of_rising: vec![0; band.nodes(Rising)] };
    let mut waiting = VecDeque::new();
    for node in 0..band.nodes(Falling) {
        waiting.extend((0..MAX_MOVES).try_fold(node, |falling, _| {
            let rising = labels.take_lowest(band.crossings(falling), beats)?;
            matching.place(falling, rising)
        }));
        // The falling diagonals to come cross only rising ones with higher numbers.
        if band.width() >= MIN_WIDTH_TO_MOVE_AHEAD && matching.of_rising(node).is_none() {
            move_ahead(band, &mut matching, &mut labels, node);
        }
    }
    (matching, waiting)
}

/// Of free crossings the first wins, as later diagonals are the least likely to cross it. Of other
/// equals the last wins, as it is the nearest to the free ones ahead.
fn beats(label: u32, lowest: u32) -> bool {
    label.saturating_sub(1) < lowest
}

/// Fills the free rising diagonal `passed`, by moving bishops so that a later one is free instead.
/// If it were left behind, only a long path could use it.
fn move_ahead(band: &Band<'_>, matching: &mut Matching, labels: &mut Labels, passed: usize) {
    let mut free = passed;
    for _ in 0..MAX_MOVES {
        let crossings = band.falling_met_by(free).filter(|&falling| band.is_open(falling, free));
        let bishops =
            crossings.filter_map(|falling| Some((matching.of_falling(falling)?, falling)));
        let Some((freed, falling)) = bishops.max() else { return };
        matching.lift(falling);
        matching.place(falling, free);
        (labels.of_rising[free], labels.of_rising[freed]) = (1, 0);
        if freed > passed {
            return;
        }
        free = freed;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Colour;
    use crate::testing::random_board;

    #[test]
    fn the_start_leaves_little_to_search_for() {
        for (rows, columns) in [(4, 50_000), (20, 50_000), (50_000, 20)] {
            let board = random_board(rows, columns, 0.5, 0.0, 0);
            let band = Band::new(&board, Colour::Light);
            let missing = largest_matching(&band).size() - start(&band).0.size();
            assert!(missing <= 1, "{rows} by {columns}: {missing}");
        }
    }
}
