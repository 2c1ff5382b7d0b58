//! What a solver returns: a placement, and a cover of the same size.

use std::fmt;

use super::Proof;
use crate::locale::plural;
use crate::{Board, Colour, Direction, Square, diagonals};

/// The answer and its proof: a placement and a [`Cover`] of the same size.
///
/// A board may have many best placements. Which one is returned may change between releases.
///
/// It displays for people: the answer, and then each bishop's square in reading order.
///
/// ```
/// let board = "1 0 1
///              0 1 0".parse()?;
/// let solution = bishops::solve(&board);
/// assert_eq!(solution.to_string(), "2 bishops: row 1, column 1; row 1, column 3");
/// # Ok::<(), bishops::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solution {
    pub(super) bishops: Vec<Square>,
    pub(super) cover: Cover,
    pub(super) steps: Option<u64>,
}

impl Solution {
    pub(super) fn new(board: &Board, proof: &Proof) -> Self {
        let mut cover = Cover::default();
        for &(bishop, direction) in proof {
            let top = diagonals::top(board, bishop, direction);
            match direction {
                Direction::Falling => cover.falling.push(top),
                Direction::Rising => cover.rising.push(top),
            }
        }
        Self { bishops: proof.iter().map(|&(bishop, _)| bishop).collect(), cover, steps: None }
    }

    /// The solutions of the two colours, as one.
    pub(super) fn merge(mut self, other: Self) -> Self {
        self.bishops.extend(other.bishops);
        self.cover.falling.extend(other.cover.falling);
        self.cover.rising.extend(other.cover.rising);
        self
    }

    /// The most bishops that fit.
    pub fn answer(&self) -> usize {
        self.bishops.len()
    }

    /// The answer on one colour, or on both.
    pub(crate) fn answer_on(&self, colour: Option<Colour>) -> usize {
        self.bishops
            .iter()
            .filter(|bishop| colour.is_none_or(|colour| bishop.colour() == colour))
            .count()
    }

    /// A best placement, in no particular order.
    pub fn bishops(&self) -> &[Square] {
        &self.bishops
    }

    /// The proof that no more fit.
    pub fn cover(&self) -> &Cover {
        &self.cover
    }

    /// How many placements the search reached, if this comes from [`backtrack`](crate::backtrack).
    pub fn steps(&self) -> Option<u64> {
        self.steps
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bishops = self.bishops.clone();
        bishops.sort_unstable();
        f.write_str(&plural(bishops.len(), "bishop"))?;
        for (at, bishop) in bishops.iter().enumerate() {
            write!(f, "{} {bishop}", if at == 0 { ':' } else { ';' })?;
        }
        Ok(())
    }
}

/// Diagonals that together hold every open square.
///
/// A diagonal holds at most one bishop, so no placement is larger than a cover. A diagonal is a
/// longest line of squares without a wall, and is named by its top square, open or closed.
///
/// ```
/// use bishops::{Board, Cover, Square};
///
/// let board: Board = "0 0 0
///                     0 1 0
///                     0 0 1".parse()?;
/// let long_diagonal = Cover::new(vec![Square::new(0, 0)], vec![]);
/// bishops::verify(&board, &[Square::new(2, 2)], &long_diagonal)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cover {
    falling: Vec<Square>,
    rising: Vec<Square>,
}

impl Cover {
    /// The diagonals with these top squares. Only [`verify`](crate::verify) checks them.
    pub fn new(falling: Vec<Square>, rising: Vec<Square>) -> Self {
        Self { falling, rising }
    }

    /// The top squares of its falling (`\`) diagonals, in no particular order.
    pub fn falling(&self) -> &[Square] {
        &self.falling
    }

    /// The top squares of its rising (`/`) diagonals, in no particular order.
    pub fn rising(&self) -> &[Square] {
        &self.rising
    }
}
