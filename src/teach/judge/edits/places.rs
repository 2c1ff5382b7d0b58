//! Taking a statement out of a program, and putting one in.

use crate::teach::language::Language;
use crate::teach::syntax::{self, Kind, Span, Splice, Tree};

const BRANCHES: &str = "else elif except catch finally";
pub const JUMPS: &str = "return break continue";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Before(usize),
    After(usize),
}

impl Place {
    /// The line that a statement put here would follow.
    pub fn line(self, tree: &Tree) -> usize {
        let token = match self {
            Self::Before(statement) => tree.statements[statement].span.start.saturating_sub(1),
            Self::After(statement) => tree.statements[statement].span.end - 1,
        };
        tree.tokens[token].line
    }

    /// The splices that put a statement here. `None` where none can stand, or could ever run.
    pub fn insert(self, tree: &Tree, statement: &str) -> Option<Vec<Splice>> {
        let (Self::Before(beside) | Self::After(beside)) = self;
        let (span, is_after) = (&tree.statements[beside].span, self == Self::After(beside));
        let parts_branches = tree.is(if is_after { span.end } else { span.start }, BRANCHES)
            && (!is_after || next_sibling(tree, beside).is_some());
        // A lambda stands inside an expression.
        let parent = tree.statements[beside].parent;
        let is_a_lambda = parent.is_some_and(|parent| tree.statements[parent].kind == Kind::Simple);
        if parts_branches || is_a_lambda || (is_after && tree.is(span.start, JUMPS)) {
            return None;
        }
        let mut splices = Vec::new();
        let text = if tree.language.is_python() {
            let gap =
                tree.indent(span.start).map_or("; ".to_owned(), |indent| format!("\n{indent}"));
            let statement = statement.replace('\n', &gap);
            if is_after { gap + &statement } else { statement + &gap }
        } else {
            let start = if tree.language == Language::JavaScript { ";" } else { " " };
            format!("{start}{statement}{} ", if statement.ends_with([';', '}']) { "" } else { ";" })
        };
        splices.push(Splice::insert(
            if is_after { tree.bytes(span).end } else { tree.bytes(span).start },
            text,
        ));
        if let Some(parent) =
            parent.filter(|&it| !tree.language.is_python() && !tree.has_braces(it))
        {
            let body = tree.bytes(&tree.statements[parent].body);
            splices.insert(0, Splice::insert(body.start, "{"));
            splices.push(Splice::insert(body.end, "}"));
        }
        Some(splices)
    }
}

pub fn next_sibling(tree: &Tree, statement: usize) -> Option<usize> {
    tree.children(tree.statements[statement].parent).find(|&other| other > statement)
}

/// Whether an `else` or the like goes on with it, or it is one itself.
pub fn has_branches(tree: &Tree, statement: usize) -> bool {
    let is_a_branch = |at: usize| tree.is(tree.statements[at].span.start, BRANCHES);
    is_a_branch(statement) || next_sibling(tree, statement).is_some_and(is_a_branch)
}

pub fn remove(tree: &Tree, statement: usize) -> Splice {
    let nothing = if tree.language.is_python() { "pass" } else { "{}" };
    tree.replace(&tree.statements[statement].span, nothing)
}

/// A statement's text, as if it had no indent.
pub fn copy(tree: &Tree, statement: usize) -> String {
    let span = &tree.statements[statement].span;
    tree.source(span).replace(&format!("\n{}", tree.indent(span.start).unwrap_or_default()), "\n")
}

/// A statement's text, with some of its tokens changed.
pub fn near_copy(tree: &Tree, statement: usize, changes: &[(Span, &str)]) -> Option<String> {
    let bytes = tree.bytes(&tree.statements[statement].span);
    let splices = Vec::from_iter(changes.iter().map(|(span, text)| tree.replace(span, *text)));
    Some(syntax::apply(&tree.text[..bytes.end], &splices)?.split_off(bytes.start))
}
