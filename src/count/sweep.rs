//! One way to sweep a connected part of the graph, with its cost and its result.

use std::collections::TryReserveError;

use num_bigint::BigUint;

use super::classes::{Turn, Turns};
use super::layout::TableLayout;
use super::table::Table;
use crate::Direction;
use crate::diagonals::Lists;

/// A part's diagonals of one direction, in the order of their turns.
pub struct Sweep {
    pub direction: Direction,
    pub order: Vec<usize>,
}

#[derive(Clone, Copy, Default)]
pub struct SweepCost {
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

impl SweepCost {
    /// For counts that are known already.
    pub fn of_counts(counts: &[BigUint]) -> Self {
        let bits = counts.iter().sum::<BigUint>().bits() as f64;
        Self { bits, sizes: counts.len(), ..Self::default() }
    }

    pub fn bytes_of_counts(&self) -> f64 {
        self.sizes as f64 * (48.0 + 8.0 * width(self.bits) as f64)
    }
}

/// A turn, and the table that it fills.
pub struct Stage {
    turn: Turn,
    layout: TableLayout,
    /// The work of this turn alone, and the bytes of its two tables.
    cost: SweepCost,
}

impl Sweep {
    /// The stages of counting placements of up to `max_bishops`, with `None` for a table that is
    /// too large to index. `scratch` is for [`Turns::new`].
    pub fn stages(
        &self,
        graph: &Lists,
        max_bishops: usize,
        scratch: &mut Vec<u32>,
    ) -> impl Iterator<Item = Option<Stage>> {
        scratch.resize(graph.falling.len().max(graph.rising.len()), 0);
        let side = graph.side(self.direction);
        let (mut squares, mut choice_bits) = (0, 0.0);
        let (mut states, mut entries) = (1.0, 1.0);
        let turns = Turns::new(side, &self.order, scratch).zip(&self.order).zip(1..);
        turns.map(move |((turn, &diagonal), swept)| {
            // Two bounds on a count: each diagonal picks one of its squares or none, and each
            // bishop picks one of all the squares or none.
            let max_bishops = max_bishops.min(swept);
            squares += side.squares(diagonal);
            choice_bits += (side.squares(diagonal) as f64 + 1.0).log2();
            let bits = f64::min(choice_bits, max_bishops as f64 * (squares as f64 + 1.0).log2());

            let layout = TableLayout::new(turn.sizes.clone(), turn.finished, max_bishops)?;
            let (words, choices) = (width(bits) as f64, turn.choices.len() as f64);
            // A state that already holds `max_bishops` skips the choices.
            let choosing = if max_bishops < swept {
                (max_bishops as f64 / turn.becomes.len() as f64).min(1.0)
            } else {
                1.0
            };
            let choices = choices * choosing;
            let work = states * (20.0 + 5.0 * choices) + entries * words * (1.0 + choices / 3.0);
            let memory = 8.0 * words * (entries + layout.entries as f64);
            states = TableLayout::new(turn.sizes.clone(), 0, max_bishops)?.entries as f64;
            entries = layout.entries as f64;
            let cost = SweepCost { memory, work, bits, sizes: layout.entries, is_partial: false };
            Some(Stage { turn, layout, cost })
        })
    }
}

/// After each turn, `give_up` gets the cost so far and the effort spent, and may stop it early.
pub fn cost(
    stages: impl Iterator<Item = Option<Stage>>,
    mut give_up: impl FnMut(&SweepCost, usize) -> bool,
) -> SweepCost {
    let (mut cost, mut effort) = (SweepCost::default(), 0);
    for stage in stages {
        let Some(Stage { layout, cost: turn, .. }) = stage else {
            return SweepCost { memory: f64::INFINITY, is_partial: true, ..cost };
        };
        cost =
            SweepCost { memory: cost.memory.max(turn.memory), work: cost.work + turn.work, ..turn };
        effort += layout.sizes.len() + 1;
        if give_up(&cost, effort) {
            return SweepCost { is_partial: true, ..cost };
        }
    }
    cost
}

/// The counts by size. `progress` is called with each further amount of work done.
pub fn run(
    stages: impl Iterator<Item = Option<Stage>>,
    mut progress: impl FnMut(f64),
) -> Result<Vec<BigUint>, TryReserveError> {
    let mut table = Table::start();
    for stage in stages {
        let Stage { turn, layout, cost } = stage.expect("the cost was finite");
        table =
            table.after(&turn, layout, width(cost.bits), |share| progress(share * cost.work))?;
    }
    Ok(table.counts())
}

/// The words for a count of at most 2^`bits`. The spare half bit outweighs any rounding.
pub fn width(bits: f64) -> usize {
    (bits + 0.5) as usize / 64 + 1
}
