//! A program, built once, that runs on boards in scratch folders.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use tempfile::TempDir;

use super::build::{self, Builder, Problem};
use super::{process, source};
use crate::cli::runner::platform::Orphans;
use crate::teach::judge::report::is_absolute;
use crate::teach::judge::{Language, Limits, PROBE_TIME_LIMIT, Run, Runner, Start};
use crate::{Board, threads};

/// What the user has said about running.
pub struct Options {
    pub time: Option<Duration>,
    pub memory: Option<u64>,
    /// A relative path at which the program finds its board, besides standard input.
    pub input_file: Option<PathBuf>,
    pub python: Option<Vec<OsString>>,
}

pub struct Program<'a> {
    pub language: Option<Language>,
    pub limits: Limits,
    /// Called at the start of each run.
    pub on_run: &'a (dyn Fn() + Sync),
    options: &'a Options,
    command: Vec<OsString>,
    source: Option<Source>,
    // Dropped in this order, so that nothing runs while the folder is removed.
    _orphans: Orphans,
    scratch: TempDir,
}

struct Source {
    text: String,
    /// What it is called in the scratch folder, and what the user calls it.
    copy: String,
    name: String,
}

impl Options {
    fn limits(&self, language: Option<Language>) -> Limits {
        let contest = Language::limits(language);
        Limits {
            time: self.time.unwrap_or(contest.time),
            memory: self.memory.unwrap_or(contest.memory),
        }
    }
}

impl<'a> Program<'a> {
    /// A command as it was typed. It runs in the user's folder, unless it needs an input file.
    pub fn of_command(words: &[OsString], options: &'a Options) -> io::Result<Self> {
        let from_anywhere = |(at, word): (usize, &OsString)| {
            let is_a_path = at > 0 || Path::new(word).components().count() > 1;
            let moves = options.input_file.is_some() && is_a_path && Path::new(word).exists();
            if moves { std::path::absolute(word).map(OsString::from) } else { Ok(word.clone()) }
        };
        let language = words.first().and_then(|program| Language::of_interpreter(program));
        Ok(Self {
            language,
            limits: options.limits(language),
            on_run: &|| {},
            options,
            command: words.iter().enumerate().map(from_anywhere).collect::<io::Result<_>>()?,
            source: None,
            _orphans: Orphans::adopt(),
            scratch: tempfile::Builder::new().prefix("bishops-").tempdir()?,
        })
    }

    /// Builds a copy of a source file. Messages call it `name`.
    pub fn of_file(path: &Path, name: &str, options: &'a Options) -> Result<Self, Problem> {
        fs::metadata(path)?;
        let language = Language::of_file(path).ok_or(Problem::UnknownLanguage)?;
        let text = source::decode(&fs::read(path)?);
        let mut program = Self::of_command(&[], options)?;
        let mut builder =
            Builder { folder: program.scratch.path(), source: &text, file: String::new() };
        let built = match language {
            Language::Python | Language::PyPy => builder.python(options.python.as_ref()),
            Language::Java => {
                builder.java(options.limits(Some(language))).map(|words| (words, language))
            }
            Language::JavaScript => builder
                .javascript(path.extension().is_some_and(|end| end == "mjs"))
                .map(|words| (words, language)),
            Language::C | Language::Cpp | Language::Rust => {
                builder.native(language).map(|words| (words, language))
            }
        };
        let copy = builder.file;
        program.source = Some(Source { text, copy, name: name.to_owned() });
        match built {
            Ok((command, language)) => Ok(Self {
                command,
                language: Some(language),
                limits: options.limits(Some(language)),
                ..program
            }),
            Err(Problem::DoesNotCompile(message)) => Err(Problem::DoesNotCompile(
                program.in_users_terms(&message, program.scratch.path()),
            )),
            Err(problem) => Err(problem),
        }
    }

