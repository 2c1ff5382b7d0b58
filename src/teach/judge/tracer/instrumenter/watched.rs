//! The variables that a trace shows at a statement: the arrays, and all that functions share.

use super::writes;
use crate::teach::judge::tracer::probe::Watched;
use crate::teach::languages::Logger;
use crate::teach::syntax::{Function, Kind, Node, Outline, Scoping, Shape, Variable};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    Before,
    After,
}

/// What can be read at a statement. A function stands for the start and the end of its body.
pub fn at<'a>(
    outline: &Outline<'a>,
    logger: &dyn Logger,
    place: Node<'a>,
    moment: Moment,
) -> Vec<Watched> {
    let function = place.as_function().or(place.function());
    let mut watched = Vec::new();
    for variable in in_scope(outline, place) {
        let is_local = variable.function.is_some() && variable.function == function;
        if has_a_value(variable, place, moment)
            && is_worth_showing(outline, variable, function)
            && logger.may_read(variable, place)
        {
            let dimensions = match Shape::at(variable.node) {
                Shape::Array(dimensions) if !variable.is_a_parameter() => dimensions,
                _ => 0,
            };
            watched.push(Watched { name: variable.name.to_owned(), is_local, dimensions });
        }
    }
    if !outline.is_typed() && function.is_some_and(|function| function.node.mentions("self this")) {
        watched.extend(fields(outline));
    }
    watched
}

/// In the order of their declarations, without those that another of the same name hides.
fn in_scope<'a, 'b>(outline: &'b Outline<'a>, place: Node<'a>) -> Vec<&'b Variable<'a>> {
    let inside = place.as_function().and_then(|function| function.body).unwrap_or(place);
    let last_byte = place.bytes().end.saturating_sub(1);
    let reaches = |variable: &&Variable| {
        variable.owner.contains(inside) && variable.scope.contains(&last_byte)
    };
    let all: Vec<&Variable> = outline.variables.iter().filter(reaches).collect();
    let is_hidden = |variable: &Variable| {
        let nearness = |variable: &Variable| (variable.owner.id, variable.node.id);
        all.iter().any(|other| other.name == variable.name && nearness(other) > nearness(variable))
    };
    all.iter().copied().filter(|variable| !is_hidden(variable)).collect()
}

fn has_a_value(variable: &Variable, place: Node, moment: Moment) -> bool {
    place.tree.grammar.scoping() == Scoping::ByAssignment
        || !place.contains(variable.node)
        || variable.is_a_parameter()
        || (moment == Moment::After && place.is(Kind::Declaration))
}

fn is_worth_showing(outline: &Outline, variable: &Variable, function: Option<Function>) -> bool {
    if variable.node.statement().is_some_and(|statement| statement.is(Kind::Loop)) {
        return false;
    }
    match (variable.function, function) {
        (None, _) => outline.function_named(variable.name).is_none(),
        (Some(own), Some(here)) if own.node.id == here.node.id => {
            outline.shape(variable.name) != Shape::Plain
        }
        (Some(_), here) => here.is_some_and(|here| here.node.mentions(variable.name)),
    }
}

/// Python and JavaScript declare a field by writing to it.
fn fields(outline: &Outline) -> Vec<Watched> {
    let mut fields = Vec::new();
    for write in outline.root.descendants().flat_map(writes::at) {
        let target = write.target;
        let field = Watched::new(target.variable, false);
        let is_a_field = target.node != target.root && target.node.text() == target.variable;
        if is_a_field && !fields.contains(&field) {
            fields.push(field);
        }
    }
    fields
}
