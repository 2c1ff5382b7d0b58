//! The cheapest sweep for each part, found before any is run, and the product of their counts.

use std::collections::TryReserveError;
use std::sync::Mutex;

use num_bigint::BigUint;

use super::sweep::{self, Sweep, SweepCost};
use super::{Count, Counter, OutOfReach, Wanted, formula, parts, product};
use crate::diagonals::Graph;
use crate::{Board, threads};

/// Bytes for each open square (the graph and the tree of classes), for each diagonal (its place in
/// the orders), and for each part (its sweep and its counts).
const BYTES_PER_SQUARE: f64 = 48.0;
const BYTES_PER_DIAGONAL: f64 = 32.0;
const BYTES_PER_PART: f64 = 320.0;

/// Once a sweep is past the memory limit, its estimate only serves the error message. It is given
/// up after this much effort.
const MAX_WASTED_EFFORT: usize = 200_000;

/// A sweep with less work than this is done sooner than the other orders are estimated.
const MIN_WORK_TO_COMPARE: f64 = 2e4;

/// About a millisecond.
const MIN_WORK_FOR_THREADS: f64 = 1e6;

pub struct Plan {
    graph: Graph,
    parts: Vec<PlannedPart>,
    max_bishops: usize,
    wanted: Wanted,
    threads: usize,
    memory: f64,
    /// Roughly nanoseconds.
    pub work: f64,
}

struct PlannedPart {
    /// `None` if the formula has given the counts.
    sweep: Option<Sweep>,
    /// Those that are wanted, once they are known.
    counts: Result<Vec<BigUint>, TryReserveError>,
    /// The work of multiplying them into the product.
    multiplying: f64,
}

impl Plan {
    /// `on_progress` is called now and then, since on a large board even planning takes a while.
    pub fn new(
        board: &Board,
        counter: &Counter,
        mut on_progress: impl FnMut(),
    ) -> Result<Self, OutOfReach> {
        let &Counter { colour, max_bishops, max_memory, wanted } = counter;
        let limit = max_memory as f64;
        let mut fixed = BYTES_PER_SQUARE * board.open_count() as f64;
        if fixed > limit {
            return Err(OutOfReach::over(fixed, max_memory));
        }
        let graph = Graph::new(board, colour);
        fixed += BYTES_PER_DIAGONAL * (graph.lists.falling.len() + graph.lists.rising.len()) as f64;

        let (mut parts, mut scratch) = (Vec::new(), Vec::new());
        let mut product = SweepCost { sizes: 1, ..SweepCost::default() };
        let max_bits = max_bishops as f64 * (board.area() as f64 + 1.0).log2();
        let max_sizes = if wanted == Wanted::EachSize { max_bishops.saturating_add(1) } else { 1 };
        let mut memory = fixed;
        for (part, planned) in parts::parts(&graph.lists).zip(0..) {
            let (cost, sweep, counts) = match formula::counts(&graph.lists, &part, max_bishops) {
                Some(counts) => (SweepCost::of_counts(&counts), None, wanted.of(counts)),
                None => {
                    let candidates = parts::sweeps(board, &graph, part);
                    let (cost, sweep) = cheapest(candidates, limit - fixed, |sweep, give_up| {
                        let stages = sweep.stages(&graph.lists, max_bishops, &mut scratch);
                        sweep::cost(stages, |cost, effort| {
                            on_progress();
                            give_up(cost, effort)
                        })
                    });
                    (cost, Some(sweep), Vec::new())
                }
            };
            if cost.is_partial {
                return Err(OutOfReach::over(fixed + cost.memory, max_memory));
            }

            // Single numbers multiply in next to no time.
            let multiplying =
                if wanted == Wanted::EachSize { product::work(&product, &cost) } else { 0.0 };
            parts.push(PlannedPart { sweep, counts: Ok(counts), multiplying });
            product = SweepCost {
                memory: product.memory.max(cost.memory),
                work: product.work + cost.work + multiplying,
                bits: max_bits.min(product.bits + cost.bits),
                sizes: max_sizes.min(product.sizes + cost.sizes - 1),
                is_partial: false,
            };
            fixed += BYTES_PER_PART + cost.bytes_of_counts();
            // The product so far, and the next one.
            memory = fixed + product.memory + 2.0 * product.bytes_of_counts();
            if memory > limit && 100 * planned > MAX_WASTED_EFFORT {
                return Err(OutOfReach::over(memory, max_memory));
            }
        }
        if memory > limit {
            return Err(OutOfReach::about(memory, Some(max_memory)));
        }
        // Each further thread holds tables of its own.
        let room = (1.0 + (limit - memory) / (fixed + product.memory)) as usize;
        let threads =
            if product.work > MIN_WORK_FOR_THREADS { threads::cores().min(room) } else { 1 };
        Ok(Self { graph, parts, max_bishops, wanted, threads, memory, work: product.work })
    }

