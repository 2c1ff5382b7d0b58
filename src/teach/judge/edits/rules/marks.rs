//! Edits of all the marks in an array, for when one bishop's undo also clears another's marks.

use std::collections::BTreeMap;

use super::Editor;
use super::edit::Edit;
use super::list::EditList;
use super::table::Rule;
use crate::teach::syntax::{Kind, Node, Splice};

impl Editor<'_> {
    pub(super) fn mark_edits(self) -> EditList {
        let mut edits = EditList::default();
        edits.extend(self.counted_marks());
        edits.append(self.marks_by_depth());
        edits
    }

    /// Marks that are set and cleared become counts.
    fn counted_marks(self) -> Vec<Edit> {
        let mut arrays: BTreeMap<&str, Vec<Edit>> = BTreeMap::new();
        for mark in self.outline.root.descendants().filter_map(Node::as_assignment) {
            let is_setup = mark.node.function().is_none_or(|function| function.is_main());
            let (Kind::Index, "=", false) = (mark.target.kind(), mark.operator.text(), is_setup)
            else {
                continue;
            };
            let Some(path) = mark.target.as_path() else { continue };
            let count = match mark.value.text() {
                "1" | "true" | "True" => "+= 1".to_owned(),
                "0" | "false" | "False" => "-= 1".to_owned(),
                flag if mark.value.is(Kind::Name) => format!("+= 2 * {flag} - 1"),
                _ => continue,
            };
            let splice = Splice::new(mark.operator.bytes().start..mark.value.bytes().end, count);
            arrays.entry(path.variable).or_default().push(Edit::new(
                Rule::CountMarks,
                mark.operator.line(),
                vec![splice],
            ));
        }
        let mut edits = Vec::new();
        for (name, places) in arrays {
            let mut edit = self.at_all_places(places);
            for variable in self.outline.variables.iter().filter(|variable| variable.name == name) {
                let declaration = variable.node.statement().into_iter().flat_map(Node::own_nodes);
                let types = declaration.filter(|node| node.is_a_leaf() && node.text() == "bool");
                edit.splices.extend(types.map(|boolean| boolean.replace("int")));
            }
            edits.push(edit);
        }
        edits
    }

    /// A number that marks a square, such as 2 or -1, becomes one that differs at each depth.
    fn marks_by_depth(self) -> EditList {
        let mut edits = EditList::default();
        let mut alike: BTreeMap<[&str; 2], Vec<Edit>> = BTreeMap::new();
        for mark in self.outline.root.descendants().filter_map(number_of_a_square) {
            for depth in self.outline.numbers_at(mark) {
                let splice = mark.replace(format!("{} * ({depth} + 2)", mark.text()));
                let edit = Edit::new(Rule::MarkByDepth, mark.line(), vec![splice]);
                if !edits.reserve(&edit, 0) {
                    return edits;
                }
                alike.entry([mark.text(), depth]).or_default().push(edit);
            }
        }
        for places in alike.into_values().filter(|places| places.len() > 1) {
            edits.push(self.at_all_places(places));
        }
        edits
    }
}

/// The number in `board[r][c] = 2` or `board[r][c] == 2`, unless it is 0 or 1.
fn number_of_a_square(node: Node) -> Option<Node> {
    let (square, number) = (node.children().next()?, node.children().last()?);
    let is_a_mark = ["=", "==", "==="].contains(&node.operator())
        && square.is(Kind::Index)
        && number.text().parse().is_ok_and(|value: i32| !(0..=1).contains(&value));
    is_a_mark.then_some(number)
}
