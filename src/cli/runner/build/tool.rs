//! Runs compilers and interpreters, and tells their own faults from the learner's.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, io};

use super::{CommandLine, command, renamed};
use crate::cli::runner::{End, Exit, Language, Limits, Obstacle, Problem, Run, process};
use crate::count::MEGABYTE;
use crate::teach::judge::Source;

const LIMITS: Limits = Limits { time: Duration::from_secs(60), memory: 4096 * MEGABYTE };

/// Runs a tool, with its streams and temporary files under `folder`.
pub fn run(command: &mut Command, folder: &Path, language: Language) -> Result<Run, Problem> {
    let tool = command.get_program().to_string_lossy().into_owned();
    let streams = tempfile::tempdir_in(folder)?;
    let run =
        process::run(command.env("TMPDIR", streams.path()), Stdio::null(), streams.path(), LIMITS);
    run.map_err(|error| match error.kind() {
        io::ErrorKind::Interrupted => error.into(),
        io::ErrorKind::NotFound => Obstacle::Missing { tool, language }.into(),
        _ => {
            let run = Box::new(Run { errors: error.to_string(), ..Run::default() });
            Obstacle::Broken { tool, language, run }.into()
        }
    })
}

/// Runs a tool in `folder` on a job that no working one can fail.
pub fn must_succeed(words: &[OsString], folder: &Path, language: Language) -> Result<(), Problem> {
    let run = run(command(words).current_dir(folder), folder, language)?;
    if run.end == End::Normal { Ok(()) } else { Err(broken(words, language, run)) }
}

pub fn broken(words: &[OsString], language: Language, run: Run) -> Problem {
    let tool = words[0].to_string_lossy().into_owned();
    Obstacle::Broken { tool, language, run: Box::new(run) }.into()
}

/// Runs the command `words` beside `copy`, the file that it compiles.
pub fn compile(words: &[OsString], copy: &Path, source: &Source) -> Result<(), Problem> {
    let folder = copy.parent().unwrap_or(copy);
    let run = run(command(words).current_dir(folder), folder, source.language)?;
    match run.end {
        End::Normal => Ok(()),
        // Every tool rejects a source with 1, but clang passes on the number of an error of
        // Microsoft's linker. GCC also ends with 1 when a signal kills one of its parts.
        End::Crashed(Exit::Code(1 | 1000..2000)) if !run.errors.contains("signal terminated") => {
            let message = renamed(&(run.errors + &run.output), copy, &source.name);
            Err(Problem::DoesNotCompile { source: source.clone(), message })
        }
        _ => Err(broken(words, source.language, run)),
    }
}

/// The problem to report when the command `words` has rejected `copy`. The learner is blamed only
/// if it accepts the right program `trivial` in that file.
pub fn blame(problem: Problem, words: &[OsString], copy: &Path, trivial: &str) -> Problem {
    let Problem::DoesNotCompile { source, .. } = &problem else { return problem };
    let written = fs::write(copy, trivial).map_err(Problem::from);
    let folder = copy.parent().unwrap_or(copy);
    written.and_then(|()| must_succeed(words, folder, source.language)).err().unwrap_or(problem)
}

/// Tries each of `tools` until one is installed and works. If none does, a broken one is reported
/// before a missing one.
pub fn first_working<T>(
    tools: &[CommandLine],
    attempt: impl Fn(&CommandLine) -> Result<T, Problem>,
) -> Result<T, Problem> {
    let mut obstacles = Vec::new();
    for tool in tools {
        match attempt(tool) {
            Err(Problem::CannotJudge(obstacle)) => obstacles.push(obstacle),
            result => return result,
        }
    }
    let is_missing = |obstacle: &Obstacle| matches!(obstacle, Obstacle::Missing { .. });
    Err(obstacles.into_iter().min_by_key(is_missing).expect("a tool was tried").into())
}
