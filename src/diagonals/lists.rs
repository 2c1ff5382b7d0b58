//! A bipartite graph as adjacency lists, both ways: 8 bytes an open square.

use crate::Direction;

/// Falling and rising diagonals, each numbered from 0, and where they cross on open squares.
pub struct Lists {
    pub falling: Side,
    pub rising: Side,
}

/// The diagonals of one direction.
pub struct Side {
    starts: Vec<u32>,
    crossings: Vec<u32>,
}

impl Lists {
    /// Takes the number of diagonals in each direction, and the `(falling, rising)` edges.
    pub fn new(falling: usize, rising: usize, edges: &[(u32, u32)]) -> Self {
        Self {
            falling: Side::new(falling, edges.iter().copied()),
            rising: Side::new(rising, edges.iter().map(|&(falling, rising)| (rising, falling))),
        }
    }

    /// The diagonals that run in `direction`.
    pub fn side(&self, direction: Direction) -> &Side {
        match direction {
            Direction::Falling => &self.falling,
            Direction::Rising => &self.rising,
        }
    }
}

impl Side {
    /// Groups `(node, crossing)` pairs by node, with a counting sort.
    pub fn new(nodes: usize, edges: impl DoubleEndedIterator<Item = (u32, u32)> + Clone) -> Self {
        let mut starts = vec![0u32; nodes + 1];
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
        Self { starts, crossings }
    }

    /// All the lists, one after another.
    pub fn into_lists(self) -> Vec<u32> {
        self.crossings
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// The number of open squares on a diagonal.
    #[inline]
    pub fn squares(&self, node: usize) -> usize {
        (self.starts[node + 1] - self.starts[node]) as usize
    }

    /// The diagonals that cross this one on an open square, in the order of the edges.
    #[inline]
    pub fn crossings(&self, node: usize) -> impl Iterator<Item = usize> {
        self.list(node).iter().map(|&crossing| crossing as usize)
    }

    /// [`Self::crossings`] as they lie in memory.
    #[inline]
    pub fn list(&self, node: usize) -> &[u32] {
        &self.crossings[self.starts[node] as usize..self.starts[node + 1] as usize]
    }
}
