//! One board of rows, with or without a size: the `grid` format, and each board of `algospot`.

use super::draft::{Draft, Size};
use super::error::{Cause, ReadError, Remark};
use super::line::Line;
use super::outside::{Finished, Form, Title};
use super::symbols::{Alphabet, Separator};
use super::{Format, Reader, rows};
use crate::{Board, bits};

impl Reader<'_> {
    /// Reads the rows that a size announces.
    pub(super) fn sized_board(&mut self, size: &Size) -> Result<(Board, Finished), ReadError> {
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

    /// Reads rows to the end of the input. `title` is the line above them.
    pub(super) fn unsized_board(&mut self, mut title: Option<Title>) -> Result<Board, ReadError> {
        let mut draft = self.draft(None)?;
        let first_row = self.line();
        if let Line::List { at } = first_row {
            self.skip_characters(at);
            title = title.filter(|_| !rows::at_outer_pair(&mut self.text));
        }
        let first_row = self.line();
        let rows = self.rows(&first_row, &mut draft);
        if let Some(error) = title.and_then(|title| title.as_damaged_row(draft.alphabet)) {
            self.notes.retain(|note| {
                Some(note.0) != error.line().map(|first_line| Remark::Titles { first_line })
            });
            return Err(error);
        }
        rows?;

        // Only an outer pair ends before the input does.
        self.skip_titles()?;
        match self.line() {
            Line::End => {}
            Line::List { at } => {
                self.skip_characters(at);
                return Err(self.text.error(Cause::SecondList));
            }
            _ => return Err(self.error_on_line(Cause::AfterBoard)),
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
            rows::read_outer_list(&mut self.text, draft)?;
        } else {
            rows::read_bare_lists(&mut self.text, draft)?;
        }
        Ok(Form::List)
    }

    fn finish(&mut self, draft: Draft) -> Board {
        let is_picture = draft.alphabet == Some(Alphabet::Picture);
        let board = draft.finish();
        if is_picture
            && bits::count(board.open_bits()) + bits::count(board.wall_bits()) < board.area()
        {
            self.note_once(Remark::HashIsClosed);
        }
        board
    }
}
