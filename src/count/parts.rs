//! The connected parts of the graph, and the orders worth trying on each.

use super::sweep::Sweep;
use crate::diagonals::{self, Graph, Lists};
use crate::{Board, Direction, Square};

/// The falling and the rising diagonals of a part.
pub type Part = [Vec<usize>; 2];

pub fn parts(graph: &Lists) -> impl Iterator<Item = Part> {
    let mut waiting = Vec::new();
    let mut seen = [vec![false; graph.falling.len()], vec![false; graph.rising.len()]];
    (0..graph.falling.len()).filter_map(move |first| {
        if std::mem::replace(&mut seen[0][first], true) {
            return None;
        }
        let mut part = [Vec::new(), Vec::new()];
        waiting.push((0, first));
        while let Some((side, diagonal)) = waiting.pop() {
            part[side].push(diagonal);
            for crossing in graph.side(Direction::BOTH[side]).crossings(diagonal) {
                if !std::mem::replace(&mut seen[1 - side][crossing], true) {
                    waiting.push((1 - side, crossing));
                }
            }
        }
        Some(part)
    })
}

/// What a diagonal is sorted by: its top and bottom squares, and how many are open.
type SortKey = fn([Square; 2], usize) -> isize;

const ORDERS: [SortKey; 6] = [
    // Shortest first: on a square board, each diagonal then crosses all that those before did.
    |[top, bottom], _| (bottom.row - top.row) as isize,
    // The same for a shape cut out by closed squares.
    |_, open| open as isize,
    // Across the board in four ways: among walls, or on a thin board, few are then unfinished.
    |[top, bottom], _| (top.column + bottom.column) as isize,
    |[top, bottom], _| (top.row + bottom.row) as isize,
    |[top, bottom], _| (top.row + bottom.row + top.column + bottom.column) as isize,
    |[top, bottom], _| (top.row + bottom.row) as isize - (top.column + bottom.column) as isize,
];

/// Each direction of a part, in each order.
pub fn sweeps(board: &Board, graph: &Graph, part: Part) -> impl Iterator<Item = Sweep> {
    Direction::BOTH.into_iter().zip(part).flat_map(move |(direction, diagonals)| {
        let describe = |diagonal| {
            let ends = diagonals::ends(board, graph.first_square(direction, diagonal), direction);
            (diagonal, ends, graph.lists.side(direction).squares(diagonal))
        };
        let mut diagonals: Vec<_> = diagonals.into_iter().map(describe).collect();
        ORDERS.iter().map(move |key| {
            diagonals.sort_by_key(|&(_, ends, open)| (key(ends, open), ends));
            Sweep { direction, order: diagonals.iter().map(|entry| entry.0).collect() }
        })
    })
}
