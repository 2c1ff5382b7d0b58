//! Node's ways to do harm. Modules must be on a list of harmless ones, since no list could hold all
//! the others.

use crate::teach::syntax::{Kind, Node, Outline, Role, is_among};

const MODULES: &str = "assert buffer events fs fs/promises os path perf_hooks process readline \
                       readline/promises util";
const WORDS: &str = "eval fetch WebSocket binding dlopen writeReport getBuiltinModule";

/// Each also comes with `Sync`.
const WRITES_IN_FS: &str = "appendFile chmod chown copyFile cp createWriteStream link mkdir mkdtemp \
                            open rename rm rmdir symlink truncate unlink utimes writeFile WriteStream";

pub fn names_harm(outline: &Outline, node: Node) -> bool {
    let word = node.text().trim_matches(['"', '\'', '`']);
    if names_a_module(node) {
        return !is_among(word.trim_start_matches("node:"), MODULES) || !node.is(Kind::Text);
    }
    if !node.is_a_leaf() {
        return false;
    }
    if !is_among(word.strip_suffix("Sync").unwrap_or(word), WRITES_IN_FS) {
        return node.is_among(WORDS) && outline.variable(node).is_none();
    }
    // Short names such as `open` are also those of a program's own variables and functions.
    let is_called =
        node.ancestors().take(3).filter_map(Node::as_call).any(|call| call.name == Some(node));
    let is_own = node.role() != Role::Member && outline.function_named(word).is_some();
    word.contains(char::is_uppercase) || (is_called && !is_own)
}

fn names_a_module(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    let is_loaded =
        parent.child(Role::Callee).is_some_and(|callee| callee.is_among("require import"));
    (is_loaded && parent.child(Role::Argument) == Some(node))
        || (parent.is(Kind::Import) && node.is(Kind::Text))
}
