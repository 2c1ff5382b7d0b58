//! Java.

mod bundle;
mod dialect;
mod errors;
mod grammar;
mod harm;
mod logger;
mod names;
mod silence;

use super::{Description, Limits, Study};
use crate::teach::syntax::{Lexicon, Quote};
pub use names::{Names, names};

/// It is the one type behind all of this language's traits.
struct Java;

pub static JAVA: Description = Description {
    title: "Java",
    endings: &["java"],
    interpreters: "java",
    limits: Limits::of(2 * 10 + 1, 2 * 128 + 16),
    lexicon: Lexicon {
        line_comments: &["//"],
        has_block_comments: true,
        quotes: &[Quote::over_lines("\"\"\"", "\"\"\""), Quote::DOUBLE, Quote::SINGLE],
    },
    signs: r"\b(import\s+java\.|System\.out\.|void\s+main\s*\(\s*String\b|public\s+class\b)",
    errors: errors::ERRORS,
    other_version: Some(|say, version| say.needs_newer_java(version)),
    hides_bad_indexes: false,
    needs_byte_order_mark: false,
    study: Some(Study {
        grammar: &Java,
        dialect: &dialect::DIALECT,
        bundler: &Java,
        logger: &Java,
        names_harm: harm::names_harm,
    }),
};
