//! The probes that record what a statement does to variables.

use super::writes::{self, Write};
use super::{Instrumenter, Moment, Use};
use crate::teach::judge::tracer::probe::{Action, Probe, Target, Watched};
use crate::teach::languages::Around;
use crate::teach::syntax::{Kind, Node, Path, Role};

impl<'a> Instrumenter<'a> {
    pub(super) fn probe_changes(&mut self, statement: Node<'a>, is_setup: bool) {
        let nodes: Vec<Node> = if is_setup {
            statement.descendants().collect()
        } else {
            statement.own_nodes().collect()
        };
        let (mut wholes, mut singles) = (Vec::new(), Vec::new());
        for node in nodes {
            wholes.extend(writes::changed_in_place(node, &self.dialect.vocabulary));
            if is_setup && self.outline.declares(node) {
                wholes.push(node.text());
            }
            for write in writes::at(node) {
                if is_setup || !self.can_record(&write, statement) {
                    wholes.push(write.target.variable);
                } else {
                    singles.push(write);
                }
            }
        }
        if is_setup || statement.is(Kind::Action) || statement.is(Kind::Declaration) {
            self.probe_wholes(statement, &wholes, is_setup);
        }
        if !self.is_quiet(statement) {
            self.probe_writes(statement, singles);
        }
    }

    /// A constructor's object, and a reader's place in the input, are nobody's concern.
    fn is_quiet(&self, statement: Node<'a>) -> bool {
        statement
            .function()
            .is_some_and(|function| function.is_a_constructor() || self.setup.is_a_reader(function))
    }

    /// Whether a write can be recorded with its own place and value.
    fn can_record(&self, write: &Write, statement: Node) -> bool {
        if self.logger.reads_targets_back() {
            let mut holders = write.node.ancestors().take_while(|&holder| holder != statement);
            statement.is(Kind::Action)
                && holders.all(|holder| holder.is(Kind::Assignment))
                && !write.is_to_a_slice()
        } else {
            // C++ cannot hand on an index in braces, as in `seen[{r, c}]`.
            let is_in_braces = |node: Node| node.role() == Role::Index && node.has_braces();
            !write.is_one_of_several && !write.target.node.descendants().any(is_in_braces)
        }
    }

    /// One step after the statement, which shows the `changed` variables as a whole.
    fn probe_wholes(&mut self, statement: Node<'a>, changed: &[&str], is_setup: bool) {
        if changed.is_empty() {
            return;
        }
        let shown = self.watched(statement, Moment::After);
        let mut variables = shown.clone();
        variables.retain(|variable| changed.contains(&variable.name.as_str()));
        if !variables.is_empty() {
            let change = Action::Change { looks: self.looks(variables), is_setup };
            let probe = self.step_alone(change, statement.line(), shown);
            self.put_after(statement, &probe);
        }
    }

    fn probe_writes(&mut self, statement: Node<'a>, mut writes: Vec<Write<'a>>) {
        if writes.is_empty() {
            return;
        }
        let shown = self.watched(statement, Moment::Before);
        writes.retain(|write| self.outlasts_the_call(&write.target, &shown));
        if self.logger.reads_targets_back() {
            // Each one's probe goes between the statement and those that are there already.
            writes.reverse();
        }
        for write in writes {
            if !self.is_full() {
                self.probe_write(statement, write, shown.clone());
            }
        }
    }

    /// A write to a plain local is no step.
    fn outlasts_the_call(&self, target: &Path, shown: &[Watched]) -> bool {
        let declared =
            self.outline.variable(target.root).and_then(|variable| variable.node.leaf_before());
        target.node != target.root
            || declared.is_some_and(|before| before.text() == "&")
            || shown.iter().any(|variable| !variable.is_local && variable.name == target.variable)
    }

    fn probe_write(&mut self, statement: Node<'a>, write: Write<'a>, shown: Vec<Watched>) {
        let (path, text) = (&write.target, statement.tree.text);
        let mut target = Target { pieces: Vec::new(), indexes: Vec::new() };
        let mut start = path.node.bytes().start;
        for index in &path.indexes {
            target.pieces.push(text[start..index.start].to_owned());
            target.indexes.push(self.add(Probe::Index));
            start = index.end;
        }
        target.pieces.push(text[start..path.node.bytes().end].to_owned());

        let action = Action::Write { target: target.clone(), offset: write.offset };
        let value = if write.node.is_in(Kind::Action) { Use::Drop } else { Use::HandOn };
        let probe = self.step(action, path.node.line(), shown, value);
        let kept: Vec<String> =
            target.indexes.iter().map(|probe| format!("bishops_{probe}")).collect();
        if self.logger.reads_targets_back() {
            self.put_after(statement, &probe.of(&target.with(&kept)));
        } else {
            self.wraps
                .around(write.node.bytes(), Around::new(format!(" {}", probe.before), probe.after));
        }
        for (at, index) in path.indexes.iter().enumerate() {
            if self.logger.reads_targets_back() {
                self.wraps.around(index.clone(), Around::new(format!("({} := ", kept[at]), ")"));
            }
            self.wraps.around(index.clone(), self.record(target.indexes[at], &[], Use::HandOn));
        }
    }
}
