//! Edits of one expression, and the same edit at all its places.

use std::collections::{BTreeMap, HashSet};

use super::edit::{Edit, Fault};
use super::list::{EditList, LONGEST_EXPRESSION};
use super::{names, operators, starts};
use crate::teach::syntax::{Expression, Form, Kind, Outline, Role, Span, TokenKind};

/// A statement with one of these reads the input. That is seldom where a wrong answer comes from.
const READING: &str = "cin scanf readLine nextInt nextToken StringTokenizer BufferedReader Scanner \
                       sync_with_stdio readFileSync setrecursionlimit stack_size";

/// New text for some tokens, with its cost.
pub type Change = (u8, Span, String);

pub fn edits(outline: &Outline) -> EditList {
    let Outline { tree, expressions, .. } = outline;
    let packed = |text: &str| text.replace(' ', "");
    let is_short = |span: &Span| tree.source(span).len() <= LONGEST_EXPRESSION;
    let formulas =
        expressions.iter().filter(|one| matches!(one.form, Form::Binary(_)) && is_short(&one.span));
    let formulas: HashSet<String> = formulas.map(|it| packed(tree.source(&it.span))).collect();

    let (mut edits, mut shared_edits) = (EditList::default(), EditList::default());
    // Changes that are alike, in surroundings that are alike.
    let mut alike: BTreeMap<(String, String), Vec<Edit>> = BTreeMap::new();
    for (at, expression) in expressions.iter().enumerate() {
        let statement = &tree.statements[expression.statement];
        if outline.never_runs(expression.statement) {
            continue;
        }
        if edits.is_full() || !is_short(&expression.span) {
            // Nothing is lost of a long string, or of a call that holds a function's body.
            edits.is_cut_short |=
                matches!(expression.form, Form::Binary(sign) if !tree.is(sign, "="));
            continue;
        }
        let is_about_input = statement.span.len() < 60 && tree.holds(&statement.span, READING);
        // Turning off the split by colour would hide any slip in the handling of the colours.
        let tests_a_colour =
            statement.kind == Kind::If && packed(tree.source(&statement.head)).contains("%2");
        let surroundings = std::iter::successors(Some(at), |&at| expressions[at].parent);
        let surroundings: Vec<&Span> = surroundings
            .map(|at| &expressions[at].span)
            .take_while(|span| is_short(span))
            .collect();
        for (cost, span, text) in changes(outline, expression) {
            let changed = |outer: &Span| {
                let (outer, inner) = (tree.bytes(outer), tree.bytes(&span));
                let (before, after) = (outer.start..inner.start, inner.end..outer.end);
                packed(&[&tree.text[before], &text, &tree.text[after]].concat())
            };
            let is_a_known_formula = surroundings.iter().take(2).any(|outer| {
                let (old, new) = (packed(tree.source(outer)), changed(outer));
                formulas.contains(&new) && !old.contains(&new) && !tree.holds(outer, "=")
            });
            let ends_the_split = starts::is_a_step_of_two(tree, span.end - 1)
                && text.trim_end_matches(')').ends_with('1');
            let cost = cost + 2 * u8::from(is_about_input) + 2 * u8::from(tests_a_colour);
            let cost = cost + 4 * u8::from(ends_the_split);
            let is_a_test = statement.kind != Kind::Simple;
            let edit = Edit {
                cost: cost.saturating_sub(2 * u8::from(is_a_known_formula)),
                fault: if is_a_test { Fault::Condition } else { Fault::Expression },
                lines: vec![tree.tokens[span.start].line],
                splices: vec![tree.replace(&span, &*text)],
            };
            // One variable for another wherever it stands would only rename it.
            let is_a_name = span.len() == 1 && tree.has_kind(span.start, TokenKind::Word);
            let is_telling = |outer: &&&Span| outer.len() > 1 || !is_a_name;
            for outer in surroundings.iter().filter(is_telling).filter(|_| cost <= 4) {
                if !shared_edits.reserve(&edit, 2 * tree.source(outer).len() + text.len()) {
                    break;
                }
                let key = (packed(tree.source(outer)), changed(outer));
                alike.entry(key).or_default().push(Edit { cost, ..edit.clone() });
            }
            edits.push(edit);
        }
    }
    let shared = alike.into_values().filter(|places| (2..=8).contains(&places.len()));
    // Their room is taken already.
    shared_edits.edits.extend(shared.map(|places| outline.at_all_places(places, 1)));
    edits.append(shared_edits);
    edits.append(names::spellings(outline));
    edits
}

fn changes(outline: &Outline, expression: &Expression) -> Vec<Change> {
    let (tree, span) = (&outline.tree, &expression.span);
    let whole = |(cost, text): (u8, String)| (cost, span.clone(), text);
    let mut changes = operators::changes(outline, expression);
    let texts = match expression.form {
        Form::Atom if tree.has_kind(span.start, TokenKind::Word) => {
            names::others(outline, expression)
        }
        Form::Atom => other_literals(outline, expression),
        Form::Call(bracket) => other_calls(outline, span, bracket),
        Form::Index(bracket) => swapped_indexes(outline, span, bracket),
        _ => Vec::new(),
    };
    changes.extend(texts.into_iter().chain(wrappings(outline, expression)).map(whole));
    let mut seen = HashSet::new();
    changes.retain(|(_, span, text)| seen.insert((span.clone(), text.clone())));
    changes
}

