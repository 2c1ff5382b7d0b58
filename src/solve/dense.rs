//! A largest matching on bit rows: a [`greedy`] start, then Hopcroft–Karp, 64 squares a word.
//!
//! A phase sorts the rising diagonals into layers, by their distance from an unmatched falling
//! one, then moves bishops along as many layer-by-layer paths as it can find, of any length. The
//! phase that reaches no free diagonal has found the cover, as in [`alternate`](super::alternate).
//!
//! On these boards the shortest paths tend to need the same few edges, so a plain phase finds only
//! one or two. A path that is stuck may therefore step sideways within its layer, which saves two
//! phases in three. Sidesteps are allowed only in the first √diagonals phases, so that Hopcroft and
//! Karp's bound of O(√diagonals) phases still holds.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::Proof;
use super::greedy::{self, GreedyOrder};
use super::matching::Matching;
use crate::diagonals::{BitRow, BitRows};
use crate::{Direction, bits};

/// The search on one colour.
pub struct HopcroftKarp<'a> {
    rows: &'a [BitRow<'a>],
    matching: Matching,
    /// The rising diagonals in no layer.
    unreached: Vec<u64>,
    layer_words: Vec<LayerWord>,
    /// Each layer is a run of `layer_words`, in order of their words.
    layers: Vec<Range<usize>>,
}

/// The rising diagonals of one layer that share a word, less those that a path has tried.
struct LayerWord {
    word: usize,
    bits: u64,
}

/// A falling diagonal on a path, whose next crossing is sought in `layer`.
struct PathStep {
    falling: usize,
    layer: usize,
    untried: Range<usize>,
    may_sidestep: bool,
}

impl<'a> HopcroftKarp<'a> {
    pub fn solve(rows: &'a [BitRow<'a>], order: GreedyOrder) -> Self {
        let words = rows.iter().map(|row| row.span().end).max().unwrap_or(0);
        let mut search = Self {
            rows,
            matching: order.matching(rows, words),
            unreached: vec![!0; words],
            layer_words: Vec::new(),
            layers: Vec::new(),
        };
        dispatch!(Level::new(), _ => search.run(order));
        search
    }

    pub fn answer(&self) -> usize {
        self.matching.size()
    }

    pub fn proof(&self, graph: &BitRows) -> Proof {
        let proof = self.matching.pairs().map(|(falling, rising)| {
            let unreached = bits::get(&self.unreached, rising);
            let covers = if unreached { Direction::Falling } else { Direction::Rising };
            (graph.square(&self.rows[falling], rising), covers)
        });
        proof.collect()
    }
}

// Everything is inlined into `dispatch!`, which compiles it once for each instruction set.
impl HopcroftKarp<'_> {
    #[inline(always)]
    fn run(&mut self, order: GreedyOrder) {
        for phase in 0.. {
            let roots: Vec<usize> = self.matching.unmatched().collect();
            let mut free_ends = self.build_layers(roots.clone());
            if free_ends == 0 {
                return;
            }
            if phase == 0 && order == GreedyOrder::Border {
                greedy::enlarge_near_border(self.rows, self.unreached.len(), &mut self.matching);
                continue;
            }
            let may_sidestep = phase < self.rows.len().isqrt();
            for root in roots {
                if free_ends > 0 && self.extend_from(root, may_sidestep) {
                    free_ends -= 1;
                }
            }
        }
    }

    /// Returns how many free diagonals the layers hold, and drops the layers beyond those.
    #[inline(always)]
    fn build_layers(&mut self, mut frontier: Vec<usize>) -> usize {
        self.unreached.fill(!0);
        self.layer_words.clear();
        self.layers.clear();
        let mut crossed = vec![0; self.unreached.len()];
        let (mut free_ends, mut useful_layers) = (0, 0);
        while !frontier.is_empty() {
            let layer = self.add_layer(&frontier, &mut crossed);
            frontier.clear();
            for entry in &self.layer_words[layer] {
                for bit in bits::ones(entry.bits) {
                    match self.matching.of_rising(64 * entry.word + bit) {
                        Some(falling) => frontier.push(falling),
                        None => (free_ends, useful_layers) = (free_ends + 1, self.layers.len()),
                    }
                }
            }
        }
        self.layers.truncate(useful_layers);
        free_ends
    }

    /// Makes a layer of the rising diagonals that `frontier` is the first to cross.
    #[inline(always)]
    fn add_layer(&mut self, frontier: &[usize], crossed: &mut [u64]) -> Range<usize> {
        let mut spans = Vec::new();
        for &falling in frontier {
            let row = self.rows[falling];
            for (crossed, word) in crossed[row.span()].iter_mut().zip(row.words) {
                *crossed |= word;
            }
            // Most rows overlap. Merging their spans means that each word is scanned once below.
            let span = row.span();
            match spans.last_mut() {
                Some(Range { start, end }) if span.start <= *end && *start <= span.end => {
                    (*start, *end) = (span.start.min(*start), span.end.max(*end));
                }
                _ => spans.push(span),
            }
        }
        let start = self.layer_words.len();
        for word in spans.into_iter().flatten() {
            let bits = crossed[word] & self.unreached[word];
            if bits != 0 {
                self.unreached[word] ^= bits;
                self.layer_words.push(LayerWord { word, bits });
            }
        }
        self.layer_words[start..].sort_unstable_by_key(|entry| entry.word);
        self.layers.push(start..self.layer_words.len());
        start..self.layer_words.len()
    }

    /// Looks depth first for a path from `root`, and moves the bishops along it.
    #[inline(always)]
    fn extend_from(&mut self, root: usize, may_sidestep: bool) -> bool {
        let mut path = vec![self.step(root, 0, false)];
        while let Some(step) = path.last_mut() {
            let Some(rising) = self.take_crossing(step) else {
                if step.may_sidestep {
                    *step = self.step(step.falling, step.layer - 1, false);
                } else {
                    path.pop();
                }
                continue;
            };
            if let Some(next) = self.matching.of_rising(rising) {
                let layer = step.layer + 1;
                path.push(self.step(next, layer, may_sidestep));
                continue;
            }
            // Each diagonal on the path takes over the rising one that the next has left.
            let left: Vec<_> =
                path.iter().filter_map(|step| self.matching.of_falling(step.falling)).collect();
            for (step, rising) in path.iter().zip(left.into_iter().chain([rising])) {
                self.matching.place(step.falling, rising);
            }
            return true;
        }
        false
    }

    #[inline(always)]
    fn step(&self, falling: usize, layer: usize, may_sidestep: bool) -> PathStep {
        let all = self.layers.get(layer).cloned().unwrap_or_default();
        let layer_words = &self.layer_words[all.clone()];
        let before = |word| all.start + layer_words.partition_point(|entry| entry.word < word);
        let span = self.rows[falling].span();
        PathStep { falling, layer, untried: before(span.start)..before(span.end), may_sidestep }
    }

    /// Takes out of the step's layer a rising diagonal that crosses its falling one.
    #[inline(always)]
    fn take_crossing(&mut self, step: &mut PathStep) -> Option<usize> {
        let row = self.rows[step.falling];
        for entry in &mut self.layer_words[step.untried.clone()] {
            if let Some(bit) = bits::ones(entry.bits & row.words[entry.word - row.first]).next() {
                entry.bits ^= 1 << bit;
                return Some(64 * entry.word + bit);
            }
            step.untried.start += 1;
        }
        None
    }
}
