//! The programming languages that the judge knows. All that is particular to one stands in its
//! folder, and is reached through its [`Description`].

pub mod c;
mod description;
mod guess;
pub mod java;
mod javascript;
mod python;
mod rust;
#[cfg(test)]
mod tests;

use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

use crate::count::MEGABYTE;
use crate::teach::syntax::{Code, Parser, Tree, Unread, is_among};
pub use description::*;

/// What one run may use.
#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
}

impl Limits {
    /// The contest's own. Its site extends them for some languages.
    pub const CONTEST: Self = Self::of(10, 128);

    const fn of(seconds: u64, megabytes: u64) -> Self {
        Self { time: Duration::from_secs(seconds), memory: megabytes * MEGABYTE }
    }
}

/// A programming language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Java,
    JavaScript,
    Python,
    PyPy,
    Rust,
}

impl Language {
    /// Where several could claim an ending or an error, the earlier has it.
    pub const ALL: [Self; 7] =
        [Self::Python, Self::PyPy, Self::Java, Self::JavaScript, Self::Rust, Self::C, Self::Cpp];

    pub fn description(self) -> &'static Description {
        match self {
            Self::C => &c::C,
            Self::Cpp => &c::CPP,
            Self::Java => &java::JAVA,
            Self::JavaScript => &javascript::JAVASCRIPT,
            Self::Python => &python::PYTHON,
            Self::PyPy => &python::PYPY,
            Self::Rust => &rust::RUST,
        }
    }

    pub fn of_file(path: &Path) -> Option<Self> {
        Self::of_ending(path.extension()?.to_str()?)
    }

    /// The case of an ending counts only where it tells two languages apart, as in `.c` and `.C`.
    pub fn of_ending(ending: &str) -> Option<Self> {
        let find = |ending: &str| {
            Self::ALL.into_iter().find(|language| language.description().endings.contains(&ending))
        };
        find(ending).or_else(|| find(&ending.to_ascii_lowercase()))
    }

    /// The language that an interpreter's name gives away.
    pub fn of_interpreter(program: &OsStr) -> Option<Self> {
        let name = Path::new(program).file_name()?.to_str()?.trim_end_matches(".exe");
        let name = name.trim_end_matches(|end: char| end.is_ascii_digit() || end == '.');
        Self::ALL.into_iter().find(|language| is_among(name, language.description().interpreters))
    }

    pub fn ending(self) -> &'static str {
        self.description().endings[0]
    }

    pub fn title(self) -> &'static str {
        self.description().title
    }

    pub fn limits(language: Option<Self>) -> Limits {
        language.map_or(Limits::CONTEST, |language| language.description().limits)
    }

    /// `None` if its programs are judged, but neither edited nor traced.
    pub fn study(self) -> Option<&'static Study> {
        self.description().study.as_ref()
    }

    pub fn code(self, text: &str) -> Code {
        Code::new(text, &self.description().lexicon)
    }

    pub fn parse(self, text: &str, parser: Parser) -> Result<Tree<'_>, Unread> {
        Tree::parse(text, self.study().ok_or(Unread::NoGrammar)?.grammar, parser)
    }
}
