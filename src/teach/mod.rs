//! What learners and teachers are told: pictures, the lesson, the judge, and a class's results.
//!
//! Nothing here touches a file, a process, a clock or a terminal, so it also runs in a browser.
//! It is public only for our own front ends, and is under no promise.
#![allow(missing_docs)]

#[cfg(feature = "class")]
pub mod class;
pub mod document;
pub mod judge;
pub mod languages;
pub mod lesson;
pub mod picture;
pub mod play;
pub mod syntax;
pub mod trace;

pub use crate::locale::{Locale, Localize};
