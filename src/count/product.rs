//! The counts of the board, from those of its parts.

use num_bigint::BigUint;

use super::sweep::{SweepCost, width};

/// Which counts are wanted. A single number needs only that number of each part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    EachSize,
    /// The count of the largest size.
    Best,
    /// The sum of all sizes' counts.
    Total,
}

impl Wanted {
    /// What is kept of a part's counts.
    pub fn of(self, mut counts: Vec<BigUint>) -> Vec<BigUint> {
        match self {
            Self::EachSize => counts,
            Self::Best => counts.split_off(counts.len() - 1),
            Self::Total => vec![counts.into_iter().sum()],
        }
    }
}

/// The work of [`multiply`], in rough nanoseconds.
pub fn work(left: &SweepCost, right: &SweepCost) -> f64 {
    // Counts are, on average, half as long as the longest.
    let [long, short] = [left.bits, right.bits].map(|bits| width(bits / 2.0) as f64);
    let pairs = left.sizes as f64 * right.sizes as f64;
    pairs * (40.0 + 2.0 * (long + short) + long * short)
}

/// The counts of two independent parts together: sizes add, and counts multiply.
/// `progress` is called with each further share of the work.
pub fn multiply(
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

/// Multiplies half by half. One factor at a time would be quadratic, since each step would rewrite
/// the whole of a long product.
pub fn of_numbers(factors: &[BigUint]) -> BigUint {
    if factors.len() <= 16 {
        return factors.iter().product();
    }
    let (left, right) = factors.split_at(factors.len() / 2);
    of_numbers(left) * of_numbers(right)
}
