//! Finds an augmenting path, which makes room for one more bishop, or proves that there is none.
//!
//! Search from every unmatched falling diagonal, leaving by any open square and returning by a
//! bishop. A rising diagonal with no bishop ends a path. If there is none, the rising diagonals
//! reached and the falling ones not reached hold every open square, and each holds its own
//! bishop. One pass.

use super::Proof;
use super::bipartite::Bipartite;
use super::matching::Matching;
use crate::{Direction, Square};

pub enum PathSearch {
    /// An augmenting path, its squares as `(falling, rising)`. [`Matching::place`] a bishop on each
    /// in turn. All but the last lift another bishop, so one is gained.
    Path(Vec<(usize, usize)>),
    /// The placement is a best one.
    Best(Proof),
}

#[cfg(any(feature = "teach", test))]
pub fn search(graph: &crate::diagonals::Graph, matching: &Matching) -> PathSearch {
    search_in(&graph.lists, matching, |falling, rising| graph.square(falling, rising))
}

/// `square` tells where a falling and a rising diagonal cross.
fn search_in(
    graph: &impl Bipartite,
    matching: &Matching,
    square: impl Fn(usize, usize) -> Square,
) -> PathSearch {
    let mut reached_from: Vec<Option<u32>> = vec![None; graph.nodes(Direction::Rising)];
    let mut queue: Vec<usize> = matching.unmatched().collect();
    let mut done = 0;
    while let Some(&falling) = queue.get(done) {
        done += 1;
        for rising in graph.crossings(falling) {
            if reached_from[rising].is_none() {
                reached_from[rising] = Some(falling as u32);
                match matching.of_rising(rising) {
                    Some(next) => queue.push(next),
                    None => return PathSearch::Path(path_to(rising, &reached_from, matching)),
                }
            }
        }
    }
    let proof = matching.pairs().map(|(falling, rising)| {
        let reached = reached_from[rising].is_some();
        let covers = if reached { Direction::Rising } else { Direction::Falling };
        (square(falling, rising), covers)
    });
    PathSearch::Best(proof.collect())
}

/// The proof of a matching that is known to be largest.
pub fn prove(
    graph: &impl Bipartite,
    best: &Matching,
    square: impl Fn(usize, usize) -> Square,
) -> Proof {
    match search_in(graph, best, square) {
        PathSearch::Best(proof) => proof,
        PathSearch::Path(path) => unreachable!("the solver missed the path {path:?}"),
    }
}

fn path_to(end: usize, reached_from: &[Option<u32>], matching: &Matching) -> Vec<(usize, usize)> {
    let square = |rising: usize| Some((reached_from[rising]? as usize, rising));
    let before = |&(falling, _): &(usize, usize)| square(matching.of_falling(falling)?);
    let mut path: Vec<_> = std::iter::successors(square(end), before).collect();
    path.reverse();
    path
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagonals::Graph;
    use crate::testing::boards;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn each_path_adds_one_bishop_until_the_placement_is_best(board in boards(12)) {
            let graph = Graph::new(&board, None);
            let mut matching = Matching::none_on(&graph.lists);
            let mut paths = 0;
            while let PathSearch::Path(path) = search(&graph, &matching) {
                for (falling, rising) in path {
                    prop_assert!(graph.lists.falling.crossings(falling).any(|other| other == rising));
                    matching.place(falling, rising);
                }
                paths += 1;
                prop_assert_eq!(matching.size(), paths);
            }
            prop_assert_eq!(paths, crate::solve(&board).answer());
        }
    }
}
