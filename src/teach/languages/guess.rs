//! The language of code that came with no file's name.

use super::{Language, c};
use crate::teach::syntax::{Code, Lexicon, Quote, regex};

const NOT_OURS: &str =
    r"\b(fun\s+main|package\s+main|using\s+System)\b|\breadLine\(\)!|\bgets\.to_i|<\?php";

/// Those with the surest signs come first.
const BY_SIGNS: [Language; 6] = [
    Language::Java,
    Language::Rust,
    Language::Cpp,
    Language::C,
    Language::JavaScript,
    Language::Python,
];

/// Any program shows its language within so many bytes.
const LOOKED_AT: usize = 64 << 10;

/// Leaves out what any of our languages would take for a comment or a string.
const ANY: Lexicon = Lexicon {
    line_comments: &["//", "#"],
    has_block_comments: true,
    quotes: &[
        Quote::over_lines("\"\"\"", "\"\"\""),
        Quote::over_lines("'''", "'''"),
        Quote::DOUBLE,
        Quote::SINGLE,
    ],
};

impl Language {
    /// The likeliest language of pasted code.
    pub fn of_code(text: &str) -> Option<Self> {
        Self::guesses(text).first().copied()
    }

    /// Each language whose signs stand outside comments and strings, the likeliest first.
    pub fn guesses(text: &str) -> Vec<Self> {
        let text = &text[..text.floor_char_boundary(LOOKED_AT)];
        // In code with no `#include`, a `#` can only start a comment.
        let has_include = text.lines().any(|line| line.replace(' ', "").starts_with("#include"));
        let lexicon = if has_include { Lexicon { line_comments: &["//"], ..ANY } } else { ANY };
        let code = Code::new(text, &lexicon);
        if regex(NOT_OURS).is_match(&code.text) {
            return Vec::new();
        }
        let shows = |language: &Self| regex(language.description().signs).is_match(&code.text);
        let mut guesses: Vec<Self> = BY_SIGNS.into_iter().filter(shows).collect();
        c::add_cpp(&mut guesses, &code);
        guesses
    }
}
