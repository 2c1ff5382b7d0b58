//! What crashes mean.

use super::{Exit, Rule};
use crate::locale::Locale;

pub const PYTHON: &[Rule] = &[(r"^RecursionError", |say, _| say.deep_recursion())];
pub const JAVA: &[Rule] = &[(r"StackOverflowError", |say, _| say.deep_recursion())];
pub const JAVASCRIPT: &[Rule] = &[(r"Maximum call stack", |say, _| say.deep_recursion())];
pub const RUST: &[Rule] = &[(r"overflowed its stack", |say, _| say.deep_recursion())];
pub const NATIVE: &[Rule] = &[(r"stack-overflow", |say, _| say.deep_recursion())];
pub const UNTRACED: &[Rule] = &[];

pub fn of_exit(exit: Exit, locale: Locale) -> Option<(&'static str, String)> {
    (exit == Exit::Signal(11)).then(|| ("SIGSEGV", locale.bad_memory()))
}

pub fn of_plain_exit(exit: Exit, locale: Locale) -> Option<String> {
    match exit {
        Exit::Code(code @ 1..=127) => Some(locale.nonzero_exit(code)),
        _ => None,
    }
}
