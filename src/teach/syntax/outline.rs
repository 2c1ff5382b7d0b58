//! What is known of a program beyond its statements: its variables, calls and searches.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::{Expression, Form, Kind, Span, TokenKind, Tree, Variable, limits};
use crate::teach::language::Language;

/// A longer text, in bytes, is not taken for a loop's bound.
const LONGEST_BOUND: usize = 200;

pub struct Outline<'a> {
    pub tree: Tree<'a>,
    pub expressions: Vec<Expression>,
    pub variables: Vec<Variable<'a>>,
    /// What loops run up to, such as `n` and `len(squares)`, the commonest first.
    pub bounds: Vec<&'a str>,
    shapes: HashMap<&'a str, usize>,
    /// The first function of each name, and the functions that call themselves.
    functions: HashMap<&'a str, usize>,
    recursive: HashSet<usize>,
}

impl<'a> Outline<'a> {
    /// `None` for a text that is empty, past the [`limits`], or cannot be parsed.
    pub fn new(text: &'a str, language: Language) -> Option<Self> {
        if limits::is_too_large(text, language) {
            return None;
        }
        let tree = Tree::parse(text, language)?;
        if tree.tokens.is_empty() {
            return None;
        }
        let (expressions, variables) = (tree.expressions(), tree.variables());
        let bounds = bounds(&tree, &expressions);
        let mut functions = HashMap::new();
        for function in tree.functions() {
            if let Some(name) = tree.name(function) {
                functions.entry(name).or_insert(function);
            }
        }
        let (shapes, recursive) = (HashMap::new(), HashSet::new());
        let mut outline =
            Self { tree, expressions, variables, bounds, shapes, functions, recursive };
        let calls_itself = |&function: &usize| {
            let body = &outline.tree.statements[function].body;
            outline.calls(body).any(|(_, called)| called == function)
        };
        outline.recursive = outline.tree.functions().filter(calls_itself).collect();
        for at in 0..outline.tree.tokens.len() {
            let shape = outline.shape_at(at);
            let known = outline.shapes.entry(outline.tree.word(at)).or_default();
            *known = shape.max(*known);
        }
        Some(outline)
    }

    /// Whether a compiler checks its names and types.
    pub fn is_typed(&self) -> bool {
        matches!(self.tree.language, Language::C | Language::Cpp | Language::Java)
    }

    pub fn declares(&self, token: usize) -> bool {
        self.variables.iter().any(|variable| variable.token == token)
    }

    /// The variables that can be named at a token, the last declared first.
    pub fn variables_at(&self, token: usize) -> impl Iterator<Item = &Variable<'a>> {
        self.variables.iter().rev().filter(move |variable| variable.scope.contains(&token))
    }

    /// Those of them that seem to be plain numbers.
    pub fn numbers_at(&self, token: usize) -> impl Iterator<Item = &'a str> {
        let names = self.variables_at(token).map(|variable| variable.name);
        names.filter(|name| self.shape(name) == 0 && !["_", "args"].contains(name))
    }

    /// A stand-in for a type: how a name is used. Each index counts 2, and a member 1.
    pub fn shape(&self, name: &str) -> usize {
        self.shapes.get(name).copied().unwrap_or_default()
    }

    pub fn shape_at(&self, token: usize) -> usize {
        let (tree, mut at, mut shape) = (&self.tree, token + 1, 0);
        while tree.has_kind(token, TokenKind::Word) && tree.is(at, "[") {
            (at, shape) = (tree.partner(at) + 1, shape + 2);
        }
        if shape == 0 { usize::from(tree.is(at, ". ->")) } else { shape }
    }

    /// The function of the program's own that each call in `span` names.
    pub fn calls(&self, span: &Span) -> impl Iterator<Item = (usize, usize)> {
        let tree = &self.tree;
        let named = |bracket: usize| {
            let function = *self.functions.get(tree.word(bracket - 1))?;
            (!tree.statements[function].head.contains(&bracket)).then_some((bracket, function))
        };
        span.clone().filter(|&at| at > 0 && tree.is(at, "(")).filter_map(named)
    }

    pub fn is_recursive(&self, function: usize) -> bool {
        self.recursive.contains(&function)
    }

    /// Whether a statement is in a function that nothing names, such as one left from debugging.
    pub fn never_runs(&self, statement: usize) -> bool {
        let tree = &self.tree;
        let Some((function, name)) =
            tree.function_of(statement).and_then(|it| Some((it, tree.name(it)?)))
        else {
            return false;
        };
        let is_named_at =
            |at: usize| tree.word(at) == name && !tree.statements[function].span.contains(&at);
        self.is_typed()
            && !["main", "run", "compare", "compareTo", "operator"].contains(&name)
            && !(0..tree.tokens.len()).any(is_named_at)
    }

    /// Each call that starts a search from outside it, with the search's function.
    pub fn starts(&self) -> impl Iterator<Item = (&Expression, usize, usize)> {
        self.expressions.iter().filter_map(|expression| {
            let Form::Call(bracket) = expression.form else { return None };
            let (_, search) =
                self.calls(&(bracket..bracket + 1)).find(|it| self.is_recursive(it.1))?;
            (self.tree.function_of(expression.statement) != Some(search))
                .then_some((expression, bracket, search))
        })
    }
}

fn bounds<'a>(tree: &Tree<'a>, expressions: &[Expression]) -> Vec<&'a str> {
    let bound = |Expression { span, form, statement, .. }: &Expression| match *form {
        Form::Binary(at) if tree.is(at, "<") && tree.statements[*statement].kind == Kind::Loop => {
            Some(at + 1..span.end)
        }
        Form::Call(at) if tree.follows(at, "range") => {
            tree.items(&tree.inside(at)).into_iter().take(2).next_back()
        }
        Form::Call(at) if tree.follows(at, "len size") => Some(span.clone()),
        _ => None,
    };
    let spans = expressions.iter().filter_map(bound);
    let mut all = Vec::from_iter(
        spans.filter(|it| !tree.has_kind(it.start, TokenKind::Number)).map(|it| tree.source(&it)),
    );
    all.retain(|bound| bound.len() <= LONGEST_BOUND);
    let mut bounds = all.clone();
    bounds.sort_by_cached_key(|bound| {
        (Reverse(all.iter().filter(|&other| other == bound).count()), *bound)
    });
    bounds.dedup();
    bounds
}
