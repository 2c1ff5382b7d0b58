//! The graph as adjacency lists: 8 bytes an open square, for any board.
//!
//! Only diagonals that hold an open square are nodes. They are numbered as a sweep in reading
//! order meets them, so that neighbours on the board stay near in memory.

use std::num::NonZeroU32;

use crate::{Board, Colour, Square, bits};

/// The diagonals of a board, or of one colour of it.
pub struct Graph {
    pub falling: Side,
    pub rising: Side,
    rows: usize,
}

/// The diagonals of one direction, numbered from 0.
pub struct Side {
    /// The edge-to-edge line that each lies on: `column - row + rows - 1`, or `row + column`.
    lines: Vec<u32>,
    starts: Vec<u32>,
    crossings: Vec<u32>,
}

impl Graph {
    /// The graph of the open squares of one colour, or of both.
    pub fn new(board: &Board, colour: Option<Colour>) -> Self {
        const EVEN_COLUMNS: u64 = 0x5555_5555_5555_5555;

        let (rows, columns) = (board.rows(), board.columns());
        let mut falling = Numbering::new(rows + columns);
        let mut rising = Numbering::new(rows + columns);
        let mut edges = Vec::new();
        for row in 0..rows {
            let wanted = match colour {
                None => !0,
                Some(colour) if colour == Square::new(row, 0).colour() => EVEN_COLUMNS,
                Some(_) => !EVEN_COLUMNS,
            };
            for first in (0..columns).step_by(64) {
                let wanted = wanted & bits::low(columns - first);
                let index = board.index(Square::new(row, first));
                let lines = |bit: usize| (first + bit + rows - 1 - row, first + bit + row);
                for (down, up) in
                    bits::ones(bits::word_at(board.open_bits(), index) & wanted).map(lines)
                {
                    edges.push((falling.node_on(down), rising.node_on(up)));
                }
                for (down, up) in
                    bits::ones(bits::word_at(board.wall_bits(), index) & wanted).map(lines)
                {
                    falling.current[down] = None;
                    rising.current[up] = None;
                }
            }
        }
        Self {
            falling: Side::new(falling.lines, edges.iter().copied()),
            rising: Side::new(rising.lines, edges.iter().map(|&(down, up)| (up, down))),
            rows,
        }
    }

    /// The square where a falling and a rising diagonal cross.
    pub fn square(&self, falling: usize, rising: usize) -> Square {
        let (down, up) = (self.falling.line(falling), self.rising.line(rising));
        let row = (up + self.rows - 1 - down) / 2;
        Square::new(row, up - row)
    }

    /// Each open square, as its falling and its rising diagonal.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.falling.len()).flat_map(|falling| {
            self.falling.crossings(falling).map(move |rising| (falling, rising))
        })
    }
}

impl Side {
    /// Sorts `(node, crossing)` pairs into lists by counting.
    fn new(lines: Vec<u32>, edges: impl DoubleEndedIterator<Item = (u32, u32)> + Clone) -> Self {
        let mut starts = vec![0u32; lines.len() + 1];
        for (node, _) in edges.clone() {
            starts[node as usize] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut crossings = vec![0; total as usize];
        for (node, crossing) in edges.rev() {
            starts[node as usize] -= 1;
            crossings[starts[node as usize] as usize] = crossing;
        }
        Self { lines, starts, crossings }
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// The edge-to-edge line that a diagonal lies on. Lines count from the left.
    pub fn line(&self, node: usize) -> usize {
        self.lines[node] as usize
    }

    /// The number of open squares on a diagonal.
    #[inline]
    pub fn squares(&self, node: usize) -> usize {
        (self.starts[node + 1] - self.starts[node]) as usize
    }

    /// The diagonals that cross this one on an open square, from the top down.
    #[inline]
    pub fn crossings(&self, node: usize) -> impl Iterator<Item = usize> {
        let list = self.starts[node] as usize..self.starts[node + 1] as usize;
        self.crossings[list].iter().map(|&crossing| crossing as usize)
    }
}

/// Gives numbers to the diagonals of one direction during the sweep.
struct Numbering {
    /// For each line, one more than the node that runs along it since the last wall.
    current: Vec<Option<NonZeroU32>>,
    lines: Vec<u32>,
}

impl Numbering {
    fn new(lines: usize) -> Self {
        Self { current: vec![None; lines], lines: Vec::new() }
    }

    #[inline]
    fn node_on(&mut self, line: usize) -> u32 {
        let node = self.current[line].get_or_insert_with(|| {
            self.lines.push(line as u32);
            NonZeroU32::MIN.saturating_add(self.lines.len() as u32 - 1)
        });
        node.get() - 1
    }
}
