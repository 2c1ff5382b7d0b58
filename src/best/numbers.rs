//! A number for each diagonal, found from any of its squares in constant time.
//!
//! Without walls, a diagonal is a whole line, and its number is a sum: the falling ones count from
//! the top right, and then the rising ones from the top left. So a step down either kind of diagonal
//! adds 2 to the number of the crossing. With walls, each square stores its two numbers.

use crate::{Board, Direction, Kind, Square};

#[derive(Clone)]
pub struct Numbers {
    /// For each square, its falling and its rising diagonal. Empty unless there is a wall.
    of_squares: Vec<[u32; 2]>,
    count: usize,
}

impl Numbers {
    pub fn new(board: &Board) -> Self {
        if !board.has_walls() {
            return Self { of_squares: Vec::new(), count: 2 * lines(board) };
        }
        let mut of_squares: Vec<[u32; 2]> = Vec::with_capacity(board.area());
        let mut count = 0;
        for square in board.squares() {
            if board.get(square) == Some(Kind::Wall) {
                of_squares.push([0; 2]);
                continue;
            }
            let columns_above = [square.column.wrapping_sub(1), square.column + 1];
            of_squares.push([0, 1].map(|side| {
                let above = Square::new(square.row.wrapping_sub(1), columns_above[side]);
                if let Some(Kind::Open | Kind::Closed) = board.get(above) {
                    return of_squares[board.index(above)][side];
                }
                count += 1;
                count - 1
            }));
        }
        Self { of_squares, count: count as usize }
    }

    /// The number of diagonals.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The diagonal through a square that is no wall.
    pub fn of(&self, board: &Board, square: Square, direction: Direction) -> usize {
        self.among_walls(board.index(square), direction).unwrap_or(match direction {
            Direction::Falling => square.row + board.columns() - 1 - square.column,
            Direction::Rising => lines(board) + square.row + square.column,
        })
    }

    /// The same from the square's index, if the board has walls.
    #[inline]
    pub fn among_walls(&self, index: usize, direction: Direction) -> Option<usize> {
        Some(self.of_squares.get(index)?[usize::from(direction == Direction::Rising)] as usize)
    }
}

/// The edge-to-edge lines in one direction.
fn lines(board: &Board) -> usize {
    board.rows() + board.columns() - 1
}
