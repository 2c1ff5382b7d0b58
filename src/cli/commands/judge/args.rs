//! The options of `bishops judge`, and the programs that they name.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use walkdir::WalkDir;

use crate::cli::input;
use crate::cli::runner::{Options, stays_inside};
use crate::cli::terminal::error::{self, Failure, name_of};
use crate::count::MEGABYTE;
use crate::locale::Locale;
use crate::teach::judge::Language;

/// Find out why a program for problem 1799 fails
#[derive(clap::Args)]
#[group(skip)]
// These two describe the files of `--board`, and would otherwise be ignored.
#[command(mut_arg("format", |arg| arg.requires("board")))]
#[command(mut_arg("closed_are_walls", |arg| arg.requires("board")))]
#[command(after_help = "\
This is not a sandbox: a program runs with all your rights. Judge only code that you would run.
Exits 0 if every program is accepted, and 1 if not.

Examples:
  bishops judge my.py
  bishops judge Main.java --board board.txt
  bishops judge homework/ --csv > marks.csv
  bishops judge -- ruby my.rb")]
pub struct Args {
    /// Source files in Python, C, C++, Java, JavaScript or Rust, or folders of them
    #[arg(value_name = "PROGRAM", required_unless_present = "command", conflicts_with = "command")]
    pub programs: Vec<PathBuf>,
    /// Or any command that reads a board from standard input
    #[arg(last = true)]
    pub command: Vec<OsString>,
    /// Print a line of JSON for each program
    #[arg(long, conflicts_with = "csv")]
    pub json: bool,
    /// Print a row of CSV for each program
    #[arg(long)]
    pub csv: bool,
    /// Seconds for each board [default: the contest's limit for the language]
    #[arg(long, value_name = "S", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Megabytes for each board [default: the contest's limit for the language]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..))]
    memory_limit: Option<u64>,
    /// Run only this board; repeat it for more
    #[arg(long, value_name = "FILE")]
    pub board: Vec<PathBuf>,
    /// Also put each board in this file, for a program that reads one
    #[arg(long, value_name = "NAME", value_parser = relative_file)]
    pub input_file: Option<PathBuf>,
    /// Run Python with this command, such as pypy3
    #[arg(long, value_name = "COMMAND", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    python: Option<String>,
    /// Name no mistake, and give no hint and no line that we inferred
    #[arg(long)]
    pub no_hints: bool,
    #[command(flatten)]
    pub rules: input::Rules,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds from 0.001 up, such as 2.5")
}

fn relative_file(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    if stays_inside(&path) {
        Ok(path)
    } else {
        Err("expected a relative path such as input.txt, so that no file of yours is overwritten")
    }
}

/// A source file, or with none the command.
pub struct Submission {
    pub name: String,
    pub file: Option<PathBuf>,
}

impl Args {
    pub fn options(&self) -> Options {
        // Runs are in a scratch folder, so a path to the interpreter must be a whole one.
        let located = |word: &str| match std::path::absolute(word) {
            Ok(path) if Path::new(word).components().count() > 1 && path.is_file() => path.into(),
            _ => OsString::from(word),
        };
        let words = |command: &String| {
            if Path::new(command).is_file() || command.trim().is_empty() {
                vec![located(command)]
            } else {
                command.split_whitespace().map(located).collect()
            }
        };
        Options {
            time: self.time_limit,
            memory: self.memory_limit.map(|megabytes| megabytes.saturating_mul(MEGABYTE)),
            input_file: self.input_file.clone(),
            python: self.python.as_ref().map(words),
        }
    }

    pub fn submissions(&self, locale: Locale) -> Result<Vec<Submission>, Failure> {
        if self.programs.is_empty() {
            let name = self.command.join(OsStr::new(" ")).to_string_lossy().into_owned();
            return Ok(vec![Submission { name, file: None }]);
        }
        let of_file = |file: PathBuf| Submission {
            name: file.to_string_lossy().into_owned(),
            file: Some(file),
        };
        Ok(self.files(locale)?.into_iter().map(of_file).collect())
    }

    /// The files named, and the source files in the folders named, at any depth.
    fn files(&self, locale: Locale) -> Result<Vec<PathBuf>, Failure> {
        let mut files = Vec::new();
        for path in &self.programs {
            if !path.is_dir() {
                files.push(path.clone());
                continue;
            }
            let all = files_under(path)
                .map_err(|error| Failure::new(locale.cannot_open(name_of(path), error)))?;
            let (sources, others): (Vec<_>, Vec<_>) =
                all.into_iter().partition(|file| Language::of_file(file).is_some());
            if sources.is_empty() {
                return Err(Failure::new(locale.no_source_in(name_of(path)))
                    .with_help(locale.known_languages()));
            }
            if let Some(first) = others.first() {
                error::note(&locale.skipped_files(others.len(), name_of(first)), locale);
            }
            files.extend(sources);
        }
        Ok(files)
    }
}

/// In order, without what is hidden or what tools leave behind. Links to folders are not followed.
fn files_under(folder: &Path) -> walkdir::Result<Vec<PathBuf>> {
    const LITTER: [&str; 3] = ["__MACOSX", "__pycache__", "node_modules"];
    let is_litter = |name: &str| name.starts_with('.') || LITTER.contains(&name);
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    entries
        .filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy()))
        .filter(|entry| !entry.as_ref().is_ok_and(|entry| entry.file_type().is_dir()))
        .map(|entry| Ok(entry?.into_path()))
        .collect()
}
