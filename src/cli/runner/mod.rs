//! Running a program on a board. [`Runner`] is the seam: the judging logic knows nothing else.

mod build;
mod java;
mod language;
mod platform;
mod process;
mod program;
mod source;

use std::io;
use std::time::Duration;

pub use build::Problem;
pub use language::Language;
pub use program::{Options, Program};
pub use source::is_absolute;

use crate::Board;

/// How long a run gets when it is made only to learn something, and can break no limit.
pub const PATIENCE: Duration = Duration::from_secs(1);

pub trait Runner: Sync {
    /// Stops the program after `time`. An error is the judge's own, never the program's.
    fn run(&self, board: &Board, time: Duration) -> io::Result<Run>;
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub end: End,
    /// Standard output and standard error, with the middle of a long one left out.
    pub output: String,
    pub errors: String,
    pub time: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    Normal,
    /// With this exit status or signal.
    Crashed(String),
    OutOfTime,
    OutOfMemory,
    /// It was stopped for printing without end.
    Flooded,
}
