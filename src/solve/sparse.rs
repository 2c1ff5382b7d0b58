//! A largest matching on adjacency lists: a greedy start, then push-relabel.
//!
//! Each rising diagonal has a label: a lower bound on how many bishops must move to free it. An
//! unmatched falling diagonal takes its crossing with the lowest label. If that lifts a bishop, the
//! falling diagonal which lost it joins the queue. Labels only grow, and a diagonal whose label
//! passes the number of diagonals can never be freed. O(diagonals × squares) at worst.

use std::collections::VecDeque;

use super::matching::Matching;
use super::prefetch::prefetch;
use crate::diagonals::{Lists, Side};

const INFINITE: u32 = u32::MAX;

/// Lists lie far apart in memory, so each is prefetched this many turns before it is needed.
const PREFETCH_DISTANCE: usize = 8;

/// Labels are recomputed exactly after every `diagonals / DIAGONALS_PER_PUSH` pushes.
const DIAGONALS_PER_PUSH: usize = 4;

pub fn largest_matching(graph: &Lists) -> Matching {
    let mut matching = greedy(graph);
    enlarge(graph, &mut matching);
    matching
}

/// Makes `matching` a largest one. A rising diagonal that has a bishop keeps one.
pub fn enlarge(graph: &Lists, matching: &mut Matching) {
    let mut waiting: VecDeque<usize> = matching.unmatched().collect();
    let mut labels = Labels::default();
    while !waiting.is_empty() {
        labels.make_exact(graph, matching);
        let mut pushes = graph.rising.len().div_ceil(DIAGONALS_PER_PUSH);
        while pushes > 0
            && let Some(falling) = waiting.pop_front()
        {
            if let Some(&soon) = waiting.get(PREFETCH_DISTANCE) {
                prefetch(graph.falling.list(soon));
            }
            if let Some(rising) = labels.take_lowest(graph.falling.crossings(falling)) {
                waiting.extend(matching.place(falling, rising));
                pushes -= 1;
            }
        }
    }
}

/// Diagonals with the fewest open squares go first, and take the free crossing with the fewest.
fn greedy(graph: &Lists) -> Matching {
    let mut matching = Matching::none_on(graph);
    // The open squares of each rising diagonal, until it is taken.
    let mut demand: Vec<u32> =
        (0..graph.rising.len()).map(|rising| graph.rising.squares(rising) as u32).collect();
    let order = fewest_squares_first(graph.falling.len(), |falling| graph.falling.squares(falling));
    for (at, &falling) in order.iter().enumerate() {
        if let Some(&soon) = order.get(at + PREFETCH_DISTANCE) {
            prefetch(graph.falling.list(soon as usize));
        }
        // Packing the demand and the diagonal into one number finds the least without a branch.
        let offers = graph
            .falling
            .crossings(falling as usize)
            .map(|rising| u64::from(demand[rising]) << 32 | rising as u64);
        let rising = offers.fold(u64::MAX, u64::min) as u32 as usize;
        if demand.get(rising).is_some_and(|&demand| demand != INFINITE) {
            demand[rising] = INFINITE;
            matching.place(falling as usize, rising);
        }
    }
    matching
}

/// `0..diagonals` in order of their open squares, by a counting sort.
pub fn fewest_squares_first(diagonals: usize, squares: impl Fn(usize) -> usize) -> Vec<u32> {
    let most = (0..diagonals).map(&squares).max().unwrap_or(0);
    let by_squares = (0..diagonals).map(|diagonal| (squares(diagonal) as u32, diagonal as u32));
    Side::new(most + 1, by_squares).into_lists()
}

#[derive(Default)]
struct Labels {
    of_rising: Vec<u32>,
    // Scratch space, by falling diagonal.
    seen: Vec<bool>,
    found: Vec<u32>,
}

impl Labels {
    /// Searches back from the free rising diagonals, a label at a time.
    fn make_exact(&mut self, graph: &Lists, matching: &Matching) {
        let Self { of_rising: labels, seen, found } = self;
        labels.clear();
        labels.resize(graph.rising.len(), INFINITE);
        seen.clear();
        seen.resize(graph.falling.len(), false);
        found.resize(graph.falling.len() + 1, 0);

        let mut layer: Vec<usize> =
            (0..labels.len()).filter(|&rising| matching.of_rising(rising).is_none()).collect();
        let mut lists: Vec<&[u32]> = Vec::new();
        for label in 0.. {
            if layer.is_empty() {
                return;
            }
            // Looking all the lists up first lets those reads from memory overlap.
            lists.clear();
            lists.extend(layer.iter().map(|&rising| {
                labels[rising] = label;
                graph.rising.list(rising)
            }));
            // A branch on `seen` would be unpredictable, so always write, and count only new ones.
            let mut count = 0;
            for (at, list) in lists.iter().enumerate() {
                if let Some(soon) = lists.get(at + PREFETCH_DISTANCE) {
                    prefetch(soon);
                }
                for &falling in *list {
                    found[count] = falling;
                    count += usize::from(!std::mem::replace(&mut seen[falling as usize], true));
                }
            }
            layer.clear();
            layer.extend(
                found[..count].iter().filter_map(|&falling| matching.of_falling(falling as usize)),
            );
        }
    }

    /// The crossing with the lowest label, unless none can be freed.
    /// Its label becomes the second lowest plus one, because that is where its new bishop would go.
    fn take_lowest(&mut self, crossings: impl Iterator<Item = usize>) -> Option<usize> {
        let (mut choice, mut lowest, mut next_lowest) = (0, INFINITE, INFINITE);
        for rising in crossings {
            let label = self.of_rising[rising];
            next_lowest = next_lowest.min(label.max(lowest));
            if label < lowest {
                (choice, lowest) = (rising, label);
            }
        }
        if lowest as usize >= self.of_rising.len() {
            return None;
        }
        self.of_rising[choice] = next_lowest.saturating_add(1);
        Some(choice)
    }
}
