//! A learner's source, in Python, C, C++, Java or JavaScript. Nothing else reads their code.
//!
//! ```text
//! text ── tokens ──> Tree of statements ──> expressions, variables ──> Outline
//! ```
//!
//! It knows brackets, indents and the order of operators, but no types. Where it misreads a
//! program, a splice made from it does not compile, and the judge does without that splice.

mod braces;
mod expressions;
mod guess;
mod indents;
pub mod java;
pub mod limits;
mod outline;
mod splice;
#[cfg(test)]
mod tests;
mod tokens;
mod tree;
mod variables;
pub mod wasm_dialect;

pub use expressions::{Expression, Form, Role};
pub use outline::Outline;
pub use splice::{Splice, apply};
pub use tokens::{Token, TokenKind, token_stream, tokens};
pub use tree::{Kind, Span, Statement, Tree};
pub use variables::Variable;

use super::language::Language;

impl<'a> Tree<'a> {
    /// `None` if its brackets do not pair, or its statements are nested too deeply.
    pub fn parse(text: &'a str, language: Language) -> Option<Self> {
        let mut tree = Self::of_tokens(text, language)?;
        tree.statements = if language.is_python() {
            indents::statements(&tree)?
        } else {
            braces::statements(&tree)?
        };
        Some(tree)
    }
}
