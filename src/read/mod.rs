//! Text to [`Board`], by the rules in `docs/input.md`. It never guesses silently.
//!
//! [`input`] decodes the bytes into characters, and [`token`] is the one tokeniser. With it,
//! [`line`](mod@line) looks ahead to tell titles and sizes from rows. The formats are in [`grid`]
//! and [`contests`]. Rows go into a [`builder`], and [`fast`] takes over while they are all alike.

mod builder;
mod contests;
pub(crate) mod error;
mod fast;
mod grid;
pub(crate) mod input;
mod line;
#[cfg(test)]
mod tests;
mod texts;
mod token;

use std::fs::File;
use std::io::Read;
use std::mem::{self, discriminant};
use std::str::FromStr;

pub use error::{Note, ReadError};

use crate::Board;
use builder::SizeLine;
use error::{Counted, Hint, NoteKind, Place, Reason};
use fast::Tuning;
use grid::LastBoard;
use input::Input;
use line::LineKind;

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
#[derive(derive_more::Debug)]
#[debug("Reader {{ format: {format:?}, line: {}, .. }}", input.line_number())]
pub struct Reader<'a> {
    input: Input<'a>,
    format: Format,
    closed_are_walls: bool,
    /// The caller's own limit on rows and on columns.
    longest_side: Option<usize>,
    /// Whether a person is typing, so that a board must not wait for what follows it.
    typed: bool,
    /// `None` turns the fast path off.
    tuning: Option<Tuning>,
    state: ReaderState,
    /// The number of boards that the input announces, and where.
    announced: Option<(usize, Place)>,
    boards: usize,
    notes: Vec<Note>,
    noted_once: Vec<NoteKind>,
}

/// Where the reader stands between two boards.
enum ReaderState {
    Start,
    /// At the first row of a board.
    Before(SizeLine),
    /// Just after the last row of a board.
    After(LastBoard),
    /// At the end of the input, where announced boards may still be missing.
    Ended,
    /// Nothing more is yielded.
    Done,
}

impl<'a> Reader<'a> {
    /// Reads from anything, in the `grid` format.
    pub fn new(input: impl Read + 'a) -> Self {
        Self::of(Input::new(input))
    }

    /// Like [`Reader::new`], but a large regular file is shared between threads.
    pub fn from_file(file: File) -> Self {
        Self::of(Input::from_file(file))
    }

    fn of(input: Input<'a>) -> Self {
        Self {
            input,
            format: Format::Grid,
            closed_are_walls: false,
            longest_side: None,
            typed: false,
            tuning: Some(Tuning::default()),
            state: ReaderState::Start,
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

    /// Refuses a board with more rows or columns than `limit`, as soon as that is known.
    #[cfg(any(feature = "teach", test))]
    pub(crate) fn longest_side(self, limit: usize) -> Self {
        // Only the general rules check the limit, and boards that small need no fast path.
        Self { longest_side: Some(limit), tuning: None, ..self }
    }

    /// Yields a sized board as soon as its last row has come.
    #[cfg(any(feature = "cli", test))]
    pub(crate) fn typed(self) -> Self {
        Self { typed: true, tuning: None, ..self }
    }

    /// Sets how many squares of a long row the fast path takes at once. `None` turns it off.
    #[cfg(fuzzing)]
    pub fn with_piece_length(self, piece: Option<usize>) -> Self {
        Self { tuning: piece.map(|piece| Tuning { piece, ..Tuning::default() }), ..self }
    }

    /// Reads the next board, which must be the last.
    ///
    /// # Errors
    /// If the input is no board, or holds another after it.
    pub fn only_board(&mut self) -> Result<Board, ReadError> {
        let board = self.next().unwrap_or_else(|| Err(ReadError::new(Reason::NoBoard, None)))?;
        match mem::replace(&mut self.state, ReaderState::Done) {
            ReaderState::Before(size) => Err(size.place.error(Reason::SecondBoard)),
            ReaderState::Ended => self.check_none_missing().map(|()| board),
            _ => Ok(board),
        }
    }

    /// The notes that have come up since the last call.
    pub fn take_notes(&mut self) -> Vec<Note> {
        mem::take(&mut self.notes)
    }

    fn next_board(&mut self) -> Result<Option<Board>, ReadError> {
        loop {
            self.state = match mem::replace(&mut self.state, ReaderState::Done) {
                ReaderState::Start => {
                    // The decoder waits for three bytes, and a typed line may be shorter.
                    if !self.typed {
                        self.input.start_decoding();
                    }
                    let title = self.skip_titles()?;
                    if let LineKind::End = self.input.peek_line() {
                        let hint = title.map(|_| Hint::OnlyTitles);
                        return Err(ReadError::new(Reason::NoBoard, None).with_hint(hint));
                    }
                    match self.format {
                        Format::Boj2570 => return self.boj_2570_board().map(Some),
                        Format::Algospot => self.algospot_header()?,
                        Format::Grid => match self.first_size()? {
                            Some(size) => ReaderState::Before(size),
                            None => return self.unsized_board(title).map(Some),
                        },
                    }
                }
                ReaderState::Before(size) => {
                    let (board, last) = self.sized_board(&size)?;
                    self.boards += 1;
                    self.state =
                        if self.typed { ReaderState::After(last) } else { self.read_on(last)? };
                    return Ok(Some(board));
                }
                ReaderState::After(_) if self.is_at_announced_count() => ReaderState::Done,
                ReaderState::After(last) => self.read_on(last)?,
                ReaderState::Ended => return self.check_none_missing().map(|()| None),
                ReaderState::Done => return Ok(None),
            };
        }
    }

    /// Reads from the end of one board up to the first row of the next.
    fn read_on(&mut self, last: LastBoard) -> Result<ReaderState, ReadError> {
        let Some(size) = self.next_size(last)? else { return Ok(ReaderState::Ended) };
        if self.is_at_announced_count() {
            return Err(size
                .place
                .error(Reason::TooMany { of: Counted::Boards, expected: self.boards }));
        }
        Ok(ReaderState::Before(size))
    }

    fn note(&mut self, kind: NoteKind) {
        self.notes.push(Note(kind));
    }

    fn note_once(&mut self, kind: NoteKind) {
        if !self.noted_once.iter().any(|noted| discriminant(noted) == discriminant(&kind)) {
            self.noted_once.push(kind);
            self.note(kind);
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let board = self.next_board();
        let Some(failure) = self.input.take_failure() else { return board.transpose() };
        self.state = ReaderState::Done;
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
