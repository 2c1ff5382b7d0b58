//! The probes that record calls and returns.

use super::{Instrumenter, Moment, Use};
use crate::teach::judge::tracer::probe::{Action, Watched};
use crate::teach::languages::Around;
use crate::teach::syntax::{Function, Kind, Node, Role};

impl<'a> Instrumenter<'a> {
    /// Whether a function's calls are steps.
    pub(super) fn is_traced(&self, function: Function<'a>) -> bool {
        function.name.is_some()
            && function.body.is_some()
            && !function.is_a_constructor()
            && self.logger.may_probe(function)
            && self.logger.follows_calls(function)
            && !self.setup.is_a_reader(function)
    }

    pub(super) fn probe_function(&mut self, function: Function<'a>) {
        let (Some(body), true) = (function.body, self.is_traced(function)) else { return };
        let mut parameters = function.parameters();
        if function.node.is_in(Kind::Class) {
            parameters.retain(|name| name.text() != "self");
        }
        let arguments =
            self.looks(parameters.iter().map(|name| Watched::new(name.text(), true)).collect());
        let shown = self.watched(function.node, Moment::Before);
        let head = function.node.child(Role::Name).unwrap_or(function.node).line();
        let call = Action::Call { function: function.node.id, name: name_of(function), arguments };
        let start = self.step_alone(call, head, shown.clone());

        if self.has_indents() {
            // Its last line may not have run, and it has no closing brace.
            let end = self.step_alone(leave(function, false), head, shown);
            let separator = self.separator(body);
            // A `;` may follow the last statement.
            let statements =
                body.bytes().start..body.statements().last().unwrap_or(body).bytes().end;
            self.wraps.around(statements, Around::new(start + &separator, separator + &end));
        } else {
            let end = self.step_alone(leave(function, false), body.last_line(), shown);
            let inside = body.bytes().start + 1..body.bytes().end - 1;
            self.wraps.around(inside, self.logger.frame(function, &start, &end));
        }
    }

    pub(super) fn probe_return(&mut self, statement: Node<'a>) {
        let Some(function) = statement.function() else { return };
        if !statement.is(Kind::Return) || !self.is_traced(function) {
            return;
        }
        let (line, shown) = (statement.line(), self.watched(statement, Moment::Before));
        let is_void = function.is_marked("void") && function.node.token("*").is_none();
        match statement.value() {
            None => {
                let probe = self.step_alone(leave(function, false), line, shown);
                self.put_before(statement, &probe);
            }
            // C++ allows `return go(k + 1);` where there is no value.
            Some(value) if is_void => {
                let probe = self.step_alone(leave(function, false), line, shown);
                self.wraps.around(value.bytes(), Around::new(" (void) ((", format!("), {probe})")));
            }
            // These can be read twice, and so need no copy.
            Some(value)
                if value.is(Kind::Name) || value.is(Kind::Number) || value.is(Kind::Constant) =>
            {
                let probe = self.step(leave(function, true), line, shown, Use::Drop);
                self.put_before(statement, &probe.of(&conversion(function).of(value.text())));
            }
            Some(value) => {
                let probe = self.step(leave(function, true), line, shown, Use::HandOn);
                self.wraps
                    .around(value.bytes(), Around::new(format!(" {}", probe.before), probe.after));
                self.wraps.around(value.bytes(), conversion(function));
            }
        }
    }
}

/// What makes a value the number that a function returns, as `true` of 4 where it returns `bool`.
fn conversion(function: Function) -> Around {
    let is_a_number = |part: &Node| {
        part.is(Kind::Type)
            && part
                .leaves()
                .all(|word| word.is_among("bool char short int long float double unsigned"))
    };
    match function.node.children().find(is_a_number) {
        Some(number) if function.node.token("*").is_none() => {
            Around::new(format!("({}) (", number.text()), ")")
        }
        _ => Around::new("", ""),
    }
}

fn name_of(function: Function) -> String {
    function.name.unwrap_or_default().to_owned()
}

fn leave(function: Function, has_value: bool) -> Action {
    Action::Return { function: function.node.id, name: name_of(function), has_value }
}
