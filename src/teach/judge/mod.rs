pub mod advice;
pub mod boards;
pub mod examine;
pub mod mistakes;
pub mod reading;
pub mod report;
pub mod session;
mod shrink;
mod slow;
#[cfg(test)]
mod tests;
mod texts;
use crate::cli::runner as run;
