//! A source without its comments and strings, so that a search finds only real code.

use regex_lite::Captures;

use super::{Language, Source, regex};

const STRING: &str = r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;

pub struct Code(String);

impl Code {
    pub fn of(source: &Source) -> Self {
        let comment = match source.language {
            Language::Python | Language::PyPy => r#"#.*|(?s:""".*?"""|'''.*?''')"#,
            _ => r#"(?<header>#\s*include\s*".*?")|//.*|(?s:/\*.*?\*/)"#,
        };
        let blank = |found: &Captures| match found.name("header") {
            Some(header) => header.as_str().to_owned(),
            None => found[0].matches('\n').collect(),
        };
        Self(regex(&format!("{comment}|{STRING}")).replace_all(&source.text, blank).into_owned())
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
