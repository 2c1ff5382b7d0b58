//! What release 0.1.0 (commit dfed70d) promises: see "What later releases keep" in
//! `docs/commands.md`. If one of these tests fails, change the code and not the test.
//!
//! That release wrote everything in `files/` but the workbook, and `queens.py`, which it judged.
//! Never regenerate them.

mod command;
mod library;
#[path = "../command/run.rs"]
#[allow(dead_code, reason = "the command's own tests use the rest")]
mod run;
mod workbooks;
