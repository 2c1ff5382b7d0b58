//! The graph as a row of bits for each falling diagonal: a bit a square, for boards without walls.
//!
//! A step down a falling diagonal is `columns + 1` bits on in the board, so turning the board by
//! 45° is transposing it as if its rows had that length. The same step moves on by one rising
//! diagonal of the same colour, so `row + line / 2` numbers those, alike for every bit row.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u64x8};

use super::transpose::{TILES, Tiles, transpose};
use crate::{Board, Square, bits, threads};

/// The falling diagonals of a board without walls.
pub struct BitRows {
    words: Vec<u64>,
    lines: Vec<Line>,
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
    line: usize,
}

/// Where one diagonal lies on the board, and what it holds.
struct Line {
    /// `column - row + rows - 1`.
    number: usize,
    rows: Range<usize>,
    squares: usize,
}

impl Line {
    /// The strips of 64 board rows that it crosses.
    fn strips(&self) -> Range<usize> {
        self.rows.start / 64..self.rows.end.div_ceil(64)
    }

    /// A word for each strip, and one to shift into.
    fn words(&self) -> usize {
        self.strips().len() + 1
    }
}

impl BitRows {
    pub fn new(board: &Board) -> Self {
        let (rows, columns) = (board.rows(), board.columns());
        let count = rows + columns - 1;
        let mut lines: Vec<Line> = (0..count)
            .map(|number| {
                let rows = (rows - 1).saturating_sub(number)..rows.min(count - number);
                Line { number, rows, squares: 0 }
            })
            .collect();
        let mut words = vec![0; lines.iter().map(Line::words).sum()];

        let mut rest = &mut words[..];
        let bands = lines.chunks_mut(64 * TILES).map(|band| {
            let take = |line| rest.split_off_mut(..Line::words(line)).unwrap_or_default();
            let outputs: Vec<&mut [u64]> = band.iter().map(take).collect();
            (band, outputs)
        });
        let level = Level::new();
        threads::share(
            threads::for_squares(board.area()),
            bands,
            |(band, mut outputs), (): &mut ()| {
                dispatch!(level, simd => turn(simd, board, band, &mut outputs));
            },
        );
        Self { words, lines, rows }
    }

    /// The diagonals that hold an open square, parted by colour.
    pub fn by_colour(&self) -> [Vec<BitRow<'_>>; 2] {
        let mut colours = [Vec::new(), Vec::new()];
        let mut rest = &self.words[..];
        for line in &self.lines {
            let words = rest.split_off(..line.words()).unwrap_or_default();
            let first = line.strips().start + line.number / 2 / 64;
            if line.squares > 0 {
                let row = BitRow { words, first, squares: line.squares, line: line.number };
                colours[line.number % 2].push(row);
            }
        }
        colours
    }

    /// The square where `falling` crosses a rising diagonal.
    pub fn square(&self, falling: &BitRow<'_>, rising: usize) -> Square {
        let row = rising - falling.line / 2;
        Square::new(row, row + falling.line + 1 - self.rows)
    }
}

impl BitRow<'_> {
    /// The words that it has, out of those that all bit rows share.
    #[inline(always)]
    pub fn span(&self) -> Range<usize> {
        self.first..self.first + self.words.len()
    }
}

/// Fills the bit rows of a band of neighbouring diagonals, a strip of 64 board rows at a time.
#[inline(always)]
fn turn<S: Simd>(simd: S, board: &Board, band: &mut [Line], outputs: &mut [&mut [u64]]) {
    let (left, right) = (&band[0], &band[band.len() - 1]);
    let column_in_row_0 = left.number as i64 - (board.rows() as i64 - 1);
    let mut tiles: Tiles = [[0; TILES]; 64];
    for strip in right.strips().start..left.strips().end {
        for (row, words) in (64 * strip as i64..).zip(&mut tiles) {
            let index = row * (board.columns() as i64 + 1) + column_in_row_0;
            load(simd, board.open_bits(), index, words);
        }
        transpose(simd, &mut tiles);
        for (at, (line, output)) in band.iter().zip(&mut *outputs).enumerate() {
            if line.strips().contains(&strip) {
                output[strip - line.strips().start] = tiles[at % 64][at / 64];
            }
        }
    }
    for (line, output) in band.iter_mut().zip(outputs) {
        // Past the board's sides, the loads ran on into the neighbouring rows.
        output[0] &= !bits::low(line.rows.start % 64);
        output[line.strips().len() - 1] &= bits::low((line.rows.end - 1) % 64 + 1);
        line.squares = bits::count(output);
        shift_up(output, line.number / 2 % 64);
    }
}

/// Copies the bits from `index` on, which may lie before or past `source`.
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
