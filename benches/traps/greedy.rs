//! Greedy rules: each places a bishop on the free square with the least key, until none is free.

use crate::trap::{Graph, each};

/// What ranks a square. A diagonal is emptier than another if it has fewer squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    None,
    Sum,
    Product,
    Least,
    LeastThenSum,
    /// The rising diagonals in order, and no choice within one.
    NextDiagonal,
    /// The rising diagonals in order, and on each the emptiest falling one.
    NextThenEmptiest,
    /// The emptiest rising diagonal, and on it the emptiest falling one.
    EmptiestThenEmptiest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    pub key: Key,
    /// Whether the diagonals are counted again after each bishop.
    pub recounts: bool,
}

impl Rule {
    /// The free squares that tie for the least key.
    pub fn choices(self, graph: &Graph, free: u64) -> u64 {
        let counted = if self.recounts { free } else { graph.all };
        let (mut least, mut choices) = (u32::MAX, 0);
        for square in each(free) {
            let rising = (graph.rising[square] & counted).count_ones();
            let falling = (graph.falling[square] & counted).count_ones();
            let diagonal = graph.rising[square].trailing_zeros();
            let key = match self.key {
                Key::None => 0,
                Key::Sum => rising + falling,
                Key::Product => rising * falling,
                Key::Least => rising.min(falling),
                Key::LeastThenSum => 100 * rising.min(falling) + rising + falling,
                Key::NextDiagonal => diagonal,
                Key::NextThenEmptiest => 100 * diagonal + falling,
                Key::EmptiestThenEmptiest => 10_000 * rising + 100 * diagonal + falling,
            };
            if key < least {
                (least, choices) = (key, 0);
            }
            if key == least {
                choices |= 1 << square;
            }
        }
        choices
    }

    /// The bishops that it places, when a tie goes to the first square.
    pub fn place(self, graph: &Graph, mut free: u64) -> u64 {
        let mut bishops = 0;
        while let Some(square) = each(self.choices(graph, free)).next() {
            bishops |= 1 << square;
            free = graph.after(free, square);
        }
        bishops
    }
}
