//! Edits of all the marks in an array, for when one bishop's undo also clears another's marks.

use std::collections::BTreeMap;

use super::edit::{Edit, Fault};
use super::list::EditList;
use crate::teach::syntax::{Form, Outline, TokenKind};

pub fn edits(outline: &Outline) -> EditList {
    let mut edits = EditList::default();
    edits.extend(counters(outline));
    edits.append(by_depth(outline));
    edits
}

/// Marks that are set and cleared become counts.
fn counters(outline: &Outline) -> Vec<Edit> {
    let tree = &outline.tree;
    let mut arrays = BTreeMap::<&str, Vec<Edit>>::new();
    for expression in &outline.expressions {
        let (Form::Binary(sign), span) = (expression.form, &expression.span) else { continue };
        let value = tree.word(sign + 1);
        let change = match value {
            _ if !tree.is(sign, "=") || !tree.follows(sign, "]") || span.end != sign + 2 => {
                continue;
            }
            "1" | "true" | "True" => "+= 1".to_owned(),
            "0" | "false" | "False" => "-= 1".to_owned(),
            _ if tree.has_kind(sign + 1, TokenKind::Word) => format!("+= 2 * {value} - 1"),
            _ => continue,
        };
        let splices = vec![tree.replace(&(sign..span.end), change)];
        let edit = Edit {
            cost: 2,
            fault: Fault::Expression,
            lines: vec![tree.tokens[sign].line],
            splices,
        };
        let function = tree.function_of(expression.statement);
        let is_setup = function.is_none_or(|function| tree.name(function) == Some("main"));
        arrays.entry(tree.word(span.start)).or_default().extend((!is_setup).then_some(edit));
    }
    arrays.retain(|_, places| !places.is_empty());
    let counted = |(name, places): (&str, Vec<Edit>)| {
        let mut edit = outline.at_all_places(places, 0);
        let declared = outline.variables.iter().filter(|variable| variable.name == name);
        let heads = declared.filter_map(|variable| tree.statement_at(variable.token));
        let types =
            heads.flat_map(|at| tree.statements[at].head.clone()).filter(|&at| tree.is(at, "bool"));
        edit.splices.extend(types.map(|at| tree.replace(&(at..at + 1), "int")));
        edit
    };
    arrays.into_iter().map(counted).collect()
}

/// A number that marks a square, such as 2 or -1, becomes one that differs at each depth.
fn by_depth(outline: &Outline) -> EditList {
    let tree = &outline.tree;
    let mut edits = EditList::default();
    let mut alike = BTreeMap::<_, Vec<Edit>>::new();
    for expression in &outline.expressions {
        let Form::Binary(sign) = expression.form else { continue };
        let value = sign + 1..expression.span.end;
        let is_a_mark =
            tree.source(&value).parse().is_ok_and(|number: i32| !(0..=1).contains(&number));
        if !is_a_mark || !tree.follows(sign, "]") || !tree.is(sign, "= == ===") {
            continue;
        }
        for depth in outline.numbers_at(sign) {
            let splices =
                vec![tree.replace(&value, format!("{} * ({depth} + 2)", tree.source(&value)))];
            let edit = Edit {
                cost: 2,
                fault: Fault::Expression,
                lines: vec![tree.tokens[sign].line],
                splices,
            };
            if !edits.reserve(&edit, 0) {
                return edits;
            }
            alike.entry((tree.source(&value), depth)).or_default().push(edit);
        }
    }
    let shared = alike.into_values().filter(|places| places.len() > 1);
    edits.extend(shared.map(|places| outline.at_all_places(places, 0)));
    edits
}
