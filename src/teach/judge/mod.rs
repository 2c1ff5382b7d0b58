//! The judge: why a learner's program fails.
//!
//! [`judge`] has a [`Runner`] build the source. The runner gives runs, which a `session` remembers
//! as trials. `examine` has `search` try the program on the [`boards`], and on a failure gathers
//! evidence, with a module for each kind. That makes a [`Finding`], which a [`Report`] puts into words.

mod answer;
pub mod boards;
mod checked;
pub mod diagnosis;
mod drive;
mod edits;
mod examine;
mod facts;
mod fault;
#[cfg(test)]
mod fault_tests;
mod files;
mod finding;
mod mistakes;
mod problem;
mod relative_stdin;
mod report;
mod request;
mod run;
mod runner;
mod score;
mod search;
mod session;
mod shrink;
mod slow;
pub mod source;
mod steps;
pub mod streams;
mod subject;
mod summary;
#[cfg(test)]
mod tests;
mod texts;
mod tracer;
mod trial;
mod unsupported;

pub use drive::{judge, judge_command, trace};
pub use files::is_absolute;
pub use finding::{Finding, Verdict};
pub use problem::Problem;
pub use report::Report;
pub use report::browser::{BrowserRun, Caveat};
pub use report::trace::stepper;
pub use request::Request;
pub use run::{End, Exit, Job, Run, Start};
pub use runner::{BuildError, BuildMode, Built, Runner};
pub use source::Source;
pub use summary::{Rank, Summary};
pub use tracer::Untraced;
pub use trial::Trial;
pub use unsupported::Unsupported;

pub use super::language::{Language, Limits};
