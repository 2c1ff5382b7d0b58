//! Python, in CPython or PyPy.

use std::fs;
use std::path::Path;

use super::{Build, CommandLine, command, tool, words};
use crate::cli::runner::confinement::{self, Toolchain};
use crate::teach::judge::{BuildError, End, Language, Source};

const IDENTIFY: &str = include_str!("identify.py");

/// An interpreter, as it describes itself.
struct Interpreter {
    language: Language,
    /// Its own path, and the options that it was started with.
    words: CommandLine,
    toolchain: Toolchain,
}

/// With the interpreter that the user has `chosen`, or else the first that works.
pub fn build(
    source: &Source,
    folder: &Path,
    chosen: Option<&CommandLine>,
) -> Result<Build, BuildError> {
    let usual = ["python3", "python", "py"].map(words);
    let candidates = chosen.map_or(&usual[..], std::slice::from_ref);
    let python = tool::first_working(candidates, |candidate| identify(candidate, folder))?;
    // Calling the interpreter directly skips a version manager's script, which is most of a run's
    // time, and which needs more than a confined program may have.
    let words = match chosen {
        Some(chosen) if !confinement::is_available() => chosen.clone(),
        _ => python.words,
    };
    let build = compile(words, &python.toolchain, source, folder)?;
    Ok(Build { language: Some(python.language), ..build })
}

pub fn compile(
    python: CommandLine,
    toolchain: &Toolchain,
    source: &Source,
    folder: &Path,
) -> Result<Build, BuildError> {
    let check = [python.clone(), words("-m py_compile main.py")].concat();
    let (build, copy) = (unchecked(python, toolchain, source, folder)?, folder.join("main.py"));
    let time = tool::compile(&check, toolchain, &copy, source)
        .map_err(|error| tool::blame(error, &check, toolchain, &copy, "", source))?;
    Ok(Build { time, ..build })
}

/// Without a look at its syntax, which costs a start of Python.
pub fn unchecked(
    python: CommandLine,
    toolchain: &Toolchain,
    source: &Source,
    folder: &Path,
) -> Result<Build, BuildError> {
    let copy = folder.join("main.py");
    fs::write(&copy, without_coding_line(&source.text))?;
    Ok(Build {
        command: [python.clone(), words("main.py")].concat(),
        language: Some(source.language),
        copy: Some(copy),
        tool: python,
        toolchain: toolchain.clone(),
        ..Build::default()
    })
}

fn identify(python: &CommandLine, folder: &Path) -> Result<Interpreter, BuildError> {
    // It runs in the user's folder, because a version manager such as pyenv chooses by folder.
    let run = tool::run(command(python).args(["-c", IDENTIFY]), folder, Language::Python)?;
    let mut interpreter =
        Interpreter { language: Language::Python, words: Vec::new(), toolchain: Toolchain::new() };
    for fact in run.output.split('\0') {
        match fact.split_once(' ') {
            Some(("name", "pypy")) => interpreter.language = Language::PyPy,
            Some(("word", word)) => interpreter.words.push(word.into()),
            Some(("prefix", prefix)) => interpreter.toolchain.add_prefix(Path::new(prefix)),
            Some(("modules", folder)) => interpreter.toolchain.add_path(Path::new(folder)),
            Some(("variable", setting)) => interpreter.toolchain.add_launchers_variable(setting),
            _ => {}
        }
    }
    if run.end != End::Normal || interpreter.words.is_empty() {
        return Err(tool::broken(python, Language::Python, run).into());
    }
    interpreter.toolchain.add_programs(&interpreter.words[..1]);
    Ok(interpreter)
}

/// Disables Python's `# coding: cp949`, because our copy is UTF-8. Lines keep their numbers.
fn without_coding_line(source: &str) -> String {
    let disable = |(index, line): (usize, &str)| {
        if index < 2 && line.trim_start().starts_with('#') {
            line.replace("coding", "")
        } else {
            line.to_owned()
        }
    };
    source.split_inclusive('\n').enumerate().map(disable).collect()
}
