//! Edits that enlarge an array.

use super::Editor;
use super::edit::Edit;
use super::table::Rule;
use crate::teach::syntax::{Kind, Node, Role, Splice};

/// No board needs a longer array than this.
const LONG_ENOUGH: usize = 200;

impl<'a> Editor<'a> {
    /// An edit for each array that the program makes.
    pub fn array_edits(self) -> Vec<Edit> {
        let mut edits: Vec<(Node, Edit)> = Vec::new();
        for length in self.outline.root.descendants().filter(|&node| self.may_be_too_short(node)) {
            let Some(name) = array_of(length) else { continue };
            let bytes = length.bytes();
            let splices =
                [Splice::insert(bytes.start, "(2 * ("), Splice::insert(bytes.end, ") + 20)")];
            match edits.last_mut() {
                Some((last, edit)) if *last == name => edit.splices.extend(splices),
                _ => {
                    let edit = Edit::new(Rule::EnlargeArray, name.line(), splices.into());
                    edits.push((name, Edit { arrays: vec![name.text().to_owned()], ..edit }));
                }
            }
        }
        edits.into_iter().map(|(_, edit)| edit).collect()
    }

    fn may_be_too_short(self, node: Node<'a>) -> bool {
        node.kind().is_an_expression()
            && (self.dialect.is_a_length)(self.outline, node)
            && !node.text().parse().is_ok_and(|length: usize| length >= LONG_ENOUGH)
            && self.is_editable(node)
            // A longer board would read past the input's end.
            && !node.statement().is_some_and(|statement| statement.own_nodes().any(|part| part.is_among("input stdin readline")))
    }
}

/// The name of the array that a length is for.
fn array_of(length: Node) -> Option<Node> {
    for holder in length.ancestors().take_while(|node| !node.is_a_statement()) {
        let array = match holder.kind() {
            Kind::Declarator => holder.child(Role::Name),
            Kind::Assignment => target_for(holder, length),
            Kind::Call if holder.is_in(Kind::Action) => holder.as_call()?.receiver,
            _ => continue,
        };
        let path = array?.as_path()?;
        return Some(if path.variable == path.root.text() {
            path.root
        } else {
            path.root.parent()?
        });
    }
    None
}

/// In `up, down = [0] * n, [0] * n` each value has its own target.
fn target_for<'a>(node: Node<'a>, inside: Node<'a>) -> Option<Node<'a>> {
    let assignment = node.as_assignment()?;
    let targets = assignment.target.targets();
    let place = assignment.value.children_as(Role::Value).position(|value| value.contains(inside));
    let is_one_each = targets.len() > 1 && assignment.value.is(Kind::List);
    targets.get(if is_one_each { place? } else { 0 }).copied()
}

/// Several of those edits as one. There must be at least one.
pub fn together(arrays: &[&Edit]) -> Edit {
    let mut all = arrays[0].clone();
    for edit in &arrays[1..] {
        all.lines.extend(&edit.lines);
        all.splices.extend(edit.splices.clone());
        all.arrays.extend(edit.arrays.clone());
    }
    all.lines.dedup();
    all
}
