//! The board: a bit a square in reading order, and a second bit where there are walls.
//!
//! Rows are not padded, so memory follows the squares whatever the shape.

pub(crate) mod limits;
#[cfg(any(feature = "teach", test))]
pub(crate) mod random;
mod square;

use std::fmt;

use fearless_simd::{Level, dispatch};

pub use limits::SizeError;
pub use square::{Colour, Direction, Kind, Square};

use crate::bits;

/// A rectangle of open squares, closed squares and walls.
///
/// Parse one from text, build one with [`Board::from_fn`], or stream them with a
/// [`Reader`](crate::Reader). It displays in the contest's format, which parses back.
///
/// ```
/// use bishops::{Board, Kind, Square};
///
/// let board: Board = ". . #
///                     . * .".parse()?;
/// assert_eq!((board.rows(), board.columns()), (2, 3));
/// assert_eq!(board.get(Square::new(0, 2)), Some(Kind::Closed));
/// assert_eq!(board.to_string(), "2 3\n1 1 0\n1 * 1\n");
/// # Ok::<(), bishops::ReadError>(())
/// ```
#[derive(Clone, derive_more::Debug, PartialEq, Eq, Hash)]
#[debug("Board {self}")]
pub struct Board {
    rows: usize,
    columns: usize,
    open: Vec<u64>,
    /// Empty unless there is a wall.
    walls: Vec<u64>,
    open_count: usize,
}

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
        if walls.iter().all(|&word| word == 0) {
            walls = Vec::new();
        }
        let open_count = dispatch!(Level::new(), _ => bits::count(&open));
        Self { rows, columns, open, walls, open_count }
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

    /// Every square, in reading order.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        squares(self.rows, self.columns)
    }

    #[cfg(feature = "teach")]
    pub(crate) fn open_squares(&self) -> impl Iterator<Item = Square> {
        self.squares().filter(|&square| self.get(square) == Some(Kind::Open))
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

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// Text goes out in pieces of about this many bytes, however long a row is.
        const PIECE: usize = 1 << 16;

        let Self { rows, columns, .. } = *self;
        let mut text =
            if rows == columns { format!("{rows}\n") } else { format!("{rows} {columns}\n") };
        for square in self.squares() {
            let index = self.index(square);
            let digit = char::from(b'0' + u8::from(bits::get(&self.open, index)));
            text.push(if bits::get(&self.walls, index) { '*' } else { digit });
            text.push(if square.column + 1 == columns { '\n' } else { ' ' });
            if text.len() >= PIECE {
                f.write_str(&text)?;
                text.clear();
            }
        }
        f.write_str(&text)
    }
}
