//! The formats of two other contests: `boj-2570` and `algospot`.

use super::builder::check_size;
use super::error::{Counted, Place, ReadError, Reason};
use super::line::{LineKind, Numbers};
use super::{Reader, ReaderState};
use crate::board::limits;
use crate::{Board, bits};

impl Reader<'_> {
    /// Reads the side, the number of walls, then a row and a column for each wall.
    pub(super) fn boj_2570_board(&mut self) -> Result<Board, ReadError> {
        let (side, place) = self.lone_number(Reason::NotASize)?;
        if self.longest_side.is_some() {
            check_size(side, side, self.longest_side).map_err(|cause| place.error(cause))?;
        }
        let squares = limits::squares_with_walls(side, side)
            .map_err(|limit| place.error(Reason::Size(limit)))?;
        let (expected, place) = self.lone_number(Reason::NotANumberOf(Counted::Walls))?;
        // A wall may be listed twice, so the board's own squares are no limit.
        if expected > limits::MAX_SQUARES_WITH_WALLS {
            return Err(place.error(Reason::TooManyWalls));
        }

        let mut walls = vec![0u64; squares.div_ceil(64)];
        for found in 0..expected {
            let (row, column) = match self.input.peek_line() {
                LineKind::Numbers(Numbers { first, second: Some(second), .. }) => (first, second),
                LineKind::End => {
                    return Err(place.error(Reason::TooFew {
                        of: Counted::Walls,
                        found,
                        expected,
                    }));
                }
                _ => return Err(self.input.error_on_line(Reason::NotAWall)),
            };
            if !(1..=side).contains(&row) || !(1..=side).contains(&column) {
                return Err(self.input.error_on_line(Reason::WallOffBoard { side }));
            }
            bits::set(&mut walls, (row - 1) * side + column - 1);
            self.input.skip_line();
            self.input.passed_square();
        }

        if !self.typed {
            self.skip_answers(|_| false)?;
            let too_many = Reason::TooMany { of: Counted::Walls, expected };
            match self.input.peek_line() {
                LineKind::End => {}
                LineKind::Numbers(Numbers { second: Some(_), .. }) => {
                    return Err(self.input.error_on_line(too_many));
                }
                _ => return Err(self.input.error_on_line(Reason::AfterBoard)),
            }
        }
        Ok(Board::from_bits(side, side, walls.iter().map(|word| !word).collect(), walls))
    }

    /// Reads the number of boards, and the side of the first. The boards themselves are grids.
    pub(super) fn algospot_header(&mut self) -> Result<ReaderState, ReadError> {
        let (boards, place) = self.lone_number(Reason::NotANumberOf(Counted::Boards))?;
        if boards == 0 {
            return Err(place.error(Reason::NoBoard));
        }
        self.announced = Some((boards, place));
        match self.input.peek_line() {
            LineKind::End => Ok(ReaderState::Ended),
            LineKind::Numbers(numbers) => Ok(ReaderState::Before(self.take_size(&numbers))),
            _ => Err(self.input.error_on_line(Reason::NotASize)),
        }
    }

    pub(super) fn is_at_announced_count(&self) -> bool {
        self.announced.as_ref().is_some_and(|&(count, _)| count == self.boards)
    }

    pub(super) fn check_none_missing(&mut self) -> Result<(), ReadError> {
        match self.announced.take() {
            Some((expected, place)) if self.boards < expected => Err(place.error(Reason::TooFew {
                of: Counted::Boards,
                found: self.boards,
                expected,
            })),
            _ => Ok(()),
        }
    }

    /// Takes a line of one whole number.
    fn lone_number(&mut self, otherwise: Reason) -> Result<(usize, Place), ReadError> {
        match self.input.peek_line() {
            LineKind::Numbers(Numbers { first, second: None, .. }) => {
                Ok((first, self.input.take_line()))
            }
            _ => Err(self.input.error_on_line(otherwise)),
        }
    }
}
