//! Edits that add a statement. It is a copy, or a near copy, of one that the program has.

use super::edit::{Edit, Fault};
use super::list::EditList;
use super::places::{self, JUMPS, Place, has_branches, near_copy, next_sibling};
use super::statements::is_an_action;
use crate::teach::syntax::{self, Form, Kind, Outline, Statement, Tree};

/// A mark, and what takes it back.
const OPPOSITES: [[&str; 2]; 8] = [
    ["true", "false"],
    ["True", "False"],
    ["1", "0"],
    ["++", "--"],
    ["+=", "-="],
    ["add", "remove"],
    ["append", "remove"],
    ["insert", "erase"],
];

struct Additions<'a> {
    outline: &'a Outline<'a>,
    tree: &'a Tree<'a>,
    edits: EditList,
}

pub fn edits(outline: &Outline) -> EditList {
    let tree = &outline.tree;
    let mut additions = Additions { outline, tree, edits: EditList::default() };
    for at in (0..tree.statements.len()).filter(|&at| is_an_action(outline, at)) {
        if additions.edits.is_full() {
            break;
        }
        let Statement { kind, span, head, .. } = &tree.statements[at];
        let search = outline.calls(span).find(|&(_, called)| outline.is_recursive(called));
        match (kind, search) {
            (Kind::Simple, Some((bracket, called))) if tree.function_of(at) == Some(called) => {
                additions.other_cases(at, bracket, called);
            }
            (Kind::Simple, None) if !tree.is(span.start, JUMPS) => {
                additions.undoings(at);
                additions.copies(at);
            }
            (Kind::If, None) if !has_branches(tree, at) && span.len() < 2 * head.len() + 8 => {
                additions.copies(at)
            }
            _ => {}
        }
    }
    additions.globals();
    additions.edits
}

