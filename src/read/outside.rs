//! The lines outside a board: titles, sizes and expected answers.

use super::Reader;
use super::draft::Size;
use super::error::{Cause, Hint, Place, ReadError, Remark};
use super::line::{self, Line, Numbers};
use super::rows::skip_blank_lines;
use super::symbols::{Alphabet, is_blank, is_letter, is_separator, is_square};
use crate::board::limits;

/// What to know of a finished board to judge the lines after it.
#[derive(Clone, Copy)]
pub struct Finished {
    pub rows: usize,
    pub columns: usize,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Packed,
    Parted,
    BareLists,
    OuterList,
}

/// A skipped line, kept in case it turns out to stand just above a board with no size.
pub struct Title {
    line: String,
    word: String,
    place: Place,
}

impl Title {
    /// The error to give if it may be a damaged row of a board in `alphabet`.
    pub fn as_damaged_row(&self, alphabet: Option<Alphabet>) -> Option<ReadError> {
        let squares = line::squares_in_title(&self.line, alphabet.unwrap_or(Alphabet::Digits));
        let cause = Cause::UnknownSymbol { symbol: self.word.clone(), alphabet };
        (squares >= 2).then(|| {
            ReadError::new(cause, Some(self.place.clone())).with_hint(Some(Hint::TitleOrRow))
        })
    }
}

