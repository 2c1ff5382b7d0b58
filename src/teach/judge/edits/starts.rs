//! Edits of the calls that start a search.

use super::edit::{Edit, Fault};
use super::list::{EditList, LONGEST_EXPRESSION};
use super::places::{self, Place, near_copy};
use crate::teach::language::Language;
use crate::teach::syntax::{Expression, Kind, Outline, Splice, Tree};

pub fn edits(outline: &Outline) -> EditList {
    let mut edits = EditList::default();
    for (call, bracket, search) in outline.starts() {
        let head = &outline.tree.statements[call.statement].head;
        if edits.is_full() || outline.tree.source(head).len() > LONGEST_EXPRESSION {
            edits.is_cut_short = true;
            continue;
        }
        let line = outline.tree.tokens[bracket].line;
        let edit =
            |cost, fault, splice| Edit { cost, fault, lines: vec![line], splices: vec![splice] };
        edits.extend(
            guards(outline, call, bracket).into_iter().map(|it| edit(2, Fault::Unguarded, it)),
        );
        let more = [loops(outline, call, bracket), second_starts(outline, call, bracket)];
        edits.extend(more.into_iter().flatten().map(|it| edit(2, Fault::MissingCase, it)));
        edits.extend(resets(outline, call.statement, search));
    }
    edits
}

fn is_a_statement(outline: &Outline, call: &Expression) -> bool {
    let statement = &outline.tree.statements[call.statement];
    statement.kind == Kind::Simple
        && statement.span.start == call.span.start
        && call.parent.is_none()
}

/// The call is made only if its argument 1 is below a bound, as a square on the board is.
fn guards(outline: &Outline, call: &Expression, bracket: usize) -> Vec<Splice> {
    let (tree, text) = (&outline.tree, outline.tree.source(&call.span));
    let statement = &tree.statements[call.statement].span;
    let guarded = |bound: &&str| match (is_a_statement(outline, call), tree.language.is_python()) {
        (_, true) => tree.replace(&call.span, format!("({text} if 1 < {bound} else 0)")),
        (true, false) => tree.replace(statement, format!("{{ if (1 < {bound}) {text}; }}")),
        (false, false) => tree.replace(&call.span, format!("(1 < {bound} ? {text} : 0)")),
    };
    outline
        .bounds
        .iter()
        .take(2)
        .filter(|_| tree.holds(&tree.inside(bracket), "1"))
        .map(guarded)
        .collect()
}

/// The call is made in a loop, whose variable takes the place of one of its zeros.
fn loops(outline: &Outline, call: &Expression, bracket: usize) -> Vec<Splice> {
    let (tree, statement) = (&outline.tree, &outline.tree.statements[call.statement]);
    let zeros =
        tree.inside(bracket).filter(|&at| tree.is(at, "0") && statement.kind == Kind::Simple);
    let zeros = Vec::from_iter(zeros.map(|at| (at..at + 1, "first_")));
    let indexes = Vec::from_iter(zeros.iter().filter(|it| tree.follows(it.0.start, "[")).cloned());
    let mut splices = Vec::new();
    for changes in zeros.chunks(1).chain((indexes.len() > 1).then_some(&indexes[..])) {
        let Some(text) = near_copy(tree, call.statement, changes) else { continue };
        for bound in outline.bounds.iter().take(4) {
            let counting = format!("first_ = 0; first_ < {bound}; first_++) {text}");
            let text = match tree.language {
                Language::Python | Language::PyPy => {
                    format!("for first_ in range({bound}): {text}")
                }
                Language::JavaScript => format!("for (let {counting}"),
                _ => format!("for (int {counting}"),
            };
            splices.push(tree.replace(&statement.span, text));
        }
    }
    splices
}

/// Before the call, a variable that the search changes goes back to 0.
fn resets(outline: &Outline, statement: usize, search: usize) -> Vec<Edit> {
    let (tree, place) = (&outline.tree, Place::Before(statement));
    let changes = |name| {
        tree.statements[search]
            .body
            .clone()
            .any(|at| tree.word(at) == name && tree.is(at + 1, "= += ++"))
    };
    let outer =
        outline.variables.iter().filter(|it| it.function != Some(search) && changes(it.name));
    let resets = outer.filter_map(|variable| place.insert(tree, &format!("{} = 0", variable.name)));
    resets
        .map(|splices| Edit {
            cost: 2,
            fault: Fault::MissingStep,
            lines: vec![place.line(tree)],
            splices,
        })
        .collect()
}

/// A search that starts once, and gives a result, starts a second time, from 1 in place of one of its zeros.
fn second_starts(outline: &Outline, call: &Expression, bracket: usize) -> Vec<Splice> {
    let (tree, span) = (&outline.tree, &call.span);
    let second = |zero: usize| {
        let [whole, before, after] =
            [span.clone(), span.start..zero, zero + 1..span.end].map(|it| tree.source(&it));
        tree.replace(span, format!("({whole} + {before}1{after})"))
    };
    let zeros = tree.inside(bracket).filter(|&at| tree.is(at, "0"));
    let is_the_only_one = outline.starts().count() == 1 && !is_a_statement(outline, call);
    zeros.filter(|_| is_the_only_one).map(second).collect()
}

pub fn is_a_step_of_two(tree: &Tree, token: usize) -> bool {
    tree.is(token, "2") && tree.follows(token, "+ +=")
}

/// Every step of 2 becomes a step of 1. One search then covers the board, so a second start goes.
/// That would hide any other slip in the colours, so it is tried only if the outputs show this one.
pub fn single_steps(outline: &Outline) -> EditList {
    let tree = &outline.tree;
    let is_a_step = |&at: &usize| is_a_step_of_two(tree, at);
    let step = |at: usize| Edit {
        cost: 0,
        fault: Fault::Expression,
        lines: vec![tree.tokens[at].line],
        splices: vec![tree.replace(&(at..at + 1), "1")],
    };
    let steps = Vec::from_iter((0..tree.tokens.len()).filter(is_a_step).map(step));
    let without = |(call, ..): (&Expression, usize, usize)| {
        let mut edit = outline.at_all_places(steps.clone(), 0);
        let around = tree.ancestry(call.statement).map(|at| &tree.statements[at]);
        let mut heads = around.filter(|it| it.kind == Kind::Loop).flat_map(|it| it.head.clone());
        edit.splices.push(match heads.find(|&at| tree.is(at, "2")) {
            // The two starts are the turns of a loop.
            Some(two) => tree.replace(&(two..two + 1), "1"),
            None if is_a_statement(outline, call) => places::remove(tree, call.statement),
            None => tree.replace(&call.span, "0"),
        });
        edit
    };
    let mut edits = EditList::default();
    if !steps.is_empty() {
        edits.extend(outline.starts().map(without));
    }
    edits
}
