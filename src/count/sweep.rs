//! One way to sweep a connected part of the graph, with its cost and its result.

use std::collections::TryReserveError;

use num_bigint::BigUint;

use super::classes::{Turn, Turns};
use super::shape::Shape;
use super::table::Table;
use crate::Direction;
use crate::diagonals::Lists;

/// A part's diagonals of one direction, in the order of their turns.
pub struct Sweep {
    pub direction: Direction,
    pub order: Vec<usize>,
}

#[derive(Clone, Copy, Default)]
pub struct Cost {
    /// Bytes at the peak. Infinite if a table is too large to index.
    pub memory: f64,
    /// Roughly nanoseconds.
    pub work: f64,
    /// A bound on the bits of any count, and on the number of sizes.
    pub bits: f64,
    pub sizes: usize,
    /// Whether these are only the figures of the first turns.
    pub is_partial: bool,
}

impl Cost {
    pub fn bytes_of_counts(&self) -> f64 {
        self.sizes as f64 * (48.0 + 8.0 * width(self.bits) as f64)
    }
}

/// A turn, and the table that it fills.
struct Stage {
    turn: Turn,
    shape: Shape,
    bits: f64,
    /// The work of the turn, and the bytes of its two tables.
    work: f64,
    memory: f64,
}

impl Sweep {
    /// The cost of counting placements of up to `most` bishops. `scratch` is for [`Turns::new`].
    /// It stops short if `give_up` says so, on hearing the cost so far and the effort of pricing it.
    pub fn cost(
        &self,
        graph: &Lists,
        most: usize,
        scratch: &mut Vec<u32>,
        mut give_up: impl FnMut(&Cost, usize) -> bool,
    ) -> Cost {
        let (mut cost, mut effort) = (Cost::default(), 0);
        for stage in self.stages(graph, most, scratch) {
            let Some(Stage { shape, bits, work, memory, .. }) = stage else {
                return Cost { memory: f64::INFINITY, is_partial: true, ..cost };
            };
            cost = Cost {
                memory: cost.memory.max(memory),
                work: cost.work + work,
                bits,
                sizes: shape.entries,
                ..cost
            };
            effort += shape.sizes.len() + 1;
            if give_up(&cost, effort) {
                return Cost { is_partial: true, ..cost };
            }
        }
        cost
    }

    /// The counts by size. `progress` hears of each piece of work as it is done.
    pub fn run(
        &self,
        graph: &Lists,
        most: usize,
        scratch: &mut Vec<u32>,
        mut progress: impl FnMut(f64),
    ) -> Result<Vec<BigUint>, TryReserveError> {
        let mut table = Table::start();
        for stage in self.stages(graph, most, scratch) {
            let Stage { turn, shape, bits, work, .. } = stage.expect("the cost was finite");
            table = table.after(&turn, shape, width(bits), |share| progress(share * work))?;
        }
        Ok(table.counts())
    }

    fn stages(
        &self,
        graph: &Lists,
        most: usize,
        scratch: &mut Vec<u32>,
    ) -> impl Iterator<Item = Option<Stage>> {
        scratch.resize(graph.falling.len().max(graph.rising.len()), 0);
        let side = graph.side(self.direction);
        let (mut squares, mut choice_bits) = (0, 0.0);
        let (mut states, mut entries) = (1.0, 1.0);
        let turns = Turns::new(side, &self.order, scratch).zip(&self.order).zip(1..);
        turns.map(move |((turn, &diagonal), swept)| {
            // Each diagonal chooses one of its squares or none, and so does each bishop.
            let most = most.min(swept);
            squares += side.squares(diagonal);
            choice_bits += (side.squares(diagonal) as f64 + 1.0).log2();
            let bits = f64::min(choice_bits, most as f64 * (squares as f64 + 1.0).log2());

            let shape = Shape::new(turn.sizes.clone(), turn.finished, most)?;
            let (words, choices) = (width(bits) as f64, turn.choices.len() as f64);
            // A state with its fill of bishops has no choices to go through.
            let choosing =
                if most < swept { (most as f64 / turn.becomes.len() as f64).min(1.0) } else { 1.0 };
            let choices = choices * choosing;
            let work = states * (20.0 + 5.0 * choices) + entries * words * (1.0 + choices / 3.0);
            let memory = 8.0 * words * (entries + shape.entries as f64);
            states = Shape::new(turn.sizes.clone(), 0, most)?.entries as f64;
            entries = shape.entries as f64;
            Some(Stage { turn, shape, bits, work, memory })
        })
    }
}

/// The words for a count of at most 2^`bits`. The spare half bit outweighs any rounding.
pub fn width(bits: f64) -> usize {
    (bits + 0.5) as usize / 64 + 1
}
