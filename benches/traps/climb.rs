//! Finds a trap for some programs, by simulated annealing.

use crate::shortcut::Shortcut;
use crate::trap::{Graph, Order, SIDE, Trap};

/// A shortcut, as one way of listing the squares takes it.
#[derive(Clone, Copy)]
pub struct Program {
    pub shortcut: Shortcut,
    pub order: Order,
    pub orientation: usize,
}

/// SplitMix64.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, end: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % end as u64) as usize
    }
}

/// The most effort that one step may lose, at the start.
const TEMPERATURE: f64 = 0.12;
/// Of two traps that are as good, the one with fewer squares is quicker to search.
const PRICE_OF_A_SQUARE: f64 = 0.002;

pub struct Climb {
    pub programs: Vec<Program>,
    pub most_open: u32,
    pub steps: usize,
}

impl Climb {
    pub fn score(&self, trap: Trap) -> f64 {
        let mut sum = 0.0;
        for program in &self.programs {
            let graph = Graph::new(trap.turned(program.orientation), program.order);
            sum += program.shortcut.effort(&graph);
        }
        sum / self.programs.len() as f64 - PRICE_OF_A_SQUARE * f64::from(trap.0.count_ones())
    }

    fn flip(&self, trap: Trap, colour: Trap, random: &mut Random) -> Trap {
        loop {
            let flipped = trap.0 ^ (colour.0 & 1 << random.below(SIDE * SIDE));
            if flipped != trap.0 && flipped.count_ones() <= self.most_open {
                return Trap(flipped);
            }
        }
    }

    pub fn run(&self, random: &mut Random) -> Trap {
        let colour = Trap::light_squares().turned(random.below(2));
        let mut current = Trap(0);
        for _ in 0..40 {
            current = self.flip(current, colour, random);
        }
        let mut score = self.score(current);
        let (mut best, mut best_score) = (current, score);
        for step in 0..self.steps {
            let mut next = current;
            for _ in 0..=random.below(3) {
                next = self.flip(next, colour, random);
            }
            let heat = TEMPERATURE * (1.0 - step as f64 / self.steps as f64);
            let next_score = self.score(next);
            if next_score >= score - heat * random.below(1000) as f64 / 1000.0 {
                (current, score) = (next, next_score);
            }
            if score > best_score {
                (best, best_score) = (current, score);
            }
        }
        best
    }
}
