//! The cheapest sweep for each part, found before any is run, and the product of their counts.

use std::sync::Mutex;

use num_bigint::BigUint;

use super::sweep::{self, Sweep, SweepCost, width};
use super::{Count, Counter, OutOfReach, parts};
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

/// About a millisecond.
const MIN_WORK_FOR_THREADS: f64 = 1e6;

pub struct Plan {
    graph: Graph,
    /// Each part's sweep, and the work of multiplying its counts into the product.
    sweeps: Vec<(Sweep, f64)>,
    max_bishops: usize,
    threads: usize,
    memory: f64,
    /// Roughly nanoseconds.
    pub work: f64,
}

impl Plan {
    /// `on_progress` is called now and then, since on a large board even planning takes a while.
    pub fn new(
        board: &Board,
        counter: &Counter,
        mut on_progress: impl FnMut(),
    ) -> Result<Self, OutOfReach> {
        let &Counter { colour, max_bishops, max_memory } = counter;
        let limit = max_memory as f64;
        let mut fixed = BYTES_PER_SQUARE * board.open_count() as f64;
        if fixed > limit {
            return Err(OutOfReach::over(fixed, max_memory));
        }
        let graph = Graph::new(board, colour);
        fixed += BYTES_PER_DIAGONAL * (graph.lists.falling.len() + graph.lists.rising.len()) as f64;

        let (mut sweeps, mut scratch) = (Vec::new(), Vec::new());
        let mut product = SweepCost { sizes: 1, ..SweepCost::default() };
        let max_bits = max_bishops as f64 * (board.area() as f64 + 1.0).log2();
        let mut memory = fixed;
        for (part, planned) in parts::parts(&graph.lists).zip(0..) {
            let candidates = parts::sweeps(board, &graph, part);
            let (cost, sweep) = cheapest(candidates, limit - fixed, |sweep, give_up| {
                sweep::cost(
                    sweep.stages(&graph.lists, max_bishops, &mut scratch),
                    |cost, effort| {
                        on_progress();
                        give_up(cost, effort)
                    },
                )
            });
            if cost.is_partial {
                return Err(OutOfReach::over(fixed + cost.memory, max_memory));
            }

            // Counts are, on average, half as long as the longest.
            let [long, short] = [product.bits, cost.bits].map(|bits| width(bits / 2.0) as f64);
            let pairs = product.sizes as f64 * cost.sizes as f64;
            let multiplying = pairs * (40.0 + 2.0 * (long + short) + long * short);
            sweeps.push((sweep, multiplying));
            product = SweepCost {
                memory: product.memory.max(cost.memory),
                work: product.work + cost.work + multiplying,
                bits: max_bits.min(product.bits + cost.bits),
                sizes: (product.sizes + cost.sizes - 2).min(max_bishops) + 1,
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
        Ok(Self { graph, sweeps, max_bishops, threads, memory, work: product.work })
    }

    /// Counts. `progress` is called now and then with the share of the work that is done.
    pub fn run(self, mut progress: impl FnMut(f64) + Send) -> Result<Vec<Count>, OutOfReach> {
        let mut done = 0.0;
        let report = Mutex::new(|work: f64| {
            done += work;
            progress(done / self.work);
        });
        let report = |work| threads::lock(&report)(work);

        let mut parts = vec![Ok(Vec::new()); self.sweeps.len()];
        let jobs = self.sweeps.iter().zip(&mut parts);
        threads::share(self.threads, jobs, |((sweep, _), counts), scratch| {
            *counts =
                sweep::run(sweep.stages(&self.graph.lists, self.max_bishops, scratch), report);
        });
        let mut product = vec![BigUint::from(1u8)];
        for (counts, (_, work)) in parts.into_iter().zip(&self.sweeps) {
            let counts = counts.map_err(|_| OutOfReach::about(self.memory, None))?;
            product = multiply(&product, &counts, self.max_bishops, |share| report(share * work));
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
        }
    }
    best.expect("a part has a diagonal")
}

/// The counts of two independent parts together: sizes add, and counts multiply.
/// `progress` is called with each further share of the work.
fn multiply(
    left: &[BigUint],
    right: &[BigUint],
    max_bishops: usize,
    mut progress: impl FnMut(f64),
) -> Vec<BigUint> {
    let mut product = vec![BigUint::ZERO; (left.len() + right.len() - 2).min(max_bishops) + 1];
    for (size, factor) in right.iter().enumerate() {
        progress(1.0 / right.len() as f64);
        for (sum, count) in product[size..].iter_mut().zip(left) {
            *sum += count * factor;
        }
    }
    product
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::random_board;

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
