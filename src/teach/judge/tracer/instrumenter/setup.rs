//! Tells what a program does to get ready from what it does to find the answer.

use super::writes;
use crate::teach::languages::Vocabulary;
use crate::teach::syntax::{Function, Kind, Node, Outline, Shape, is_among};

pub struct Setup<'a> {
    outline: &'a Outline<'a>,
    words: &'static Vocabulary,
    /// The functions that recurse, and all that they call.
    in_a_search: Vec<Function<'a>>,
}

impl<'a> Setup<'a> {
    pub fn new(outline: &'a Outline<'a>, words: &'static Vocabulary) -> Self {
        let mut in_a_search = Vec::new();
        for &function in &outline.functions {
            let reached = reached_from(function, outline);
            if reached.contains(&function) {
                in_a_search.extend(reached);
            }
        }
        Self { outline, words, in_a_search }
    }

    fn reads(&self, node: Node) -> bool {
        node.mentions(self.words.reading)
    }

    /// Whether a function only reads the input. Its calls are no steps.
    pub fn is_a_reader(&self, function: Function<'a>) -> bool {
        let Some(body) = function.body else { return false };
        if function.is_main() || self.in_a_search.contains(&function) {
            return false;
        }
        let is_named_so = function.name.is_some_and(|name| is_among(name, self.words.reading));
        let calls_no_other = self.outline.own_calls(body).next().is_none();
        is_named_so || (self.reads(body) && calls_no_other && !self.decides(body))
    }

    /// Whether a statement reads the input, or makes or fills a table, and does nothing else.
    pub fn includes(&self, statement: Node<'a>) -> bool {
        let mut inner_functions = statement.descendants().filter_map(Node::as_function);
        if statement.function().is_some_and(|function| self.in_a_search.contains(&function))
            || self.outline.own_calls(statement).any(|(_, called)| !self.is_a_reader(called))
            || inner_functions.any(|function| function.name.is_some())
            || self.decides(statement)
        {
            return false;
        }
        if let Some(repeat) = statement.as_loop() {
            // A table is filled by counting. A `while` that reads nothing is more likely a method.
            return (!repeat.is_while || self.reads(statement))
                && statement.all(Kind::Return).next().is_none()
                && statement.token("else").is_none();
        }
        matches!(statement.kind(), Kind::Action | Kind::Declaration)
            && (self.reads(statement)
                || statement.descendants().any(|node| self.makes_a_table(node)))
    }

    fn makes_a_table(&self, node: Node<'a>) -> bool {
        let is_a_table = |name: Node| self.outline.shape(name.text()) != Shape::Plain;
        let mut targets = writes::at(node).into_iter().map(|write| write.target);
        self.outline.declares(node)
            || targets.any(|target| {
                target.indexes.is_empty() && target.node.last_name().is_some_and(is_a_table)
            })
    }

    /// Whether some code tests an array or a mask that it also changes, as a greedy method does.
    fn decides(&self, code: Node<'a>) -> bool {
        let mut changed = Vec::new();
        for node in code.descendants() {
            let mut here: Vec<&str> =
                writes::changed_in_place(node, self.words).into_iter().collect();
            for write in writes::at(node) {
                let sets_bits = is_among(node.operator(), "|= ^=");
                if sets_bits || !write.target.indexes.is_empty() {
                    here.push(write.target.variable);
                }
            }
            let is_reading = |statement: Node| {
                statement.own_nodes().any(|part| part.is_a_leaf() && self.reads(part))
            };
            if !here.is_empty() && !node.statement().is_some_and(is_reading) {
                changed.extend(here);
            }
        }
        let conditions = code.descendants().filter_map(Node::as_if).map(|test| test.condition);
        let mut tested = conditions.flat_map(Node::descendants).filter_map(Node::as_path);
        tested.any(|path| changed.contains(&path.variable))
    }
}

/// The functions that `start` calls, those that they call, and so on.
fn reached_from<'a>(start: Function<'a>, outline: &Outline<'a>) -> Vec<Function<'a>> {
    let (mut found, mut waiting) = (Vec::new(), vec![start]);
    while let Some(caller) = waiting.pop() {
        for (call, called) in outline.own_calls(caller.node) {
            // A `read` that calls `stream.read` does not recurse.
            let is_anothers = call.receiver.is_some_and(|receiver| !receiver.is_among("self this"));
            if !is_anothers && !found.contains(&called) {
                found.push(called);
                waiting.push(called);
            }
        }
    }
    found
}
