//! Errors and notes, on standard error.

use std::io::{self, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::ReadError;
use crate::locale::{Locale, Localize};
use crate::read::error::{Fault, Place};

const ERROR: Style = AnsiColor::Red.on_default().bold();
const FRAME: Style = AnsiColor::Blue.on_default().bold();
const ASIDE: Style = AnsiColor::Cyan.on_default().bold();

/// Why a command stops early.
pub enum Failure {
    /// Whoever read the output has seen enough.
    ClosedPipe,
    Error(Box<Error>),
}

#[derive(Default)]
pub struct Error {
    message: String,
    file: Option<String>,
    /// The place in `file`, and what was expected there.
    place: Option<(Place, String)>,
    help: Option<String>,
}

impl Failure {
    pub fn new(message: impl ToString) -> Self {
        Self::Error(Box::new(Error { message: message.to_string(), ..Error::default() }))
    }

    pub fn with_help(mut self, help: impl ToString) -> Self {
        if let Self::Error(error) = &mut self {
            error.help = Some(help.to_string());
        }
        self
    }

    pub fn of_input(file: &str, error: ReadError, locale: Locale) -> Self {
        let Fault { cause, place, hint } = *error.0;
        Self::Error(Box::new(Error {
            message: cause.localize(locale),
            file: Some(file.to_owned()),
            place: place.map(|place| (place, cause.expected(locale))),
            help: hint.map(|hint| hint.localize(locale)),
        }))
    }
}

/// `?` on a write to standard output. Errors of other files are given their file's name by hand.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(format!("cannot write the output: {error}")),
        }
    }
}

impl Error {
    pub fn print(&self, locale: Locale) {
        let label = locale.error();
        let mut text = format!("{ERROR}{label}:{ERROR:#} {}\n", printable(&self.message));
        match (&self.file, &self.place) {
            (Some(file), Some((place, expected))) => text += &excerpt(file, place, expected),
            (Some(file), None) => text += &format!(" {FRAME}-->{FRAME:#} {file}\n"),
            (None, _) => {}
        }
        if let Some(help) = &self.help {
            text += &format!("{ASIDE}{}:{ASIDE:#} {}\n", locale.help(), printable(help));
        }
        to_standard_error(&text);
    }
}

fn excerpt(file: &str, place: &Place, expected: &str) -> String {
    let Place { line, column, .. } = *place;
    let cut = if place.before.chars().count() + 1 < column { "…" } else { "" };
    let (before, after) = (cut.to_owned() + &printable(&place.before), printable(&place.after));
    let (margin, indent) = (" ".repeat(line.to_string().len()), " ".repeat(before.width()));
    let (shown, pointer) = (format!(" {before}{after}"), format!("^ {expected}"));
    let (shown, pointer) = (shown.trim_end(), pointer.trim_end());
    format!(
        "{margin}{FRAME}-->{FRAME:#} {file}:{line}:{column}\n\
         {margin} {FRAME}|{FRAME:#}\n\
         {FRAME}{line} |{FRAME:#}{shown}\n\
         {margin} {FRAME}|{FRAME:#} {indent}{ERROR}{pointer}{ERROR:#}\n"
    )
}

pub fn note(note: &str, locale: Locale) {
    let (label, note) = (locale.note(), printable(note));
    to_standard_error(&format!("{ASIDE}{label}:{ASIDE:#} {note}\n"));
}

fn to_standard_error(text: &str) {
    // There is nowhere left to report that this failed.
    let _ = anstream::stderr().write_all(text.as_bytes());
}

/// Someone else's text, with nothing in it that a terminal would act on.
pub fn printable(text: &str) -> String {
    let shown = |symbol: char| match symbol {
        '\t' => '→',
        '\u{fffe}' | '\u{ffff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            char::REPLACEMENT_CHARACTER
        }
        _ if symbol.is_control() => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    };
    text.chars().map(shown).collect()
}

/// A path as messages show it.
pub fn name_of(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