impl Reader<'_> {
    /// Moves past blank lines, and tells what the next line looks like.
    pub(super) fn line(&mut self) -> Line {
        skip_blank_lines(&mut self.text);
        self.text.line_at(0).map_or(Line::End, |(line, _)| Line::of(&line))
    }

    /// What the line after the cursor's looks like, blank ones aside, and its width as a row.
    fn line_after(&mut self) -> (Line, usize) {
        let mut skip = self.text.line_at(0).map_or(0, |(_, next)| next);
        while let Some((line, next)) = self.text.line_at(skip) {
            if !line.chars().all(is_blank) {
                return match Line::of(&line) {
                    list @ Line::List { .. } => (list, 0),
                    other => (other, line::width(&line)),
                };
            }
            skip = next;
        }
        (Line::End, 0)
    }

    /// An error at the first thing on the cursor's line.
    pub(super) fn error_on_line(&mut self, cause: Cause) -> ReadError {
        self.text.skip_while(is_separator);
        self.text.error(cause)
    }

    /// Moves past the cursor's line, and returns where it began.
    pub(super) fn take_line(&mut self) -> Place {
        self.text.skip_while(is_separator);
        let place = self.text.place(self.text.position());
        self.text.skip_line();
        place
    }

    /// Moves past titles, and returns the last.
    pub(super) fn skip_titles(&mut self) -> Result<Option<Title>, ReadError> {
        let mut last = None;
        loop {
            let is_title = matches!(self.line(), Line::Title);
            let line = self.text.line_at(0).unwrap_or_default().0;
            if line.contains('\0') {
                return Err(self.text.error(Cause::NotText));
            }
            if !is_title {
                return Ok(last);
            }
            self.note_once(Remark::Titles { first_line: self.text.line_number() });
            self.text.skip_while(|symbol| !is_letter(symbol));
            let place = self.text.place(self.text.position());
            let word = place.after.chars().take_while(|&symbol| is_letter(symbol)).collect();
            self.text.skip_line();
            last = Some(Title { line, word, place });
        }
    }

    /// Takes the first line as a size, unless it is a row or a list.
    pub(super) fn first_size(&mut self) -> Result<Option<Size>, ReadError> {
        match self.line() {
            Line::Numbers(numbers) => {
                let is_a_row =
                    numbers.as_row >= Some(2) && numbers.is_a_row_above(self.line_after().1);
                Ok((!is_a_row).then(|| self.take_size(&numbers)))
            }
            Line::Row
                if self.text.line_at(0).is_some_and(|(line, _)| line::is_a_false_size(&line)) =>
            {
                Err(self.error_on_line(Cause::NotASize))
            }
            _ => Ok(None),
        }
    }

    pub(super) fn take_size(&mut self, numbers: &Numbers) -> Size {
        let (rows, columns, line) = (numbers.first, numbers.columns(), self.text.line_number());
        // At a terminal, a size that is no good must be refused before the next line is typed.
        let is_refused = limits::squares(rows, columns).is_err();
        let next = if is_refused { (Line::End, 0) } else { self.line_after() };
        let doubt = match next {
            (_, width) if width == columns && width > 1 => None,
            // The number of walls, or the side of the first board.
            (Line::Numbers(Numbers { second: None, as_row: None | Some(..=2), .. }), _) => {
                Some(Hint::OtherFormat)
            }
            _ => numbers.as_row.filter(|&width| width >= 2).map(|_| Hint::ReadAsSize { line }),
        };
        Size {
            rows,
            columns,
            is_two_numbers: numbers.second.is_some(),
            doubt,
            place: self.take_line(),
        }
    }

    /// Moves past the titles and expected answers after a board, and tells if there were any.
    /// `is_a_row` tells which lone number, straight after the board, could be one more row.
    pub(super) fn skip_answers(
        &mut self,
        is_a_row: impl Fn(&Numbers) -> bool,
    ) -> Result<bool, ReadError> {
        let mut skipped = self.skip_titles()?.is_some();
        while let Line::Numbers(numbers @ Numbers { second: None, .. }) = self.line()
            && (skipped || !is_a_row(&numbers))
            && let (Line::End | Line::Title, _) = self.line_after()
        {
            self.note(Remark::ExpectedAnswer { line: self.text.line_number() });
            self.text.skip_line();
            self.skip_titles()?;
            skipped = true;
        }
        Ok(skipped)
    }

    /// Reads on from a sized board to the size of the next, or to the end.
    pub(super) fn next_size(&mut self, board: Finished) -> Result<Option<Size>, ReadError> {
        let is_a_row = |numbers: &Numbers| {
            let form = if numbers.second.is_some() { Form::Parted } else { Form::Packed };
            numbers.as_row == Some(board.columns) && form == board.form
        };
        let adjacent = !self.skip_answers(is_a_row)?;
        let too_many = Cause::TooManyRows { expected: board.rows };
        let cause = match self.line() {
            Line::End => return Ok(None),
            Line::Numbers(numbers) => {
                let may_be_a_row = adjacent && is_a_row(&numbers);
                let (next, width) = self.line_after();
                let heads_a_board = match next {
                    _ if numbers.is_a_row_above(width) => false,
                    Line::List { .. } => true,
                    Line::End | Line::Title => false,
                    Line::Numbers(Numbers { as_row: None | Some(1), .. }) => {
                        width == 1 && numbers.columns() == 1
                    }
                    Line::Numbers(_) | Line::Row => !may_be_a_row || width == numbers.columns(),
                };
                if heads_a_board {
                    return Ok(Some(self.take_size(&numbers)));
                }
                if may_be_a_row { too_many } else { Cause::AfterBoard }
            }
            Line::List { at } if matches!(board.form, Form::BareLists | Form::OuterList) => {
                self.skip_characters(at);
                if adjacent && !super::rows::at_outer_pair(&mut self.text) {
                    too_many
                } else {
                    Cause::SecondList
                }
            }
            Line::Row if adjacent && self.starts_with_a_square() => too_many,
            _ => Cause::AfterBoard,
        };
        Err(self.error_on_line(cause))
    }

    fn starts_with_a_square(&mut self) -> bool {
        let line = self.text.line_at(0).unwrap_or_default().0;
        line.trim_start_matches(is_blank).starts_with(is_square)
    }

    pub(super) fn skip_characters(&mut self, count: usize) {
        for _ in 0..count {
            self.text.bump();
        }
    }
}
