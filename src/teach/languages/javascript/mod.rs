//! JavaScript, in Node.

mod bundle;
mod dialect;
mod errors;
mod grammar;
mod harm;
mod logger;

use super::{Description, Limits, Study};
use crate::teach::syntax::{Lexicon, Quote};

/// It is the one type behind all of this language's traits.
struct JavaScript;

pub static JAVASCRIPT: Description = Description {
    title: "JavaScript",
    endings: &["js", "cjs", "mjs"],
    interpreters: "node",
    limits: Limits::of(3 * 10 + 2, 2 * 128),
    lexicon: Lexicon {
        line_comments: &["//", "#!"],
        has_block_comments: true,
        quotes: &[Quote::DOUBLE, Quote::SINGLE, Quote::over_lines("`", "`")],
    },
    signs: r"\b(require\s*\(|console\.log\b|process\.std(in|out)\b)",
    errors: errors::ERRORS,
    other_version: None,
    hides_bad_indexes: false,
    needs_byte_order_mark: false,
    study: Some(Study {
        grammar: &JavaScript,
        dialect: &dialect::DIALECT,
        bundler: &JavaScript,
        logger: &JavaScript,
        names_harm: harm::names_harm,
    }),
};
