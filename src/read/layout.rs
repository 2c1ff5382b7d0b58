//! Checks every byte of regular rows and packs their squares into bits, 64 at a time.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::draft::Draft;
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
    // A symbol that the general rules must see first is set to `open`, and so matches nothing new.
    closed: u8,
    wall: u8,
    closed_are_walls: bool,
}

impl Layout {
    /// The layout that the row at the cursor must have, if it is regular.
    pub fn of_next_row(text: &mut Text<'_>, draft: &Draft) -> Option<Self> {
        let (columns, alphabet) = (draft.columns?, draft.alphabet?);
        let separator = draft.separator.and_then(Separator::byte);
        let squares = if separator.is_some() { 2 * columns - 1 } else { columns };
        let rest = text.window(if draft.is_complete() { 0 } else { squares + 3 }).get(squares..)?;
        let trailing = usize::from(separator.is_some() && rest.first() == separator.as_ref());
        let length = match rest[trailing..] {
            [b'\n', ..] => trailing + 1,
            [b'\r', b'\n', ..] => trailing + 2,
            _ => return None,
        };
        let mut ending = [0; 3];
        ending[..length].copy_from_slice(&rest[..length]);

        // The first wall has a limit to pass.
        let (open, walled) = (alphabet.open(), draft.has_walls());
        let closed =
            alphabet.closed().filter(|_| walled || !draft.closed_are_walls).unwrap_or(open);
        let wall = if walled { Alphabet::WALL } else { open };
        let closed_are_walls = draft.closed_are_walls;
        Some(Self {
            columns,
            separator,
            ending: (ending, length),
            open,
            closed,
            wall,
            closed_are_walls,
        })
    }

    /// The bytes after a row's last square.
    pub fn ending(&self) -> usize {
        self.ending.1
    }

    /// The bytes of a whole row.
    pub fn length(&self) -> usize {
        self.columns + self.separator.map_or(0, |_| self.columns - 1) + self.ending()
    }

    /// Packs up to `rows` rows from the start of `text` into bits from `at` on, and returns how
    /// many were regular. `walls` is empty if the board has none.
    pub fn pack(
        &self,
        level: Level,
        text: &[u8],
        rows: usize,
        open: &mut [u64],
        walls: &mut [u64],
        at: usize,
    ) -> usize {
        dispatch!(level, simd => self.pack_rows(simd, text, rows, open, walls, at))
    }

    #[inline(always)]
    fn pack_rows<S: Simd>(
        &self,
        simd: S,
        text: &[u8],
        rows: usize,
        open: &mut [u64],
        walls: &mut [u64],
        mut at: usize,
    ) -> usize {
        let (length, ending) = (self.length(), &self.ending.0[..self.ending()]);
        let step = if self.separator.is_some() { 2 } else { 1 };
        for row in 0..rows {
            let line = &text[row * length..];
            let mut faults = u64::from(line[length - ending.len()..length].iter().ne(ending));
            for first in (0..self.columns).step_by(64) {
                let left = self.columns - first;
                let (symbols, parted) = self.load(simd, &line[first * step..]);
                let is_open = symbols.simd_eq(self.open);
                let (is_closed, is_wall) =
                    (symbols.simd_eq(self.closed), symbols.simd_eq(self.wall));
                faults |= !(is_open | is_closed | is_wall).to_bitmask() & bits::low(left);
                faults |= !parted & bits::low(left - 1);
                bits::append(open, at, is_open.to_bitmask());
                if !walls.is_empty() {
                    let stops = if self.closed_are_walls { !is_open } else { is_wall };
                    bits::append(walls, at, stops.to_bitmask());
                }
                at += left.min(64);
            }
            if faults != 0 {
                return row;
            }
        }
        rows
    }

    /// The next 64 symbols, and a bit for each that the right separator follows.
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, text: &[u8]) -> (u8x64<S>, u64) {
        let mut padded;
        let bytes = if let Some(bytes) = text.first_chunk::<128>() {
            bytes
        } else {
            padded = [0; 128];
            padded[..text.len()].copy_from_slice(text);
            &padded
        };
        let first = u8x64::from_slice(simd, &bytes[..64]);
        let Some(separator) = self.separator else { return (first, !0) };
        let (symbols, between) = first.deinterleave(u8x64::from_slice(simd, &bytes[64..]));
        (symbols, between.simd_eq(separator).to_bitmask())
    }
}
