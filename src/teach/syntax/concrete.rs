//! tree-sitter's tree as plain numbers. On the page the grammars are a module of their own, which
//! is fetched only when it is needed, and these numbers are all that passes between the two.

use std::ops::Range;

use super::lowering::Grammar;

/// Reads a text with a language's grammar. A front end supplies one.
pub type Parser = fn(&dyn Grammar, &str) -> Option<Concrete>;

/// A grammar's names for its kinds of node and its fields, by their numbers.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Names {
    pub kinds: Vec<String>,
    pub fields: Vec<String>,
}

pub struct Concrete {
    pub names: &'static Names,
    /// In the order of the text, so a parent comes before its children.
    pub nodes: Vec<Record>,
}

/// A node's numbers, at the places below.
pub type Record = [u32; 7];

const KIND: usize = 0;
const FIELD: usize = 1;
const START: usize = 2;
const END: usize = 3;
const PARENT: usize = 4;
/// How many nodes it holds, with itself.
const SIZE: usize = 5;
const NATURE: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nature {
    /// A keyword or a symbol.
    Token,
    Named,
    Comment,
    /// Text that the grammar could not read, or a token that it missed.
    Error,
}

#[cfg(feature = "grammars")]
pub fn record(cursor: &tree_sitter::TreeCursor, parent: usize) -> Record {
    let node = cursor.node();
    let nature = if node.is_error() || node.is_missing() {
        Nature::Error
    } else if node.is_extra() {
        Nature::Comment
    } else if node.is_named() {
        Nature::Named
    } else {
        Nature::Token
    };
    let mut record = Record::default();
    record[KIND] = node.kind_id().into();
    record[FIELD] = cursor.field_id().map_or(0, |field| field.get().into());
    record[START] = node.start_byte() as u32;
    record[END] = node.end_byte() as u32;
    record[PARENT] = parent as u32;
    record[SIZE] = node.descendant_count() as u32;
    record[NATURE] = nature as u32;
    record
}

/// A node of a concrete tree, with the learner's own text.
#[derive(Clone, Copy)]
pub struct Raw<'a> {
    pub(super) tree: &'a Concrete,
    pub(super) source: &'a str,
    pub(super) place: usize,
}

impl<'a> Raw<'a> {
    fn number(self, which: usize) -> usize {
        self.tree.nodes[self.place][which] as usize
    }

    /// The grammar's name for it, such as `if_statement`.
    pub fn kind(self) -> &'a str {
        self.tree.names.kinds.get(self.number(KIND)).map_or("", String::as_str)
    }

    /// The field of its parent that it stands in, such as `condition`. It may be empty.
    pub fn field(self) -> &'a str {
        self.tree.names.fields.get(self.number(FIELD)).map_or("", String::as_str)
    }

    pub fn bytes(self) -> Range<usize> {
        self.number(START)..self.number(END)
    }

    pub fn text(self) -> &'a str {
        self.source.get(self.bytes()).unwrap_or_default()
    }

    /// The root is its own parent.
    pub fn parent(self) -> Self {
        Self { place: self.number(PARENT), ..self }
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        let mut place = self.place + 1;
        std::iter::from_fn(move || {
            let child = Self { place, ..self };
            (place < self.end()).then(|| {
                place = child.end();
                child
            })
        })
    }

    pub fn child(self, field: &str) -> Option<Self> {
        self.children().find(|child| child.field() == field)
    }

    /// The place after all that it holds.
    pub(super) fn end(self) -> usize {
        self.place + self.number(SIZE)
    }

    pub(super) fn is(self, nature: Nature) -> bool {
        self.number(NATURE) == nature as usize
    }
}
