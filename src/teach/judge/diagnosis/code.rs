//! A source without its comments and strings, so that a search finds only real code.

use super::{Source, regex};
use crate::teach::syntax::{TokenKind, token_stream};

pub struct Code(String);

impl Code {
    pub fn of(source: &Source) -> Self {
        let (mut code, mut done) = (String::new(), 0);
        for token in token_stream(&source.text, source.language) {
            // In `#include "pch.h"` the string is code.
            if token.kind == TokenKind::Text && !code.trim_end().ends_with("include") {
                continue;
            }
            let left_out = &source.text[done..token.start];
            code.extend(left_out.matches('\n'));
            code.extend((!left_out.is_empty() && !left_out.ends_with('\n')).then_some(' '));
            code += token.text;
            done = token.end();
        }
        Self(code)
    }

    /// Each line with its number, and without the ordinary spaces around it.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.0.lines().map(str::trim_ascii))
    }

    /// The line on which the first match of `pattern` ends.
    pub fn first_line(&self, pattern: &str) -> Option<usize> {
        Some(self.0[..regex(pattern).find(&self.0)?.end()].matches('\n').count() + 1)
    }
}
