//! The fast path: runs of rows, or of pieces of one long row, with a byte for each square.
//!
//! It only ever accepts. At the first row or piece that differs by a byte it stops, and leaves that
//! to the general rules, so results and errors cannot depend on which path was taken.

use std::fs::File;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use fearless_simd::Level;

use super::draft::{Draft, Room};
use super::layout::Layout;
use super::symbols::Separator;
use super::text::Text;
use crate::threads;

/// A longer row is taken in pieces, so that its text is never held whole.
const MOST_COLUMNS: usize = 1 << 17;

/// How the work is cut up. Tests shrink it, so that small boards cross every boundary.
#[derive(Clone, Copy)]
pub struct Pace {
    pub level: Level,
    /// Bytes that one read takes from a file. They stay in the cache until they are packed.
    pub read: usize,
    /// Bytes that a thread takes at once. A run goes to the threads when it is that long.
    pub strip: usize,
    /// Squares in a piece of a row.
    pub piece: usize,
    pub threads: fn(usize) -> usize,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            level: Level::new(),
            read: 1 << 17,
            strip: 1 << 20,
            piece: 256,
            threads: threads::for_squares,
        }
    }
}

/// Takes regular rows from the start of a line, for as long as they last.
pub fn read_rows(text: &mut Text<'_>, draft: &mut Draft, pace: Pace) {
    let layout = draft
        .columns
        .filter(|&columns| columns <= MOST_COLUMNS && !draft.is_complete())
        .and_then(|columns| Layout::of_piece(draft, columns)?.ending_as_next_row(text));
    let Some(layout) = layout else { return };
    let (length, ending) = (layout.length(), layout.ending());
    let mut run = 0;
    loop {
        let mut wanted = draft.rows_left(layout.columns);
        if run >= pace.strip
            && let Some((file, offset)) = text.file()
        {
            // 64 rows fill whole words, so that no two threads write to one.
            if draft.rows.is_multiple_of(64) {
                let rows = read_strips(file, offset, draft, &layout, pace);
                return text.seek_past_rows(offset, rows, length, ending);
            }
            wanted = wanted.min(64 - draft.rows % 64);
        }
        let window = text.window(if wanted == 0 { 0 } else { length });
        let wanted = wanted.min(window.len() / length);
        let room = &mut draft.room_for(wanted * layout.columns);
        let rows = layout.pack(pace.level, window, wanted, room);
        draft.add_rows(rows, layout.columns);
        text.pass_rows(rows, length, ending);
        if rows == 0 || rows < wanted {
            return;
        }
        run += rows * length;
    }
}

/// From just after a square, takes the regular pieces that are at hand, and returns their squares:
/// at most `most`. It stops just after a square.
pub fn read_pieces(text: &mut Text<'_>, draft: &mut Draft, most: usize, pace: Pace) -> usize {
    let Some(layout) = Layout::of_piece(draft, pace.piece) else { return 0 };
    let separator = draft.separator.and_then(Separator::byte);
    let Some(window) = text.window(0).strip_prefix(separator.as_slice()) else { return 0 };
    let wanted = (most.min(draft.squares_left()) / pace.piece).min(window.len() / layout.length());
    let pieces = layout.pack(pace.level, window, wanted, &mut draft.room_for(wanted * pace.piece));
    draft.add_squares(pieces * pace.piece);
    text.pass_squares(pieces * layout.length());
    pieces * pace.piece
}

/// Shares the rest of the file between threads, and returns how many rows were regular.
fn read_strips(file: &File, offset: u64, draft: &mut Draft, layout: &Layout, pace: Pace) -> usize {
    let (length, columns) = (layout.length(), layout.columns);
    let bytes_left = file.metadata().map_or(0, |about| about.len().saturating_sub(offset));
    let rows = (bytes_left / length as u64).min(draft.rows_left(columns) as u64) as usize;
    let strip_rows = pace.strip.div_ceil(length).next_multiple_of(64);
    let read_rows = pace.read.div_ceil(length);

    let Room { open, walls, .. } = draft.room_for(rows * columns);
    let strip_words = strip_rows / 64 * columns;
    let walls = walls.chunks_mut(strip_words).chain(std::iter::repeat_with(Default::default));
    let strips = (0..rows).step_by(strip_rows).zip(open.chunks_mut(strip_words).zip(walls));
    let regular = AtomicUsize::new(rows);
    let wanted = strips.take_while(|&(top, _)| top < regular.load(Relaxed));
    threads::share(
        (pace.threads)(rows * columns),
        wanted,
        |(top, (open, walls)), buffer: &mut Vec<u8>| {
            let mut room = Room { open, walls, at: 0 };
            let bottom = rows.min(top + strip_rows);
            for first in (top..bottom).step_by(read_rows) {
                let count = read_rows.min(bottom - first);
                buffer.resize(count * length, 0);
                // If the read fails, the general rules will meet the failure again and report it.
                let packed = read_at(file, buffer, offset + first as u64 * length as u64)
                    .map_or(0, |()| layout.pack(pace.level, buffer, count, &mut room));
                if packed < count {
                    regular.fetch_min(first + packed, Relaxed);
                    return;
                }
            }
        },
    );
    let rows = regular.into_inner();
    draft.add_rows(rows, columns);
    rows
}

#[cfg(unix)]
fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, buffer, offset)
}

#[cfg(windows)]
fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<()> {
    let count = std::os::windows::fs::FileExt::seek_read(file, buffer, offset)?;
    if count == buffer.len() { Ok(()) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
}

#[cfg(not(any(unix, windows)))]
fn read_at(_: &File, _: &mut [u8], _: u64) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
