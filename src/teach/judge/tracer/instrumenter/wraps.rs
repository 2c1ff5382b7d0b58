//! Text to put around parts of a source. Nothing is ever taken out.

use std::cmp::Reverse;
use std::ops::Range;

use crate::teach::languages::Around;
use crate::teach::syntax::Splice;

/// Of two around the same bytes, the earlier is the outer.
#[derive(Default)]
pub struct Wraps(Vec<(Range<usize>, Around)>);

/// The order of the insertions at one place.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    /// From the inside out.
    Closes { start: Reverse<usize>, number: Reverse<usize> },
    /// From the outside in.
    Opens { end: Reverse<usize>, number: usize },
}

impl Wraps {
    pub fn around(&mut self, bytes: Range<usize>, text: Around) {
        self.0.push((bytes, text));
    }

    pub fn before(&mut self, bytes: Range<usize>, text: String) {
        self.around(bytes, Around { before: text, after: String::new() });
    }

    pub fn after(&mut self, bytes: Range<usize>, text: String) {
        self.around(bytes, Around { before: String::new(), after: text });
    }

    pub fn into_splices(self) -> Vec<Splice> {
        let mut insertions = Vec::new();
        for (number, (bytes, Around { before, after })) in self.0.into_iter().enumerate() {
            let opens = Turn::Opens { end: Reverse(bytes.end), number };
            if bytes.is_empty() {
                insertions.push((bytes.start, opens, before + &after));
                continue;
            }
            let closes = Turn::Closes { start: Reverse(bytes.start), number: Reverse(number) };
            insertions.push((bytes.start, opens, before));
            insertions.push((bytes.end, closes, after));
        }
        insertions.sort();
        insertions.into_iter().map(|(at, _, text)| Splice::insert(at, text)).collect()
    }
}
