//! A program, built once, that runs jobs in scratch folders.

use std::ffi::OsString;
use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::build::{self, Build};
use super::folder::RunFolder;
use super::process;
use super::warm::Pool;
use crate::cli::lang;
use crate::count::MEGABYTE;
use crate::locale::Localize;
use crate::teach::judge::streams::FILES_LIMIT;
use crate::teach::judge::{Job, Language, Limits, Run, Start};

/// Bytes added to the memory limit of a checked build.
const MEMORY_FOR_CHECKS: u64 = 1024 * MEGABYTE;

pub struct Program {
    pub(super) build: Build,
    /// What the user calls its source file.
    name: String,
    // Dropped in this order, so that nothing runs while the folder is removed.
    warm: Option<Pool>,
    scratch: TempDir,
}

impl Program {
    pub(super) fn scratch_folder() -> io::Result<TempDir> {
        tempfile::Builder::new().prefix("bishops-").tempdir()
    }

    pub(super) fn new(build: Build, name: &str, scratch: TempDir) -> io::Result<Self> {
        let warm = Pool::new(&build, scratch.path())?;
        Ok(Self { build, name: name.to_owned(), warm, scratch })
    }

    /// A command as it was typed. It runs in the user's folder, unless it needs an input file.
    pub fn of_command(words: &[OsString]) -> io::Result<Self> {
        let language = words.first().and_then(|program| Language::of_interpreter(program));
        let mut command = words.to_vec();
        // Windows' own shell looks in the current folder first, but `Command` does not.
        if cfg!(windows)
            && let Some(program) = command.first_mut()
            && [PathBuf::from(&program), Path::new(program).with_extension("exe")]
                .iter()
                .any(|path| path.is_file() && path.extension().is_some())
        {
            *program = std::path::absolute(&program)?.into();
        }
        Self::new(Build { command, language, ..Build::default() }, "", Self::scratch_folder()?)
    }

    pub fn language(&self) -> Option<Language> {
        self.build.language
    }

    pub(super) fn run(&self, job: &Job<impl Display>) -> io::Result<Run> {
        let input = job.input.to_string();
        if let (Start::Warm, Some(pool)) = (job.start, &self.warm)
            && let Some(run) = pool.run(&input, &job.files, &self.name, job.limits)?
        {
            return Ok(job.finish(run));
        }
        Ok(job.finish(self.run_cold(&input, &job.files, job.limits)?))
    }

    fn run_cold(&self, input: &str, files: &[String], mut limits: Limits) -> io::Result<Run> {
        let build = &self.build;
        let mut folder = RunFolder::new(self.scratch.path(), input, files)?;
        if let Some(script) = build.script() {
            folder.add_copy(script)?;
        }
        let (mut command, room) = if build.copy.is_some() {
            (build.confined(&build.command, &folder)?, FILES_LIMIT)
        } else {
            (users_command(&build.command, &folder)?, u64::MAX)
        };
        if build.is_checked {
            build.prepare_for_checks(&mut command);
            limits.memory = limits.memory.saturating_add(MEMORY_FOR_CHECKS);
        }
        let input = folder.input()?.into();
        let run = process::run(&mut command, input, folder.root.path(), limits, room).map_err(
            |error| match error.kind() {
                io::ErrorKind::Interrupted => error,
                _ => io::Error::other(format!(
                    "{}: {}",
                    build.command[0].display(),
                    error.localize(lang::current())
                )),
            },
        )?;
        let in_users_terms = |text| build.in_users_terms(text, &self.name, &folder.place);
        let (output, errors) = (in_users_terms(run.output), in_users_terms(run.errors));
        Ok(Run { output, errors, written: folder.written(), ..run })
    }
}

/// A command that the user typed. It runs in `folder` only if it needs the files there.
fn users_command(words: &[OsString], folder: &RunFolder) -> io::Result<Command> {
    if !folder.has_files() {
        return Ok(build::users_command(words));
    }
    let mut command = build::users_command(&from_anywhere(words)?);
    command.current_dir(&folder.place);
    Ok(command)
}

/// A command with its paths made whole, so that it can run in another folder.
fn from_anywhere(words: &[OsString]) -> io::Result<Vec<OsString>> {
    let located = |(at, word): (usize, &OsString)| {
        let is_a_path = at > 0 || Path::new(word).components().count() > 1;
        let moves = is_a_path && Path::new(word).exists();
        if moves { std::path::absolute(word).map(OsString::from) } else { Ok(word.clone()) }
    };
    words.iter().enumerate().map(located).collect()
}
