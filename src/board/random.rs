//! Random boards. One seed gives one board, on every platform and in every release.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::{Board, Kind, SizeError};

/// Each square is a wall with chance `walls`, and else open with chance `open`.
#[derive(Clone, Copy)]
pub struct Chances {
    pub open: f64,
    pub walls: f64,
}

impl Board {
    pub(crate) fn random(
        rows: usize,
        columns: usize,
        chances: Chances,
        seed: u64,
    ) -> Result<Self, SizeError> {
        let mut random = Pcg64Mcg::seed_from_u64(seed);
        let [open, walls] =
            [chances.open, chances.walls].map(|chance| (chance * (1u64 << 32) as f64) as u64);
        Self::from_fn(rows, columns, |_| {
            // One draw a square: its high half decides the wall, its low half the rest.
            let draw = random.next_u64();
            match (draw >> 32 < walls, draw & 0xffff_ffff < open) {
                (true, _) => Kind::Wall,
                (_, true) => Kind::Open,
                _ => Kind::Closed,
            }
        })
    }
}
