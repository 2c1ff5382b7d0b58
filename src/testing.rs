//! Seeded boards for the unit tests.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::Board;
use crate::board::random::Chances;

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1799),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn random_board(rows: usize, columns: usize, open: f64, walls: f64, seed: u64) -> Board {
    Board::random(rows, columns, Chances { open, walls }, seed).unwrap()
}

/// Boards of any density, with and without walls, up to `side` each way.
pub fn boards(side: usize) -> impl Strategy<Value = Board> {
    let walls = prop_oneof![Just(0.0), 0.0..0.4];
    (1..=side, 1..=side, 0.0..1.2, walls, any::<u64>()).prop_map(
        |(rows, columns, open, walls, seed)| random_board(rows, columns, open, walls, seed),
    )
}
