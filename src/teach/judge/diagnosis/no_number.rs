//! Why a program that ends well prints no number.

use super::{Diagnosis, Source};
use crate::locale::Locale;
use crate::teach::judge::Language;
use crate::teach::syntax::{Expression, Form, Outline, TokenKind, Tree};

/// Java's writers that hold their text back until they are flushed or closed.
const BUFFERED: &str = "BufferedWriter PrintWriter OutputStreamWriter BufferedOutputStream";

pub fn of_output(
    source: &Source,
    output: &str,
    answer: usize,
    locale: Locale,
) -> Option<Diagnosis> {
    let java = match source.language {
        Language::Java => Outline::new(&source.text, source.language),
        _ => None,
    };
    let is_its_character = output.trim_end_matches(['\r', '\n']).as_bytes() == [answer as u8];
    let (meaning, token) = match java.as_ref().and_then(write_of_a_number) {
        Some(write) if is_its_character => (locale.write_int(), Some(write)),
        _ if is_its_character => (locale.printed_a_character(answer), None),
        _ if output.is_empty() => {
            let tree = &java.as_ref()?.tree;
            let writer = unflushed_writer(tree)?;
            (locale.never_flushed(tree.word(writer)), Some(writer))
        }
        _ => return None,
    };
    let lines = java.iter().zip(token).map(|(outline, at)| outline.tree.tokens[at].line).collect();
    Some(Diagnosis { meaning: vec![meaning], lines, ..Diagnosis::default() })
}

/// The first call of `write` whose argument shows no sign of being text.
fn write_of_a_number(outline: &Outline) -> Option<usize> {
    let tree = &outline.tree;
    let is_text = |at| tree.has_kind(at, TokenKind::Text) || tree.is(at, "valueOf toString format");
    let brackets = outline.expressions.iter().filter_map(|&Expression { form, .. }| match form {
        Form::Call(bracket) if tree.follows(bracket, "write") => Some(bracket),
        _ => None,
    });
    brackets.filter(|&bracket| !tree.inside(bracket).any(is_text)).min()
}

/// The variable of a writer that is written to, in a program that never flushes or closes it.
fn unflushed_writer(tree: &Tree) -> Option<usize> {
    let all = || 0..tree.tokens.len();
    let calls = |name: usize, methods| {
        all().any(|at| {
            tree.word(at) == tree.word(name) && tree.is(at + 1, ".") && tree.is(at + 2, methods)
        })
    };
    let is_a_writer =
        |&at: &usize| tree.is(at + 1, "=") && tree.is(at + 2, "new") && tree.is(at + 3, BUFFERED);
    // `try (…)` closes what it declares, and `true` makes a `PrintWriter` flush itself.
    let flushes_itself = |at: usize| {
        let statement = tree.statement_at(at).map(|at| &tree.statements[at]);
        statement.is_some_and(|statement| tree.holds(&statement.head, "try true"))
    };
    all().filter(is_a_writer).find(|&name| {
        calls(name, "write append print println printf")
            && !calls(name, "flush close")
            && !flushes_itself(name)
    })
}
