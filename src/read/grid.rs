//! One board of rows, with or without a size: the `grid` format, and each board of `algospot`.

use super::draft::{Draft, Size};
use super::error::{Cause, Hint, ReadError, Remark};
use super::line::Line;
use super::outside::{Finished, Form, Title};
use super::symbols::{Alphabet, Separator};
use super::{Format, Reader, rows};
use crate::{Board, bits};

impl Reader<'_> {
    /// Reads the rows that a size announces.
    pub(super) fn sized_board(&mut self, size: &Size) -> Result<(Board, Finished), ReadError> {
        if self.format == Format::Algospot && size.is_two_numbers {
            return Err(size.error(Cause::NotASize));
        }
        let mut draft = self.draft(Some(size))?;
        let first_row = self.line();
        if let Line::End = first_row {
            return Err(size.error(Cause::NoRows));
        }
        let first_line = self.text.line_number();
        let form = self.rows(&first_row, &mut draft).map_err(|error| {
            let doubt = size
                .doubt
                .filter(|_| self.format == Format::Grid && error.line() == Some(first_line));
            error.with_hint(doubt)
        })?;
        if !draft.is_complete() {
            return Err(size.error(Cause::TooFewRows { found: draft.rows, expected: size.rows }));
        }
        Ok((self.finish(draft), Finished { rows: size.rows, columns: size.columns, form }))
    }

    /// Reads rows to the end of the input or of an outer list. `title` is the line above them.
    pub(super) fn unsized_board(&mut self, title: Option<Title>) -> Result<Board, ReadError> {
        let mut draft = self.draft(None)?;
        let (first_row, line) = (self.line(), self.text.line_number());
        let form = self.rows(&first_row, &mut draft);
        if !matches!(form, Ok(Form::OuterList))
            && let Some(error) = title.and_then(|title| title.as_damaged_row(draft.alphabet))
        {
            // It was no title after all.
            self.notes.retain(|note| {
                Some(note.0) != error.line().map(|first_line| Remark::Titles { first_line })
            });
            return Err(error);
        }
        let could_be_a_size = matches!(first_row, Line::Numbers(_));
        let form = form.map_err(|error| {
            let is_a_misfit = matches!(error.0.cause, Cause::RowWidth { .. });
            error.with_hint((could_be_a_size && is_a_misfit).then_some(Hint::ReadAsRow { line }))
        })?;

        if form == Form::OuterList && !self.typed {
            self.skip_answers(|_| false)?;
            match self.line() {
                Line::End => {}
                Line::List { at } => {
                    self.skip_characters(at);
                    return Err(self.text.error(Cause::SecondList));
                }
                _ => return Err(self.error_on_line(Cause::AfterBoard)),
            }
        }
        let board = self.finish(draft);
        if board.rows() != board.columns() {
            self.note(Remark::Shape { rows: board.rows(), columns: board.columns() });
        }
        Ok(board)
    }

    fn draft(&self, size: Option<&Size>) -> Result<Draft, ReadError> {
        let mut draft = Draft::new(size)?;
        draft.closed_are_walls = self.closed_are_walls;
        draft.alphabet = (self.format == Format::Algospot).then_some(Alphabet::Algospot);
        Ok(draft)
    }

    fn rows(&mut self, first: &Line, draft: &mut Draft) -> Result<Form, ReadError> {
        let &Line::List { at } = first else {
            rows::read_lines(&mut self.text, draft, self.pace)?;
            let packed = draft.separator.is_none_or(|separator| separator == Separator::Nothing);
            return Ok(if packed { Form::Packed } else { Form::Parted });
        };
        self.skip_characters(at);
        if rows::at_outer_pair(&mut self.text) {
            rows::read_outer_list(&mut self.text, draft).map(|()| Form::OuterList)
        } else {
            rows::read_bare_lists(&mut self.text, draft).map(|()| Form::BareLists)
        }
    }

    fn finish(&mut self, draft: Draft) -> Board {
        let is_picture = draft.alphabet == Some(Alphabet::Picture);
        let board = draft.finish();
        if is_picture && board.open_count() + bits::count(board.wall_bits()) < board.area() {
            self.note_once(Remark::HashIsClosed);
        }
        board
    }
}
