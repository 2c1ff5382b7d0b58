//! The board as a graph: diagonals are nodes, and each open square joins its two.
//!
//! A placement is then a matching. The graph comes in three forms. [`Graph`] lists each
//! diagonal's crossings and takes any board. Of boards without walls, [`BitRows`] spends a bit a
//! square and takes the dense ones, and [`Band`] stores nothing and takes the thin ones.

mod band;
mod bit_rows;
mod graph;
mod lists;
mod transpose;

pub use band::Band;
pub use bit_rows::{BitRow, BitRows};
pub use graph::{Graph, OpenSquare};
pub use lists::{Lists, Side};

use crate::{Board, Direction, Kind, Square};

/// The square that names the diagonal through `square`: its top one, open or closed.
pub fn top(board: &Board, square: Square, direction: Direction) -> Square {
    farthest(board, square, [-1, if direction == Direction::Falling { -1 } else { 1 }])
}

/// The top and the bottom square of the diagonal through `square`.
pub fn ends(board: &Board, square: Square, direction: Direction) -> [Square; 2] {
    let down = [1, if direction == Direction::Falling { 1 } else { -1 }];
    [top(board, square, direction), farthest(board, square, down)]
}

/// The last square that a bishop reaches by repeating a step of `[rows, columns]`.
fn farthest(board: &Board, from: Square, [rows, columns]: [isize; 2]) -> Square {
    let room = |at: usize, side: usize, step: isize| if step < 0 { at } else { side - 1 - at };
    let room = room(from.row, board.rows(), rows).min(room(from.column, board.columns(), columns));
    let after = |steps: usize| {
        let moved = |at: usize, step: isize| at.wrapping_add_signed(step * steps as isize);
        Square::new(moved(from.row, rows), moved(from.column, columns))
    };
    if !board.has_walls() {
        return after(room);
    }
    after((0..room).find(|steps| board.get(after(steps + 1)) == Some(Kind::Wall)).unwrap_or(room))
}
