//! The statements of Python.

use super::limits::DEEPEST;
use super::tree::{Kind, Span, Statement, Tree};

pub fn statements(tree: &Tree) -> Option<Vec<Statement>> {
    let mut statements: Vec<Statement> = Vec::new();
    // The statements whose bodies are still open, each with its indent.
    let mut open: Vec<(usize, usize)> = Vec::new();
    for line in logical_lines(tree) {
        let indent = tree.indent(line.start)?.len();
        open.retain(|&(_, outer)| outer < indent);
        let mut rest = line.clone();
        let colon = tree.top_level(&line).find(|&at| tree.is(at, ":"));
        if let Some((kind, colon)) = kind_of(tree.word(line.start)).zip(colon) {
            let (head, parent) = (line.start..colon + 1, open.last().map(|open| open.0));
            open.push((statements.len(), indent));
            statements.push(Statement { kind, ..Statement::simple(head, parent) });
            rest.start = colon + 1;
        }
        let semicolons = tree.top_level(&rest).filter(|&at| tree.is(at, ";"));
        for end in semicolons.chain([line.end]) {
            if rest.start < end {
                statements.push(Statement::simple(rest.start..end, open.last().map(|open| open.0)));
            }
            rest.start = end + 1;
        }
        for &(at, _) in &open {
            (statements[at].span.end, statements[at].body.end) = (line.end, line.end);
        }
        if open.len() > DEEPEST {
            return None;
        }
    }
    for (at, statement) in statements.iter().enumerate() {
        let has_a_body = statements.get(at + 1).is_some_and(|next| next.parent == Some(at));
        if statement.kind != Kind::Simple && !has_a_body {
            return None;
        }
    }
    Some(statements)
}

fn kind_of(keyword: &str) -> Option<Kind> {
    Some(match keyword {
        "if" | "elif" => Kind::If,
        "else" => Kind::Else,
        "for" | "while" => Kind::Loop,
        "def" => Kind::Function,
        "class" => Kind::Class,
        "try" | "except" | "finally" | "with" | "match" | "case" => Kind::Block,
        _ => return None,
    })
}

/// A line goes on within brackets, and after a backslash.
fn logical_lines(tree: &Tree) -> Vec<Span> {
    let starts_a_line = |&at: &usize| {
        let gap = || &tree.text[tree.tokens[at - 1].end()..tree.tokens[at].start];
        at == 0 || (gap().contains('\n') && !gap().trim_start().starts_with('\\'))
    };
    let count = tree.tokens.len();
    let starts = Vec::from_iter(tree.top_level(&(0..count)).filter(starts_a_line).chain([count]));
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}
