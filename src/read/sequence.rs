//! From one board of the input to the next, in any format.

use std::mem;

use super::draft::Size;
use super::error::{Cause, Counted, Hint, ReadError};
use super::line::Line;
use super::outside::Finished;
use super::{Format, Reader};
use crate::Board;

pub enum State {
    Start,
    /// At the first row of a board.
    Before(Size),
    /// Just after the last row of a board.
    After(Finished),
    /// At the end of the input.
    Ended,
    Done,
}

impl Reader<'_> {
    pub(super) fn advance(&mut self) -> Result<Option<Board>, ReadError> {
        loop {
            self.state = match mem::replace(&mut self.state, State::Done) {
                State::Start => {
                    let title = self.skip_titles()?;
                    if let Line::End = self.line() {
                        return Err(ReadError::new(Cause::NoBoard, None)
                            .with_hint(title.map(|_| Hint::OnlyTitles)));
                    }
                    match self.format {
                        Format::Boj2570 => return self.wall_list().map(Some),
                        Format::Algospot => self.announce()?,
                        Format::Grid => match self.first_size()? {
                            Some(size) => State::Before(size),
                            None => return self.unsized_board(title).map(Some),
                        },
                    }
                }
                State::Before(size) => {
                    let (board, finished) = self.sized_board(&size)?;
                    self.boards += 1;
                    self.state =
                        if self.typed { State::After(finished) } else { self.read_on(finished)? };
                    return Ok(Some(board));
                }
                State::After(_)
                    if self.announced.as_ref().is_some_and(|all| all.0 == self.boards) =>
                {
                    State::Done
                }
                State::After(finished) => self.read_on(finished)?,
                State::Ended => return self.check_all_have_come().map(|()| None),
                State::Done => return Ok(None),
            };
        }
    }

    /// Reads the number of boards, and the side of the first.
    fn announce(&mut self) -> Result<State, ReadError> {
        let (boards, place) = self.lone_number(Cause::NotANumberOf(Counted::Boards))?;
        if boards == 0 {
            return Err(ReadError::new(Cause::NoBoard, Some(place)));
        }
        self.announced = Some((boards, place));
        match self.line() {
            Line::End => Ok(State::Ended),
            Line::Numbers(numbers) => Ok(State::Before(self.take_size(&numbers))),
            _ => Err(self.error_on_line(Cause::NotASize)),
        }
    }

    fn read_on(&mut self, finished: Finished) -> Result<State, ReadError> {
        let Some(size) = self.next_size(finished)? else { return Ok(State::Ended) };
        match self.announced {
            Some((expected, _)) if expected == self.boards => {
                Err(size.error(Cause::TooMany { of: Counted::Boards, expected }))
            }
            _ => Ok(State::Before(size)),
        }
    }

    pub(super) fn check_all_have_come(&mut self) -> Result<(), ReadError> {
        match self.announced.take() {
            Some((expected, place)) if self.boards < expected => {
                let cause = Cause::TooFew { of: Counted::Boards, found: self.boards, expected };
                Err(ReadError::new(cause, Some(place)))
            }
            _ => Ok(()),
        }
    }
}
