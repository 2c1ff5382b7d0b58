//! The lines outside a board: titles, sizes and expected answers.

use super::{LastBoard, RowStyle, lists};
use crate::read::builder::{SizeLine, check_size};
use crate::read::error::{Hint, NoteKind, Place, ReadError, Reason};
use crate::read::line::{self, LineKind, Numbers};
use crate::read::token::{Alphabet, is_blank, is_letter, is_square};
use crate::read::{Format, Reader};

/// A skipped line, kept in case it turns out to stand just above a board with no size.
pub struct Title {
    line: String,
    /// Its first word.
    place: Place,
}

impl Title {
    /// The error to give if it may be a damaged row of a board in `alphabet`.
    pub fn as_damaged_row(&self, alphabet: Option<Alphabet>) -> Option<ReadError> {
        let squares = squares_in_title(&self.line, alphabet.unwrap_or(Alphabet::Digits));
        let symbol = self.place.after.chars().take_while(|&symbol| is_letter(symbol)).collect();
        let error = self.place.error(Reason::UnknownSymbol { symbol, alphabet });
        let has_a_truth = self.line.trim_start().starts_with('[')
            && ["True", "False"].iter().any(|word| self.line.contains(word));
        (squares >= 2 || has_a_truth).then(|| error.with_hint(Some(Hint::TitleOrRow)))
    }
}

/// How many squares of `alphabet` a title holds. Those in a number such as 1799 do not count.
fn squares_in_title(title: &str, alphabet: Alphabet) -> usize {
    let words =
        title.split(|symbol: char| !symbol.is_ascii_digit() && alphabet.kind(symbol).is_none());
    words
        .filter(|word| word.chars().all(|symbol| alphabet.kind(symbol).is_some()))
        .map(str::len)
        .sum()
}

impl Reader<'_> {
    /// Moves past titles, and returns the last.
    pub(in crate::read) fn skip_titles(&mut self) -> Result<Option<Title>, ReadError> {
        let mut last = None;
        loop {
            let is_title = matches!(self.input.peek_line(), LineKind::Title);
            let line = self.input.line_at(0).unwrap_or_default().0;
            if line.contains('\0') {
                return Err(self.input.error(Reason::NotText));
            }
            if !is_title {
                return Ok(last);
            }
            self.note_once(NoteKind::Titles { first_line: self.input.line_number() });
            self.input.skip_while(|symbol| !is_letter(symbol));
            last = Some(Title { line, place: self.input.take_line() });
        }
    }

    /// Takes the first line as a size, unless it is a row or a list.
    pub(in crate::read) fn first_size(&mut self) -> Result<Option<SizeLine>, ReadError> {
        match self.input.peek_line() {
            LineKind::Numbers(numbers) => {
                let is_a_row =
                    numbers.as_row >= Some(2) && numbers.is_a_row_above(self.input.line_after().1);
                Ok((!is_a_row).then(|| self.take_size(&numbers)))
            }
            LineKind::Row
                if self.input.line_at(0).is_some_and(|(line, _)| line::is_invalid_size(&line)) =>
            {
                Err(self.input.error_on_line(Reason::NotASize))
            }
            _ => Ok(None),
        }
    }

    pub(in crate::read) fn take_size(&mut self, numbers: &Numbers) -> SizeLine {
        let (rows, columns, line) = (numbers.first, numbers.columns(), self.input.line_number());
        // At a terminal, an invalid size must be refused before the next line is typed.
        let is_refused = check_size(rows, columns, self.longest_side).is_err();
        // If a grid's size could be a row, that line has come already, and decides the hint.
        let has_next = self.format == Format::Grid && numbers.as_row >= Some(2);
        let next =
            if is_refused && !has_next { (LineKind::End, 0) } else { self.input.line_after() };
        let hint = match next {
            (_, width) if width == columns && width > 1 => None,
            // In the contest formats, this is the number of walls or the first board's side.
            (LineKind::Numbers(Numbers { second: None, as_row: None | Some(..=2), .. }), _) => {
                Some(Hint::OtherFormat)
            }
            _ => numbers.as_row.filter(|&width| width >= 2).map(|_| Hint::ReadAsSize { line }),
        };
        SizeLine {
            rows,
            columns,
            is_two_numbers: numbers.second.is_some(),
            hint,
            place: self.input.take_line(),
        }
    }

    /// Moves past the titles and expected answers after a board, and tells if there were any.
    /// `is_a_row` tells which lone number, straight after the board, could be one more row.
    pub(in crate::read) fn skip_answers(
        &mut self,
        is_a_row: impl Fn(&Numbers) -> bool,
    ) -> Result<bool, ReadError> {
        let mut skipped = self.skip_titles()?.is_some();
        while let LineKind::Numbers(numbers @ Numbers { second: None, .. }) = self.input.peek_line()
            && (skipped || !is_a_row(&numbers))
            && let (LineKind::End | LineKind::Title, _) = self.input.line_after()
        {
            self.note(NoteKind::ExpectedAnswer { line: self.input.line_number() });
            self.input.skip_line();
            self.skip_titles()?;
            skipped = true;
        }
        Ok(skipped)
    }

    /// Reads on from a sized board to the size of the next, or to the end.
    pub(in crate::read) fn next_size(
        &mut self,
        board: LastBoard,
    ) -> Result<Option<SizeLine>, ReadError> {
        let is_a_row = |numbers: &Numbers| {
            let style =
                if numbers.second.is_some() { RowStyle::Separated } else { RowStyle::Packed };
            numbers.as_row == Some(board.columns) && style == board.style
        };
        let adjacent = !self.skip_answers(is_a_row)?;
        let too_many = Reason::TooManyRows { expected: board.rows };
        let cause = match self.input.peek_line() {
            LineKind::End => return Ok(None),
            LineKind::Numbers(numbers) => {
                let may_be_a_row = adjacent && is_a_row(&numbers);
                let (next, width) = self.input.line_after();
                let heads_a_board = match next {
                    _ if numbers.is_a_row_above(width) => false,
                    LineKind::List { .. } => true,
                    LineKind::End | LineKind::Title => false,
                    LineKind::Numbers(Numbers { as_row: None | Some(1), .. }) => {
                        width == 1 && numbers.columns() == 1
                    }
                    LineKind::Numbers(_) | LineKind::Row => {
                        !may_be_a_row || width == numbers.columns()
                    }
                };
                if heads_a_board {
                    return Ok(Some(self.take_size(&numbers)));
                }
                if may_be_a_row { too_many } else { Reason::AfterBoard }
            }
            LineKind::List { at }
                if matches!(board.style, RowStyle::BareLists | RowStyle::OuterList) =>
            {
                self.input.skip_characters(at);
                if adjacent && !lists::at_outer_pair(&mut self.input, 0) {
                    too_many
                } else {
                    Reason::SecondList
                }
            }
            LineKind::Row if adjacent => {
                let line = self.input.line_at(0).unwrap_or_default().0;
                let starts_with_a_square = line.trim_start_matches(is_blank).starts_with(is_square);
                if starts_with_a_square { too_many } else { Reason::AfterBoard }
            }
            _ => Reason::AfterBoard,
        };
        Err(self.input.error_on_line(cause))
    }
}
