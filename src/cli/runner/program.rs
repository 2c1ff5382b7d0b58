//! A program, built once, that runs on boards in scratch folders.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;
use std::{fs, io};

use tempfile::TempDir;

use super::build::{self, Build};
use super::folder::{self, RunFolder};
use super::warm::Pool;
use super::{Problem, process};
use crate::cli::lang;
use crate::count::MEGABYTE;
use crate::locale::Localize;
use crate::teach::judge::{End, Language, Limits, Run, Runner, Source, Start};
use crate::{Board, threads};

/// Bytes added to the memory limit for sanitizers and for our own scripts.
const SPARE_MEMORY: u64 = 1024 * MEGABYTE;

/// What the user has said about running.
pub struct Options {
    pub time: Option<Duration>,
    pub memory: Option<u64>,
    /// A relative path at which the program finds its board, besides standard input.
    pub input_file: Option<PathBuf>,
    pub python: Option<Vec<OsString>>,
}

impl Options {
    pub(super) fn limits(&self, language: Option<Language>) -> Limits {
        let contest = Language::limits(language);
        Limits {
            time: self.time.unwrap_or(contest.time),
            memory: self.memory.unwrap_or(contest.memory),
        }
    }
}

pub struct Program<'a> {
    pub limits: Limits,
    /// Called at the start of each run.
    pub on_run: &'a (dyn Fn() + Sync),
    /// Called before a run that may take the whole time limit.
    pub on_long_run: &'a (dyn Fn(Duration) + Sync),
    /// How many boards it may run at once.
    pub threads: &'a (dyn Fn() -> usize + Sync),
    options: &'a Options,
    longest_run: Mutex<Duration>,
    source: Option<Source>,
    build: Build,
    /// These are built when they are first needed. A replacement is found by its text.
    checked: OnceLock<Option<Build>>,
    replacements: Mutex<BTreeMap<String, Option<Build>>>,
    // Dropped in this order, so that nothing runs while the folder is removed.
    warm: Option<Pool>,
    scratch: TempDir,
}

impl<'a> Program<'a> {
    /// A command as it was typed. It runs in the user's folder, unless it needs an input file.
    pub fn of_command(words: &[OsString], options: &'a Options) -> io::Result<Self> {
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
        Ok(Self {
            limits: options.limits(language),
            on_run: &|| {},
            on_long_run: &|_| {},
            threads: &threads::cores,
            options,
            longest_run: Mutex::default(),
            source: None,
            build: Build { command, language, ..Build::default() },
            checked: OnceLock::new(),
            replacements: Mutex::default(),
            warm: None,
            scratch: tempfile::Builder::new().prefix("bishops-").tempdir()?,
        })
    }

    pub fn of_source(source: Source, options: &'a Options) -> Result<Self, Problem> {
        let program = Self::of_command(&[], options)?;
        let build = Build::new(&source, program.scratch.path(), options)?;
        Ok(Self {
            limits: options.limits(build.language),
            source: Some(Source { language: build.language.unwrap_or(source.language), ..source }),
            warm: Pool::new(&build, options.input_file.as_deref(), program.scratch.path())?,
            build,
            ..program
        })
    }

    /// The C++ standard that built it, 14 or 20, if C++17 did not.
    pub fn standard(&self) -> Option<u8> {
        self.build.standard
    }

    /// `None` for a command.
    pub fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    /// The time of the slowest run on a board that came to its own end.
    pub fn longest_run(&self) -> Duration {
        *threads::lock(&self.longest_run)
    }

    fn note_time(&self, run: &Run) {
        if run.end != End::OutOfTime {
            let mut longest = threads::lock(&self.longest_run);
            *longest = run.time.max(*longest);
        }
    }

    /// `text`, built in place of the source. `None` if it does not compile.
    fn replacement(&self, text: &str) -> io::Result<Option<Build>> {
        let Some(source) = &self.source else { return Ok(None) };
        let mut builds = threads::lock(&self.replacements);
        if !builds.contains_key(text) {
            let source = Source { text: text.to_owned(), ..source.clone() };
            let folder = tempfile::tempdir_in(&self.scratch)?.keep();
            let build = Problem::ignore(Build::new(&source, &folder, self.options))?;
            builds.insert(source.text, build);
        }
        Ok(builds[text].clone())
    }

    /// A folder with the board in it, and in the files that the user or `file` ask for.
    fn folder_for(&self, board: &Board, file: Option<&Path>) -> io::Result<RunFolder> {
        let files: Vec<&Path> =
            self.options.input_file.as_deref().into_iter().chain(file).collect();
        RunFolder::new(self.scratch.path(), &board.to_string(), &files)
    }

    fn run_cold(&self, board: &Board, time: Duration) -> io::Result<Run> {
        let (folder, limits) = (self.folder_for(board, None)?, Limits { time, ..self.limits });
        self.run_build(&self.build, build::command, folder, limits)
            .inspect(|run| self.note_time(run))
    }

