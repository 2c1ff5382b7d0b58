//! Checks every byte of regular rows and packs their squares into bits, 64 at a time.

use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x64};

use crate::bits;
use crate::read::builder::{BitSlices, BoardBuilder};
use crate::read::input::Input;
use crate::read::token::{Alphabet, Separator};

/// The bytes that each row of a run must have.
pub struct RowPattern {
    pub columns: usize,
    separator: Option<u8>,
    /// What follows the last square: a separator or not, then LF or CRLF.
    ending: Vec<u8>,
    open: u8,
    /// Equal to `open` when the fast path must not accept closed squares.
    closed: u8,
    closed_are_walls: bool,
}

impl RowPattern {
    /// `columns` squares written like those so far, each followed by the separator.
    pub fn of_piece(builder: &BoardBuilder, columns: usize) -> Option<Self> {
        let alphabet = builder.alphabet?;
        let separator = builder.separator.and_then(Separator::byte);
        // The first wall lowers the size limit, which only the general rules check.
        let closed = alphabet.closed().filter(|_| builder.has_walls() || !builder.closed_are_walls);
        Some(Self {
            columns,
            separator,
            ending: separator.as_slice().to_vec(),
            open: alphabet.open(),
            closed: closed.unwrap_or(alphabet.open()),
            closed_are_walls: builder.closed_are_walls,
        })
    }

    /// This pattern with the ending of the row at the cursor, if a regular row can end so.
    pub fn ending_as_next_row(self, input: &mut Input<'_>) -> Option<Self> {
        let squares = self.length() - self.ending();
        let rest = input.window(squares + 3).get(squares..)?;
        let trailing = usize::from(self.separator.is_some_and(|byte| rest.first() == Some(&byte)));
        let length = match rest[trailing..] {
            [b'\n', ..] => trailing + 1,
            [b'\r', b'\n', ..] => trailing + 2,
            _ => return None,
        };
        Some(Self { ending: rest[..length].to_vec(), ..self })
    }

    /// The bytes after a row's last square.
    pub fn ending(&self) -> usize {
        self.ending.len()
    }

    /// The bytes of a whole row.
    pub fn length(&self) -> usize {
        self.columns + self.separator.map_or(0, |_| self.columns - 1) + self.ending()
    }

    /// Packs up to `rows` rows from the start of `bytes`, and returns how many were regular.
    pub fn pack(&self, level: Level, bytes: &[u8], rows: usize, room: &mut BitSlices<'_>) -> usize {
        dispatch!(level, simd => match (self.separator, room.walls.is_empty()) {
            (None, true) => self.pack_rows::<_, 64, false>(simd, bytes, rows, room),
            (None, false) => self.pack_rows::<_, 64, true>(simd, bytes, rows, room),
            (_, true) => self.pack_rows::<_, 128, false>(simd, bytes, rows, room),
            (_, false) => self.pack_rows::<_, 128, true>(simd, bytes, rows, room),
        })
    }

    /// A `BLOCK` is the bytes of 64 squares. With the constants known, the inner loop is lean.
    #[inline(always)]
    fn pack_rows<S: Simd, const BLOCK: usize, const WALLS: bool>(
        &self,
        simd: S,
        bytes: &[u8],
        rows: usize,
        room: &mut BitSlices<'_>,
    ) -> usize {
        let (length, ending) = (self.length(), &self.ending[..]);
        // A row's last block may be short, and its last square has the ending after it.
        let blocks = (self.columns - 1) / 64;
        let left = self.columns - 64 * blocks;
        for row in 0..rows {
            let line = &bytes[row * length..];
            let mut mismatches = u64::from(line[length - ending.len()..length].iter().ne(ending));
            let (whole, rest) = line.split_at(blocks * BLOCK);
            for block in whole.as_chunks().0 {
                let [known, separated] = self.pack_block::<S, BLOCK, WALLS>(simd, block, room, 64);
                mismatches |= !(known & separated).to_bitmask();
            }
            let mut padded;
            let last = if let Some(block) = rest.first_chunk() {
                block
            } else {
                padded = [0; BLOCK];
                padded[..rest.len()].copy_from_slice(rest);
                &padded
            };
            let [known, separated] = self.pack_block::<S, BLOCK, WALLS>(simd, last, room, left);
            mismatches |= !known.to_bitmask() & bits::low(left);
            mismatches |= !separated.to_bitmask() & bits::low(left - 1);
            if mismatches != 0 {
                return row;
            }
        }
        rows
    }

    /// Packs `squares` squares. Returns masks of the valid symbols, and of the valid separators.
    #[inline(always)]
    fn pack_block<S: Simd, const BLOCK: usize, const WALLS: bool>(
        &self,
        simd: S,
        block: &[u8; BLOCK],
        room: &mut BitSlices<'_>,
        squares: usize,
    ) -> [mask8x64<S>; 2] {
        let mut symbols = u8x64::from_slice(simd, &block[..64]);
        let mut separated = mask8x64::splat(simd, true);
        if BLOCK > 64 {
            let between;
            (symbols, between) = symbols.deinterleave(u8x64::from_slice(simd, &block[64..]));
            separated = between.simd_eq(self.separator.unwrap_or_default());
        }
        let is_open = symbols.simd_eq(self.open);
        let mut known = is_open | symbols.simd_eq(self.closed);
        bits::append(room.open, room.at, is_open.to_bitmask());
        if WALLS {
            let is_wall = symbols.simd_eq(Alphabet::WALL);
            known |= is_wall;
            let stops = if self.closed_are_walls { !is_open } else { is_wall };
            bits::append(room.walls, room.at, stops.to_bitmask());
        }
        room.at += squares;
        [known, separated]
    }
}