impl Additions<'_> {
    /// The line is the one that the new statement follows, unless another is given.
    fn add(&mut self, cost: u8, fault: Fault, place: Place, text: &str, line: Option<usize>) {
        if self.edits.is_full() {
            return;
        }
        let lines = vec![line.unwrap_or_else(|| place.line(self.tree))];
        let splices = place.insert(self.tree, text);
        self.edits.extend(splices.map(|splices| Edit { cost, fault, lines, splices }));
    }

    /// The other statements of the function that a statement stands in.
    fn neighbours(&self, at: usize) -> Vec<usize> {
        let tree = self.tree;
        let is_near =
            |&other: &usize| other != at && tree.function_of(other) == tree.function_of(at);
        (0..tree.statements.len()).filter(is_near).collect()
    }

    fn searches(&self, statement: usize) -> bool {
        let mut calls = self.outline.calls(&self.tree.statements[statement].span);
        calls.any(|(_, called)| self.outline.is_recursive(called))
    }

    fn is_a_jump(&self, statement: usize) -> bool {
        self.tree.is(self.tree.statements[statement].span.start, JUMPS)
    }

    /// The recursive call once more, with some arguments passed on as they came: the case that
    /// skips a square.
    fn other_cases(&mut self, at: usize, bracket: usize, function: usize) {
        let tree = self.tree;
        let (arguments, parameters) =
            (tree.items(&tree.inside(bracket)), tree.parameters(function));
        let pairs =
            arguments.into_iter().rev().zip(parameters.into_iter().rev().map(|it| tree.word(it)));
        let mut choices =
            Vec::from_iter(pairs.filter(|(argument, name)| tree.source(argument) != *name).take(4));
        let outside =
            tree.statements[at].span.clone().filter(|it| !tree.inside(bracket).contains(it));
        let plus_one = outside
            .filter(|&it| tree.is(it, "1") && (tree.follows(it, "+") || tree.is(it + 1, "+")));
        choices.extend(plus_one.take(1).map(|one| (one..one + 1, "0")));

        let enclosing = tree.ancestry(at).take_while(|&it| it != function);
        let ends = enclosing.filter_map(|it| tree.children(tree.statements[it].parent).last());
        let mut to = Vec::from_iter(
            ends.chain(tree.ancestry(at).take_while(|&it| it != function)).map(Place::After),
        );
        to.extend(
            self.neighbours(at).into_iter().filter(|&it| self.is_a_jump(it)).map(Place::Before),
        );
        for chosen in 0..1u32 << choices.len() {
            let changes = (0..).zip(&choices).filter(|(bit, _)| chosen >> bit & 1 == 1);
            let Some(text) = near_copy(tree, at, &Vec::from_iter(changes.map(|it| it.1.clone())))
            else {
                continue;
            };
            let cost = if chosen.count_ones() <= 1 { 1 } else { 2 };
            to.iter().for_each(|&place| self.add(cost, Fault::MissingCase, place, &text, None));
        }
    }

    /// This statement and the marks straight after it, each as `text` gives it.
    fn runs(&self, at: usize, text: impl Fn(usize) -> Option<String>) -> Vec<String> {
        let tree = self.tree;
        let run = std::iter::successors(Some(at), |&it| next_sibling(tree, it)).take(3);
        let run = run.take_while(|&it| it == at || self.opposite(it).is_some());
        let texts = Vec::from_iter(run.map_while(text));
        let gap = if tree.language.is_python() { "\n" } else { ";" };
        (1..=texts.len()).map(|count| texts[..count].join(gap)).collect()
    }

    /// The statement that takes back what this one does.
    fn opposite(&self, at: usize) -> Option<String> {
        let (tree, Statement { kind, span, .. }) = (self.tree, &self.tree.statements[at]);
        let flipped = |token: usize| {
            let pair = OPPOSITES.into_iter().find(|pair| pair.contains(&tree.word(token)))?;
            let other = pair[usize::from(pair[0] == tree.word(token))];
            let is_a_number = other == "0" || other == "1";
            (!is_a_number || tree.follows(token, "= ,")).then_some((token..token + 1, other))
        };
        if let Some(push) = span.clone().find(|&it| tree.is(it, "push push_back")) {
            let pop = tree.word(push).replace("push", "pop") + "()";
            return near_copy(tree, at, &[(push..span.end, &pop)]);
        }
        let is_plain =
            *kind == Kind::Simple && !self.searches(at) && is_an_action(self.outline, at);
        near_copy(tree, at, &[span.clone().filter(|_| is_plain).find_map(flipped)?])
    }

    /// A mark is taken back after the search has gone deeper.
    fn undoings(&mut self, at: usize) {
        let later =
            self.neighbours(at).into_iter().filter(|&other| other > at && self.searches(other));
        let to = Vec::from_iter(later.map(Place::After));
        let span = &self.tree.statements[at].span;
        let is_a_mark =
            self.tree.holds(span, "[ ( ++") && !self.tree.holds(span, "false False 0 --");
        let cost = if is_a_mark { 2 } else { 4 };
        for text in self.runs(at, |mark| self.opposite(mark)) {
            let line = Some(self.tree.line(at));
            to.iter().for_each(|&place| self.add(cost, Fault::MissingUndo, place, &text, line));
        }
    }

    /// A step such as recording the best, or a reset, is needed in a second place.
    fn copies(&mut self, at: usize) {
        let tree = self.tree;
        let is_an_assignment =
            |it: &&syntax::Expression| matches!(it.form, Form::Binary(sign) if tree.is(sign, "="));
        let span = &tree.statements[at].span;
        let assigns = self
            .outline
            .expressions
            .iter()
            .filter(is_an_assignment)
            .any(|it| span.contains(&it.span.start));
        let records = tree.holds(span, "max > <");
        let base = if records {
            1
        } else if assigns || tree.holds(span, "memset fill clear") {
            3
        } else {
            4
        };
        for text in self.runs(at, |it| Some(places::copy(tree, it))) {
            for other in self.neighbours(at) {
                let parent = tree.statements[other].parent;
                let opens = parent.filter(|&it| {
                    tree.statements[it].body.start == tree.statements[other].span.start
                });
                let cost = match opens.map(|it| tree.statements[it].kind) {
                    Some(Kind::Function) => base,
                    _ if self.is_a_jump(other) || self.searches(other) => base + 1,
                    Some(Kind::Loop) => base + 2,
                    _ => base + 5,
                };
                self.add(cost, Fault::MissingStep, Place::Before(other), &text, None);
                if next_sibling(tree, other).is_none() {
                    self.add(base + 3, Fault::MissingStep, Place::After(other), &text, None);
                }
            }
        }
    }

    /// In Python, a function's variable that was meant to be the one outside it.
    fn globals(&mut self) {
        let (tree, variables) = (self.tree, &self.outline.variables);
        for variable in variables.iter().filter(|_| tree.language.is_python()) {
            let first = variable.function.and_then(|function| tree.children(Some(function)).next());
            let outer = self
                .outline
                .variables_at(variable.token)
                .find(|it| it.name == variable.name && it.function != variable.function);
            if let Some((first, outer)) = first.zip(outer) {
                let word = if outer.function.is_some() { "nonlocal" } else { "global" };
                let line = Some(tree.tokens[variable.token].line);
                self.add(
                    2,
                    Fault::Expression,
                    Place::Before(first),
                    &format!("{word} {}", variable.name),
                    line,
                );
            }
        }
    }
}
