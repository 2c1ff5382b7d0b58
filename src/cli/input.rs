//! The options of every command that reads a board, and the opening of its file.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::lang::text;
use super::suggest;
use super::terminal::error::{self, Failure};
use crate::locale::{Locale, Localize};
use crate::read::error::Reason;
use crate::teach::judge::Language;
use crate::{Board, Colour, Format, ReadError, Reader};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(help = text(
        "The board; standard input if absent or `-`",
        "체스판 파일. 생략하거나 `-`를 적으면 표준 입력을 읽습니다"
    ))]
    #[arg(default_value = "-", hide_default_value = true)]
    pub file: PathBuf,
    #[command(flatten)]
    pub rules: Rules,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Rules {
    #[arg(help = text("How the board is written", "체스판의 입력 형식"))]
    #[arg(long, default_value = "grid", display_order = 90)]
    format: FormatName,
    #[arg(help = text(
        "Read closed squares (`0`, `#`) as walls, which stop attacks",
        "놓을 수 없는 칸(`0`, `#`)을 공격을 막는 벽으로 읽습니다"
    ))]
    #[arg(long, display_order = 91)]
    closed_are_walls: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum FormatName {
    Grid,
    #[value(name = "boj-2570")]
    Boj2570,
    Algospot,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ColourName {
    Light,
    Dark,
}

impl From<ColourName> for Colour {
    fn from(name: ColourName) -> Self {
        match name {
            ColourName::Light => Self::Light,
            ColourName::Dark => Self::Dark,
        }
    }
}

/// The boards of one file. Notes are printed as they come up.
pub struct Boards {
    name: String,
    reader: Reader<'static>,
    locale: Locale,
    /// What to suggest for a board past the limit of [`Self::up_to`].
    if_too_large: Option<String>,
}

impl Args {
    pub fn open(&self, locale: Locale) -> Result<Boards, Failure> {
        self.rules.open(&self.file, locale)
    }

    /// The file's name without its folders, for a page or a picture that others will see.
    pub fn title(&self) -> Option<String> {
        let name = self.file.file_name().filter(|_| !is_standard_input(&self.file))?;
        Some(error::name_of(Path::new(name)))
    }
}

impl Rules {
    pub fn open(&self, path: &Path, locale: Locale) -> Result<Boards, Failure> {
        let (name, file) = open(path, locale)?;
        let mut reader = if file.is_terminal() {
            let key = if cfg!(windows) { "Ctrl-Z Enter" } else { "Ctrl-D" };
            error::note(&locale.type_a_board(key), locale);
            // On Windows only `stdin` reads a console as UTF-8.
            if is_standard_input(path) { Reader::new(io::stdin()) } else { Reader::new(file) }
                .typed()
        } else {
            Reader::from_file(file)
        };
        reader = reader.format(match self.format {
            FormatName::Grid => Format::Grid,
            FormatName::Boj2570 => Format::Boj2570,
            FormatName::Algospot => Format::Algospot,
        });
        if self.closed_are_walls {
            reader = reader.closed_are_walls();
        }
        Ok(Boards { name, reader, locale, if_too_large: None })
    }
}

impl Boards {
    /// Refuses a board with a side longer than `limit`, without reading the rest of it.
    pub fn up_to(self, limit: usize) -> Self {
        Self { reader: self.reader.longest_side(limit), ..self }
    }

    pub fn if_too_large(self, help: String) -> Self {
        Self { if_too_large: Some(help), ..self }
    }

    /// The board, for a command that refuses a second.
    pub fn only(&mut self) -> Result<Board, Failure> {
        let board = self.reader.only_board();
        self.report(board)
    }

    fn report(&mut self, board: Result<Board, ReadError>) -> Result<Board, Failure> {
        for note in self.reader.take_notes() {
            error::note(&note.0.localize(self.locale), self.locale);
        }
        board.map_err(|error| {
            let is_too_large = matches!(error.0.cause, Reason::LongSide { .. });
            let failure = Failure::of_input(&self.name, error, self.locale);
            if let Some(help) = self.if_too_large.as_ref().filter(|_| is_too_large) {
                return failure.with_help(help);
            }
            if Language::of_file(Path::new(&self.name)).is_none() {
                return failure;
            }
            let command = suggest::command("judge", &suggest::word(&self.name));
            failure.with_help(self.locale.is_source_code(command))
        })
    }
}

impl Iterator for Boards {
    type Item = Result<Board, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        let board = self.reader.next()?;
        Some(self.report(board))
    }
}

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// Refuses a board and a solution that would both come from standard input.
pub fn check_not_both(board: &Path, solution: &Path, locale: Locale) -> Result<(), Failure> {
    if is_standard_input(board) && is_standard_input(solution) {
        return Err(Failure::new(locale.both_from_standard_input()));
    }
    Ok(())
}

/// Opens a file or, for `-`, standard input, and gives its name for messages.
pub fn open(path: &Path, locale: Locale) -> Result<(String, File), Failure> {
    let (name, file) = if is_standard_input(path) {
        // So `bishops < board.txt` is as fast as `bishops board.txt`.
        ("<stdin>".to_owned(), as_file(io::stdin()))
    } else {
        (error::name_of(path), File::open(path))
    };
    let message = match file {
        _ if path.is_dir() && !is_standard_input(path) => locale.is_a_folder(name),
        Ok(file) => return Ok((name, file)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => locale.no_such_file(name),
        Err(error) => locale.cannot_open(name, error.localize(locale)),
    };
    Err(Failure::new(message))
}

/// A standard stream as a `File`, which has none of the stream's own buffering.
#[cfg(not(windows))]
pub fn as_file(stream: impl std::os::fd::AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}

#[cfg(windows)]
pub fn as_file(stream: impl std::os::windows::io::AsHandle) -> io::Result<File> {
    stream.as_handle().try_clone_to_owned().map(File::from)
}
