//! Checks every byte of regular rows and packs their squares into bits, 64 at a time.

use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x64};

use super::draft::{Draft, Room};
use super::symbols::{Alphabet, Separator};
use super::text::Text;
use crate::bits;

/// The bytes that each row of a run must have.
pub struct Layout {
    pub columns: usize,
    separator: Option<u8>,
    /// What follows the last square: a separator or not, then LF or CRLF.
    ending: ([u8; 3], usize),
    open: u8,
    /// The same as `open` if there is none, or if it would be the first wall.
    closed: u8,
    closed_are_walls: bool,
}

impl Layout {
    /// So many squares like those of `draft`, each followed by its separator. No line ends.
    pub fn of_piece(draft: &Draft, columns: usize) -> Option<Self> {
        let alphabet = draft.alphabet?;
        let separator = draft.separator.and_then(Separator::byte);
        // The first wall has a limit to pass, so the general rules must see it.
        let closed = alphabet.closed().filter(|_| draft.has_walls() || !draft.closed_are_walls);
        Some(Self {
            columns,
            separator,
            ending: separator.map_or(([0; 3], 0), |separator| ([separator, 0, 0], 1)),
            open: alphabet.open(),
            closed: closed.unwrap_or(alphabet.open()),
            closed_are_walls: draft.closed_are_walls,
        })
    }

    /// This layout with the ending of the row at the cursor, if a regular row can end so.
    pub fn ending_as_next_row(self, text: &mut Text<'_>) -> Option<Self> {
        let squares = self.length() - self.ending();
        let rest = text.window(squares + 3).get(squares..)?;
        let trailing = usize::from(self.separator.is_some_and(|byte| rest.first() == Some(&byte)));
        let length = match rest[trailing..] {
            [b'\n', ..] => trailing + 1,
            [b'\r', b'\n', ..] => trailing + 2,
            _ => return None,
        };
        let mut ending = [0; 3];
        ending[..length].copy_from_slice(&rest[..length]);
        Some(Self { ending: (ending, length), ..self })
    }

    /// The bytes after a row's last square.
    pub fn ending(&self) -> usize {
        self.ending.1
    }

    /// The bytes of a whole row.
    pub fn length(&self) -> usize {
        self.columns + self.separator.map_or(0, |_| self.columns - 1) + self.ending()
    }

    /// Packs up to `rows` rows from the start of `text`, and returns how many were regular.
    pub fn pack(&self, level: Level, text: &[u8], rows: usize, room: &mut Room<'_>) -> usize {
        dispatch!(level, simd => match (self.separator, room.walls.is_empty()) {
            (None, true) => self.pack_rows::<_, 64, false>(simd, text, rows, room),
            (None, false) => self.pack_rows::<_, 64, true>(simd, text, rows, room),
            (_, true) => self.pack_rows::<_, 128, false>(simd, text, rows, room),
            (_, false) => self.pack_rows::<_, 128, true>(simd, text, rows, room),
        })
    }

    /// A `BLOCK` is the bytes of 64 squares. With the constants known, the inner loop is lean.
    #[inline(always)]
    fn pack_rows<S: Simd, const BLOCK: usize, const WALLS: bool>(
        &self,
        simd: S,
        text: &[u8],
        rows: usize,
        room: &mut Room<'_>,
    ) -> usize {
        let (length, ending) = (self.length(), &self.ending.0[..self.ending()]);
        // A row's last block may be short, and its last square has the ending after it.
        let blocks = (self.columns - 1) / 64;
        let left = self.columns - 64 * blocks;
        for row in 0..rows {
            let line = &text[row * length..];
            let mut faults = u64::from(line[length - ending.len()..length].iter().ne(ending));
            let (whole, rest) = line.split_at(blocks * BLOCK);
            for block in whole.as_chunks().0 {
                let [known, parted] = self.pack_block::<S, BLOCK, WALLS>(simd, block, room, 64);
                faults |= !(known & parted).to_bitmask();
            }
            let mut padded;
            let last = if let Some(block) = rest.first_chunk() {
                block
            } else {
                padded = [0; BLOCK];
                padded[..rest.len()].copy_from_slice(rest);
                &padded
            };
            let [known, parted] = self.pack_block::<S, BLOCK, WALLS>(simd, last, room, left);
            faults |= !known.to_bitmask() & bits::low(left);
            faults |= !parted.to_bitmask() & bits::low(left - 1);
            if faults != 0 {
                return row;
            }
        }
        rows
    }

    /// Packs so many squares. Returns which symbols are known, and which the separator follows.
    #[inline(always)]
    fn pack_block<S: Simd, const BLOCK: usize, const WALLS: bool>(
        &self,
        simd: S,
        block: &[u8; BLOCK],
        room: &mut Room<'_>,
        squares: usize,
    ) -> [mask8x64<S>; 2] {
        let mut symbols = u8x64::from_slice(simd, &block[..64]);
        let mut parted = mask8x64::splat(simd, true);
        if BLOCK > 64 {
            let between;
            (symbols, between) = symbols.deinterleave(u8x64::from_slice(simd, &block[64..]));
            parted = between.simd_eq(self.separator.unwrap_or_default());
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
        [known, parted]
    }
}
