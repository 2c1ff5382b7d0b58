//! The `boj-2570` format: the side, the number of walls, then a row and a column for each.

use super::Reader;
use super::error::{Cause, Counted, Place, ReadError};
use super::line::{Line, Numbers};
use crate::board::limits;
use crate::{Board, bits};

impl Reader<'_> {
    pub(super) fn wall_list(&mut self) -> Result<Board, ReadError> {
        let (side, place) = self.lone_number(Cause::NotASize)?;
        let squares = limits::squares_with_walls(side, side)
            .map_err(|limit| ReadError::new(Cause::Size(limit), Some(place)))?;
        let (expected, place) = self.lone_number(Cause::NotANumberOf(Counted::Walls))?;

        let mut walls = vec![0u64; squares.div_ceil(64)];
        for found in 0..expected {
            let (row, column) = match self.line() {
                Line::Numbers(Numbers { first, second: Some(second), .. }) => (first, second),
                Line::End => {
                    let cause = Cause::TooFew { of: Counted::Walls, found, expected };
                    return Err(ReadError::new(cause, Some(place)));
                }
                _ => return Err(self.error_on_line(Cause::NotAWall)),
            };
            if !(1..=side).contains(&row) || !(1..=side).contains(&column) {
                return Err(self.error_on_line(Cause::WallOffBoard { side }));
            }
            bits::set(&mut walls, (row - 1) * side + column - 1);
            self.text.skip_line();
            self.text.passed_square();
        }

        if !self.typed {
            self.skip_answers(|_| false)?;
            match self.line() {
                Line::End => {}
                Line::Numbers(Numbers { second: Some(_), .. }) => {
                    return Err(self.error_on_line(Cause::TooMany { of: Counted::Walls, expected }));
                }
                _ => return Err(self.error_on_line(Cause::AfterBoard)),
            }
        }
        Ok(Board::from_bits(side, side, walls.iter().map(|word| !word).collect(), walls))
    }

    /// Takes a line of one whole number.
    pub(super) fn lone_number(&mut self, otherwise: Cause) -> Result<(usize, Place), ReadError> {
        match self.line() {
            Line::Numbers(Numbers { first, second: None, .. }) => Ok((first, self.take_line())),
            _ => Err(self.error_on_line(otherwise)),
        }
    }
}