    /// Counts. `progress` is called now and then with the share of the work that is done.
    pub fn run(mut self, mut progress: impl FnMut(f64) + Send) -> Result<Vec<Count>, OutOfReach> {
        let mut done = 0.0;
        let report = Mutex::new(|work: f64| {
            done += work;
            progress(done / self.work);
        });
        let report = |work| threads::lock(&report)(work);

        let jobs =
            self.parts.iter_mut().filter_map(|part| Some((part.sweep.take()?, &mut part.counts)));
        threads::share(self.threads, jobs, |(sweep, counts), scratch| {
            let stages = sweep.stages(&self.graph.lists, self.max_bishops, scratch);
            *counts = sweep::run(stages, report).map(|counts| self.wanted.of(counts));
        });

        let (mut product, mut numbers) = (vec![BigUint::from(1u8)], Vec::new());
        for PlannedPart { counts, multiplying, .. } in self.parts {
            let counts = counts.map_err(|_| OutOfReach::about(self.memory, None))?;
            if self.wanted == Wanted::EachSize {
                let report = |share| report(share * multiplying);
                product = product::multiply(&product, &counts, self.max_bishops, report);
            } else {
                numbers.extend(counts);
            }
        }
        if self.wanted != Wanted::EachSize {
            product = vec![product::of_numbers(&numbers)];
        }
        Ok(product.into_iter().map(Count).collect())
    }
}

/// The fastest sweep that fits in `room` bytes, or else the smallest.
/// `estimate` gives a sweep's cost, and its second argument says when to give up.
fn cheapest(
    sweeps: impl Iterator<Item = Sweep>,
    room: f64,
    mut estimate: impl FnMut(&Sweep, &dyn Fn(&SweepCost, usize) -> bool) -> SweepCost,
) -> (SweepCost, Sweep) {
    let rank = |cost: &SweepCost| (cost.memory.max(room), cost.work);
    let mut best: Option<(SweepCost, Sweep)> = None;
    for sweep in sweeps {
        let is_beaten =
            |cost: &SweepCost| best.as_ref().is_some_and(|best| rank(cost) >= rank(&best.0));
        let cost = estimate(&sweep, &|cost, effort| {
            is_beaten(cost) || cost.memory > room && effort > MAX_WASTED_EFFORT
        });
        if !is_beaten(&cost) {
            best = Some((cost, sweep));
            if cost.memory <= room && cost.work < MIN_WORK_TO_COMPARE {
                break;
            }
        }
    }
    best.expect("a part has a diagonal")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::random_board;

    #[test]
    fn one_number_alone_equals_that_from_all_sizes() {
        for seed in 0..40 {
            let board =
                random_board(10, 16, 0.1 * (seed % 11) as f64, 0.1 * (seed % 7) as f64, seed);
            let counts = crate::count(&board).unwrap();
            let only = |wanted| Counter::new().only(wanted).count(&board).unwrap();
            assert_eq!(only(Wanted::Best), counts[counts.len() - 1..], "{board}");
            assert_eq!(only(Wanted::Total), [counts.iter().sum()], "{board}");
        }
    }

    #[test]
    fn progress_rises_in_small_steps_to_the_whole() {
        let board = random_board(25, 25, 0.5, 0.0, 0);
        let mut shares = vec![0.0];
        let plan = Plan::new(&board, &Counter::new(), || {}).unwrap();
        plan.run(|share| shares.push(share)).unwrap();
        assert!(shares.windows(2).all(|pair| (0.0..0.2).contains(&(pair[1] - pair[0]))));
        assert!((shares[shares.len() - 1] - 1.0).abs() < 1e-9);
    }
}
