//! Python's ways to do harm. Modules must be on a list of harmless ones, since no list could hold
//! all the others.

use crate::teach::syntax::{Call, Kind, Node, Outline, Role};

const MODULES: &str = "__future__ abc array bisect collections copy dataclasses datetime decimal \
    enum fractions functools gc heapq io itertools json math numbers operator os pprint queue \
    random re resource statistics string sys threading time typing warnings";
const HARMLESS_IN_OS: &str = "_exit environ fstat getcwd getenv path read write linesep";
const WORDS: &str = "eval exec __import__ __builtins__ getattr modules";

pub fn names_harm(outline: &Outline, name: Node) -> bool {
    let (Kind::Name, Some(parent)) = (name.kind(), name.parent()) else { return false };
    if parent.is(Kind::Import) {
        return name.role() == Role::Base && imports_harm(name, parent);
    }
    let is_own_function =
        name.role() != Role::Member && outline.function_named(name.text()).is_some();
    if is_own_function {
        return false;
    }
    match name.text() {
        "os" => !parent.last_name().is_some_and(|member| member.is_among(HARMLESS_IN_OS)),
        "open" | "FileIO" => match call_of(name) {
            Some(call) => !only_reads(call),
            None => outline.variable(name).is_none(),
        },
        _ => name.is_among(WORDS) && outline.variable(name).is_none(),
    }
}

fn imports_harm(module: Node, import: Node) -> bool {
    if module.leaf_before().is_some_and(|before| before.text() == ".") {
        return false;
    }
    if module.text() != "os" {
        return !module.is_among(MODULES);
    }
    // What is taken from it, or another name for it.
    let mut taken = import.children_as(Role::Name);
    import.mentions("as *") || taken.any(|name| !name.is_among(HARMLESS_IN_OS))
}

fn call_of(name: Node) -> Option<Call> {
    name.ancestors().take(3).filter_map(Node::as_call).find(|call| call.name == Some(name))
}

/// No edit changes such a string.
fn only_reads(open: Call) -> bool {
    let is_for_reading = |mode: Node| mode.is_among(r#"'r' "r" 'rb' "rb" 'rt' "rt""#);
    for (place, argument) in open.arguments().into_iter().enumerate() {
        let mode = match argument.child(Role::Member) {
            Some(name) if argument.is(Kind::Other) => {
                if name.text() == "mode" {
                    argument.value()
                } else {
                    None
                }
            }
            _ if place == 1 || argument.text().starts_with('*') => Some(argument),
            _ => None,
        };
        if mode.is_some_and(|mode| !is_for_reading(mode)) {
            return false;
        }
    }
    true
}
