//! The squares that best placements use always, sometimes or never.

use super::components::always_and_sometimes;
use super::slides::Slides;
use super::squares_of;
use crate::{Board, Square, bits};

/// How many of a board's best placements have a bishop on an open square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Usage {
    /// All of them.
    Always,
    /// Some, but not all.
    Sometimes,
    /// None.
    Never,
}

impl Usage {
    pub(crate) const ALL: [Self; 3] = [Self::Always, Self::Sometimes, Self::Never];
}

/// The [`Usage`] of each open square of a board, from [`usage`]. It takes three bits a square.
#[derive(Clone, derive_more::Debug)]
#[debug("UsageMap {{ .. }}")]
pub struct UsageMap {
    rows: usize,
    columns: usize,
    /// The squares of each of [`Usage::ALL`], laid out like the board's bits.
    bits: [Vec<u64>; 3],
}

/// Finds which open squares are used by every best placement, by some, or by none.
///
/// ```
/// use bishops::{Square, Usage};
///
/// let board = ". # .
///              . . #".parse()?;
/// let map = bishops::usage(&board);
/// assert_eq!(map.get(Square::new(1, 1)), Some(Usage::Never));
/// assert_eq!(map.squares(Usage::Always).count(), 3);
/// # Ok::<(), bishops::ReadError>(())
/// ```
///
/// It costs one [`solve`](crate::solve), and then time linear in the squares, however many best
/// placements there are.
pub fn usage(board: &Board) -> UsageMap {
    let (slides, in_cover) = Slides::new(board);
    let [always, sometimes] = always_and_sometimes(board, &slides, &in_cover);
    let never = (board.open_bits().iter().zip(&always).zip(&sometimes))
        .map(|((open, always), sometimes)| open & !always & !sometimes)
        .collect();
    UsageMap { rows: board.rows(), columns: board.columns(), bits: [always, sometimes, never] }
}

impl UsageMap {
    /// The usage of `square`, or `None` if it is closed, a wall or off the board.
    pub fn get(&self, square: Square) -> Option<Usage> {
        if square.row >= self.rows || square.column >= self.columns {
            return None;
        }
        let index = square.row * self.columns + square.column;
        Usage::ALL.into_iter().find(|&usage| bits::get(&self.bits[usage as usize], index))
    }

    /// The squares with this usage, in reading order.
    pub fn squares(&self, usage: Usage) -> impl Iterator<Item = Square> {
        squares_of(&self.bits[usage as usize], self.columns)
    }
}
