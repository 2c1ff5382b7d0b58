//! The board as a graph: diagonals are nodes, and each open square joins its two.
//!
//! A placement is then a matching. The graph comes in two shapes: [`Graph`] lists each
//! diagonal's crossings and takes any board; [`BitRows`] spends a bit a square and takes dense
//! boards without walls.

mod bit_rows;
mod graph;
mod lists;
mod transpose;

pub use bit_rows::{BitRow, BitRows};
pub use graph::Graph;
pub use lists::{Lists, Side};

use crate::{Board, Direction, Kind, Square};

/// The square that names the diagonal through `square`: its top one, open or closed.
pub fn top(board: &Board, square: Square, direction: Direction) -> Square {
    let (to_the_edge, sideways) = match direction {
        Direction::Falling => (square.column, -1),
        Direction::Rising => (board.columns() - 1 - square.column, 1),
    };
    let up = |steps: usize| {
        let column = square.column.wrapping_add_signed(sideways * steps as isize);
        Square::new(square.row - steps, column)
    };
    let room = square.row.min(to_the_edge);
    if !board.has_walls() {
        return up(room);
    }
    up((0..room).find(|steps| board.get(up(steps + 1)) == Some(Kind::Wall)).unwrap_or(room))
}
