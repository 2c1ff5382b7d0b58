//! All that is written for a person at a terminal: documents, pictures, errors and progress.

pub mod document;
pub mod error;
pub mod layout;
pub mod picture;
pub mod progress;
