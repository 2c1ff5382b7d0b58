//! The board: a bit a square in reading order, and a second bit where there are walls.
//!
//! Rows are not padded, so memory follows the squares whatever the shape.

mod build;
mod error;
pub(crate) mod limits;
#[cfg(any(feature = "teach", test))]
pub(crate) mod random;
mod square;
mod text;

use std::ops;

use fearless_simd::{Level, dispatch};

pub use error::BoardError;
pub use limits::SizeError;
pub use square::{Colour, Direction, Kind, Square};

use crate::bits;

/// A rectangle of open squares, closed squares and walls.
///
/// Parse one from text, build one with [`Board::from_rows`] or [`Board::from_fn`], or stream them
/// with a [`Reader`](crate::Reader). It displays in the contest's format, which parses back.
///
/// ```
/// use bishops::{Board, Kind, Square};
///
/// let board: Board = ". . #
///                     . * .".parse()?;
/// assert_eq!((board.rows(), board.columns()), (2, 3));
/// assert_eq!(board.get(Square::new(0, 2)), Some(Kind::Closed));
/// assert_eq!(board[Square::new(1, 1)], Kind::Wall);
/// assert_eq!(board.to_string(), "2 3\n1 1 0\n1 * 1\n");
/// # Ok::<(), bishops::ReadError>(())
/// ```
#[derive(Clone, derive_more::Debug, PartialEq, Eq, Hash)]
#[debug("Board {self}")]
pub struct Board {
    rows: usize,
    columns: usize,
    open: Vec<u64>,
    /// Empty unless there is a wall, so that equal boards have equal fields.
    walls: Vec<u64>,
    open_count: usize,
    wall_count: usize,
}

impl Board {
    /// The caller has checked the size against the limits. Bits past the last square are dropped.
    pub(crate) fn from_bits(
        rows: usize,
        columns: usize,
        mut open: Vec<u64>,
        mut walls: Vec<u64>,
    ) -> Self {
        bits::truncate(&mut open, rows * columns);
        if !walls.is_empty() {
            bits::truncate(&mut walls, rows * columns);
        }
        let [open_count, wall_count] =
            dispatch!(Level::new(), _ => [bits::count(&open), bits::count(&walls)]);
        if wall_count == 0 {
            walls = Vec::new();
        }
        Self { rows, columns, open, walls, open_count, wall_count }
    }

    /// The number of rows: at least 1.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns: at least 1.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// What `square` is like, or `None` if it is off the board.
    #[inline]
    pub fn get(&self, square: Square) -> Option<Kind> {
        (square.row < self.rows && square.column < self.columns).then(|| {
            let index = self.index(square);
            match (bits::get(&self.open, index), bits::get(&self.walls, index)) {
                (true, _) => Kind::Open,
                (_, true) => Kind::Wall,
                _ => Kind::Closed,
            }
        })
    }

    /// Changes what `square` is like.
    ///
    /// ```
    /// use bishops::{Board, Kind, Square};
    ///
    /// let mut board = Board::from_fn(3, 3, |_| Kind::Open)?;
    /// assert_eq!(bishops::solve(&board).answer(), 4);
    /// board.set(Square::new(1, 1), Kind::Wall)?;
    /// assert_eq!(bishops::solve(&board).answer(), 6);
    /// # Ok::<(), bishops::BoardError>(())
    /// ```
    ///
    /// # Errors
    /// If `square` is off the board, or it is to be a wall and the board has more than 2²⁶ squares.
    /// The board is then as it was.
    pub fn set(&mut self, square: Square, kind: Kind) -> Result<(), BoardError> {
        let old = self.get(square).ok_or(self.off_board(square))?;
        let index = self.index(square);
        if kind == Kind::Wall && !self.has_walls() {
            limits::squares_with_walls(self.rows, self.columns)?;
            self.walls = vec![0; self.open.len()];
        }
        for (marked, words, count) in [
            (Kind::Open, &mut self.open, &mut self.open_count),
            (Kind::Wall, &mut self.walls, &mut self.wall_count),
        ] {
            if old == marked {
                bits::clear(words, index);
                *count -= 1;
            }
            if kind == marked {
                bits::set(words, index);
                *count += 1;
            }
        }
        if self.wall_count == 0 {
            self.walls = Vec::new();
        }
        Ok(())
    }

    fn off_board(&self, square: Square) -> BoardError {
        BoardError::OffBoard { square, rows: self.rows, columns: self.columns }
    }

    /// Every square, in reading order. The board is not borrowed, so a loop may change it.
    ///
    /// ```
    /// use bishops::{Board, Kind};
    ///
    /// let mut board: Board = "1 0 1 0".parse()?;
    /// for square in board.squares() {
    ///     if board[square] == Kind::Closed {
    ///         board.set(square, Kind::Wall)?;
    ///     }
    /// }
    /// assert_eq!(board, "1 * 1 *".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        squares(self.rows, self.columns)
    }

    /// The squares on which a bishop may stand, in reading order.
    ///
    /// ```
    /// use bishops::{Board, Square};
    ///
    /// let board: Board = "# . #
    ///                     . * #".parse()?;
    /// assert!(board.open_squares().eq([Square::new(0, 1), Square::new(1, 0)]));
    /// # Ok::<(), bishops::ReadError>(())
    /// ```
    pub fn open_squares(&self) -> impl Iterator<Item = Square> {
        self.squares().filter(|&square| self[square] == Kind::Open)
    }

    /// The number of squares.
    pub(crate) fn area(&self) -> usize {
        self.rows * self.columns
    }

    /// The number of open squares.
    pub(crate) fn open_count(&self) -> usize {
        self.open_count
    }

    /// Where `square` lies in [`Self::open_bits`] and [`Self::wall_bits`].
    #[inline]
    pub(crate) fn index(&self, square: Square) -> usize {
        square.row * self.columns + square.column
    }

    pub(crate) fn open_bits(&self) -> &[u64] {
        &self.open
    }

    pub(crate) fn wall_bits(&self) -> &[u64] {
        &self.walls
    }

    pub(crate) fn has_walls(&self) -> bool {
        !self.walls.is_empty()
    }
}

fn squares(rows: usize, columns: usize) -> impl Iterator<Item = Square> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| Square { row, column }))
}

/// What a square is like. It panics if the square is off the board; [`Board::get`] does not.
impl ops::Index<Square> for Board {
    type Output = Kind;

    #[track_caller]
    fn index(&self, square: Square) -> &Kind {
        match self.get(square) {
            Some(Kind::Open) => &Kind::Open,
            Some(Kind::Closed) => &Kind::Closed,
            Some(Kind::Wall) => &Kind::Wall,
            None => panic!("{}", self.off_board(square)),
        }
    }
}
