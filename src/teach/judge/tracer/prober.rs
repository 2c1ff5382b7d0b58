//! Puts probes into a program.
//!
//! ```text
//! used[r + c] = true;   becomes   at(1); note(2, used[note(3, r + c)] = true, look(4, used));
//! ```
//!
//! `at` records that a statement runs, `note` records a value and hands it on, and `look` records a
//! variable if it has changed. Nothing is taken out of the program, and nothing is evaluated twice.

use std::cmp::Reverse;
use std::ops::Range;

use super::Untraced;
use super::logger::Logger;
use super::probe::{Action, Probe, interleave};
use super::setup::Setup;
use super::watched::{self, Watched};
use super::writes::{Path, Write, is_changed_by_a_call, write_at};
use crate::teach::syntax::{Kind, Outline, Span, Splice, Statement, Tree, Variable, apply};

/// Each step's probe names every variable, so these two bound the size of the copy.
const MOST_VARIABLES: usize = 200;
const MOST_PROBE_BYTES: usize = 2 << 20;

/// C's probe for an array has a loop for each dimension.
const MOST_DIMENSIONS: usize = 8;

/// Text to put around some bytes. Of two around the same bytes, the earlier is the outer.
struct Wrap(Range<usize>, String, String);

struct Prober<'a> {
    outline: &'a Outline<'a>,
    tree: &'a Tree<'a>,
    setup: Setup<'a>,
    logger: Logger,
    probes: Vec<Probe>,
    wraps: Vec<Wrap>,
    /// The length of all the steps' probes so far.
    probe_bytes: usize,
}

/// The program with its probes and its logger, and what each probe is.
pub fn insert(outline: &Outline, stops_at_cut: bool) -> Result<(String, Vec<Probe>), Untraced> {
    let is_too_deep = |variable: &Variable| outline.shape_at(variable.token) > 2 * MOST_DIMENSIONS;
    if outline.variables.len() > MOST_VARIABLES || outline.variables.iter().any(is_too_deep) {
        return Err(Untraced::TooLarge);
    }
    let (tree, logger) = (&outline.tree, Logger(outline.tree.language));
    let (setup, probes) = (Setup::new(outline), vec![Probe::Cut]);
    let mut prober =
        Prober { outline, tree, setup, logger, probes, wraps: Vec::new(), probe_bytes: 0 };
    let mut folded = 0..0;
    for (at, Statement { kind, span, .. }) in tree.statements.iter().enumerate() {
        if *kind == Kind::Function && prober.is_traced(at) {
            prober.function(at);
        } else if prober.is_executed(at) {
            prober.line(at);
            if !folded.contains(&span.start) {
                folded = if prober.setup.includes(at) { span.clone() } else { 0..0 };
                prober.steps(at, !folded.is_empty());
            }
        }
        if prober.probe_bytes > MOST_PROBE_BYTES {
            return Err(Untraced::TooLarge);
        }
    }
    let mut ends = Vec::new();
    for (at, Wrap(Range { start, end }, before, after)) in prober.wraps.into_iter().enumerate() {
        // At one place, what ends there comes first, from the inside out, and then what starts.
        let rank = if start == end { 2 } else { 0 };
        ends.push(((start, 1, Reverse(end), at as isize), Splice::insert(start, before)));
        ends.push(((end, rank, Reverse(start), -(at as isize)), Splice::insert(end, after)));
    }
    ends.sort_by_key(|end| end.0);
    let splices = ends.into_iter().map(|end| end.1).chain(logger.start(tree));
    let text = apply(tree.text, &Vec::from_iter(splices)).ok_or(Untraced::Unusual)?;
    Ok((logger.added_to(&text, stops_at_cut), prober.probes))
}

