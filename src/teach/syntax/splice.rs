//! Changes to a text.

use std::ops::Range;

/// Puts `text` in place of some bytes.
#[derive(Clone, Debug)]
pub struct Splice {
    pub bytes: Range<usize>,
    pub text: String,
}

impl Splice {
    pub fn new(bytes: Range<usize>, text: impl Into<String>) -> Self {
        Self { bytes, text: text.into() }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::new(at..at, text)
    }
}

/// The changed text, or `None` if two splices overlap. Insertions at one place keep their order.
pub fn apply<'a>(text: &str, splices: impl IntoIterator<Item = &'a Splice>) -> Option<String> {
    let mut splices: Vec<&Splice> = splices.into_iter().collect();
    splices.sort_by_key(|splice| (splice.bytes.start, splice.bytes.end));
    let (mut changed, mut done) = (String::new(), 0);
    for splice in splices {
        changed.extend([text.get(done..splice.bytes.start)?, &splice.text]);
        done = splice.bytes.end;
    }
    Some(changed + text.get(done..)?)
}
