//! A source with its comments and the insides of its strings blanked out, so that a search finds
//! only real code. Every byte keeps its place, and every line its number.

use std::ops::Range;

use super::regex;

/// How a language writes what is not code.
pub struct Lexicon {
    pub line_comments: &'static [&'static str],
    /// Whether it has `/* … */`.
    pub has_block_comments: bool,
    /// The longer openings first.
    pub quotes: &'static [Quote],
}

pub struct Quote {
    open: &'static str,
    close: &'static str,
    spans_lines: bool,
}

impl Quote {
    pub const DOUBLE: Self = Self { open: "\"", close: "\"", spans_lines: false };
    pub const SINGLE: Self = Self { open: "'", close: "'", spans_lines: false };

    pub const fn over_lines(open: &'static str, close: &'static str) -> Self {
        Self { open, close, spans_lines: true }
    }

    /// The length of what `rest` holds before the string ends.
    fn length_in(&self, rest: &[u8]) -> usize {
        let mut at = 0;
        while at < rest.len() && !rest[at..].starts_with(self.close.as_bytes()) {
            if rest[at] == b'\n' && !self.spans_lines {
                break;
            }
            at += if rest[at] == b'\\' { 2 } else { 1 };
        }
        at.min(rest.len())
    }
}

pub struct Code {
    pub text: String,
    /// What stands between the quotes of each string.
    pub strings: Vec<Range<usize>>,
}

/// A name, a number, or one symbol.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl Word<'_> {
    pub fn bytes(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

impl Code {
    pub fn new(source: &str, lexicon: &Lexicon) -> Self {
        let (bytes, mut code, mut strings) =
            (source.as_bytes(), source.as_bytes().to_vec(), Vec::new());
        let mut at = 0;
        while at < bytes.len() {
            let starts = |text: &str| bytes[at..].starts_with(text.as_bytes());
            if !bytes[at].is_ascii_punctuation() && bytes[at] != b'R' {
                at += 1;
            } else if lexicon.line_comments.iter().any(|mark| starts(mark)) {
                let end = source[at..].find('\n').map_or(bytes.len(), |length| at + length);
                blank(&mut code[at..end]);
                at = end;
            } else if lexicon.has_block_comments && starts("/*") {
                let end = source[at + 2..].find("*/").map_or(bytes.len(), |length| at + length + 4);
                blank(&mut code[at..end]);
                at = end;
            } else if let Some(quote) = lexicon.quotes.iter().find(|quote| starts(quote.open)) {
                let start = at + quote.open.len();
                let end = start + quote.length_in(&bytes[start..]);
                // In `#include "pch.h"` the name is code.
                if !source[..at].trim_end_matches(' ').ends_with("include") {
                    blank(&mut code[start..end]);
                    strings.push(start..end);
                }
                at = end + quote.close.len();
            } else {
                at += 1;
            }
        }
        Self { text: String::from_utf8_lossy(&code).into_owned(), strings }
    }

    /// Each line with its number, and without the ordinary spaces around it.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.text.lines().map(str::trim_ascii))
    }

    pub fn line_at(&self, byte: usize) -> usize {
        self.text.as_bytes()[..byte].iter().filter(|&&byte| byte == b'\n').count() + 1
    }

    /// The line on which the first match of `pattern` ends.
    pub fn first_line(&self, pattern: &str) -> Option<usize> {
        Some(self.line_at(regex(pattern).find(&self.text)?.end()))
    }

    pub fn words(&self) -> impl Iterator<Item = Word<'_>> {
        let in_a_name = |symbol: char| symbol.is_alphanumeric() || matches!(symbol, '_' | '$');
        let mut rest = self.text.trim_start_matches('\u{feff}');
        std::iter::from_fn(move || {
            rest = rest.trim_start();
            let (start, first) = (self.text.len() - rest.len(), rest.chars().next()?);
            let name = rest.find(|symbol| !in_a_name(symbol)).unwrap_or(rest.len());
            let text;
            (text, rest) = rest.split_at(name.max(first.len_utf8()));
            Some(Word { text, start })
        })
    }
}

fn blank(bytes: &mut [u8]) {
    for byte in bytes.iter_mut().filter(|byte| **byte != b'\n') {
        *byte = b' ';
    }
}
