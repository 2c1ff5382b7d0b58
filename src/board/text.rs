//! A board as text, in the contest's format.

use std::fmt;

use super::Board;
use crate::bits;

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// Text goes out in pieces of about this many bytes, however long a row is.
        const PIECE: usize = 1 << 16;

        let Self { rows, columns, .. } = *self;
        let mut text =
            if rows == columns { format!("{rows}\n") } else { format!("{rows} {columns}\n") };
        for square in self.squares() {
            let index = self.index(square);
            let digit = char::from(b'0' + u8::from(bits::get(&self.open, index)));
            text.push(if bits::get(&self.walls, index) { '*' } else { digit });
            text.push(if square.column + 1 == columns { '\n' } else { ' ' });
            if text.len() >= PIECE {
                f.write_str(&text)?;
                text.clear();
            }
        }
        f.write_str(&text)
    }
}
