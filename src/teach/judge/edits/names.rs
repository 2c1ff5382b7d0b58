//! Edits of a name: another variable, a word that is easily confused with it, or its spelling.

use super::edit::{Edit, Fault};
use super::list::EditList;
use crate::teach::syntax::{Expression, Form, Outline, Role, TokenKind};

/// A member of a group is easily written for another.
const CONFUSED: [&str; 10] = [
    "true false",
    "True False",
    "min max",
    "sum len",
    "any all",
    "append add remove discard extend",
    "pop popleft shift",
    "read readline",
    "split strip",
    "front back",
];

/// The library's names that programs in Python and JavaScript use most.
const FUNCTIONS: &str = "abs enumerate input int len list map max open print range set sum";
const MEMBERS: &str = "add append buffer length pop push read readline remove split start stdin";
const OTHERS: &str = "sys threading Thread target stack_size setrecursionlimit functools lru_cache \
                      maxsize __name__ True False None true false Math Number console require";
const KEYWORDS: &str = "break continue pass this";

/// What may have been meant by a name that stands alone in an expression.
pub fn others(outline: &Outline, expression: &Expression) -> Vec<(u8, String)> {
    let (tree, at) = (&outline.tree, expression.span.start);
    let (name, is_typed) = (tree.word(at), outline.is_typed());
    if tree.is(at + 1, "(") || (is_typed && outline.declares(at)) {
        return Vec::new();
    }
    let Some(own) = outline.variables_at(at).find(|variable| variable.name == name) else {
        // Without a compiler, an unknown name or a function's may stand for any variable.
        let is_open = !is_typed && !tree.is(at, OTHERS) && !tree.is(at, KEYWORDS);
        let cost = if is_known(outline, at) && expression.role == Role::Argument { 4 } else { 1 };
        let variables = outline.variables_at(at).filter(|_| is_open);
        return variables.map(|variable| (cost, variable.name.to_owned())).collect();
    };
    let (shape, used_shape) = (outline.shape(name), outline.shape_at(at));
    let mut others = Vec::new();
    for variable in outline.variables_at(at).filter(|variable| variable.name != name) {
        let other_shape = outline.shape(variable.name);
        let cost = match () {
            () if other_shape != shape && is_typed => continue,
            () if other_shape < used_shape => 8,
            () if other_shape == shape && are_a_pair(name, variable.name) => 2,
            () if other_shape == shape && variable.function == own.function => {
                3 + u8::from(is_typed)
            }
            () => 4 + u8::from(is_typed),
        };
        others.push((cost + u8::from(expression.role == Role::Target), variable.name.to_owned()));
    }
    if shape == 0 && expression.role != Role::Target {
        let is_a_value = expression.role == Role::Argument || tree.follows(at, "=");
        others.extend([(if is_a_value { 3 } else { 5 }, "0".to_owned()), (6, "1".to_owned())]);
    }
    others
}

/// Names such as `x` and `y`, `dx` and `dy`, or `used1` and `used2`.
fn are_a_pair(a: &str, b: &str) -> bool {
    let mut differences = a.bytes().zip(b.bytes()).filter(|(a, b)| a != b);
    let is_a_pair = |(a, b): (u8, u8)| {
        a.abs_diff(b) == 1 || b"rc".contains(&(a | 32)) && b"rc".contains(&(b | 32))
    };
    a.len() == b.len() && differences.next().is_some_and(is_a_pair) && differences.next().is_none()
}

/// Edits of any word, wherever it stands. A compiler finds misspellings itself.
pub fn spellings(outline: &Outline) -> EditList {
    let tree = &outline.tree;
    let atoms =
        outline.expressions.iter().filter(|it| it.form == Form::Atom).map(|it| it.span.start);
    let is_unknown = |&at: &usize| tree.has_kind(at, TokenKind::Word) && !is_known(outline, at);
    let unknown = Vec::from_iter(atoms.filter(is_unknown).map(|at| tree.word(at)));
    let functions = Vec::from_iter(tree.functions().filter_map(|function| tree.name(function)));
    let library = || [FUNCTIONS, MEMBERS, OTHERS].into_iter().flat_map(str::split_ascii_whitespace);

    let mut edits = EditList::default();
    for (at, token) in tree.tokens.iter().enumerate().filter(|it| it.1.kind == TokenKind::Word) {
        if edits.is_full() {
            break;
        }
        let groups = CONFUSED.into_iter().filter(|group| token.is(group));
        let mut others =
            Vec::from_iter(groups.flat_map(|group| group.split(' ')).map(|it| (2, it)));
        if !outline.is_typed() {
            let is_close =
                |other: &&str| token.text.starts_with(other) && other.len() + 1 == token.text.len();
            let known = library().chain(functions.iter().copied());
            let known = known.chain(outline.variables.iter().map(|variable| variable.name));
            let cost = if is_known(outline, at) { 3 } else { 0 };
            others.extend(known.filter(is_close).map(|name| (cost, name)));
            // A name that is read and never bound may have been bound under another name.
            let is_bound = outline.declares(at) || tree.is(at + 1, "=");
            if is_bound || tree.follows(at, "def function import for") {
                others.extend(unknown.iter().map(|&it| (1, it)));
            }
            if tree.follows(at, "global nonlocal import") {
                let variables = outline.variables.iter().map(|variable| variable.name);
                others.extend(variables.map(|it| (4, it)));
            } else if tree.follows(at, ".") {
                others.extend(
                    MEMBERS.split(' ').map(|it| (if token.is(MEMBERS) { 7 } else { 3 }, it)),
                );
            } else if tree.is(at + 1, "(") && !token.is("if in not and or for while return def") {
                let is_callable = token.is(FUNCTIONS) || functions.contains(&token.text);
                let callable = functions.iter().copied().chain(FUNCTIONS.split(' '));
                others.extend(callable.map(|it| (if is_callable { 7 } else { 2 }, it)));
            }
        }
        edits.extend(others.into_iter().filter(|other| other.1 != token.text).map(
            |(cost, other)| Edit {
                cost,
                fault: Fault::Expression,
                lines: vec![token.line],
                splices: vec![tree.replace(&(at..at + 1), other)],
            },
        ));
    }
    edits
}

/// Whether a word is a variable where it stands, a function, or one of the library's usual names.
fn is_known(outline: &Outline, at: usize) -> bool {
    let (tree, word) = (&outline.tree, outline.tree.word(at));
    [FUNCTIONS, OTHERS, KEYWORDS].iter().any(|names| tree.is(at, names))
        || (tree.follows(at, ".") && tree.is(at, MEMBERS))
        || outline.variables_at(at).any(|variable| variable.name == word)
        || tree.functions().any(|function| tree.name(function) == Some(word))
}
