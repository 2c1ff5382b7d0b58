//! What backtracking costs on each colour.

use num_bigint::BigUint;

use crate::count::MEGABYTE;
use crate::count::plan::Plan;
use crate::text::{Language, grouped};
use crate::{Board, Colour, Counter};

/// Half a second for each colour, as [`Plan::work`] estimates it.
const MOST_WORK: f64 = 0.5e9;

pub struct Cost {
    pub open: usize,
    /// The true steps, unless counting them would take too long.
    pub steps: Option<BigUint>,
}

impl Cost {
    pub fn of(board: &Board, colour: Colour) -> Self {
        let open = board.open_squares().filter(|square| square.colour() == colour);
        let counter = Counter::new().colour(colour).max_memory(256 * MEGABYTE);
        let plan = Plan::new(board, &counter, || {}).ok().filter(|plan| plan.work <= MOST_WORK);
        let counts = plan.and_then(|plan| plan.run(|_| {}).ok());
        Self {
            open: open.count(),
            steps: counts.map(|counts| counts.iter().map(|count| &count.0).sum()),
        }
    }
}

/// A number in full, or rounded if it is too long to read.
pub fn figure(number: &BigUint, language: Language) -> String {
    const LONGEST: usize = 20;
    let digits = number.to_string();
    match format!("{:.1e}", digits[..digits.len().min(LONGEST)].parse().unwrap_or(0.0))
        .split_once('e')
    {
        Some((mantissa, exponent)) if digits.len() > LONGEST => {
            language.about(mantissa, exponent.parse().unwrap_or(0) + digits.len() - LONGEST)
        }
        _ => grouped(digits),
    }
}
