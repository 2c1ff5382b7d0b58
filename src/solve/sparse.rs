//! Push-relabel, and the greedy start that it has on adjacency lists.
//!
//! Each rising diagonal has a label: a lower bound on how many bishops must move to free it. An
//! unmatched falling diagonal takes its crossing with the lowest label. If that lifts a bishop, the
//! falling diagonal which lost it joins the queue. Labels only grow, and a diagonal that can never be
//! freed gets an infinite one when they are next made exact. O(diagonals × squares) at worst.

use std::collections::VecDeque;

use super::bipartite::{Bipartite, PREFETCH_DISTANCE};
use super::matching::Matching;
use crate::Direction::{Falling, Rising};
use crate::diagonals::{Lists, Side};

const INFINITE: u32 = u32::MAX;

/// Labels are recomputed exactly after every `diagonals / DIAGONALS_PER_PUSH` pushes.
const DIAGONALS_PER_PUSH: usize = 4;

pub fn largest_matching(graph: &Lists) -> Matching {
    let mut matching = greedy(graph);
    enlarge(graph, &mut matching);
    matching
}

/// Makes `matching` a largest one. A rising diagonal that has a bishop keeps one.
pub fn enlarge(graph: &Lists, matching: &mut Matching) {
    let waiting = matching.unmatched().collect();
    push_relabel(graph, matching, waiting);
}

/// Gives a bishop to each `waiting` falling diagonal that can have one.
pub fn push_relabel(graph: &impl Bipartite, matching: &mut Matching, mut waiting: VecDeque<usize>) {
    let mut labels = Labels::default();
    while !waiting.is_empty() {
        labels.make_exact(graph, matching);
        let mut pushes = graph.nodes(Rising).div_ceil(DIAGONALS_PER_PUSH);
        while pushes > 0
            && let Some(falling) = waiting.pop_front()
        {
            if let Some(&soon) = waiting.get(PREFETCH_DISTANCE) {
                graph.prefetch(soon);
            }
            let first_wins = |label, lowest| label < lowest;
            if let Some(rising) = labels.take_lowest(graph.crossings(falling), first_wins) {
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
            graph.prefetch(soon as usize);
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
pub struct Labels {
    pub of_rising: Vec<u32>,
}

impl Labels {
    /// Searches back from the free rising diagonals, a label at a time.
    fn make_exact(&mut self, graph: &impl Bipartite, matching: &Matching) {
        let labels = &mut self.of_rising;
        labels.clear();
        labels.resize(graph.nodes(Rising), INFINITE);
        let (mut seen, mut found) = (graph.none_seen(), vec![0; graph.nodes(Falling) + 1]);

        let mut layer: Vec<usize> =
            (0..labels.len()).filter(|&rising| matching.of_rising(rising).is_none()).collect();
        for label in 0.. {
            if layer.is_empty() {
                return;
            }
            layer.iter().for_each(|&rising| labels[rising] = label);
            let count = graph.reach(&layer, &mut seen, &mut found);
            layer.clear();
            layer.extend(
                found[..count].iter().filter_map(|&falling| matching.of_falling(falling as usize)),
            );
        }
    }

    /// The crossing with the lowest label, unless none can be freed.
    /// Its label becomes the second lowest plus one, because that is where its new bishop would go.
    /// `beats` tells if a label is to be preferred to the lowest so far, which settles ties.
    #[inline]
    pub fn take_lowest(
        &mut self,
        crossings: impl Iterator<Item = usize>,
        beats: impl Fn(u32, u32) -> bool,
    ) -> Option<usize> {
        let (mut choice, mut lowest, mut next_lowest) = (0, INFINITE, INFINITE);
        for rising in crossings {
            let label = self.of_rising[rising];
            next_lowest = next_lowest.min(label.max(lowest));
            if beats(label, lowest) {
                (choice, lowest) = (rising, label);
            }
        }
        if lowest == INFINITE {
            return None;
        }
        self.of_rising[choice] = next_lowest.saturating_add(1);
        Some(choice)
    }
}
