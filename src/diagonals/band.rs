//! The graph of one colour of a thin board without walls, read from the board's own bits.
//!
//! Lay the board on its long side, and number the diagonals of the colour from the left. Falling
//! diagonal `n` then meets rising diagonal `n + k` in row `k`, so nothing need be stored.
//!
//! ```text
//!  row    falling diagonals    rising diagonals
//!   0     1 . 2 . 3 . 4        1 . 2 . 3 . 4
//!   1     . 1 . 2 . 3 .        . 2 . 3 . 4 .
//!   2     0 . 1 . 2 . 3        2 . 3 . 4 . 5
//! ```

use std::ops::Range;

use crate::{Board, Colour, Direction, Square, bits};

/// A run of falling diagonals and the rising ones that meet them, each numbered from 0.
/// Diagonals without an open square are nodes too.
#[derive(Clone, Copy)]
pub struct Band<'a> {
    open: &'a [u64],
    /// The short side and the long side of the board.
    width: isize,
    length: isize,
    /// How many bits apart two neighbouring squares are, across the board and along it.
    across: isize,
    along: isize,
    /// Whether the board stands on its short side, so that rows and columns are swapped.
    is_tall: bool,
    /// The column in which the diagonals numbered 0 meet row 0. It may be left of the board.
    start: isize,
    /// The number of falling diagonals.
    falling: usize,
}

impl<'a> Band<'a> {
    /// The short side of the board must be at most 64, so that a diagonal fits a word.
    pub fn new(board: &'a Board, colour: Colour) -> Self {
        let (rows, columns) = (board.rows() as isize, board.columns() as isize);
        let is_tall = rows > columns;
        let (width, length, across, along) =
            if is_tall { (columns, rows, 1, columns) } else { (rows, columns, columns, 1) };
        let start = isize::from(colour == Colour::Dark) - width / 2 * 2;
        let falling = (length - start + 1) as usize / 2;
        Self { open: board.open_bits(), width, length, across, along, is_tall, start, falling }
    }

    /// Cuts the band into sections that no open square joins, so that each can be solved alone.
    /// A cut is sought after every `step` falling diagonals, for a short way.
    pub fn sections(self, step: usize) -> impl Iterator<Item = Self> {
        let cuts = (step..self.falling).step_by(step).filter_map(move |from| {
            (from..self.falling.min(from + step.div_ceil(16))).find(|&at| self.splits_before(at))
        });
        cuts.chain([self.falling]).scan(0, move |next, end| {
            let first = std::mem::replace(next, end);
            Some(Self { start: self.start + 2 * first as isize, falling: end - first, ..self })
        })
    }

    /// Whether no rising diagonal crosses both a falling one before `at` and one from `at` on.
    fn splits_before(&self, at: usize) -> bool {
        (at..at + self.width() - 1).all(|rising| {
            let Range { start, end } = self.falling_met_by(rising);
            let crosses = |mut run: Range<usize>| run.any(|falling| self.is_open(falling, rising));
            !(crosses(start..end.min(at)) && crosses(start.max(at)..end))
        })
    }

    /// The short side of the board.
    pub fn width(&self) -> usize {
        self.width as usize
    }

    /// The number of diagonals that run in `direction`.
    #[inline]
    pub fn diagonals(&self, direction: Direction) -> usize {
        match direction {
            Direction::Falling => self.falling,
            Direction::Rising => self.falling + self.width() - 1,
        }
    }

    /// A bit for each row in which a falling diagonal has an open square.
    #[inline]
    pub fn open_rows(&self, falling: usize) -> u64 {
        let top = self.start + 2 * falling as isize;
        let rows = (-top).max(0) as usize..(self.length - top).min(self.width) as usize;
        rows.fold(0, |mask, row| mask | u64::from(self.is_open(falling, falling + row)) << row)
    }

    /// The falling diagonals that a rising one meets on the board, on a square of any kind.
    #[inline]
    pub fn falling_met_by(&self, rising: usize) -> Range<usize> {
        let (rising, column) = (rising as isize, self.start + rising as isize);
        let first = (rising + 1 - self.width).max(-column).max(0);
        let end = (rising + 1).min(self.length - column).min(self.falling as isize);
        first as usize..end.max(first) as usize
    }

    /// Whether the square is open on which two diagonals meet. It must be on the board.
    #[inline]
    pub fn is_open(&self, falling: usize, rising: usize) -> bool {
        let (row, column) = ((rising - falling) as isize, self.start + (falling + rising) as isize);
        bits::get(self.open, (row * self.across + column * self.along) as usize)
    }

    /// The square where a falling and a rising diagonal cross.
    pub fn square(&self, falling: usize, rising: usize) -> Square {
        let (row, column) = (rising - falling, (falling + rising).wrapping_add_signed(self.start));
        if self.is_tall { Square::new(column, row) } else { Square::new(row, column) }
    }
}
