//! A learner's source as one small typed tree, whatever its language.
//!
//! ```text
//! text ── tree-sitter ──> Concrete ── a language's Grammar ──> Tree ──> Outline
//! ```
//!
//! Edits, traces and "Same as" all read the [`Tree`]. What must work before the page has fetched
//! the grammars, or on a source that does not compile, searches its [`Code`] instead.

mod code;
mod concrete;
#[cfg(feature = "grammars")]
pub mod grammars;
mod kinds;
mod lowering;
mod nodes;
mod outline;
mod splice;
mod tree;
mod variables;

pub use code::{Code, Lexicon, Quote, Word};
pub use concrete::{Concrete, Names, Nature, Parser, Raw};
pub use kinds::{Kind, Role};
pub use lowering::{Grammar, Reading};
pub use nodes::{Assignment, Call, Function, If, Loop, Operation, Path};
pub use outline::{Outline, Shape, Start};
pub use splice::{Splice, apply};
pub use tree::{DEEPEST, MOST_KILOBYTES, MOST_TOKENS, Node, Tree, Unread};
pub use variables::{Scoping, Variable};

/// One of our own patterns, in which `^` and `$` match at every line.
pub fn regex(pattern: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(&format!("(?m){pattern}")).expect("the tests compile every pattern")
}

/// Whether `word` is one of `words`, which have spaces between them.
pub fn is_among(word: &str, words: &str) -> bool {
    words.split_ascii_whitespace().any(|listed| listed == word)
}
