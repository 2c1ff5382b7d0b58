//! A board from a function or from rows.

use std::borrow::Borrow;

use super::{Board, BoardError, Kind, SizeError, Square, limits, squares};
use crate::bits;

impl Board {
    /// Builds a board by asking for each square in reading order.
    ///
    /// ```
    /// use bishops::{Board, Kind};
    ///
    /// let chessboard = Board::from_fn(8, 8, |_| Kind::Open)?;
    /// assert_eq!(bishops::solve(&chessboard).answer(), 14);
    /// # Ok::<(), bishops::SizeError>(())
    /// ```
    ///
    /// # Errors
    /// If the board has no square, more than 2³⁰, or a wall and more than 2²⁶.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        mut kind: impl FnMut(Square) -> Kind,
    ) -> Result<Self, SizeError> {
        let words = limits::squares(rows, columns)?.div_ceil(64);
        let (mut open, mut walls) = (vec![0; words], Vec::new());
        for (index, square) in squares(rows, columns).enumerate() {
            let kind = kind(square);
            open[index / 64] |= u64::from(kind == Kind::Open) << (index % 64);
            if kind == Kind::Wall {
                limits::squares_with_walls(rows, columns)?;
                walls.resize(words, 0);
                bits::set(&mut walls, index);
            }
        }
        Ok(Self::from_bits(rows, columns, open, walls))
    }

    /// Builds a board from its rows, top first. They may be arrays, vectors or iterators.
    ///
    /// ```
    /// use bishops::Board;
    /// use bishops::Kind::{Closed, Open};
    ///
    /// let board = Board::from_rows([[Open, Open, Closed], [Closed, Open, Open]])?;
    ///
    /// let numbers = vec![vec![1, 1, 0], vec![0, 1, 1]];
    /// let kind = |&number| if number == 1 { Open } else { Closed };
    /// assert_eq!(Board::from_rows(numbers.iter().map(|row| row.iter().map(kind)))?, board);
    /// # Ok::<(), bishops::BoardError>(())
    /// ```
    ///
    /// # Errors
    /// If the rows differ in length, or [`Board::from_fn`] would refuse the size.
    pub fn from_rows(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl Borrow<Kind>>>,
    ) -> Result<Self, BoardError> {
        let (mut kinds, mut columns, mut row) = (Vec::new(), limits::MAX_SQUARES, 0);
        for squares in rows {
            // One square too many is enough to refuse a row, which may never end.
            kinds.extend(squares.into_iter().take(columns + 1).map(|kind| *kind.borrow()));
            if row == 0 {
                columns = kinds.len();
            }
            if kinds.len() != limits::squares(row + 1, columns)? {
                return Err(BoardError::UnevenRow { row, columns });
            }
            row += 1;
        }
        Ok(Self::from_fn(row, columns, |at| kinds[at.row * columns + at.column])?)
    }
}
