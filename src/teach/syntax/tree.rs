//! The typed tree, and the ways to walk it. None of them recurses.

use std::ops::Range;

use super::concrete::Parser;
use super::is_among;
use super::kinds::{Kind, Role};
use super::lowering::{Grammar, lower};
use super::splice::Splice;

/// The largest source that we read. Programs for this problem have about 500 tokens, and all that
/// is made from a tree costs more than in proportion.
pub const MOST_TOKENS: usize = 4000;
pub const MOST_KILOBYTES: usize = 100;

/// Of brackets.
pub const DEEPEST: usize = 60;

/// Why a source has no tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    TooLarge,
    /// We have no grammar for its language.
    NoGrammar,
}

pub struct Tree<'a> {
    pub text: &'a str,
    pub grammar: &'static dyn Grammar,
    parser: Parser,
    /// In the order of the text, so a parent comes before its children.
    nodes: Vec<Data>,
    line_starts: Vec<usize>,
}

pub(super) struct Data {
    pub kind: Kind,
    pub role: Role,
    pub parent: usize,
    /// The place after all that it holds.
    pub end: usize,
    pub bytes: Range<usize>,
}

impl Data {
    pub fn new(kind: Kind, role: Role, parent: usize, bytes: Range<usize>) -> Self {
        Self { kind, role, parent, end: 0, bytes }
    }
}

impl<'a> Tree<'a> {
    pub fn parse(
        text: &'a str,
        grammar: &'static dyn Grammar,
        parser: Parser,
    ) -> Result<Self, Unread> {
        if text.len() > MOST_KILOBYTES << 10 {
            return Err(Unread::TooLarge);
        }
        let tree = Self::of_any_size(text, grammar, parser).ok_or(Unread::NoGrammar)?;
        if tree.is_too_large() { Err(Unread::TooLarge) } else { Ok(tree) }
    }

