//! Text to [`Board`], by the rules in `docs/input.md`. It never guesses silently.
//!
//! [`text`] hands out characters, and [`sequence`] goes from board to board. [`outside`] tells
//! titles, sizes and expected answers apart by the look of their [`line`](mod@line). [`grid`] and
//! [`rows`] read a board into a [`draft`], each row either by the general rules of [`row`] or, much
//! faster, by [`regular`].

mod draft;
pub(crate) mod error;
mod grid;
mod layout;
mod line;
mod outside;
mod regular;
mod row;
mod rows;
mod sequence;
pub(crate) mod source;
pub(crate) mod symbols;
#[cfg(test)]
mod tests;
mod text;
mod texts;
mod wall_list;

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::mem::{self, discriminant};
use std::str::FromStr;

pub use error::{Note, ReadError};

use crate::Board;
use error::{Cause, Place, Remark};
use regular::Pace;
use sequence::State;
use source::Source;
use text::Text;

/// The ways that boards are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Rows of `1` and `0`, or of `.` and `#`, with `*` for a wall; a size first, or not.
    #[default]
    Grid,
    /// The side, the number of walls, then `row column` for each, from 1. All else is open.
    Boj2570,
    /// The number of boards, then each as a side and rows of `.` and `*`.
    Algospot,
}

/// Reads boards from a stream, one at a time. It does its own buffering.
///
/// ```
/// use bishops::Reader;
///
/// let text = "Two boards
///             2
///             1 1
///             1 1
///             1
///             0";
/// let mut reader = Reader::new(text.as_bytes());
/// let mut answers = Vec::new();
/// for board in &mut reader {
///     answers.push(bishops::solve(&board?).answer());
/// }
/// assert_eq!(answers, [2, 0]);
/// assert_eq!(reader.take_notes().len(), 1); // The title was skipped.
/// # Ok::<(), bishops::ReadError>(())
/// ```
///
/// It yields at least one item, since an input with no board is an error, and none after an error.
/// It takes inputs that are not `Send`, such as a locked standard input, and so is not `Send` itself.
pub struct Reader<'a> {
    text: Text<'a>,
    format: Format,
    closed_are_walls: bool,
    /// Whether a person is typing, so that a board must not wait for what follows it.
    typed: bool,
    pace: Option<Pace>,
    state: State,
    /// The number of boards that the input announces, and where.
    announced: Option<(usize, Place)>,
    boards: usize,
    notes: Vec<Note>,
    noted_once: Vec<Remark>,
}

impl<'a> Reader<'a> {
    /// Reads from anything, in the `grid` format.
    pub fn new(input: impl Read + 'a) -> Self {
        Self::of(Source::Stream(Box::new(input)))
    }

    /// Like [`Reader::new`], but a large regular file is shared between threads.
    pub fn from_file(file: File) -> Self {
        let is_regular =
            cfg!(any(unix, windows)) && file.metadata().is_ok_and(|about| about.is_file());
        if is_regular { Self::of(Source::File(file)) } else { Self::new(file) }
    }

    fn of(source: Source<'a>) -> Self {
        Self {
            text: Text::new(source),
            format: Format::Grid,
            closed_are_walls: false,
            typed: false,
            pace: Some(Pace::default()),
            state: State::Start,
            announced: None,
            boards: 0,
            notes: Vec::new(),
            noted_once: Vec::new(),
        }
    }

    /// Reads `format` instead.
    #[must_use]
    pub fn format(self, format: Format) -> Self {
        Self { format, ..self }
    }

    /// Reads every closed square as a wall.
    #[must_use]
    pub fn closed_are_walls(self) -> Self {
        Self { closed_are_walls: true, ..self }
    }

    /// Yields a sized board as soon as its last row has come.
    #[cfg(any(feature = "cli", test))]
    pub(crate) fn typed(self) -> Self {
        Self { typed: true, pace: None, ..self }
    }

    /// With no `piece`, uses the general rules alone. With a short one, short rows go in pieces.
    #[cfg(fuzzing)]
    pub fn paced(self, piece: Option<usize>) -> Self {
        Self { pace: piece.map(|piece| Pace { piece, ..Pace::default() }), ..self }
    }

    /// Reads the next board, which must be the last.
    ///
    /// # Errors
    /// If the input is no board, or holds another after it.
    pub fn only_board(&mut self) -> Result<Board, ReadError> {
        let board = self.next().unwrap_or_else(|| Err(ReadError::new(Cause::NoBoard, None)))?;
        match mem::replace(&mut self.state, State::Done) {
            State::Before(size) => Err(size.error(Cause::SecondBoard)),
            State::Ended => self.check_all_have_come().map(|()| board),
            _ => Ok(board),
        }
    }

    /// The notes that have come up since the last call.
    pub fn take_notes(&mut self) -> Vec<Note> {
        mem::take(&mut self.notes)
    }

    fn note(&mut self, remark: Remark) {
        self.notes.push(Note(remark));
    }

    fn note_once(&mut self, remark: Remark) {
        if !self.noted_once.iter().any(|noted| discriminant(noted) == discriminant(&remark)) {
            self.noted_once.push(remark);
            self.note(remark);
        }
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.text.line_number();
        f.debug_struct("Reader")
            .field("format", &self.format)
            .field("line", &line)
            .finish_non_exhaustive()
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let board = self.advance();
        let Some(failure) = self.text.take_failure() else { return board.transpose() };
        self.state = State::Done;
        Some(Err(failure))
    }
}

/// Parses one board in the `grid` format. Its notes are dropped; a [`Reader`] keeps them.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new(text.as_bytes()).only_board()
    }
}
