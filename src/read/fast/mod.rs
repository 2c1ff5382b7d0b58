//! The fast path: *regular* rows, which have a byte for each square and the same separator and
//! line ending throughout. A very long row is taken in *pieces*.
//!
//! It never reports an error. At the first row or piece that differs by a byte it stops, and leaves that
//! to the general rules, so results and errors cannot depend on which path was taken.

mod pattern;

use std::fs::File;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use fearless_simd::Level;

use super::builder::{BitSlices, BoardBuilder};
use super::input::Input;
use super::token::Separator;
use crate::threads;
use pattern::RowPattern;

/// A longer row is taken in pieces, so that its text is never held whole.
const MAX_COLUMNS: usize = 1 << 17;

/// How the work is cut up. Tests shrink it, so that small boards cross every boundary.
#[derive(Clone, Copy)]
pub struct Tuning {
    pub level: Level,
    /// Bytes that one read takes from a file. They stay in the cache until they are packed.
    pub read: usize,
    /// Bytes that a thread takes at once. A run goes to the threads when it is that long.
    pub strip: usize,
    /// Squares in a piece of a row.
    pub piece: usize,
    pub threads: fn(usize) -> usize,
}

impl Default for Tuning {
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
pub fn read_rows(input: &mut Input<'_>, builder: &mut BoardBuilder, tuning: Tuning) {
    let pattern = builder
        .columns
        .filter(|&columns| columns <= MAX_COLUMNS && !builder.is_complete())
        .and_then(|columns| RowPattern::of_piece(builder, columns)?.ending_as_next_row(input));
    let Some(pattern) = pattern else { return };
    let (length, ending) = (pattern.length(), pattern.ending());
    let mut run = 0;
    loop {
        let mut wanted = builder.rows_left(pattern.columns);
        if run >= tuning.strip
            && let Some((file, offset)) = input.file()
        {
            // 64 rows fill whole words, so that no two threads write to one.
            if builder.rows.is_multiple_of(64) {
                let rows = read_strips(&file, offset, builder, &pattern, tuning);
                input.pass_rows(rows, length, ending);
                return input.seek(&file, offset + rows as u64 * length as u64);
            }
            wanted = wanted.min(64 - builder.rows % 64);
        }
        let window = input.window(if wanted == 0 { 0 } else { length });
        let wanted = wanted.min(window.len() / length);
        let room = &mut builder.room_for(wanted * pattern.columns);
        let rows = pattern.pack(tuning.level, window, wanted, room);
        builder.add_rows(rows, pattern.columns);
        input.pass_rows(rows, length, ending);
        if rows == 0 || rows < wanted {
            return;
        }
        run += rows * length;
    }
}

/// Takes the regular pieces that are already in the buffer, up to `limit` squares, and returns how
/// many squares it took. The cursor is just after a square, both before and after.
pub fn read_pieces(
    input: &mut Input<'_>,
    builder: &mut BoardBuilder,
    limit: usize,
    tuning: Tuning,
) -> usize {
    let Some(pattern) = RowPattern::of_piece(builder, tuning.piece) else { return 0 };
    let separator = builder.separator.and_then(Separator::byte);
    let Some(window) = input.window(0).strip_prefix(separator.as_slice()) else { return 0 };
    let wanted =
        (limit.min(builder.squares_left()) / tuning.piece).min(window.len() / pattern.length());
    let pieces =
        pattern.pack(tuning.level, window, wanted, &mut builder.room_for(wanted * tuning.piece));
    builder.add_squares(pieces * tuning.piece);
    input.pass_squares(pieces * pattern.length());
    pieces * tuning.piece
}

/// Shares the rest of the file between threads, and returns how many rows were regular.
fn read_strips(
    file: &File,
    offset: u64,
    builder: &mut BoardBuilder,
    pattern: &RowPattern,
    tuning: Tuning,
) -> usize {
    let (length, columns) = (pattern.length(), pattern.columns);
    let bytes_left = file.metadata().map_or(0, |about| about.len().saturating_sub(offset));
    let rows = (bytes_left / length as u64).min(builder.rows_left(columns) as u64) as usize;
    let strip_rows = tuning.strip.div_ceil(length).next_multiple_of(64);
    let read_rows = tuning.read.div_ceil(length);

    let BitSlices { open, walls, .. } = builder.room_for(rows * columns);
    let strip_words = strip_rows / 64 * columns;
    let walls = walls.chunks_mut(strip_words).chain(std::iter::repeat_with(Default::default));
    let strips = (0..rows).step_by(strip_rows).zip(open.chunks_mut(strip_words).zip(walls));
    let regular = AtomicUsize::new(rows);
    let wanted = strips.take_while(|&(top, _)| top < regular.load(Relaxed));
    threads::share(
        (tuning.threads)(rows * columns),
        wanted,
        |(top, (open, walls)), buffer: &mut Vec<u8>| {
            let mut room = BitSlices { open, walls, at: 0 };
            let bottom = rows.min(top + strip_rows);
            for first in (top..bottom).step_by(read_rows) {
                let count = read_rows.min(bottom - first);
                buffer.resize(count * length, 0);
                // If the read fails, the general rules will meet the failure again and report it.
                let packed = read_at(file, buffer, offset + first as u64 * length as u64)
                    .map_or(0, |()| pattern.pack(tuning.level, buffer, count, &mut room));
                if packed < count {
                    regular.fetch_min(first + packed, Relaxed);
                    return;
                }
            }
        },
    );
    let rows = regular.into_inner();
    builder.add_rows(rows, columns);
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
