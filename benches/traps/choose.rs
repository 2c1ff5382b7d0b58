//! Chooses, from many traps, the pairs that catch the most programs for what they cost.

use crate::shortcut::Shortcut;
use crate::trap::{Graph, ORIENTATIONS, Order, Trap};

/// A program that is caught already counts so much less each time.
const REPEAT_SHARE: f64 = 0.25;
/// A board's fixed cost for each colour, in the calls of `Trap::cost`.
const COST_OF_A_RUN: f64 = 30_000.0;
/// Most programs read the board as it is given, in orientation 0.
const WEIGHT_AS_GIVEN: f64 = 6.0;

/// A shortcut and an order, which stand for programs of each effort and each orientation.
#[derive(Clone, Copy)]
pub struct Family {
    pub shortcut: Shortcut,
    pub order: Order,
    pub weight: f64,
}

pub struct Candidate {
    pub trap: Trap,
    pub cost: u64,
    /// For each family, and within it each orientation, how many of its levels the trap defeats.
    defeated: Vec<usize>,
}

/// The trap in each orientation.
pub fn candidates(trap: Trap, families: &[Family]) -> Vec<Candidate> {
    let images: Vec<Trap> = (0..ORIENTATIONS).map(|orientation| trap.turned(orientation)).collect();
    let levels_defeated = |family: &Family, image: Trap| {
        let effort = family.shortcut.effort(&Graph::new(image, family.order));
        family.shortcut.levels().iter().filter(|&&level| level <= effort).count()
    };
    let mut candidates: Vec<Candidate> = images
        .iter()
        .map(|&trap| Candidate { trap, cost: trap.cost(), defeated: vec![] })
        .collect();
    for family in families {
        let by_image: Vec<usize> =
            images.iter().map(|&image| levels_defeated(family, image)).collect();
        for candidate in &mut candidates {
            for orientation in 0..ORIENTATIONS {
                let seen = candidate.trap.turned(orientation);
                let image = images.iter().position(|&image| image == seen).expect("an image");
                candidate.defeated.push(by_image[image]);
            }
        }
    }
    candidates
}

/// What it is still worth to catch the programs of one family and orientation, at each level.
struct Worth {
    by_colour: Vec<f64>,
    /// Only for those that try first squares. On the whole board, the two colours' traps add up.
    whole_board: Vec<f64>,
}

pub struct Chooser(Vec<Worth>);

impl Chooser {
    pub fn new(families: &[Family]) -> Self {
        let mut worths = Vec::new();
        for family in families {
            for orientation in 0..ORIENTATIONS {
                let weight = family.weight * if orientation == 0 { WEIGHT_AS_GIVEN } else { 1.0 };
                let by_colour = vec![weight; family.shortcut.levels().len()];
                let adds_up = matches!(family.shortcut, Shortcut::FirstSquares(_));
                let whole_board = if adds_up { by_colour.clone() } else { Vec::new() };
                worths.push(Worth { by_colour, whole_board });
            }
        }
        Self(worths)
    }

    fn gain(&self, board: &[&Candidate]) -> f64 {
        let mut gain = 0.0;
        for (at, worth) in self.0.iter().enumerate() {
            let levels = board.iter().map(|trap| trap.defeated[at]);
            gain += worth.by_colour.iter().take(levels.clone().max().unwrap_or(0)).sum::<f64>();
            gain += worth.whole_board.iter().take(levels.sum()).sum::<f64>();
        }
        gain
    }

    pub fn add(&mut self, board: &[&Candidate]) {
        for (at, worth) in self.0.iter_mut().enumerate() {
            let levels = board.iter().map(|trap| trap.defeated[at]);
            let by_colour = worth.by_colour.iter_mut().take(levels.clone().max().unwrap_or(0));
            for left in by_colour.chain(worth.whole_board.iter_mut().take(levels.sum())) {
                *left *= REPEAT_SHARE;
            }
        }
    }

    /// The best trap for a board that has the trap `beside` it in the other colour, or none.
    pub fn best<'a>(&self, pool: &'a [Candidate], beside: Option<&'a Candidate>) -> &'a Candidate {
        let board = beside.as_slice();
        let before = self.gain(board);
        let (mut best, mut best_value) = (&pool[0], f64::MIN);
        for candidate in pool {
            if beside.is_some_and(|other| other.trap.is_light() == candidate.trap.is_light()) {
                continue;
            }
            let gain = self.gain(&[board, &[candidate]].concat()) - before;
            let value = gain / (COST_OF_A_RUN + candidate.cost as f64);
            if value > best_value {
                (best, best_value) = (candidate, value);
            }
        }
        best
    }
}
