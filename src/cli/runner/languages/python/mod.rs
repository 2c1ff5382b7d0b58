//! Python, in CPython or PyPy.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{Builder, Order, tool};
use crate::cli::runner::build::{Build, CommandLine, command, words};
use crate::cli::runner::confinement::{self, Toolchain};
use crate::locale::Locale;
use crate::teach::judge::{BuildError, End, Language};

const IDENTIFY: &str = include_str!("identify.py");

/// An interpreter, as it describes itself.
struct Interpreter {
    language: Language,
    /// Its own path, and the options that it was started with.
    words: CommandLine,
    toolchain: Toolchain,
}

pub struct Python;

impl Builder for Python {
    /// With the interpreter that the user has chosen, or else the first that works.
    fn build(&self, order: Order) -> Result<Build, BuildError> {
        let Order { folder, python: chosen, .. } = order;
        let usual = ["python3", "python", "py"].map(words);
        let candidates = chosen.map_or(&usual[..], std::slice::from_ref);
        let python = tool::first_working(candidates, |candidate| identify(candidate, folder))?;
        // Calling the interpreter directly skips a version manager's script, which is most of a run's
        // time, and which needs more than a confined program may have.
        let words = match chosen {
            Some(chosen) if !confinement::is_available() => chosen.clone(),
            _ => python.words,
        };
        let build = compile(words, &python.toolchain, order)?;
        Ok(Build { language: Some(python.language), ..build })
    }

    fn like(&self, own: &Build, order: Order) -> Result<Build, BuildError> {
        compile(own.tool.clone(), &own.toolchain, order)
    }

    fn quick(&self, own: &Build, order: Order) -> Result<Build, BuildError> {
        unchecked(own.tool.clone(), &own.toolchain, order)
    }

    /// It forks, which Windows cannot.
    fn driver(&self, _: &Build, folder: &Path) -> io::Result<Option<PathBuf>> {
        if !cfg!(unix) {
            return Ok(None);
        }
        let driver = folder.join("driver.py");
        fs::write(
            folder.join("run_script.py"),
            include_str!("../../../../teach/languages/python/run_script.py"),
        )?;
        fs::write(&driver, include_str!("driver.py"))?;
        Ok(Some(driver))
    }

    fn how_to_install(&self, locale: Locale) -> String {
        locale.install_python()
    }
}

fn compile(python: CommandLine, toolchain: &Toolchain, order: Order) -> Result<Build, BuildError> {
    let Order { source, folder, .. } = order;
    let check = [python.clone(), words("-m py_compile main.py")].concat();
    let (build, copy) = (unchecked(python, toolchain, order)?, folder.join("main.py"));
    let time = tool::compile(&check, toolchain, &copy, source)
        .map_err(|error| tool::blame(error, &check, toolchain, &copy, "", source))?;
    Ok(Build { time, ..build })
}

/// Without a look at its syntax, which costs a start of Python.
fn unchecked(
    python: CommandLine,
    toolchain: &Toolchain,
    order: Order,
) -> Result<Build, BuildError> {
    let Order { source, folder, .. } = order;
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

texts! {
    install_python() {
        "install Python 3 from https://www.python.org, or name an interpreter with --python",
        "https://www.python.org 사이트에서 Python 3을 설치하거나, --python으로 인터프리터를 지정하세요"
    }
}
