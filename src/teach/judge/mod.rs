//! The judge: why a learner's program fails.
//!
//! A result travels one way. A [`Runner`] gives runs, which a `session` remembers as trials.
//! `examine` has `search` try the program on the [`boards`], and on a failure gathers evidence,
//! with a module for each kind. That makes a [`Finding`], which a [`Report`] puts into words.

mod answer;
pub mod boards;
mod checked;
pub mod diagnosis;
mod edits;
mod examine;
mod facts;
mod files;
mod finding;
mod language;
mod mistakes;
mod report;
mod runner;
mod search;
mod session;
mod shrink;
mod slow;
#[cfg(test)]
mod tests;
mod trial;

pub use examine::{Request, examine};
pub use files::is_absolute;
pub use finding::{Finding, Verdict};
pub use language::{Language, Limits, Source};
pub use report::Report;
pub use runner::{End, Exit, Run, Runner, Start};
pub use trial::Trial;
