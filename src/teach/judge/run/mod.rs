//! Running a program. A [`runner`] does jobs and gives runs, a [`subject`] is the program with its
//! limits, and a [`session`] remembers its runs on boards as trials.

pub mod answer;
mod job;
pub mod relative_stdin;
pub mod runner;
pub mod session;
pub mod streams;
pub mod subject;
pub mod trial;

pub use job::{End, Exit, Job, Run, Start};
