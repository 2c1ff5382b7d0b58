//! The cheapest sweep for each part, found before any is run, and the product of their counts.

use std::sync::{Mutex, PoisonError};

use num_bigint::BigUint;

use super::sweep::{Cost, Sweep, width};
use super::{Count, Counter, OutOfReach, parts};
use crate::diagonals::Graph;
use crate::{Board, bits, threads};

/// What the graph, the tree of classes and the sweeps take at most, in bytes for each open square.
const BYTES_PER_SQUARE: f64 = 40.0;

/// A millisecond.
const WORTH_A_THREAD: f64 = 1e6;

pub struct Plan {
    graph: Graph,
    /// Each with the work to multiply its counts in.
    sweeps: Vec<(Sweep, f64)>,
    most: usize,
    threads: usize,
    memory: f64,
    /// Roughly nanoseconds.
    pub work: f64,
}

impl Plan {
    pub fn new(board: &Board, counter: &Counter) -> Result<Self, OutOfReach> {
        let &Counter { colour, most, max_memory } = counter;
        let for_graph = BYTES_PER_SQUARE * bits::count(board.open_bits()) as f64;
        if for_graph > max_memory as f64 {
            return Err(OutOfReach::over(for_graph, max_memory));
        }
        let graph = Graph::new(board, colour);
        let mut scratch = Vec::new();

        let mut sweeps = Vec::new();
        let mut product = Cost { sizes: 1, ..Cost::default() };
        let most_bits = most as f64 * (board.area() as f64 + 1.0).log2();
        for part in parts::parts(&graph.lists) {
            let priced = parts::sweeps(board, &graph, part)
                .map(|sweep| (sweep.cost(&graph.lists, most, &mut scratch), sweep));
            // The fastest that fits, or else the smallest.
            let rank = |cost: &Cost| (cost.memory.max(max_memory as f64 - for_graph), cost.work);
            let cheapest =
                priced.min_by(|a, b| rank(&a.0).partial_cmp(&rank(&b.0)).expect("no cost is NaN"));
            let (cost, sweep) = cheapest.expect("a part has a diagonal");
            if cost.memory.is_infinite() {
                return Err(OutOfReach::over(cost.memory, max_memory));
            }

            let pairs = product.sizes as f64 * cost.sizes as f64;
            let multiplying =
                pairs * (50.0 + width(product.bits) as f64 * width(cost.bits) as f64 / 4.0);
            product = Cost {
                memory: product.memory.max(cost.memory),
                work: product.work + cost.work + multiplying,
                bits: most_bits.min(product.bits + cost.bits),
                sizes: (product.sizes + cost.sizes - 2).min(most) + 1,
            };
            sweeps.push((sweep, multiplying));
        }
        // The product so far and the next one.
        let for_counts = 2.0 * product.sizes as f64 * (32.0 + 8.0 * width(product.bits) as f64);
        let memory = for_graph + product.memory + for_counts;
        if memory > max_memory as f64 {
            return Err(OutOfReach::about(memory, Some(max_memory)));
        }
        // Each further thread holds tables of its own.
        let room = (1.0 + (max_memory as f64 - memory) / (for_graph + product.memory)) as usize;
        let threads = if product.work > WORTH_A_THREAD { threads::cores().min(room) } else { 1 };
        Ok(Self { graph, sweeps, most, threads, memory, work: product.work })
    }

    /// Counts. `progress` hears now and then what share of the work is done.
    pub fn run(self, mut progress: impl FnMut(f64) + Send) -> Result<Vec<Count>, OutOfReach> {
        let mut done = 0.0;
        let report = Mutex::new(|work: f64| {
            done += work;
            progress(done / self.work);
        });
        let report = |work| report.lock().unwrap_or_else(PoisonError::into_inner)(work);

        let mut parts = vec![Ok(Vec::new()); self.sweeps.len()];
        let jobs = self.sweeps.iter().zip(&mut parts);
        threads::share(self.threads, jobs, |((sweep, _), counts), scratch| {
            *counts = sweep.run(&self.graph.lists, self.most, scratch, report);
        });
        let mut product = vec![BigUint::from(1u8)];
        for (counts, (_, work)) in parts.into_iter().zip(&self.sweeps) {
            let counts = counts.map_err(|_| OutOfReach::about(self.memory, None))?;
            product = multiply(&product, &counts, self.most, |share| report(share * work));
        }
        Ok(product.into_iter().map(Count).collect())
    }
}

/// The counts of two independent parts together: sizes add, and counts multiply.
/// `progress` hears of each share of the work as it is done.
fn multiply(
    left: &[BigUint],
    right: &[BigUint],
    most: usize,
    mut progress: impl FnMut(f64),
) -> Vec<BigUint> {
    let mut product = vec![BigUint::ZERO; (left.len() + right.len() - 2).min(most) + 1];
    for (size, factor) in right.iter().enumerate() {
        progress(1.0 / right.len() as f64);
        for (sum, count) in product[size..].iter_mut().zip(left) {
            *sum += count * factor;
        }
    }
    product
}
