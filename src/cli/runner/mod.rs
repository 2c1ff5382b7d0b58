//! Builds a learner's program and runs it in processes: the judge's `Runner` for the command.

mod build;
mod java;
mod platform;
mod process;
mod program;
mod source;

pub use build::Problem;
pub use program::{Options, Program};

use crate::teach::judge::{End, Exit, Language, Limits, Run};
