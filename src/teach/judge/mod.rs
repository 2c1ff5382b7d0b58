//! The judge: why a learner's program fails.
//!
//! A result travels one way. A [`Runner`] gives runs, which a `session` remembers. [`examine`] tries
//! the program on the [`boards`] and, on a failure, asks `shrink`, `mistakes` or `slow` for
//! evidence. That makes a [`Finding`], which [`report`] puts into words.

mod answer;
pub mod boards;
pub mod diagnosis;
mod examine;
mod finding;
mod language;
mod mistakes;
pub mod report;
mod runner;
mod session;
mod shrink;
mod slow;
#[cfg(test)]
mod tests;
mod texts;

pub use examine::examine;
pub use finding::{Cause, Finding, Verdict};
pub use language::{Language, Limits, Source};
pub use runner::{End, Exit, PROBE_TIME_LIMIT, Run, Runner, Start};
pub use session::Session;
