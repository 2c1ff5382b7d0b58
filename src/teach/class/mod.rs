//! A class, from the bytes that a teacher downloads to the bytes that they hand back.
//!
//! ```text
//! zips ── archive ──┐                                                          ┌─ sheet ──> the workbook
//! files ── content ─┴─> Downloads ── grouping ──> Class ── the judge ─┬─> Table ┼─ feedback, upload ──> pages
//! the last workbook ── regrade ───────────────────────────────────────┘         └─ gradebook ──> the site's CSV
//! ```
//!
//! A front end lists its files as [`Item`]s, and judges each of [`Class::programs`]. The code is
//! kept in memory. No entry of a zip is written under its own name, or as a link.

mod archive;
mod content;
mod download;
mod encoding;
pub mod feedback;
pub mod gradebook;
mod grouping;
mod layout;
mod likeness;
mod naming;
mod notebook;
mod online_text;
mod paths;
pub mod regrade;
mod roster;
pub mod sheet;
mod sites;
mod student;
mod submission;
mod table;
mod texts;
pub mod upload;

pub use archive::Unzipper;
pub use content::Content;
pub use download::{Download, Item};
pub use layout::GroupBy;
pub use likeness::shape;
pub use paths::{ItemPath, ending, is_ignored};
pub use roster::Class;
pub use student::Student;
pub use submission::Submission;
pub use table::Table;
