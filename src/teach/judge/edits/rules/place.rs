//! Taking a statement out of a program, and putting one in.

use super::Editor;
use crate::teach::languages::Blocks;
use crate::teach::syntax::{Kind, Node, Splice, apply};

#[derive(Clone, Copy)]
pub enum Place<'a> {
    Before(Node<'a>),
    After(Node<'a>),
}

impl Place<'_> {
    /// The line that a statement put here would follow.
    pub fn line(self) -> usize {
        match self {
            Self::Before(statement) => statement.leaf_before().unwrap_or(statement).last_line(),
            Self::After(statement) => statement.last_line(),
        }
    }
}

/// Whether it is a `return`, a `break` or a `continue`.
pub fn is_a_jump(statement: Node) -> bool {
    statement.is(Kind::Return) || statement.is(Kind::Jump)
}

/// Whether it holds no block, apart from those of lambdas.
pub fn is_simple(statement: Node) -> bool {
    use Kind::*;
    matches!(statement.kind(), Action | Return | Jump | Simple | Empty | Declaration | Macro)
}

/// A statement's text, as if it had no indent.
pub fn copy(statement: Node) -> String {
    statement.text().replace(&format!("\n{}", statement.indent().unwrap_or_default()), "\n")
}

/// A node's text, with some changes inside it.
pub fn near_copy(node: Node, changes: &[Splice]) -> Option<String> {
    let start = node.bytes().start;
    let mut inside = Vec::new();
    for Splice { bytes, text } in changes {
        inside.push(Splice::new(bytes.start.checked_sub(start)?..bytes.end - start, text));
    }
    apply(node.text(), &inside)
}

impl Editor<'_> {
    pub(super) fn remove(self, statement: Node) -> Splice {
        statement.replace(self.dialect.nothing)
    }

    /// What parts two new statements.
    pub(super) fn separator(self) -> &'static str {
        if self.dialect.blocks == Blocks::Indents { "\n" } else { ";" }
    }

    /// The splices that put a statement there. `None` where none can stand, or could ever run.
    pub(super) fn insert(self, place: Place, statement: &str) -> Option<Vec<Splice>> {
        let (beside, at) = match place {
            Place::Before(beside) => (beside, beside.bytes().start),
            Place::After(beside) if is_a_jump(beside) => return None,
            Place::After(beside) => (beside, beside.bytes().end),
        };
        if !beside.is_a_statement() || beside.is_in(Kind::Labelled) {
            return None;
        }
        if self.dialect.blocks == Blocks::Indents {
            let gap = beside.indent().map_or("; ".to_owned(), |indent| format!("\n{indent}"));
            let statement = statement.replace('\n', &gap);
            let text = match place {
                Place::Before(_) => statement + &gap,
                Place::After(_) => gap + &statement,
            };
            return Some(vec![Splice::insert(at, text)]);
        }
        let start = if self.dialect.blocks == Blocks::BracesAndLooseEnds { ";" } else { " " };
        let end = if statement.ends_with([';', '}']) { "" } else { ";" };
        let new = Splice::insert(at, format!("{start}{statement}{end} "));
        let block = beside.parent()?;
        if !block.is(Kind::Block) || block.has_braces() {
            return Some(vec![new]);
        }
        Some(vec![
            Splice::insert(block.bytes().start, "{"),
            new,
            Splice::insert(block.bytes().end, "}"),
        ])
    }
}
