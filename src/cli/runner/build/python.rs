//! Python, in CPython or PyPy.

use std::fs;
use std::path::Path;

use super::{Build, CommandLine, command, command_line, tool, words};
use crate::cli::runner::source::without_coding_line;
use crate::cli::runner::{End, Language, Problem};
use crate::teach::judge::Source;

const IDENTIFY: &str = "import sys; print(sys.implementation.name); print(sys.executable)";

/// With the interpreter that the user has `chosen`, or else the first that works.
pub fn build(
    source: &Source,
    folder: &Path,
    chosen: Option<&CommandLine>,
) -> Result<Build, Problem> {
    let usual = ["python3", "python", "py"].map(words);
    let candidates = chosen.map_or(&usual[..], std::slice::from_ref);
    let (language, executable) =
        tool::first_working(candidates, |candidate| identify(candidate, folder))?;
    // Calling the interpreter directly skips a version manager's script, most of a run's time.
    let python = chosen.cloned().unwrap_or_else(|| command_line([&executable]));

    let copy = folder.join("main.py");
    fs::write(&copy, without_coding_line(&source.text))?;
    let check = [python.clone(), words("-m py_compile main.py")].concat();
    tool::compile(&check, &copy, source)
        .map_err(|problem| tool::blame(problem, &check, &copy, ""))?;
    Ok(Build {
        command: [python.clone(), words("main.py")].concat(),
        language: Some(language),
        copy: Some(copy),
        standard: None,
        tool: python,
    })
}

/// An interpreter's kind, and its path.
fn identify(python: &CommandLine, folder: &Path) -> Result<(Language, String), Problem> {
    // It runs in the user's folder, because a version manager such as pyenv chooses by folder.
    let run = tool::run(command(python).args(["-c", IDENTIFY]), folder, Language::Python)?;
    match (run.end, &run.output.lines().collect::<Vec<_>>()[..]) {
        (End::Normal, &["pypy", path]) => Ok((Language::PyPy, path.to_owned())),
        (End::Normal, &[_, path]) => Ok((Language::Python, path.to_owned())),
        _ => Err(tool::broken(python, Language::Python, run)),
    }
}