fn other_literals(outline: &Outline, expression: &Expression) -> Vec<(u8, String)> {
    let (text, is_typed) = (outline.tree.source(&expression.span), outline.is_typed());
    let digits = text.trim_matches(['"', '\'']);
    let Ok(value) = digits.parse::<i32>() else { return Vec::new() };
    if digits != text {
        let other = text.replace(digits, if value == 0 { "1" } else { "0" });
        return vec![(1, digits.to_owned()), (2, other), (6, (1 - value).to_string())];
    }
    let value = i64::from(value);
    let numbers = [
        (1, value + 1),
        (if value > 0 { 1 } else { 3 }, value - 1),
        (3, 0),
        (3, 1),
        (4, value - 2),
        (4, 2 * value),
    ];
    let mut others = Vec::from_iter(numbers.map(|(cost, number)| (cost, format!("{number}"))));
    others.retain(|(_, other)| other != text);
    if value <= 1
        && (!is_typed || outline.tree.holds(&(0..outline.tree.tokens.len()), "char charAt string"))
    {
        others.push((3, if is_typed { format!("'{value}'") } else { format!("\"{value}\"") }));
    }
    others.extend(outline.numbers_at(expression.span.start).map(|name| (6, name.to_owned())));
    others
}

fn other_calls(outline: &Outline, span: &Span, bracket: usize) -> Vec<(u8, String)> {
    let tree = &outline.tree;
    let arguments = tree.items(&tree.inside(bracket));
    let arguments = Vec::from_iter(arguments.iter().map(|argument| tree.source(argument)));
    let swapped = |at: usize| {
        let mut arguments = arguments.clone();
        arguments.swap(at - 1, at);
        (4, format!("{}({})", tree.source(&(span.start..bracket)), arguments.join(", ")))
    };
    let mut others = Vec::from_iter((1..arguments.len()).map(swapped));
    if let ([a, b], true) = (&arguments[..], tree.follows(bracket, "max")) {
        others.push((2, format!("(({a}) + ({b}))")));
    }
    if let [argument] = arguments[..] {
        others.push((6, format!("({argument})")));
        // A difference is kept from being negative by its size, where it needed an offset.
        let sides = outline.bounds.iter().take(2).filter(|_| tree.follows(bracket, "abs"));
        others.extend(sides.map(|side| (1, format!("({argument} + {side} - 1)"))));
    }
    others
}

fn swapped_indexes(outline: &Outline, span: &Span, second: usize) -> Vec<(u8, String)> {
    let tree = &outline.tree;
    if !tree.follows(second, "]") {
        return Vec::new();
    }
    let first = tree.partner(second - 1);
    let [array, row, column] =
        [span.start..first, first..second, second..span.end].map(|it| tree.source(&it));
    vec![(3, format!("{array}{column}{row}"))]
}

/// Edits that keep an expression, and add to it.
fn wrappings(outline: &Outline, expression: &Expression) -> Vec<(u8, String)> {
    let (tree, Expression { span, form, role, parent, .. }) = (&outline.tree, expression);
    let text = tree.source(span);
    let operator = |form: Form| if let Form::Binary(at) = form { tree.word(at) } else { "" };
    if *role == Role::Condition && *form != Form::Group {
        let not = if tree.language.is_python() { "not " } else { "!" };
        let is_compound = matches!(form, Form::Binary(_) | Form::Unary);
        return vec![(if is_compound { 6 } else { 2 }, format!("{not}({text})"))];
    }
    let is_a_number = match form {
        Form::Atom => outline.numbers_at(span.start).any(|name| name == text),
        Form::Binary(at) => tree.is(*at, "+ - * / // %"),
        Form::Call(_) | Form::Index(_) => parent.is_some() || tree.follows(span.start, "return"),
        _ => false,
    };
    if !is_a_number || matches!(role, Role::Target | Role::Base | Role::Condition) {
        return Vec::new();
    }
    let outer = parent.map_or("", |parent| operator(outline.expressions[parent].form));
    let is_a_bound = ["<", "<=", ">", ">=", "==", "===", "!="].contains(&outer);
    let stands_alone = outer.is_empty() || outer == "=" || is_a_bound;
    let cost = if is_a_bound || matches!(role, Role::Argument | Role::Index) { 3 } else { 5 };
    let mut others = vec![(cost, format!("{text} + 1")), (cost, format!("{text} - 1"))];
    others.extend([
        (cost + 2, format!("2 * ({text})")),
        (8, format!("-({text})")),
        (8, format!("~({text})")),
    ]);
    if is_a_bound || *role == Role::Argument {
        others.push((cost + 2, format!("2 * ({text}) - 1")));
    }
    if *role == Role::Index && operator(*form) == "-" {
        others
            .extend(outline.bounds.iter().take(2).map(|side| (3, format!("{text} + {side} - 1"))));
    }
    let grouped = |(cost, text)| (cost, if stands_alone { text } else { format!("({text})") });
    others.into_iter().map(grouped).collect()
}