    /// The tree of an edited copy of this text.
    pub fn of_copy<'b>(&self, text: &'b str) -> Option<Tree<'b>> {
        Tree::of_any_size(text, self.grammar, self.parser)
    }

    fn of_any_size(text: &'a str, grammar: &'static dyn Grammar, parser: Parser) -> Option<Self> {
        let errors =
            |nodes: &[Data]| nodes.iter().filter(|node| node.kind == Kind::Unreadable).count();
        let mut best: Option<Vec<Data>> = None;
        let disguises = grammar.disguises(text);
        'attempts: for reader in [grammar].into_iter().chain(grammar.stand_in()) {
            for reading in disguises.iter().map(String::as_str).chain([text]) {
                let nodes = lower(&parser(reader, reading)?, text, reader);
                let count = errors(&nodes);
                if best.as_ref().is_none_or(|best| count < errors(best)) {
                    best = Some(nodes);
                }
                if count == 0 {
                    break 'attempts;
                }
            }
        }
        let mut line_starts = vec![0];
        line_starts.extend(text.match_indices('\n').map(|(at, _)| at + 1));
        Some(Self { text, grammar, parser, nodes: best?, line_starts })
    }

    fn is_too_large(&self) -> bool {
        let mut depth: usize = 0;
        for (count, leaf) in self.root().leaves().enumerate() {
            match leaf.text() {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth = depth.saturating_sub(1),
                _ => {}
            }
            if count >= MOST_TOKENS || depth > DEEPEST {
                return true;
            }
        }
        false
    }

    pub fn root(&'a self) -> Node<'a> {
        Node { tree: self, id: 0 }
    }

    /// The lines on which a part starts that could not be read.
    pub fn unread_lines(&self) -> Vec<usize> {
        let mut lines: Vec<usize> = self.root().all(Kind::Unreadable).map(Node::line).collect();
        lines.dedup();
        lines
    }

    /// Counted from 1.
    pub fn line_at(&self, byte: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= byte)
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub tree: &'a Tree<'a>,
    /// Nodes are numbered in the order of the text.
    pub id: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<'a> Node<'a> {
    fn data(self) -> &'a Data {
        &self.tree.nodes[self.id]
    }

    pub fn kind(self) -> Kind {
        self.data().kind
    }

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    pub fn role(self) -> Role {
        self.data().role
    }

    // Its text.

    pub fn bytes(self) -> Range<usize> {
        self.data().bytes.clone()
    }

    pub fn text(self) -> &'a str {
        self.tree.text.get(self.bytes()).unwrap_or_default()
    }

    /// Whether its text is one of `words`, which have spaces between them.
    pub fn is_among(self, words: &str) -> bool {
        is_among(self.text(), words)
    }

    /// Whether one of `words` stands anywhere in it.
    pub fn mentions(self, words: &str) -> bool {
        self.leaves().any(|leaf| leaf.is_among(words))
    }

    pub fn line(self) -> usize {
        self.tree.line_at(self.bytes().start)
    }

    pub fn last_line(self) -> usize {
        self.tree.line_at(self.bytes().end.saturating_sub(1))
    }

    /// What stands before it on its line, if that is only white space.
    pub fn indent(self) -> Option<&'a str> {
        let start = self.tree.line_starts[self.line() - 1];
        let before = self.tree.text.get(start..self.bytes().start)?.trim_start_matches('\u{feff}');
        before.trim().is_empty().then_some(before)
    }

    pub fn replace(self, text: impl Into<String>) -> Splice {
        Splice::new(self.bytes(), text)
    }

    // Upwards.

    pub fn parent(self) -> Option<Self> {
        (self.id > 0).then(|| Self { id: self.data().parent, ..self })
    }

    pub fn is_in(self, parent: Kind) -> bool {
        self.parent().is_some_and(|node| node.is(parent))
    }

    /// Itself, its parent, and so on.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |node| node.parent())
    }

    // Downwards.

    pub fn children(self) -> impl Iterator<Item = Self> {
        let mut id = self.id + 1;
        std::iter::from_fn(move || {
            let child = Self { id, ..self };
            (id < self.data().end).then(|| {
                id = child.data().end;
                child
            })
        })
    }

    pub fn child(self, role: Role) -> Option<Self> {
        self.children_as(role).next()
    }

    /// Those of its children that have a role, and are no mere type or symbol.
    pub fn children_as(self, role: Role) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| {
            child.role() == role
                && (role == Role::Operator || !matches!(child.kind(), Kind::Token | Kind::Type))
        })
    }

    /// The keyword or the symbol among its own children that is one of `words`.
    pub fn token(self, words: &str) -> Option<Self> {
        self.children().find(|child| child.is(Kind::Token) && child.is_among(words))
    }

    /// Itself and all that it holds, in the order of the text.
    pub fn descendants(self) -> impl DoubleEndedIterator<Item = Self> {
        (self.id..self.data().end).map(move |id| Self { id, ..self })
    }

    pub fn all(self, kind: Kind) -> impl Iterator<Item = Self> {
        self.descendants().filter(move |node| node.is(kind))
    }

    pub fn is_a_leaf(self) -> bool {
        self.data().end == self.id + 1
    }

    pub fn leaves(self) -> impl DoubleEndedIterator<Item = Self> {
        self.descendants().filter(|node| node.is_a_leaf())
    }

    pub fn contains(self, other: Self) -> bool {
        (self.id..self.data().end).contains(&other.id)
    }

    /// The last token before it.
    pub fn leaf_before(self) -> Option<Self> {
        (0..self.id).rev().map(|id| Self { id, ..self }).find(|node| node.is_a_leaf())
    }

    // Among statements.

    /// Whether it stands in a sequence of statements. The `if` of an `else if` does not.
    pub fn is_a_statement(self) -> bool {
        self.kind().is_a_statement()
            && self.parent().is_some_and(|parent| parent.kind().is_a_sequence())
    }

    pub fn is_a_branch(self) -> bool {
        self.is(Kind::If) && self.role() == Role::Otherwise
    }

    /// The innermost statement or `else if` that holds it.
    pub fn statement(self) -> Option<Self> {
        self.ancestors().find(|node| node.is_a_statement() || node.is_a_branch())
    }

    /// Those of its children that are statements.
    pub fn statements(self) -> impl Iterator<Item = Self> {
        self.children().filter(|child| child.is_a_statement())
    }

    pub fn next_statement(self) -> Option<Self> {
        self.parent()?.statements().find(|other| other.id > self.id)
    }

    pub fn previous_statement(self) -> Option<Self> {
        self.parent()?.statements().take_while(|other| other.id < self.id).last()
    }

    /// All of a statement but the statements that it holds.
    pub fn own_nodes(self) -> impl Iterator<Item = Self> {
        let mut id = self.id;
        std::iter::from_fn(move || {
            while id < self.data().end {
                let node = Self { id, ..self };
                if node == self
                    || !(node.is(Kind::Block) || node.is_a_statement() || node.is_a_branch())
                {
                    id += 1;
                    return Some(node);
                }
                id = node.data().end;
            }
            None
        })
    }

    pub fn is_readable(self) -> bool {
        !self.own_nodes().any(|node| node.is(Kind::Unreadable))
    }

    /// Whether a block starts with a brace of its own.
    pub fn has_braces(self) -> bool {
        self.token("{").is_some()
    }
}
