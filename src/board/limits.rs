//! How large a board may be. Within these limits every index fits 32 bits.

use derive_more::{Display, Error};

use crate::locale::{Locale, Localize};

/// The most squares on any board.
pub const MAX_SQUARES: usize = 1 << 30;

/// The most squares on a board with walls, whose graph takes far more memory a square.
pub const MAX_SQUARES_WITH_WALLS: usize = 1 << 26;

/// Why there is no board of some size.
#[derive(Clone, Copy, Debug, Display, Error, PartialEq, Eq)]
#[display("{}", self.localize(Locale::English))]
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
        squares @ ..=MAX_SQUARES => Ok(squares),
        _ => Err(SizeError::TooLarge),
    }
}

/// The number of squares of a board that may have walls.
pub fn squares_with_walls(rows: usize, columns: usize) -> Result<usize, SizeError> {
    if rows.saturating_mul(columns) > MAX_SQUARES_WITH_WALLS {
        return Err(SizeError::TooLargeForWalls);
    }
    squares(rows, columns)
}

impl Localize for SizeError {
    fn localize(&self, locale: Locale) -> String {
        localized_match! { locale, self;
            Self::Empty => "a board needs at least one square", "체스판에는 칸이 하나 이상 있어야 합니다";
            Self::TooLarge =>
                "the board is past the limit of 2^30 squares (32,768 × 32,768)",
                "체스판이 최대 크기인 2^30칸(32,768 × 32,768)을 넘습니다";
            Self::TooLargeForWalls =>
                "the board is past the limit of 2^26 squares (8,192 × 8,192) for a board with walls",
                "벽이 있는 체스판의 최대 크기인 2^26칸(8,192 × 8,192)을 넘습니다";
        }
    }
}
