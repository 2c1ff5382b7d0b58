//! The graph of any board, as [`Lists`].
//!
//! Only diagonals that hold an open square are nodes. They are numbered as a sweep in reading
//! order meets them, so that neighbours on the board stay near in memory.

use super::Lists;
use crate::{Board, Colour, Direction, Square, bits};

/// The diagonals of a board, or of one colour of it.
pub struct Graph {
    pub lists: Lists,
    /// The edge-to-edge line that each falling diagonal lies on: `column - row + rows - 1`.
    falling_lines: Vec<u32>,
    /// The same for the rising ones: `row + column`.
    rising_lines: Vec<u32>,
    rows: usize,
}

/// An edge of the graph: a square, and its two diagonals.
#[derive(Clone, Copy)]
pub struct OpenSquare {
    pub square: Square,
    pub falling: usize,
    pub rising: usize,
}

impl Graph {
    /// The graph of the open squares of one colour, or of both.
    pub fn new(board: &Board, colour: Option<Colour>) -> Self {
        const EVERY_OTHER: u64 = 0x5555_5555_5555_5555;

        let (rows, columns) = (board.rows(), board.columns());
        let max_nodes = board.open_count().min(rows + columns + bits::count(board.wall_bits()));
        let mut falling = Numbering::new(rows + columns, colour, max_nodes);
        let mut rising = Numbering::new(rows + columns, colour, max_nodes);
        let mut edges = Vec::with_capacity(board.open_count());
        let mut row = 0;
        for (at, &open) in board.open_bits().iter().enumerate() {
            let walls = board.wall_bits().get(at).copied().unwrap_or(0);
            let mut left = open | walls;
            // A word may hold the ends of several rows.
            while let Some(first) = bits::ones(left).next() {
                if 64 * at + first >= (row + 1) * columns {
                    row = (64 * at + first) / columns;
                }
                let in_row = left & bits::low((row + 1) * columns - 64 * at);
                left ^= in_row;

                let column = |bit: usize| 64 * at + bit - row * columns;
                let lines = |bit: usize| (column(bit) + rows - 1 - row, column(bit) + row);
                let wanted = in_row
                    & match colour {
                        None => !0,
                        Some(colour) if colour == Square::new(row, column(first)).colour() => {
                            EVERY_OTHER << first
                        }
                        Some(_) => !(EVERY_OTHER << first),
                    };
                for (down, up) in bits::ones(open & wanted).map(lines) {
                    edges.push((falling.node_on(down), rising.node_on(up)));
                }
                for (down, up) in bits::ones(walls & wanted).map(lines) {
                    falling.end(down);
                    rising.end(up);
                }
            }
        }
        let (falling_lines, rising_lines) = (falling.into_lines(), rising.into_lines());
        let lists = Lists::new(falling_lines.len(), rising_lines.len(), &edges);
        Self { lists, falling_lines, rising_lines, rows }
    }

    /// Every edge, in reading order.
    pub fn open_squares(&self) -> Vec<OpenSquare> {
        let mut squares = Vec::new();
        for falling in 0..self.lists.falling.len() {
            for rising in self.lists.falling.crossings(falling) {
                squares.push(OpenSquare { square: self.square(falling, rising), falling, rising });
            }
        }
        squares.sort_unstable_by_key(|open| open.square);
        squares
    }

    /// The highest open square of a diagonal.
    pub fn first_square(&self, direction: Direction, diagonal: usize) -> Square {
        let crossing =
            self.lists.side(direction).crossings(diagonal).next().expect("a node has a square");
        match direction {
            Direction::Falling => self.square(diagonal, crossing),
            Direction::Rising => self.square(crossing, diagonal),
        }
    }

    /// The square where a falling and a rising diagonal cross.
    pub fn square(&self, falling: usize, rising: usize) -> Square {
        let (down, up) = (self.falling_lines[falling] as usize, self.rising_lines[rising] as usize);
        let row = (up + self.rows - 1 - down) / 2;
        Square::new(row, up - row)
    }
}

/// Gives numbers to the diagonals of one direction during the sweep.
struct Numbering {
    /// For each line, its current node plus one. It is 0 at the start and after a wall.
    current: Vec<u32>,
    /// One colour has only every other line, so `current` is indexed by `line >> shift`.
    shift: u32,
    /// The line of each node, and room for those to come.
    lines: Vec<u32>,
    nodes: usize,
}

impl Numbering {
    fn new(lines: usize, colour: Option<Colour>, max_nodes: usize) -> Self {
        let shift = u32::from(colour.is_some());
        Self {
            current: vec![0; (lines >> shift) + 1],
            shift,
            lines: vec![0; max_nodes + 1],
            nodes: 0,
        }
    }

    /// The node on `line`, which is made if there is none. This avoids a branch, because among
    /// walls the processor cannot predict whether the node is new.
    #[inline]
    fn node_on(&mut self, line: usize) -> u32 {
        let current = &mut self.current[line >> self.shift];
        self.lines[self.nodes] = line as u32;
        self.nodes += usize::from(*current == 0);
        *current = std::hint::select_unpredictable(*current == 0, self.nodes as u32, *current);
        *current - 1
    }

    /// Ends the node on a line, at a wall.
    #[inline]
    fn end(&mut self, line: usize) {
        self.current[line >> self.shift] = 0;
    }

    fn into_lines(mut self) -> Vec<u32> {
        self.lines.truncate(self.nodes);
        self.lines
    }
}
