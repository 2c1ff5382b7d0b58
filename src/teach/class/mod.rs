//! A class, from the bytes that a teacher downloads to the bytes that they hand back.
//!
//! ```text
//! zips and files ── intake ──> Class ── the judge ──┬──> Table ──┬──> workbook
//! the last workbook ────────────────────────────────┘            └──> hand_back
//! ```
//!
//! A front end lists its files as [`Item`]s, and judges each of [`Class::programs`]. The code is
//! kept in memory. No entry of a zip is written under its own name, or as a link.

mod hand_back;
mod intake;
mod likeness;
mod migration;
mod notes;
mod roster;
pub mod seal;
mod student;
mod submission;
mod table;
#[cfg(test)]
mod tests;
mod texts;
pub mod workbook;

pub use hand_back::{Output, feedback, gradebook, upload};
pub use intake::{Content, Download, GroupBy, Item, ItemPath, Unzipper, ending, is_ignored};
pub use likeness::shape;
pub use roster::Class;
pub use student::Student;
pub use submission::Submission;
pub use table::{Cell, Mark, Table};

fn regex(pattern: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(pattern).expect("the pattern is valid")
}
