//! Reads what a crashed program or a compiler wrote: which error it is, what that means, and where.
//!
//! Each language's `errors.rs` says how its tools lay out their messages, and has tables from a pattern
//! to a sentence. What no row matches is only quoted.

mod compiler;
mod crashes;
mod no_number;
mod source_faults;
mod stack_trace;
#[cfg(test)]
mod tests;
mod texts;

use super::{Exit, Language, Source};
use crate::locale::Locale;
use crate::teach::languages::{Rule, SourceFault};
use crate::teach::syntax::regex;
use compiler::CompileError;
pub use no_number::{of_output, silence};
use stack_trace::StackTrace;

pub const MOST_LINES: usize = 3;

/// What a runner says of Java that has no `main`, which the compiler accepts.
pub const NO_MAIN: &str = "there is no main method";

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
    // Where a runner left out the middle, it may have cut a line's number short.
    let errors = regex(r"^.*\d\n\.\.\.$").replace(&errors, "...");
    let (exit_name, exit_meaning) = crashes::of_exit(exit, locale).unzip();
    if let Some(trace) = StackTrace::find(&errors, source) {
        return Diagnosis {
            name: trace.name.or(exit_name).map(str::to_owned),
            meaning: explain(trace.rules, trace.text, locale)
                .or(exit_meaning)
                .into_iter()
                .collect(),
            lines: source.map(|source| likeliest(trace.lines(source), source)).unwrap_or_default(),
            excerpt: trace.excerpt(locale),
        };
    }
    let lines: Vec<String> = errors.trim_end().lines().map(str::to_owned).collect();
    let mut diagnosis = Diagnosis {
        name: exit_name.map(str::to_owned),
        meaning: explain(crashes::UNTRACED, &errors, locale).or(exit_meaning).into_iter().collect(),
        lines: Vec::new(),
        excerpt: lines[lines.len().saturating_sub(EXCERPT_LINES)..].to_vec(),
    };
    if let (Exit::Code(status @ (-1 | 1..=255)), []) = (exit, &diagnosis.meaning[..]) {
        let exits =
            source.map_or(Vec::new(), |source| source_faults::chosen_exits(source, status, locale));
        if let (Some(source), Some(first)) = (source, exits.first()) {
            diagnosis.meaning.push(first.advice.clone());
            let alike = exits.iter().filter(|exit| exit.advice == first.advice);
            diagnosis.lines = likeliest(alike.map(|exit| exit.line), source);
        } else if lines.is_empty() && (source.is_some() || status <= 128) {
            // A shell reports a signal as a code above 128.
            diagnosis.meaning.push(locale.nonzero_exit());
        }
    }
    diagnosis
}

pub fn of_compile_error(source: &Source, message: &str, locale: Locale) -> Diagnosis {
    if message == NO_MAIN {
        return Diagnosis { meaning: vec![locale.java_has_no_main()], ..Diagnosis::default() };
    }
    let errors = &source.language.description().errors;
    let mut message = message.replace("\r\n", "\n");
    if errors.compiler.may_curl_quotes {
        message = message.replace(['‘', '’'], "'");
    }
    let code = source.language.code(&source.text);
    let error = CompileError::first(&message, source, &code);
    let pasted =
        error.line.and_then(|line| source_faults::pasted(&code, line, source.language, locale));
    let mut faults: Vec<SourceFault> = pasted.into_iter().collect();
    if let Some(foreign_dialect) = errors.foreign_dialect {
        faults.extend(foreign_dialect(&code, locale));
    }
    // A fault on the error's line explains it better than the compiler's symptom does.
    let is_explained = faults.iter().any(|fault| Some(fault.line) == error.line);
    let symptom = if is_explained { None } else { explain(error.rules, error.text, locale) };
    let lines = [error.unfinished_line(&code), error.line].into_iter().flatten();
    Diagnosis {
        name: error.name.map(str::to_owned),
        lines: likeliest(lines.chain(faults.iter().map(|fault| fault.line)), source),
        meaning: symptom.into_iter().chain(faults.into_iter().map(|fault| fault.advice)).collect(),
        excerpt: error.excerpt(),
    }
}

/// What a program wrote to standard error by itself, before any report of a crash.
pub fn before_the_crash(errors: &str) -> &str {
    &errors[..regex(stack_trace::START).find(errors).map_or(errors.len(), |crash| crash.start())]
}

/// Whether some thread died of an exception, which need not change the exit status.
pub fn has_uncaught_exception(errors: &str) -> bool {
    regex(stack_trace::UNCAUGHT).is_match(errors)
}

/// The sentence of the first rule that matches.
fn explain(rules: &[Rule], message: &str, locale: Locale) -> Option<String> {
    rules.iter().find_map(|(pattern, say)| Some(say(locale, &regex(pattern).captures(message)?)))
}

/// The first line of the source that `text` names, as `a.c:7` or as `"a.py", line 7`.
fn line_named(text: &str, source: &Source) -> Option<usize> {
    text.match_indices(&source.name).find_map(|(at, name)| {
        let (before, after) = (&text[..at], &text[at + name.len()..]);
        let starts_name = before.chars().next_back().is_none_or(|end| "\n (\"/\\".contains(end));
        if !starts_name {
            return None;
        }
        let number =
            [":", "\", line ", ", line "].iter().find_map(|gap| after.strip_prefix(gap))?;
        number.split(|end: char| !end.is_ascii_digit()).next()?.parse().ok()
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
