//! Squares, their kinds and colours, and the directions of diagonals.

use derive_more::Display;

/// A place on a board. Rows and columns count from 0, and squares sort in reading order.
///
/// It displays for people, counting from 1: `row 1, column 1` is the top left.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[display("row {}, column {}", *row as u128 + 1, *column as u128 + 1)]
pub struct Square {
    /// The row, from 0 at the top.
    pub row: usize,
    /// The column, from 0 at the left.
    pub column: usize,
}

impl Square {
    /// The square in `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The square's colour. The top-left square is light.
    ///
    /// ```
    /// use bishops::{Colour, Square};
    ///
    /// assert_eq!(Square::new(0, 0).colour(), Colour::Light);
    /// assert_eq!(Square::new(0, 1).colour(), Colour::Dark);
    /// ```
    pub const fn colour(self) -> Colour {
        if self.row % 2 == self.column % 2 { Colour::Light } else { Colour::Dark }
    }
}

/// What a square is like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// A bishop may stand here.
    Open,
    /// No bishop may stand here, but attacks pass through.
    Closed,
    /// No bishop may stand here, and attacks stop.
    Wall,
}

/// The colour of a square. A bishop never attacks the other colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// The colour of the top-left square.
    Light,
    /// The other one.
    Dark,
}

impl Colour {
    pub(crate) const BOTH: [Self; 2] = [Self::Light, Self::Dark];
}

/// The way a diagonal runs, read from left to right.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Hash)]
#[display(rename_all = "lowercase")]
pub enum Direction {
    /// Like `\`.
    Falling,
    /// Like `/`.
    Rising,
}

impl Direction {
    pub(crate) const BOTH: [Self; 2] = [Self::Falling, Self::Rising];
}
