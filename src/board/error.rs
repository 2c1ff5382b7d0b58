//! Why a board cannot be built from rows, or changed.

use derive_more::{Display, Error, From};

use super::{SizeError, Square};
use crate::locale::plural;

/// Why [`Board::from_rows`](super::Board::from_rows) or [`Board::set`](super::Board::set) refused.
///
/// Its fields count rows and columns from 0, and its message counts them from 1.
#[derive(Clone, Debug, Display, Error, From, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// There is no board of that size.
    #[from]
    Size(#[error(not(source))] SizeError),
    /// A row is longer or shorter than the first.
    #[display("row {} differs in length from the first, which has {}", row + 1, plural(*columns, "square"))]
    #[non_exhaustive]
    UnevenRow {
        /// The first such row.
        row: usize,
        /// The length of the first row.
        columns: usize,
    },
    /// A square is off the board.
    #[display("{square} is off the board, which is {rows} × {columns}")]
    #[non_exhaustive]
    OffBoard {
        /// That square.
        square: Square,
        /// The board's rows.
        rows: usize,
        /// The board's columns.
        columns: usize,
    },
}
