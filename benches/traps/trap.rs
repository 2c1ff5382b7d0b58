//! The open squares of one colour on a board of side 10, and the same as a program sees them.

pub const SIDE: usize = 10;
pub const ORIENTATIONS: usize = 8;

/// Bit `SIDE * row + column` is set for each open square. All are of one colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Trap(pub u128);

/// The order in which a program lists the squares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Rows,
    Diagonals,
}

impl Trap {
    pub fn light_squares() -> Self {
        let mut bits = 0;
        for at in 0..SIDE * SIDE {
            if (at / SIDE + at % SIDE).is_multiple_of(2) {
                bits |= 1 << at;
            }
        }
        Self(bits)
    }

    pub fn is_light(self) -> bool {
        self.0 & Self::light_squares().0 != 0
    }

    /// Rows and columns, in reading order.
    pub fn squares(self) -> Vec<(usize, usize)> {
        let open = (0..SIDE * SIDE).filter(|at| self.0 >> at & 1 == 1);
        open.map(|at| (at / SIDE, at % SIDE)).collect()
    }

    /// Orientation 0 is the trap itself. Half of the others are of the other colour.
    pub fn turned(self, orientation: usize) -> Self {
        let mut bits = 0;
        for (mut row, mut column) in self.squares() {
            if orientation & 1 != 0 {
                row = SIDE - 1 - row;
            }
            if orientation & 2 != 0 {
                column = SIDE - 1 - column;
            }
            if orientation & 4 != 0 {
                (row, column) = (column, row);
            }
            bits |= 1 << (SIDE * row + column);
        }
        Self(bits)
    }

    /// The calls that the tutorial's method makes on this colour.
    pub fn cost(self) -> u64 {
        fn calls(graph: &Graph, places: &[usize], free: u64, from: usize) -> u64 {
            let mut total = (SIDE * SIDE + 1 - from) as u64;
            for square in each(free) {
                let later = graph.after(free, square) >> square << square;
                total += calls(graph, places, later, places[square] + 1);
            }
            total
        }
        let graph = Graph::new(self, Order::Rows);
        let places: Vec<_> =
            self.squares().iter().map(|(row, column)| SIDE * row + column).collect();
        calls(&graph, &places, graph.all, 0)
    }
}

/// The numbers of the set bits, in ascending order.
pub fn each(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let first = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(first)
    })
}

/// The squares, numbered in a program's order. A `u64` is a set of them.
pub struct Graph {
    pub all: u64,
    /// For each square, the squares on its rising diagonal, on its falling one, and in its row.
    pub rising: [u64; 64],
    pub falling: [u64; 64],
    pub row: [u64; 64],
    pub answer: usize,
}

impl Graph {
    pub fn new(trap: Trap, order: Order) -> Self {
        let mut squares = trap.squares();
        if order == Order::Diagonals {
            squares.sort_by_key(|&(row, column)| row + column);
        }
        let lines = |line_of: fn(usize, usize) -> usize| {
            let (mut members, mut of_square) = ([0; 2 * SIDE], [0; 64]);
            for (square, &(row, column)) in squares.iter().enumerate() {
                members[line_of(row, column)] |= 1 << square;
            }
            for (square, &(row, column)) in squares.iter().enumerate() {
                of_square[square] = members[line_of(row, column)];
            }
            of_square
        };
        let mut graph = Self {
            all: (1 << squares.len()) - 1,
            rising: lines(|row, column| row + column),
            falling: lines(|row, column| row + SIDE - column),
            row: lines(|row, _| row),
            answer: 0,
        };
        graph.answer = graph.most(graph.all);
        graph
    }

    /// What stays free after a bishop is placed.
    pub fn after(&self, free: u64, square: usize) -> u64 {
        free & !(self.rising[square] | self.falling[square])
    }

    /// The most bishops that fit on the free squares, by augmenting paths.
    pub fn most(&self, free: u64) -> usize {
        let (mut bishops, mut left) = (0, free);
        while let Some(square) = each(left).next() {
            self.augment(square, &mut free.clone(), &mut bishops, usize::MAX);
            left &= !self.rising[square];
        }
        bishops.count_ones() as usize
    }

    /// Puts a bishop on the rising diagonal of `start`, moving at most `moves` others.
    pub fn augment(&self, start: usize, unseen: &mut u64, bishops: &mut u64, moves: usize) -> bool {
        while let Some(square) = each(*unseen & self.rising[start]).next() {
            *unseen &= !self.falling[square];
            let in_the_way = *bishops & self.falling[square];
            let fits = match each(in_the_way).next() {
                None => true,
                Some(other) => moves > 0 && self.augment(other, unseen, bishops, moves - 1),
            };
            if fits {
                *bishops = *bishops & !in_the_way | 1 << square;
                return true;
            }
        }
        false
    }

    /// The squares that some best placement uses.
    pub fn usable(&self) -> u64 {
        let mut usable = 0;
        for square in each(self.all) {
            if self.most(self.after(self.all, square)) + 1 == self.answer {
                usable |= 1 << square;
            }
        }
        usable
    }
}
