//! Builds a learner's program and runs it in processes: the judge's `Runner` for the command.

mod build;
mod folder;
mod java;
mod platform;
mod problem;
mod process;
mod program;
pub mod source;
#[cfg(test)]
mod tests;
mod texts;
mod warm;

pub use folder::stays_inside;
pub use platform::Orphans;
pub use problem::{Obstacle, Problem};
pub use program::{Options, Program};

use crate::teach::judge::{End, Exit, Language, Limits, Run};
