//! Writes long lists of squares as JSON: `[[1,2],[3,1]]`.
//!
//! `squares --json` prints every open square, and formatting millions of numbers would take many
//! times as long as finding them. So each row and each column is formatted once, and then copied.

use std::io::{self, Write};

use crate::{Board, Square};

/// Text goes out in pieces of about this many bytes.
const PIECE: usize = 1 << 16;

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
        let (mut row, mut row_text, mut end) = (first.row, Short::row(first.row), 0);
        for square in squares {
            if square.row != row {
                (row, row_text) = (square.row, Short::row(square.row));
            }
            end = row_text.copy_to(buffer, end);
            end = match columns.get(square.column) {
                Some(text) => text.copy_to(buffer, end),
                None => Short::column(square.column).copy_to(buffer, end),
            };
            if end >= PIECE {
                out.write_all(&buffer[..std::mem::take(&mut end)])?;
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
