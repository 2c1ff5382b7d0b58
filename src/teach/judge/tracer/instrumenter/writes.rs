//! Where a program changes a variable, or a part of one.

use crate::teach::languages::Vocabulary;
use crate::teach::syntax::{Kind, Node, Path, Role};

/// An assignment, or a `++` or `--`, to one place.
pub struct Write<'a> {
    /// The whole expression.
    pub node: Node<'a>,
    pub target: Path<'a>,
    /// What to add to the expression's value to get the target's. `a++` gives the old value.
    pub offset: i64,
    /// Whether other targets share the value, as in `a, b = pair`.
    pub is_one_of_several: bool,
}

impl Write<'_> {
    pub fn is_to_a_slice(&self) -> bool {
        let is_a_slice = |node: Node| {
            node.role() == Role::Index && node.is(Kind::Other) && node.token(":").is_some()
        };
        self.target.node.descendants().any(is_a_slice)
    }
}

/// The writes that a node itself makes.
pub fn at(node: Node) -> Vec<Write> {
    let is_a_write = node.is(Kind::Update) || node.as_assignment().is_some();
    let (true, Some(whole)) = (is_a_write, node.child(Role::Target)) else { return Vec::new() };
    let offset = match node.children().last().map(Node::text) {
        Some("++") => 1,
        Some("--") => -1,
        _ => 0,
    };
    let is_one_of_several = whole.is(Kind::List);
    let paths = whole.targets().into_iter().filter_map(Node::as_path);
    paths.map(|target| Write { node, target, offset, is_one_of_several }).collect()
}

/// The variable that a node changes with no assignment, as `path.pop()` and `cin >> n` do.
pub fn changed_in_place<'a>(node: Node<'a>, words: &Vocabulary) -> Option<&'a str> {
    let changed = if let Some(call) = node.as_call() {
        if call.is_to(words.changing_functions) && !call.arguments().is_empty() {
            call.arguments()[0]
        } else if call.is_to(words.changing_methods) {
            call.receiver?
        } else {
            return None;
        }
    } else if node.operator() == ">>" && node.mentions(words.reading) {
        node.operations().first()?.right
    } else if node.is(Kind::Unary)
        && node.token("&").is_some()
        && node.parent()?.mentions(words.reading)
    {
        node.value()?
    } else {
        return None;
    };
    Some(changed.descendants().find_map(Node::as_path)?.variable)
}
