//! The table as an Excel workbook, and back.

mod header;
mod read;
mod record;
mod write;

pub use read::{Unread, Workbook, read};
pub use write::write;