    fn run_warm(&self, board: &Board, time: Duration) -> io::Result<Run> {
        let (Some(pool), Some(source)) = (&self.warm, &self.source) else {
            return self.run_cold(board, time);
        };
        let run = pool.run(&board.to_string(), &source.name, Limits { time, ..self.limits })?;
        let Some(run) = run else { return self.run_cold(board, time) };
        (self.on_run)();
        self.note_time(&run);
        Ok(run)
    }

    fn run_build(
        &self,
        build: &Build,
        command_of: fn(&[OsString]) -> Command,
        mut folder: RunFolder,
        limits: Limits,
    ) -> io::Result<Run> {
        (self.on_run)();
        if let Some(script) = build.script() {
            folder.add_copy(script)?;
        }
        let mut command = match &build.copy {
            None if folder.has_files() => command_of(&from_anywhere(&build.command)?),
            _ => command_of(&build.command),
        };
        if build.copy.is_some() || folder.has_files() {
            command.current_dir(&folder.place);
        }
        let run = process::run(&mut command, folder.input()?.into(), folder.root.path(), limits)
            .map_err(|error| match error.kind() {
                io::ErrorKind::Interrupted => error,
                _ => io::Error::other(format!(
                    "{}: {}",
                    build.command[0].display(),
                    error.localize(lang::current())
                )),
            })?;
        let name = self.source().map_or("", |source| &source.name);
        let in_users_terms = |text| build.in_users_terms(text, name, &folder.place);
        let (output, errors) = (in_users_terms(&run.output), in_users_terms(&run.errors));
        Ok(Run { output, errors, written: folder.written(), ..run })
    }

    fn with_spare_memory(&self, time: Duration) -> Limits {
        Limits { time, memory: self.limits.memory.saturating_add(SPARE_MEMORY) }
    }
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

impl Runner for Program<'_> {
    async fn run(&self, board: &Board, time: Duration) -> io::Result<Run> {
        self.run_cold(board, time)
    }

    async fn run_until(
        &self,
        boards: impl Iterator<Item = Board> + Send,
        time: Duration,
        start: Start,
        is_enough: impl FnMut(&Board, &Run) -> bool + Send,
    ) -> io::Result<Vec<(Board, Run)>> {
        let (runs, is_enough) = (Mutex::new(BTreeMap::new()), Mutex::new(is_enough));
        let is_over = AtomicBool::new(false);
        let jobs = boards.take_while(|_| !is_over.load(Relaxed)).enumerate().fuse();
        threads::share((self.threads)(), jobs, |(place, board), (): &mut ()| {
            let run = match start {
                Start::Cold => self.run_cold(&board, time),
                Start::Warm => self.run_warm(&board, time),
            };
            let is_last = run.as_ref().map_or(true, |run| threads::lock(&is_enough)(&board, run));
            is_over.fetch_or(is_last, Relaxed);
            threads::lock(&runs).insert(place, run.map(|run| (board, run)));
        });
        std::mem::take(&mut *threads::lock(&runs)).into_values().collect()
    }

    fn expect_long_run(&self, limit: Duration) {
        (self.on_long_run)(limit);
    }

    async fn run_checked(&self, board: &Board, time: Duration) -> io::Result<Option<Run>> {
        if self.checked.get().is_none() {
            let _ = self.checked.set(self.build.checked()?);
        }
        let Some(Some(checked)) = self.checked.get() else { return Ok(None) };
        let (folder, limits) = (self.folder_for(board, None)?, self.with_spare_memory(time));
        self.run_build(checked, build::checked_command, folder, limits).map(Some)
    }

    async fn run_with_file(
        &self,
        board: &Board,
        time: Duration,
        file: &str,
        source: Option<&str>,
    ) -> io::Result<Option<Run>> {
        // The name is a guess from the program's text, and may be one that no file can have.
        let file = Some(Path::new(file)).filter(|file| folder::stays_inside(file));
        let Some(Ok(folder)) = file.map(|file| self.folder_for(board, Some(file))) else {
            return Ok(None);
        };
        let build = match source {
            Some(text) => self.replacement(text)?,
            None => Some(self.build.clone()),
        };
        let limits = Limits { time, ..self.limits };
        build.map(|build| self.run_build(&build, build::command, folder, limits)).transpose()
    }

    async fn run_python(
        &self,
        script: &str,
        input: &str,
        time: Duration,
    ) -> io::Result<Option<Run>> {
        let language = self.source().map(|source| source.language);
        if !matches!(language, Some(Language::Python | Language::PyPy)) {
            return Ok(None);
        }
        let folder = RunFolder::new(self.scratch.path(), input, &[])?;
        let file = folder.root.path().join("script.py");
        fs::write(&file, script)?;
        let mut command = build::command(&self.build.tool);
        command.arg(file).current_dir(&folder.place);
        let limits = self.with_spare_memory(time);
        process::run(&mut command, folder.input()?.into(), folder.root.path(), limits).map(Some)
    }
}
