//! Reads what a crashed program or a compiler wrote: which error it is, what that means, and where.
//!
//! `trace` and `compiler` know how each tool lays out its messages. `crashes`, `compile_errors` and
//! `snags` are tables from a pattern to a sentence. What no row matches is only quoted.

mod compile_errors;
mod compiler;
mod crashes;
mod snags;
mod texts;
mod trace;

use regex_lite::{Captures, Regex};

use super::{Exit, Source};
use crate::locale::Locale;
use trace::Trace;

const MOST_LINES: usize = 3;
const EXCERPT_LINES: usize = 12;

#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    /// The error's own name, such as `IndexError` or `SIGSEGV`.
    pub name: Option<String>,
    /// Sentences for a beginner.
    pub meaning: Vec<String>,
    /// Lines of the source, counted from 1, the likeliest first.
    pub lines: Vec<usize>,
    /// The part of the message that is worth quoting.
    pub excerpt: Vec<String>,
}

pub fn of_crash(source: Option<&Source>, exit: Exit, errors: &str, locale: Locale) -> Diagnosis {
    let errors = errors.replace("\r\n", "\n");
    let (exit_name, exit_meaning) = crashes::of_exit(exit, locale).unzip();
    let Some(trace) = Trace::find(&errors, source) else {
        let lines: Vec<&str> = errors.trim_end().lines().collect();
        let last = &lines[lines.len().saturating_sub(EXCERPT_LINES)..];
        let is_silent = last.is_empty();
        let meaning = explain(crashes::UNTRACED, &errors, locale)
            .or(exit_meaning)
            .or_else(|| crashes::of_plain_exit(exit, locale).filter(|_| is_silent));
        return Diagnosis {
            name: exit_name.map(str::to_owned),
            meaning: Vec::from_iter(meaning),
            lines: Vec::new(),
            excerpt: last.iter().map(|&line| line.to_owned()).collect(),
        };
    };
    Diagnosis {
        name: trace.name.or(exit_name).map(str::to_owned),
        meaning: Vec::from_iter(explain(trace.rules, trace.message, locale).or(exit_meaning)),
        lines: source.map(|source| likeliest(trace.lines(source), source)).unwrap_or_default(),
        excerpt: trace.excerpt(locale),
    }
}

pub fn of_compile_error(source: &Source, message: &str, locale: Locale) -> Diagnosis {
    // GCC's quotation marks depend on the system's locale.
    let message = message.replace("\r\n", "\n").replace(['‘', '’'], "'");
    let error = compiler::first_error(source, &message);
    let snags = snags::find(source, error.line, locale);
    let mut meaning = Vec::new();
    // A snag on the error's line explains it better than the compiler's symptom does.
    if !snags.iter().any(|snag| error.line.is_none_or(|line| line == snag.line)) {
        meaning.extend(explain(compile_errors::of(source.language), error.text, locale));
    }
    meaning.extend(snags.iter().map(|snag| snag.advice.clone()));
    let lines = error.lines(source).into_iter().chain(snags.iter().map(|snag| snag.line));
    Diagnosis {
        name: error.name.map(str::to_owned),
        meaning,
        lines: likeliest(lines, source),
        excerpt: error.excerpt(),
    }
}

/// Whether some thread died of an exception, which need not change the exit status.
pub fn has_uncaught_exception(errors: &str) -> bool {
    regex(trace::UNCAUGHT).is_match(errors)
}

/// A pattern, and the sentence for a message that it matches.
type Rule = (&'static str, fn(Locale, &Captures) -> String);

/// The sentence of the first rule that matches.
fn explain(rules: &[Rule], message: &str, locale: Locale) -> Option<String> {
    rules.iter().find_map(|(pattern, say)| Some(say(locale, &regex(pattern).captures(message)?)))
}

/// One of our own patterns, in which `^` and `$` match at every line.
fn regex(pattern: &str) -> Regex {
    Regex::new(&format!("(?m){pattern}")).expect("the tests compile every pattern")
}

/// The first line of the source that `text` names, as `a.c:7` or as `"a.py", line 7`.
fn line_named(text: &str, source: &Source) -> Option<usize> {
    text.match_indices(&source.name).find_map(|(at, name)| {
        let (before, after) = (&text[..at], &text[at + name.len()..]);
        let starts_name = before.chars().next_back().is_none_or(|end| "\n (\"/\\".contains(end));
        let number =
            [":", "\", line ", ", line "].iter().find_map(|gap| after.strip_prefix(gap))?;
        number.split(|end: char| !end.is_ascii_digit()).next()?.parse().ok().filter(|_| starts_name)
    })
}

/// The first few distinct `lines` that the source has.
fn likeliest(lines: impl IntoIterator<Item = usize>, source: &Source) -> Vec<usize> {
    let in_source = 1..=source.text.lines().count();
    let mut kept = Vec::new();
    for line in lines {
        if in_source.contains(&line) && !kept.contains(&line) && kept.len() < MOST_LINES {
            kept.push(line);
        }
    }
    kept
}
