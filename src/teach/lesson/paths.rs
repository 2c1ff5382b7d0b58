//! A placement that is stuck but not best, and the alternating paths that lead on from it.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::Square;
use crate::diagonals::Graph;
use crate::solve::alternate::{self, PathSearch};
use crate::solve::matching::Matching;
use crate::teach::picture::Path;

/// How many orders of the squares are tried in search of a stuck placement.
const TRIES: usize = 500;

/// A placement, and the path that improves it.
pub struct Round {
    pub bishops: Vec<Square>,
    pub path: Path,
}

/// The rounds from a stuck placement to a best one. There are none if no such placement turns up.
pub fn rounds(graph: &Graph, answer: usize) -> Vec<Round> {
    let Some(mut matching) = stuck(graph, answer) else { return Vec::new() };
    let mut rounds = Vec::new();
    while let PathSearch::Path(steps) = alternate::search(graph, &matching) {
        // From the far end, each bishop has a free square to slide to along its falling diagonal.
        let slide = |&(falling, rising): &(usize, usize)| {
            Some(
                [matching.of_falling(falling)?, rising].map(|rising| graph.square(falling, rising)),
            )
        };
        let path = Path {
            slides: steps.iter().rev().filter_map(slide).collect(),
            room: graph.square(steps[0].0, steps[0].1),
        };
        let bishops =
            matching.pairs().map(|(falling, rising)| graph.square(falling, rising)).collect();
        rounds.push(Round { bishops, path });
        for (falling, rising) in steps {
            matching.place(falling, rising);
        }
    }
    rounds
}

/// Takes every free square: in reading order, as a learner would, and then in random orders.
fn stuck(graph: &Graph, answer: usize) -> Option<Matching> {
    let mut order: Vec<(usize, usize)> = graph.lists.edges().collect();
    order.sort_by_key(|&(falling, rising)| graph.square(falling, rising));
    let mut random = Pcg64Mcg::seed_from_u64(0);
    (0..TRIES).find_map(|_| {
        let mut matching = Matching::none_on(&graph.lists);
        for &(falling, rising) in &order {
            if matching.of_falling(falling).is_none() && matching.of_rising(rising).is_none() {
                matching.place(falling, rising);
            }
        }
        order.sort_by_cached_key(|_| random.next_u64());
        (matching.size() < answer).then_some(matching)
    })
}

impl Round {
    /// The placement after each slide, and at last with the new bishop.
    pub fn placements(&self) -> Vec<Vec<Square>> {
        let mut bishops = self.bishops.clone();
        let slides = self.path.slides.iter().map(|&[from, to]| (Some(from), to));
        let after = |(from, to)| {
            bishops.retain(|&bishop| Some(bishop) != from);
            bishops.push(to);
            bishops.clone()
        };
        slides.chain([(None, self.path.room)]).map(after).collect()
    }
}
