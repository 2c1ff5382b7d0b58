//! Python, in CPython or PyPy.

mod bundle;
mod dialect;
mod errors;
mod grammar;
mod harm;
mod logger;

use super::{Description, Limits, Study};
use crate::teach::syntax::{Lexicon, Quote};

/// It is the one type behind all of this language's traits.
struct Python;

pub static PYTHON: Description = CPYTHON;

pub static PYPY: Description =
    Description { interpreters: "pypy", limits: Limits::of(3 * 10 + 2, 2 * 128 + 128), ..CPYTHON };

const CPYTHON: Description = Description {
    title: "Python",
    endings: &["py"],
    interpreters: "python py",
    limits: Limits::of(3 * 10 + 2, 2 * 128 + 32),
    lexicon: Lexicon {
        line_comments: &["#"],
        has_block_comments: false,
        quotes: &[
            Quote::over_lines("\"\"\"", "\"\"\""),
            Quote::over_lines("'''", "'''"),
            Quote::DOUBLE,
            Quote::SINGLE,
        ],
    },
    signs: r"\b((print|input)\s*\(|(def|elif)\b|import\s+sys\b|sys\.std(in|out)\b|open\s*\(\s*0|while\s+True\b|in\s+range\s*\()|:\s*pass\b",
    errors: errors::ERRORS,
    other_version: None,
    hides_bad_indexes: false,
    needs_byte_order_mark: false,
    study: Some(Study {
        grammar: &Python,
        dialect: &dialect::DIALECT,
        bundler: &Python,
        logger: &Python,
        names_harm: harm::names_harm,
    }),
};
