//! How a program is made to log its steps. `judge/tracer/records.rs` describes the records.
//!
//! A language's logger has four functions, each of which takes a probe's number first:
//!
//! | Function | Records | Gives |
//! |---|---|---|
//! | `at` | that a statement runs | true |
//! | `look` | a variable, if it has changed | |
//! | `note` | a value, after the looks that follow it among its arguments | that value |
//! | `tell` | the same, where the value is not needed again and may be one that cannot be copied | |

use crate::teach::syntax::{Function, Node, Splice, Tree, Variable};

/// The items that are logged of a list. A list inside it gets a fifth of that, and so on.
pub const WIDTH: usize = 120;

/// Text to put before something, and after it.
pub struct Around {
    pub before: String,
    pub after: String,
}

impl Around {
    pub fn new(before: impl Into<String>, after: impl Into<String>) -> Self {
        Self { before: before.into(), after: after.into() }
    }

    pub fn of(&self, inside: &str) -> String {
        format!("{}{inside}{}", self.before, self.after)
    }
}

pub trait Logger: Sync {
    /// What stands before the names of the four functions.
    fn prefix(&self) -> &'static str {
        "Bishops_."
    }

    /// The logger's source. It sets `STOPS_AT_CUT = 0`, which may be changed to 1.
    fn source(&self) -> &'static str;

    /// The two as one program.
    fn attach(&self, logger: &str, program: &str) -> String;

    /// What the program needs so that the logger starts in time.
    fn start(&self, _tree: &Tree) -> Option<Splice> {
        None
    }

    /// The argument by which `look` gets a variable. `dimensions` are those that it is declared with.
    fn read(&self, name: &str, dimensions: usize) -> String;

    /// Whether the compiler lets a statement read a variable that is in scope there.
    fn may_read(&self, _variable: &Variable, _statement: Node) -> bool {
        true
    }

    /// Whether probes may stand in a function, and before a statement.
    fn may_probe(&self, _function: Function) -> bool {
        true
    }

    fn may_precede(&self, _statement: Node) -> bool {
        true
    }

    /// Whether a function's calls can be steps. Those of a generator cannot.
    fn follows_calls(&self, function: Function) -> bool;

    /// What goes inside a function's braces, to run the statements `start` first and `end` last.
    fn frame(&self, _function: Function, start: &str, end: &str) -> Around {
        Around { before: format!("{start};"), after: format!("\n;{end};") }
    }

    /// Whether an index of -1 means the last item.
    fn counts_from_the_end(&self) -> bool {
        false
    }

    /// Whether an assignment is no expression. Its target is then read back after the statement,
    /// with each index kept by `(name := index)`.
    fn reads_targets_back(&self) -> bool {
        false
    }
}
