//! From a teacher's zips and files to the work of each student.
//!
//! ```text
//! zips ── archive ──┬──> Downloads ── grouping, by sites and layout ──> Works
//! files ── content ─┘
//! ```

mod archive;
mod content;
mod download;
mod encoding;
pub mod grouping;
mod layout;
pub mod naming;
mod notebook;
pub mod online_text;
pub mod paths;
pub mod sites;

pub use archive::Unzipper;
pub use content::Content;
pub use download::{Download, Item};
pub use layout::GroupBy;
pub use paths::{ItemPath, ending, is_ignored};
