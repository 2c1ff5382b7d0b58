//! The graph of diagonals, named and ordered for drawing.

use std::collections::BTreeSet;

use crate::diagonals::{Graph, OpenSquare};
use crate::{Colour, Direction, Square};

pub struct Diagram {
    /// The falling and the rising diagonals, each side with its light ones first.
    pub sides: [Vec<Node>; 2],
    /// Each open square, with the places of its diagonals in `sides`.
    pub edges: Vec<(Square, [usize; 2])>,
    /// Whether some diagonals are left out.
    pub is_part: bool,
}

#[derive(Clone)]
pub struct Node {
    /// Its number, with a letter if walls cut that line into several.
    pub name: String,
    pub colour: Colour,
    diagonal: usize,
}

impl Diagram {
    pub fn new(graph: &Graph) -> Self {
        let sides = Direction::BOTH.map(|direction| nodes(graph, direction));
        let place = |side: usize, diagonal| {
            sides[side]
                .iter()
                .position(|node| node.diagonal == diagonal)
                .expect("every diagonal is a node")
        };
        let edge =
            |open: OpenSquare| (open.square, [place(0, open.falling), place(1, open.rising)]);
        Self { edges: graph.open_squares().into_iter().map(edge).collect(), sides, is_part: false }
    }

    /// Only the diagonals of these squares, with every edge between them.
    pub fn part(&self, squares: &[Square]) -> Self {
        let kept = [0, 1].map(|side| {
            let edges = self.edges.iter().filter(|(square, _)| squares.contains(square));
            Vec::from_iter(edges.map(|(_, ends)| ends[side]).collect::<BTreeSet<_>>())
        });
        let place = |side: usize, old: usize| kept[side].binary_search(&old).ok();
        let edge = |&(square, [left, right]): &(Square, [usize; 2])| {
            Some((square, [place(0, left)?, place(1, right)?]))
        };
        Self {
            sides: [0, 1]
                .map(|side| kept[side].iter().map(|&at| self.sides[side][at].clone()).collect()),
            edges: self.edges.iter().filter_map(edge).collect(),
            is_part: true,
        }
    }
}

fn nodes(graph: &Graph, direction: Direction) -> Vec<Node> {
    let square = |diagonal| graph.first_square(direction, diagonal);
    let number = |diagonal| super::number(square(diagonal), direction);
    let mut diagonals: Vec<usize> = (0..graph.lists.side(direction).len()).collect();
    diagonals.sort_by_key(|&diagonal| {
        (square(diagonal).colour() == Colour::Dark, number(diagonal), square(diagonal))
    });
    let lines = diagonals.chunk_by(|&a, &b| number(a) == number(b)).flat_map(|line| {
        line.iter().zip('a'..).map(|(&diagonal, letter)| Node {
            name: number(diagonal).to_string()
                + &String::from_iter((line.len() > 1).then_some(letter)),
            colour: square(diagonal).colour(),
            diagonal,
        })
    });
    lines.collect()
}
