//! The graph of diagonals, named and ordered for drawing.

use crate::cli::picture;
use crate::diagonals::Graph;
use crate::{Colour, Direction, Square};

pub struct Diagram {
    /// The falling and the rising diagonals, each side with its light ones first.
    pub sides: [Vec<Node>; 2],
    /// Each open square, with the places of its diagonals in `sides`.
    pub edges: Vec<(Square, [usize; 2])>,
}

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
            sides[side].iter().position(|node| node.diagonal == diagonal).unwrap_or(0)
        };
        let edge = |(falling, rising)| {
            (graph.square(falling, rising), [place(0, falling), place(1, rising)])
        };
        let mut edges: Vec<_> = graph.lists.edges().map(edge).collect();
        edges.sort_by_key(|&(square, _)| square);
        Self { sides, edges }
    }
}

fn nodes(graph: &Graph, direction: Direction) -> Vec<Node> {
    let describe = |diagonal| {
        let square = graph.first_square(direction, diagonal);
        (square.colour() == Colour::Dark, picture::number(square, direction), square, diagonal)
    };
    let mut all: Vec<_> = (0..graph.lists.side(direction).len()).map(describe).collect();
    all.sort_unstable();
    let lines = all.chunk_by(|a, b| a.1 == b.1).flat_map(|line| {
        line.iter().zip('a'..).map(|(&(_, number, square, diagonal), letter)| Node {
            name: if line.len() == 1 { number.to_string() } else { format!("{number}{letter}") },
            colour: square.colour(),
            diagonal,
        })
    });
    lines.collect()
}
