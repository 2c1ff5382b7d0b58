//! Writes long lists of squares as JSON: `[[1,2],[3,1]]`.
//!
//! `squares --json` prints every open square, and formatting millions of numbers would take many
//! times as long as finding them. So each row and each column is formatted once, and then copied.

use std::io::{self, Write};

use crate::{Board, Square};

/// Text goes out in pieces of about this many bytes, which fit the fastest cache.
const PIECE: usize = 1 << 14;

/// On a wider board, which has few rows, the other columns are formatted each time.
const MOST_COLUMNS: usize = 1 << 16;

pub struct PairWriter {
    /// `1]`, `2]`, and so on.
    columns: Vec<Short>,
    buffer: Vec<u8>,
}

/// A text that is padded, because copying a fixed number of bytes takes one instruction.
#[derive(Clone, Copy)]
struct Short {
    bytes: [u8; Self::ROOM],
    length: usize,
}

impl PairWriter {
    pub fn new(board: &Board) -> Self {
        let columns = (0..board.columns().min(MOST_COLUMNS)).map(Short::column).collect();
        Self { columns, buffer: vec![0; PIECE + 2 * Short::ROOM] }
    }

    /// It is fastest if the squares come in reading order.
    pub fn write(
        &mut self,
        out: &mut impl Write,
        mut squares: impl Iterator<Item = Square>,
    ) -> io::Result<()> {
        let Some(first) = squares.next() else { return out.write_all(b"[]") };
        write!(out, "[[{},{}]", first.row + 1, first.column + 1)?;
        let (columns, buffer) = (&self.columns[..], &mut self.buffer[..]);
        let (mut next, mut end) = (squares.next(), 0);
        while let Some(Square { row, column }) = next {
            if end >= PIECE {
                out.write_all(&buffer[..std::mem::take(&mut end)])?;
            }
            let row_text = Short::row(row);
            let column_text = columns.get(column).copied().unwrap_or_else(|| Short::column(column));
            end = row_text.copy_to(buffer, end);
            end = column_text.copy_to(buffer, end);
            next = squares.next();
            // The rest of the row. This loop makes no call, so all that it needs stays in registers.
            while let Some(square) = next
                && square.row == row
                && end < PIECE
                && let Some(column_text) = columns.get(square.column)
            {
                end = row_text.copy_to(buffer, end);
                end = column_text.copy_to(buffer, end);
                next = squares.next();
            }
        }
        out.write_all(&buffer[..end])?;
        out.write_all(b"]")
    }
}

impl Short {
    const ROOM: usize = 16;

    fn row(row: usize) -> Self {
        Self::new(format_args!(",[{},", row + 1))
    }

    fn column(column: usize) -> Self {
        Self::new(format_args!("{}]", column + 1))
    }

    fn new(text: std::fmt::Arguments) -> Self {
        let mut bytes = [0; Self::ROOM];
        let mut rest = &mut bytes[..];
        rest.write_fmt(text).expect("a row or a column has at most 10 digits");
        Self { length: Self::ROOM - rest.len(), bytes }
    }

    /// Returns where the text ends. The padding after it is for the next text to overwrite.
    #[inline]
    fn copy_to(&self, buffer: &mut [u8], start: usize) -> usize {
        buffer[start..][..Self::ROOM].copy_from_slice(&self.bytes);
        start + self.length
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::random_board;

    #[test]
    fn it_writes_what_serde_would() {
        for (rows, columns, open) in [(1, 1, 0.0), (1, 1, 1.0), (300, 120, 0.5), (2, 70_000, 0.5)] {
            let board = random_board(rows, columns, open, 0.0, 1);
            let mut text = Vec::new();
            PairWriter::new(&board).write(&mut text, board.open_squares()).unwrap();
            let pairs: Vec<_> =
                board.open_squares().map(|at| [at.row + 1, at.column + 1]).collect();
            assert!(text == serde_json::to_vec(&pairs).unwrap(), "{rows} × {columns}");
        }
    }
}
