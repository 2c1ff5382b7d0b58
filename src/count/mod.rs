//! Placements by size, exactly. `docs/counting.md` works through an example.
//!
//! The graph falls into connected [`parts`], and the [`product`] of their counts is the board's. A
//! [`formula`] counts up to three bishops. For more, a [`sweep`] takes a part's diagonals of one
//! direction in turn, and keeps a [`table`] of counts by how many crossing diagonals are taken in
//! each of some [`classes`]. The [`layout`] of every table is known beforehand, so a [`plan`] can
//! pick the cheapest order, or refuse.

mod classes;
pub(crate) mod formula;
mod layout;
mod number;
mod parts;
pub(crate) mod plan;
mod product;
mod sweep;
mod table;

use derive_more::{Display, Error};

pub use number::Count;
pub(crate) use product::Wanted;

use crate::locale::{Locale, Localize, grouped};
use crate::{Board, Colour};
use plan::Plan;

pub(crate) const MEGABYTE: u64 = 1 << 20;

/// The number of placements of each size, from no bishops up to the answer.
///
/// ```
/// let board = "1 1 1
///              1 0 1
///              1 1 0".parse()?;
/// let counts = bishops::count(&board)?;
/// assert_eq!(counts, [1, 7, 16, 14, 4].map(bishops::Count::from));
/// assert_eq!(counts.iter().sum::<bishops::Count>().to_string(), "42");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// At once, if it would take more than 2,048 MB. A [`Counter`] can allow more, or ask for less.
pub fn count(board: &Board) -> Result<Vec<Count>, OutOfReach> {
    Counter::new().count(board)
}

/// Like [`count`], with options.
///
/// ```
/// use bishops::{Board, Colour, Counter, Kind};
///
/// let chessboard = Board::from_fn(8, 8, |_| Kind::Open)?;
/// let counts = Counter::new().colour(Colour::Dark).up_to(2).count(&chessboard)?;
/// assert_eq!(counts, [1, 32, 356].map(bishops::Count::from));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Counter {
    colour: Option<Colour>,
    max_bishops: usize,
    max_memory: u64,
    wanted: Wanted,
}

impl Counter {
    /// Counts placements of every size on the whole board, within 2,048 MB.
    pub fn new() -> Self {
        Self {
            colour: None,
            max_bishops: usize::MAX,
            max_memory: 2048 * MEGABYTE,
            wanted: Wanted::EachSize,
        }
    }

    /// Counts only the placements on squares of `colour`.
    pub fn colour(self, colour: Colour) -> Self {
        Self { colour: Some(colour), ..self }
    }

    /// Counts only the sizes up to `bishops`, and does only the work that those need.
    pub fn up_to(self, bishops: usize) -> Self {
        Self { max_bishops: bishops, ..self }
    }

    /// Refuses a board that would take more than `bytes`.
    pub fn max_memory(self, bytes: u64) -> Self {
        Self { max_memory: bytes, ..self }
    }

    /// Gives a list of only the one number that is wanted.
    pub(crate) fn only(self, wanted: Wanted) -> Self {
        Self { wanted, max_bishops: usize::MAX, ..self }
    }

    /// The number of placements of each size from 0. The list ends before the first count of zero.
    ///
    /// # Errors
    /// If it would take more memory than is allowed, or than the system grants.
    pub fn count(&self, board: &Board) -> Result<Vec<Count>, OutOfReach> {
        Plan::new(board, self, || {})?.run(|_| {})
    }

    /// The number of best placements, whatever [`Self::up_to`] says. On a board of many parts this
    /// is far quicker than [`Self::count`].
    ///
    /// ```
    /// use bishops::{Board, Counter, Kind};
    ///
    /// let chessboard = Board::from_fn(8, 8, |_| Kind::Open)?;
    /// assert_eq!(Counter::new().count_best(&chessboard)?.to_string(), "256");
    /// assert_eq!(Counter::new().count_total(&"1 1 1".parse()?)?.to_string(), "8");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Self::count`].
    pub fn count_best(&self, board: &Board) -> Result<Count, OutOfReach> {
        Ok(self.clone().only(Wanted::Best).count(board)?.remove(0))
    }

    /// The same for the placements of all sizes together, the empty one included.
    ///
    /// # Errors
    /// As for [`Self::count`].
    pub fn count_total(&self, board: &Board) -> Result<Count, OutOfReach> {
        Ok(self.clone().only(Wanted::Total).count(board)?.remove(0))
    }
}

impl Default for Counter {
    fn default() -> Self {
        Self::new()
    }
}

/// Counting a board would take too much memory.
#[derive(Clone, Debug, Display, Error, PartialEq, Eq)]
#[display("{}", self.localize(Locale::English))]
pub struct OutOfReach {
    needed: u64,
    /// Whether the estimate was finished, rather than given up as already too large.
    is_complete: bool,
    limit: Option<u64>,
}

impl OutOfReach {
    fn about(needed: f64, limit: Option<u64>) -> Self {
        Self { needed: needed.ceil() as u64, is_complete: true, limit }
    }

    fn over(needed: f64, limit: u64) -> Self {
        Self { needed: needed as u64, is_complete: false, limit: Some(limit) }
    }

    /// The estimate, in bytes. For a board far out of reach it may be only a lower bound.
    pub fn memory_needed(&self) -> u64 {
        self.needed
    }

    /// The limit that it would pass, in bytes, or `None` if it was the system that refused.
    pub fn limit(&self) -> Option<u64> {
        self.limit
    }
}

impl Localize for OutOfReach {
    fn localize(&self, locale: Locale) -> String {
        let need = localized_match! { locale, self.needed;
            u64::MAX =>
                "counting needs more memory than any computer has",
                "배치를 세려면 어떤 컴퓨터에도 없을 만큼 많은 메모리가 필요합니다";
            needed if self.is_complete => let size = grouped(needed.div_ceil(MEGABYTE));
                "counting needs about {size} MB", "배치를 세려면 메모리가 약 {size} MB 필요합니다";
            needed => let size = grouped(needed / MEGABYTE);
                "counting needs over {size} MB", "배치를 세려면 메모리가 {size} MB 넘게 필요합니다";
        };
        localized_match! { locale, self.limit;
            Some(limit) => let size = grouped(limit / MEGABYTE);
                "{need}, and the limit is {size} MB", "{need}. 제한은 {size} MB입니다";
            None => "{need}, which is more than the system grants", "{need}. 지금 쓸 수 있는 메모리로는 부족합니다";
        }
    }
}
