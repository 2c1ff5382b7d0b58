//! The largest source that we read as a tree. Programs for this problem have about 500 tokens, and
//! all that is made from a tree costs more than in proportion.

use super::tokens::token_stream;
use crate::teach::language::Language;

pub const MOST_TOKENS: usize = 4000;
pub const MOST_KILOBYTES: usize = 100;

/// Of brackets, and of statements, whose parsing recurses.
pub const DEEPEST: usize = 60;

/// Whether a source has too many bytes or tokens, or brackets that are nested too deeply.
pub fn is_too_large(text: &str, language: Language) -> bool {
    if text.len() > MOST_KILOBYTES << 10 {
        return true;
    }
    let mut depth: usize = 0;
    for (at, token) in token_stream(text, language).enumerate() {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.saturating_sub(1),
            _ => {}
        }
        if at >= MOST_TOKENS || depth > DEEPEST {
            return true;
        }
    }
    false
}