impl Prober<'_> {
    /// Whether a function's calls are steps. Those that return in other ways than `return` are not.
    fn is_traced(&self, function: usize) -> bool {
        let tree = self.tree;
        let Statement { head, body, parent, .. } = &tree.statements[function];
        let Some(name) = tree.name(function) else { return false };
        let class = parent.map(|it| &tree.statements[it]).filter(|it| it.kind == Kind::Class);
        let is_a_constructor = ["__init__", "constructor"].contains(&name)
            || class.is_some_and(|class| tree.holds(&class.head, name));
        let returns_a_list = |at: usize| tree.is(at, "return") && tree.is(at + 1, "{");
        !(is_a_constructor
            || (name == "main" && self.outline.is_typed())
            || tree.holds(head, "constexpr async")
            || tree.holds(body, "yield")
            || (tree.language.is_c_or_cpp() && body.clone().any(returns_a_list))
            || self.setup.is_a_reader(function))
    }

    /// Whether a statement is one that runs, and not a definition, a label or a field.
    fn is_executed(&self, statement: usize) -> bool {
        let tree = self.tree;
        let Statement { kind, span, parent, .. } = &tree.statements[statement];
        let is_a_holder =
            |at: &usize| matches!(tree.statements[*at].kind, Kind::Function | Kind::Class);
        let is_in_code = match parent.and_then(|it| tree.ancestry(it).find(is_a_holder)) {
            Some(holder) => {
                let Statement { kind, head, .. } = &tree.statements[holder];
                *kind == Kind::Function && !tree.holds(head, "constexpr")
            }
            None => !self.outline.is_typed(),
        };
        let is_a_label = tree.is(span.start, "case default @ ;")
            || (*kind == Kind::Simple && tree.follows(span.end, ":"));
        let must_come_first = self.outline.is_typed()
            && tree.is(span.start, "super this")
            && tree.is(span.start + 1, "(");
        is_in_code
            && !(matches!(kind, Kind::Function | Kind::Class) || is_a_label || must_come_first)
    }

    fn add(&mut self, probe: Probe) -> usize {
        self.probes.push(probe);
        self.probes.len() - 1
    }

    fn look(&mut self, watched: Watched) -> usize {
        let probe = Probe::Look(watched);
        self.probes.iter().position(|known| *known == probe).unwrap_or_else(|| self.add(probe))
    }

    fn wrap(&mut self, span: &Span, (before, after): (String, String)) {
        self.wraps.push(Wrap(self.tree.bytes(span), before, after));
    }

    /// Adds a step's probe, and gives what stands before and after the step's value.
    fn note(&mut self, action: Action, token: usize, shown: Vec<Watched>) -> (String, String) {
        let shown = Vec::from_iter(shown.into_iter().map(|watched| self.look(watched)));
        let arguments =
            if let Action::Call { arguments, .. } = &action { &arguments[..] } else { &[] };
        let looks = arguments.iter().chain(&shown).filter_map(|&id| match &self.probes[id] {
            Probe::Look(watched) => Some(self.logger.look(id, watched)),
            _ => None,
        });
        let ends = self.logger.note(self.probes.len(), looks);
        self.probe_bytes += ends.0.len() + ends.1.len();
        self.add(Probe::Step { action, line: self.tree.tokens[token].line, shown });
        ends
    }

    fn note_alone(&mut self, action: Action, token: usize, shown: Vec<Watched>) -> String {
        let (before, after) = self.note(action, token, shown);
        format!("{before}0{after}")
    }

    /// What parts two statements that stand where this one does.
    fn separator(&self, statement: usize) -> String {
        match self.tree.indent(self.tree.statements[statement].span.start) {
            Some(indent) if self.tree.language.is_python() => format!("\n{indent}"),
            _ => "; ".to_owned(),
        }
    }

    /// Puts a statement after another.
    fn follow(&mut self, statement: usize, text: &str) {
        let text = match self.tree.language.is_python() {
            true => format!("{}{text}", self.separator(statement)),
            false => format!("\n{text};"),
        };
        self.wrap(&self.tree.statements[statement].span, (String::new(), text));
    }

    fn function(&mut self, function: usize) {
        let tree = self.tree;
        let Statement { head, span, body, .. } = &tree.statements[function];
        let name = tree.name(function).unwrap_or_default().to_owned();
        let parameters = tree.parameters(function).into_iter().filter(|&at| {
            // C++ may leave a parameter unnamed.
            !tree.is(at, "self") && (!self.outline.is_typed() || !tree.follows(at, "( ,"))
        });
        let parameters = Vec::from_iter(parameters.map(|at| Watched::new(tree.word(at), true)));
        let arguments = parameters.into_iter().map(|it| self.look(it)).collect();
        let shown = watched::at(self.outline, function, false);
        let call = Action::Call { function, name: name.clone(), arguments };
        let start = self.note_alone(call, head.end - 1, shown.clone());
        let leave = Action::Return { function, name, has_value: false };
        // Python's last line may not have run, and it has no closing brace.
        let last = if tree.language.is_python() { head.start } else { span.end - 1 };
        let end = self.note_alone(leave, last, shown);
        if tree.language.is_python() {
            let separator = self.separator(function + 1);
            return self.wrap(body, (start + &separator, separator + &end));
        }
        // Java refuses a statement that cannot be reached, unless an `if` hides that.
        let (before, after) = match self.logger.is_java() {
            true if tree.holds(head, "void") => {
                (format!("{start}; if (true) {{"), format!("}} {end};"))
            }
            true => (format!("{start};"), String::new()),
            false => (format!("{start};"), format!("\n;{end};")),
        };
        let inside = tree.tokens[head.end].end()..tree.tokens[span.end - 1].start;
        self.wraps.push(Wrap(inside, before, after));
    }

    /// Records that a statement runs, and gives its body the braces that probes need.
    fn line(&mut self, statement: usize) {
        let tree = self.tree;
        let Statement { kind, span, head, body, .. } = &tree.statements[statement];
        let is_a_catch = |it: usize| tree.is(tree.statements[it].span.start, "catch except");
        let is_in_a_catch = tree.ancestry(statement).any(is_a_catch);
        let function = tree.function_of(statement).filter(|&it| self.is_traced(it));
        let mut at = |token: usize| {
            self.probes.push(Probe::Line {
                line: tree.tokens[token].line,
                function,
                is_in_a_catch,
            });
            self.logger.at(self.probes.len() - 1)
        };
        // Nothing may stand between a label and its loop, or before a further branch.
        let is_tied = tree.is(span.start, "else elif")
            || (*kind == Kind::Loop && !tree.language.is_python() && tree.follows(span.start, ":"));
        let first = (matches!(kind, Kind::Simple | Kind::If | Kind::Loop) && !is_tied)
            .then(|| at(span.start));
        let again = condition(tree, statement).map(|condition| (at(condition.start), condition));
        if let Some(first) = first {
            self.wrap(span, (first + &self.separator(statement), String::new()));
        }
        if let Some((again, condition)) = again {
            let and = if tree.language.is_python() { "and" } else { "&&" };
            self.wrap(&condition, (format!(" {again} {and} ("), ")".to_owned()));
        }
        if !tree.language.is_python() && !body.is_empty() && body.start == head.end {
            self.wrap(body, (" {".to_owned(), "}".to_owned()));
        }
    }

    fn steps(&mut self, statement: usize, is_setup: bool) {
        let (outline, tree) = (self.outline, self.tree);
        let Statement { kind, span, .. } = &tree.statements[statement];
        let function = tree.function_of(statement);
        let is_a_return = tree.is(span.start, "return");
        if let Some(function) = function.filter(|&it| is_a_return && self.is_traced(it)) {
            self.leave(statement, function);
        }
        let own = span.clone().filter(|&at| is_setup || tree.statement_at(at) == Some(statement));
        let is_changed = |&at: &usize| {
            is_changed_by_a_call(tree, at)
                || (is_setup && (outline.declares(at) || write_at(outline, at).is_some()))
        };
        let changed = own.clone().filter(is_changed).filter_map(|at| Path::at(tree, at));
        let changed = Vec::from_iter(changed.map(|path| path.variable(tree)));
        let shown = watched::at(outline, statement, true);
        let looks = shown.iter().filter(|it| changed.contains(&&*it.name)).cloned();
        let looks = Vec::from_iter(looks.map(|it| self.look(it)));
        if !looks.is_empty()
            && (is_setup || *kind == Kind::Simple)
            && !tree.is(span.start, "return throw")
        {
            let note = self.note_alone(Action::Change { looks, is_setup }, span.start, shown);
            self.follow(statement, &note);
        }
        // A constructor's object, and a reader's place in the input, are nobody's concern.
        let is_quiet = function.is_some_and(|it| {
            self.setup.is_a_reader(it)
                || (tree.name(it).is_some_and(|name| name != "main") && !self.is_traced(it))
        });
        if !is_setup && !is_quiet {
            let mut writes = Vec::from_iter(own.filter_map(|at| write_at(outline, at)));
            // In Python, each one's probe goes between the statement and those that are there.
            if tree.language.is_python() {
                writes.reverse();
            }
            writes.into_iter().for_each(|write| self.write(statement, write));
        }
    }

    fn leave(&mut self, statement: usize, function: usize) {
        let tree = self.tree;
        let span = &tree.statements[statement].span;
        let value = span.start + 1..span.end - usize::from(tree.follows(span.end, ";"));
        let name = tree.name(function).unwrap_or_default().to_owned();
        let is_void = tree.holds(&tree.statements[function].head, "void");
        let leave = Action::Return { function, name, has_value: !value.is_empty() && !is_void };
        let (before, after) =
            self.note(leave, span.start, watched::at(self.outline, statement, false));
        if value.is_empty() {
            self.wrap(span, (format!("{before}0{after}; "), String::new()));
        } else if is_void {
            // C++ allows `return go(k + 1);` where there is no value.
            self.wrap(&value, (format!(" (void) {before}("), format!("), 0{after}")));
        } else {
            self.wrap(&value, (format!(" {before}"), after));
        }
    }

    fn write(&mut self, statement: usize, Write { target, span, offset }: Write) {
        if self.probe_bytes > MOST_PROBE_BYTES {
            return;
        }
        let tree = self.tree;
        let shown = watched::at(self.outline, statement, false);
        let is_shared = |it: &Watched| !it.is_local && it.name == target.variable(tree);
        let is_a_reference = (self.outline.variables_at(target.span.start))
            .any(|it| it.name == target.variable(tree) && tree.follows(it.token, "&"));
        if target.span.len() == 1 && !is_a_reference && !shown.iter().any(is_shared) {
            return;
        }
        let starts = [target.span.start]
            .into_iter()
            .chain(target.indexes.iter().map(|&it| tree.partner(it)));
        let ends = target.indexes.iter().map(|it| it + 1).chain([target.span.end]);
        let pieces = Vec::from_iter(
            starts.zip(ends).map(|(start, end)| tree.source(&(start..end)).to_owned()),
        );
        let indexes = Vec::from_iter(target.indexes.iter().map(|_| self.add(Probe::Index)));
        let action = Action::Write { pieces: pieces.clone(), indexes: indexes.clone(), offset };
        let (before, after) = self.note(action, target.span.start, shown);
        // Python's assignment has no value, so the indexes are kept and the target is read back.
        let kept = |id: &usize| format!("bishops_{id}");
        if tree.language.is_python() {
            let target = interleave(&pieces, indexes.iter().map(kept));
            self.follow(statement, &format!("{before}{target}{after}"));
        } else {
            self.wrap(&span, (format!(" {before}"), after));
        }
        for (id, &bracket) in indexes.iter().zip(&target.indexes) {
            let (mut before, mut after) = self.logger.note(*id, [].into_iter());
            if tree.language.is_python() {
                (before, after) = (format!("({} := {before}", kept(id)), after + ")");
            }
            if !tree.inside(bracket).is_empty() {
                self.wrap(&tree.inside(bracket), (before, after));
            }
        }
    }
}

/// The condition of a loop or of a further branch, which is tested after other lines have run.
fn condition(tree: &Tree, statement: usize) -> Option<Span> {
    let Statement { kind, span, head, body, .. } = &tree.statements[statement];
    let bracket = |from: usize| (from..span.end).find(|&at| tree.is(at, "("));
    let condition = match tree.word(span.start) {
        "elif" | "while" if tree.language.is_python() => head.start + 1..head.end - 1,
        _ if tree.language.is_python() => return None,
        "do" => tree.inside(bracket(body.end)?),
        "while" | "else" if *kind != Kind::Else => tree.inside(bracket(span.start)?),
        "for" => {
            let inside = tree.inside(bracket(span.start)?);
            let mut semicolons = tree.top_level(&inside).filter(|&at| tree.is(at, ";"));
            semicolons.next()? + 1..semicolons.next()?
        }
        _ => return None,
    };
    // A compiler must still see that `while (true)` never ends.
    (condition.len() > 1).then_some(condition)
}
