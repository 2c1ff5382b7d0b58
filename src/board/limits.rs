//! How large a board may be. Within these limits every index fits 32 bits.

use std::fmt;

use crate::text::{Language, Say};

/// The most squares on any board.
pub const MOST_SQUARES: usize = 1 << 30;

/// The most squares on a board with walls, whose graph takes far more memory a square.
pub const MOST_SQUARES_WITH_WALLS: usize = 1 << 26;

/// Why there is no board of some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SizeError {
    /// It has no rows or no columns.
    Empty,
    /// It has more than 2³⁰ squares.
    TooLarge,
    /// It has walls and more than 2²⁶ squares.
    TooLargeForWalls,
}

/// The number of squares of a board without walls.
pub fn squares(rows: usize, columns: usize) -> Result<usize, SizeError> {
    match rows.saturating_mul(columns) {
        0 => Err(SizeError::Empty),
        squares @ ..=MOST_SQUARES => Ok(squares),
        _ => Err(SizeError::TooLarge),
    }
}

/// The number of squares of a board that may have walls.
pub fn squares_with_walls(rows: usize, columns: usize) -> Result<usize, SizeError> {
    if rows.saturating_mul(columns) > MOST_SQUARES_WITH_WALLS {
        return Err(SizeError::TooLargeForWalls);
    }
    squares(rows, columns)
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.say(Language::English))
    }
}

impl std::error::Error for SizeError {}