    /// The file that the program wants, given a run without it: one that its errors name, or one in
    /// its source whose presence changes what it does.
    pub fn wanted_file(&self, board: &Board, without: &Run) -> io::Result<Option<String>> {
        let is_about_a_file = |line: &&str| line.to_lowercase().contains("no such file");
        if let Some(name) =
            without.errors.lines().filter(is_about_a_file).find_map(source::input_file_in)
        {
            return Ok(Some(name));
        }
        let Some(name) =
            self.source.as_ref().and_then(|source| source::input_file_in(&source.text))
        else {
            return Ok(None);
        };
        // As in `__dirname + "/input.txt"`.
        let relative = name.strip_prefix('/').filter(|rest| !rest.contains('/')).unwrap_or(&name);
        if is_absolute(relative) {
            return Ok(Some(name));
        }
        let with = self.run_with(
            board,
            PROBE_TIME_LIMIT.max(2 * without.time),
            Some(Path::new(relative)),
        )?;
        Ok(((with.end, &with.output) != (without.end, &without.output))
            .then(|| relative.to_owned()))
    }

    /// A message that names the user's file in place of our copy in `folder`.
    fn in_users_terms(&self, message: &str, folder: &Path) -> String {
        let Some(Source { copy, name, .. }) = &self.source else { return message.to_owned() };
        message.replace(&*folder.join("").to_string_lossy(), "").replace(copy, name)
    }

    fn run_with(&self, board: &Board, time: Duration, file: Option<&Path>) -> io::Result<Run> {
        (self.on_run)();
        // Each run has a folder of its own, so that no run sees the files of another.
        let folder = tempfile::tempdir_in(&self.scratch)?;
        let (input, text) = (folder.path().join("stdin"), board.to_string());
        fs::write(&input, &text)?;

        // Deep enough that a path such as `../input.txt` stays inside.
        let ups = file
            .iter()
            .flat_map(|file| file.components())
            .filter(|&part| part == Component::ParentDir)
            .count();
        let place = folder.path().join(PathBuf::from_iter(vec!["work"; ups + 1]));
        let mut command = build::command(&self.command);
        if self.source.is_some() || file.is_some() {
            fs::create_dir_all(&place)?;
            command.current_dir(&place);
        }
        if let Some(file) = file.map(|file| place.join(file)) {
            fs::create_dir_all(file.parent().unwrap_or(&place))?;
            fs::write(file, &text)?;
        }
        // A script runs from there too, since some look for their input beside themselves.
        if let Some(Source { copy, .. }) = self
            .source
            .as_ref()
            .filter(|source| self.command.last() == Some(&(&source.copy).into()))
        {
            fs::copy(self.scratch.path().join(copy), place.join(copy))?;
        }

        let run = process::run(
            &mut command,
            File::open(input)?.into(),
            folder.path(),
            Limits { time, ..self.limits },
        );
        let run = run.map_err(|error| {
            io::Error::new(error.kind(), format!("{}: {error}", self.command[0].display()))
        })?;
        Ok(Run { errors: self.in_users_terms(&run.errors, &place), ..run })
    }
}

impl Runner for Program<'_> {
    async fn run(&self, board: &Board, time: Duration) -> io::Result<Run> {
        self.run_with(board, time, self.options.input_file.as_deref())
    }

    /// On all cores.
    async fn run_until(
        &self,
        boards: impl Iterator<Item = Board> + Send,
        time: Duration,
        _start: Start,
        is_enough: impl FnMut(&Board, &Run) -> bool + Send,
    ) -> io::Result<Vec<(Board, Run)>> {
        let (runs, is_enough) = (Mutex::new(BTreeMap::new()), Mutex::new(is_enough));
        let is_over = AtomicBool::new(false);
        let jobs = boards.take_while(|_| !is_over.load(Relaxed)).enumerate().fuse();
        threads::share(threads::cores(), jobs, |(place, board), (): &mut ()| {
            let run = self.run_with(&board, time, self.options.input_file.as_deref());
            let is_last = run.as_ref().map_or(true, |run| threads::lock(&is_enough)(&board, run));
            is_over.fetch_or(is_last, Relaxed);
            threads::lock(&runs).insert(place, run.map(|run| (board, run)));
        });
        std::mem::take(&mut *threads::lock(&runs)).into_values().collect()
    }
}
