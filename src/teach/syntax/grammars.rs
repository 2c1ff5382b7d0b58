//! tree-sitter itself.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use tree_sitter::{InputEdit, Point};

use super::concrete::{self, Concrete, Names};
use super::lowering::Grammar;
use crate::threads::lock;

/// The last text that a thread has read. The search reads thousands that differ by one edit, and
/// tree-sitter reads again only what has changed.
struct Last {
    grammar: &'static str,
    parser: tree_sitter::Parser,
    text: String,
    tree: Option<tree_sitter::Tree>,
}

thread_local! {
    static LAST: RefCell<Option<Last>> = const { RefCell::new(None) };
}

/// This is the [`Parser`](super::Parser) of the command.
pub fn parse(grammar: &dyn Grammar, text: &str) -> Option<Concrete> {
    let mut last = match LAST.take() {
        Some(last) if last.grammar == grammar.name() => last,
        _ => {
            let mut parser = tree_sitter::Parser::new();
            parser.set_language(&grammar.tree_sitter()).ok()?;
            Last { grammar: grammar.name(), parser, text: String::new(), tree: None }
        }
    };
    let earlier = last.tree.take().and_then(|mut tree| {
        tree.edit(&difference(&last.text, text)?);
        Some(tree)
    });
    let tree = last.parser.parse(text, earlier.as_ref())?;
    let nodes = records(&tree);
    // How errors are skipped could depend on the earlier tree, so one with errors is not kept.
    if !tree.root_node().has_error() {
        last.tree = Some(tree);
        text.clone_into(&mut last.text);
    }
    LAST.set(Some(last));
    Some(Concrete { names: names(grammar), nodes })
}

pub fn names(grammar: &dyn Grammar) -> &'static Names {
    static ALL: LazyLock<Mutex<HashMap<&str, &Names>>> = LazyLock::new(Mutex::default);
    lock(&ALL).entry(grammar.name()).or_insert_with(|| {
        let language = grammar.tree_sitter();
        let kind = |id| language.node_kind_for_id(id as u16).unwrap_or_default().to_owned();
        let field = |id| language.field_name_for_id(id as u16).unwrap_or_default().to_owned();
        Box::leak(Box::new(Names {
            kinds: (0..language.node_kind_count()).map(kind).collect(),
            fields: (0..=language.field_count()).map(field).collect(),
        }))
    })
}

/// The one change that makes `new` of `old`. `None` if they are two programs, and not two copies.
fn difference(old: &str, new: &str) -> Option<InputEdit> {
    let (old, new) = (old.as_bytes(), new.as_bytes());
    let start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
    let same_end = ends.take_while(|(a, b)| a == b).count();
    if 4 * (start + same_end) < new.len() {
        return None;
    }
    let (old_end, new_end) = (old.len() - same_end, new.len() - same_end);
    Some(InputEdit {
        start_byte: start,
        old_end_byte: old_end,
        new_end_byte: new_end,
        start_position: point_after(&old[..start]),
        old_end_position: point_after(&old[..old_end]),
        new_end_position: point_after(&new[..new_end]),
    })
}

fn point_after(text: &[u8]) -> Point {
    Point {
        row: text.iter().filter(|&&byte| byte == b'\n').count(),
        column: text.iter().rev().take_while(|&&byte| byte != b'\n').count(),
    }
}

fn records(tree: &tree_sitter::Tree) -> Vec<concrete::Record> {
    let (mut cursor, mut records, mut parents) = (tree.walk(), Vec::new(), Vec::new());
    loop {
        records.push(concrete::record(&cursor, parents.last().copied().unwrap_or(0)));
        if cursor.goto_first_child() {
            parents.push(records.len() - 1);
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return records;
            }
            parents.pop();
        }
    }
}
