//! Finds the first error in what a compiler wrote. Later ones often only follow from it.

use super::{EXCERPT_LINES, Source, line_named, regex};

pub struct CompileError<'a> {
    pub name: Option<&'a str>,
    pub text: &'a str,
    pub line: Option<usize>,
}

pub fn first_error<'a>(source: &Source, message: &'a str) -> CompileError<'a> {
    let name =
        regex(r"\b(?:Syntax|Indentation|Tab)Error\b").find(message).map(|name| name.as_str());
    CompileError { name, text: message, line: line_named(message, source) }
}

impl CompileError<'_> {
    pub fn lines(&self, _source: &Source) -> Vec<usize> {
        Vec::from_iter(self.line)
    }

    pub fn excerpt(&self) -> Vec<String> {
        self.text.lines().take(EXCERPT_LINES).map(str::to_owned).collect()
    }
}
