//! Edits that delete a statement, move it, or change its kind.

use std::collections::BTreeMap;

use super::edit::{Edit, Fault};
use super::list::EditList;
use super::places::{self, JUMPS, Place, has_branches, next_sibling};
use crate::teach::language::Language;
use crate::teach::syntax::{Form, Kind, Outline, Splice, Statement};

pub fn edits(outline: &Outline) -> EditList {
    let tree = &outline.tree;
    let (mut edits, mut deletions) = (EditList::default(), BTreeMap::<_, Vec<Edit>>::new());
    for at in (0..tree.statements.len()).filter(|&at| is_an_action(outline, at)) {
        let edit =
            |(cost, fault, splices)| Edit { cost, fault, lines: vec![tree.line(at)], splices };
        if let Some(deletion) = deletion(outline, at).map(edit) {
            deletions.entry(places::copy(tree, at)).or_default().push(deletion.clone());
            edits.push(deletion);
        }
        let rewritten = rewritings(outline, at).into_iter();
        edits.extend(rewritten.map(|(cost, fault, splice)| edit((cost, fault, vec![splice]))));
        edits.extend(
            moves(outline, at).into_iter().map(|(cost, it)| edit((cost, Fault::Misplaced, it))),
        );
    }
    let twins = deletions.into_values().filter(|places| places.len() > 1);
    edits.extend(twins.map(|places| outline.at_all_places(places, 1)));
    edits
}

/// Whether it does something when the program runs, and does not only declare.
pub fn is_an_action(outline: &Outline, at: usize) -> bool {
    let (tree, Statement { kind, span, head, .. }) = (&outline.tree, &outline.tree.statements[at]);
    let is_python = tree.language.is_python();
    let declares =
        !is_python && *kind == Kind::Simple && head.clone().any(|it| outline.declares(it));
    !matches!(kind, Kind::Function | Kind::Class)
        && (tree.function_of(at).is_some() || !outline.is_typed())
        && !declares
        && !outline.never_runs(at)
        && !tree.is(span.start, "import from global nonlocal @ ;")
}

fn deletion(outline: &Outline, at: usize) -> Option<(u8, Fault, Vec<Splice>)> {
    let (tree, Statement { kind, span, head, .. }) = (&outline.tree, &outline.tree.statements[at]);
    let last = tree.children(Some(at)).last().unwrap_or(at);
    let (cost, fault) = match kind {
        Kind::If if has_branches(tree, at) => return None,
        // If the condition calls a function, the fault is more likely in there.
        Kind::If if tree.is(tree.statements[last].span.start, JUMPS) => {
            (if outline.calls(head).next().is_some() { 6 } else { 1 }, Fault::CutsOff)
        }
        Kind::Simple if tree.is(span.start, JUMPS) => (2, Fault::CutsOff),
        Kind::Simple | Kind::If => (3, Fault::Misplaced),
        Kind::Loop => (6, Fault::Misplaced),
        _ => return None,
    };
    Some((cost, fault, vec![places::remove(tree, at)]))
}

fn rewritings(outline: &Outline, at: usize) -> Vec<(u8, Fault, Splice)> {
    let (tree, Statement { kind, span, head, .. }) = (&outline.tree, &outline.tree.statements[at]);
    let is_python = tree.language.is_python();
    let either = |python: &'static str, other: &'static str| if is_python { python } else { other };
    let keyword = |text: &str| tree.replace(&(span.start..span.start + 1), text);
    let mut found = Vec::new();
    if *kind == Kind::If && tree.is(span.start, "if") {
        let always =
            if tree.language == Language::C { "if (1)" } else { either("if True:", "if (true)") };
        found.push((3, Fault::Condition, tree.replace(head, always)));
        found.push((6, Fault::Condition, keyword("while")));
        found.push((5, Fault::Condition, keyword(either("elif", "else if"))));
    }
    match tree.word(span.start) {
        "while" => found.push((4, Fault::Condition, keyword("if"))),
        "elif" => found.push((2, Fault::Condition, keyword("if"))),
        "else" => found.push((2, Fault::Condition, keyword(either("if True", "")))),
        "return" if span.len() > 2 => found.push((5, Fault::CutsOff, keyword(""))),
        "return" | "break" | "continue" | "pass" => {
            let jumps = JUMPS.split(' ').filter(|jump| !tree.is(span.start, jump));
            found.extend(jumps.map(|jump| (2, Fault::Misplaced, keyword(jump))));
        }
        _ => {}
    }
    // A call whose result is dropped.
    let whole =
        outline.expressions.iter().find(|it| it.statement == at && it.span.start == span.start);
    if let Some(Form::Call(bracket)) = whole.map(|it| it.form).filter(|_| *kind == Kind::Simple) {
        let before = |text: String| Splice::insert(tree.bytes(span).start, text);
        let is_a_choice = tree.follows(bracket, "max min");
        let is_an_argument = |name: &&str| tree.holds(&tree.inside(bracket), name);
        let targets = outline.numbers_at(bracket).filter(is_an_argument).filter(|_| is_a_choice);
        found.extend(targets.map(|name| (0, Fault::Expression, before(format!("{name} = ")))));
        if outline.calls(span).next().is_some() {
            found.push((5, Fault::Expression, before("return ".to_owned())));
        }
    }
    found
}

/// Out of the end of its block, into the end of the block before it, or past the next statement.
fn moves(outline: &Outline, at: usize) -> Vec<(u8, Vec<Splice>)> {
    let (tree, parent) = (&outline.tree, outline.tree.statements[at].parent);
    let previous = tree.children(parent).take_while(|&other| other < at).last();
    let mut to = vec![(5, next_sibling(tree, at).map(Place::After))];
    if next_sibling(tree, at).is_none() {
        to.push((3, parent.map(Place::After)));
    }
    let last_inside = previous.and_then(|previous| tree.children(Some(previous)).last());
    to.push((3, last_inside.map(Place::After)));
    let moved = |(cost, place): (u8, Option<Place>)| {
        let splices = place?.insert(tree, &places::copy(tree, at))?;
        Some((cost, [vec![places::remove(tree, at)], splices].concat()))
    };
    to.into_iter().filter(|_| !has_branches(tree, at)).filter_map(moved).collect()
}
