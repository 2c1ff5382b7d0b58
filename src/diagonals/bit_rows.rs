//! The graph as a row of bits for each falling diagonal: a bit a square, for boards without walls.
//!
//! One step down a falling diagonal is `columns + 1` bits further on in the board. So if the bits
//! are loaded in rows that start that far apart, each diagonal stands in a column (1). Transposing
//! makes it a row (2). Shifting diagonal `n` by `n / 2` then lines the rows up, so that within one
//! colour each column is a rising diagonal (3).
//!
//! ```text
//!  board       1. load         2. transpose    3. shift, and split by colour
//!
//!  a b c d     0 1 2 3 4 5     0  . . i        0  . . i .     1  . e j .
//!  e f g h     -----------     1  . e j        2  . a f k     3  . b g l
//!  i j k l     . . a b c d     2  a f k        4  . . c h     5  . . d .
//!              d e f g h i     3  b g l               ^
//!              i j k l . .     4  c h .               the rising diagonal i f c
//!                              5  d . .
//! ```
//!
//! In (1), the middle row has picked up `d` and `i` from its neighbours. Step (2) clears them.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u64x8};

use super::transpose::{TILES, Tiles, transpose};
use crate::{Board, Square, bits, threads};

/// The falling diagonals of a board without walls.
pub struct BitRows {
    words: Vec<u64>,
    diagonals: Vec<FallingDiagonal>,
    rows: usize,
}

/// One falling diagonal: bit `n` of word `first + k` is its square on rising diagonal
/// `64 * (first + k) + n` of its colour.
#[derive(Clone, Copy)]
pub struct BitRow<'a> {
    pub words: &'a [u64],
    pub first: usize,
    /// The number of open squares.
    pub squares: usize,
    /// As in [`FallingDiagonal`].
    number: usize,
}

/// Where one diagonal lies on the board, and what it holds.
struct FallingDiagonal {
    /// `column - row + rows - 1`.
    number: usize,
    rows: Range<usize>,
    squares: usize,
}

impl FallingDiagonal {
    /// The strips of 64 board rows that it crosses.
    fn strips(&self) -> Range<usize> {
        self.rows.start / 64..self.rows.end.div_ceil(64)
    }

    /// One word for each strip, and a spare one for the shift.
    fn words(&self) -> usize {
        self.strips().len() + 1
    }
}

impl BitRows {
    pub fn new(board: &Board) -> Self {
        let (rows, columns) = (board.rows(), board.columns());
        let count = rows + columns - 1;
        let mut diagonals: Vec<FallingDiagonal> = (0..count)
            .map(|number| {
                let rows = (rows - 1).saturating_sub(number)..rows.min(count - number);
                FallingDiagonal { number, rows, squares: 0 }
            })
            .collect();
        let mut words = vec![0; diagonals.iter().map(FallingDiagonal::words).sum()];

        let mut rest = &mut words[..];
        let bands = diagonals.chunks_mut(64 * TILES).map(|band| {
            let take = |diagonal| {
                rest.split_off_mut(..FallingDiagonal::words(diagonal)).unwrap_or_default()
            };
            let outputs: Vec<&mut [u64]> = band.iter().map(take).collect();
            (band, outputs)
        });
        let level = Level::new();
        threads::share(
            threads::for_squares(board.area()),
            bands,
            |(band, mut outputs), (): &mut ()| {
                dispatch!(level, simd => fill_band(simd, board, band, &mut outputs));
            },
        );
        Self { words, diagonals, rows }
    }

    /// The diagonals that hold an open square, split by colour.
    pub fn by_colour(&self) -> [Vec<BitRow<'_>>; 2] {
        let mut colours = [Vec::new(), Vec::new()];
        let mut rest = &self.words[..];
        for diagonal in &self.diagonals {
            let words = rest.split_off(..diagonal.words()).unwrap_or_default();
            let first = diagonal.strips().start + diagonal.number / 2 / 64;
            if diagonal.squares > 0 {
                let row =
                    BitRow { words, first, squares: diagonal.squares, number: diagonal.number };
                colours[diagonal.number % 2].push(row);
            }
        }
        colours
    }

    /// The square where `falling` crosses a rising diagonal.
    pub fn square(&self, falling: &BitRow<'_>, rising: usize) -> Square {
        let row = rising - falling.number / 2;
        Square::new(row, row + falling.number + 1 - self.rows)
    }
}

impl BitRow<'_> {
    /// The words that this row covers, in the numbering that all bit rows share.
    #[inline(always)]
    pub fn span(&self) -> Range<usize> {
        self.first..self.first + self.words.len()
    }
}

/// Fills the bit rows of a band of neighbouring diagonals, a strip of 64 board rows at a time.
#[inline(always)]
fn fill_band<S: Simd>(
    simd: S,
    board: &Board,
    band: &mut [FallingDiagonal],
    outputs: &mut [&mut [u64]],
) {
    let (left, right) = (&band[0], &band[band.len() - 1]);
    let column_in_row_0 = left.number as i64 - (board.rows() as i64 - 1);
    let mut tiles: Tiles = [[0; TILES]; 64];
    for strip in right.strips().start..left.strips().end {
        for (row, words) in (64 * strip as i64..).zip(&mut tiles) {
            let index = row * (board.columns() as i64 + 1) + column_in_row_0;
            load(simd, board.open_bits(), index, words);
        }
        transpose(simd, &mut tiles);
        for (at, (diagonal, output)) in band.iter().zip(&mut *outputs).enumerate() {
            if diagonal.strips().contains(&strip) {
                output[strip - diagonal.strips().start] = tiles[at % 64][at / 64];
            }
        }
    }
    for (diagonal, output) in band.iter_mut().zip(outputs) {
        // Past the board's sides, the loads ran on into the neighbouring rows.
        output[0] &= !bits::low(diagonal.rows.start % 64);
        output[diagonal.strips().len() - 1] &= bits::low((diagonal.rows.end - 1) % 64 + 1);
        diagonal.squares = bits::count(output);
        shift_up(output, diagonal.number / 2 % 64);
    }
}

/// Copies the bits from `index` on. Bits before or past `source` read as zeros.
#[inline(always)]
fn load<S: Simd>(simd: S, source: &[u64], index: i64, words: &mut [u64; TILES]) {
    let (first, shift) = (index.div_euclid(64), index.rem_euclid(64) as u32);
    let within = |at: i64| source.get(usize::try_from(at).ok()?..);
    let padded: [u64; TILES + 1];
    let window = if let Some(window) = within(first).and_then(<[u64]>::first_chunk) {
        window
    } else {
        let word = |at| *within(at).and_then(<[u64]>::first).unwrap_or(&0);
        padded = std::array::from_fn(|k| word(first + k as i64));
        &padded
    };
    let low = u64x8::from_slice(simd, &window[..TILES]);
    let high = u64x8::from_slice(simd, &window[1..]);
    ((low >> shift) | (high << 1 << (63 - shift))).store_array(words);
}

#[inline(always)]
fn shift_up(words: &mut [u64], shift: usize) {
    let mut below = 0;
    for word in words {
        (*word, below) = (*word << shift | below >> 1 >> (63 - shift), *word);
    }
}
