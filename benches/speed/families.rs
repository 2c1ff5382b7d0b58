//! The benchmark's boards, all seeded. `docs/speed.md` describes each family.

use bishops::{Board, Kind, Square};
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// A board, and its answer if that follows from how it was made.
pub struct Case {
    pub board: Board,
    pub answer: Option<usize>,
}

pub fn make(family: &str, side: usize) -> Case {
    let half = side / 2;
    let random =
        |open: f64, walls: f64| Case { board: random(side, side, open, walls), answer: None };
    let thin =
        |rows| Case { board: self::random(rows, side * side / rows, 0.5, 0.0), answer: None };
    match family {
        "full" => Case { answer: Some(2 * side - 2), ..random(1.0, 0.0) },
        "half" => random(0.5, 0.0),
        "percent" => random(0.01, 0.0),
        "sparse" => random(6.0 / side as f64, 0.0),
        "disc" => Case { board: disc(side), answer: None },
        "walls-1" => random(1.0, 0.01),
        "walls-10" => random(1.0, 0.1),
        "walls-30" => random(1.0, 0.3),
        "staircase" => Case { board: embed(side, |i, j| i + j < half), answer: Some(2 * half) },
        "chain" => Case { board: embed(side, |i, j| j == i || j == i + 1), answer: Some(2 * half) },
        "three-percent" => random(0.03, 0.0),
        "triangle" => planted(side, |i, j| j < i && random_edge(i, j, 0.05)),
        "band" => planted(side, |i, j| j < i && i < j + 300 && random_edge(i, j, 0.5)),
        "wide-band" => planted(side, |i, j| j < i && i < j + 2000 && random_edge(i, j, 0.04)),
        "blocks" => planted(side, |i, j| {
            (j / 50 == i / 50 || j / 50 + 1 == i / 50) && random_edge(i, j, 0.9)
        }),
        "crowd" => Case {
            board: embed(side, |i, j| (i < half / 10 || j < half / 10) && random_edge(i, j, 0.5)),
            answer: None,
        },
        "island" => planted(side, |i, j| {
            if i < half / 2 {
                j < half / 2
            } else {
                j + 1 == i || random_edge(i, j, 2.0 / half as f64)
            }
        }),
        "decoy" => planted(side, |i, j| {
            j + 1 == i || j < i.min(half / 2) && random_edge(i, j, 0.3) && i % 2 == 0
        }),
        "strip" => thin(side / 10),
        "ribbon" => thin(side / 100),
        "tower" => thin(side * 100),
        "tape" => thin(side / 500),
        "thread" => thin(side / 2500),
        _ => panic!("no family is called {family}"),
    }
}

/// A graph with the edges of `more`, and one from each node i to node i. Those match every node,
/// so the answer is known.
fn planted(side: usize, more: impl Fn(usize, usize) -> bool) -> Case {
    Case { board: embed(side, |i, j| i == j || more(i, j)), answer: Some(side / 2 * 2) }
}

/// Whether i joins j. It is seeded by the pair, so that both colours get the same graph.
fn random_edge(i: usize, j: usize, probability: f64) -> bool {
    Random(Pcg64Mcg::seed_from_u64((i << 32 | j) as u64)).chance(probability)
}

struct Random(Pcg64Mcg);

impl Random {
    fn new() -> Self {
        Self(Pcg64Mcg::seed_from_u64(1799))
    }

    fn chance(&mut self, probability: f64) -> bool {
        f64::from(self.0.next_u32()) < probability * 2f64.powi(32)
    }

    fn shuffled(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        order.sort_by_cached_key(|_| self.0.next_u64());
        order
    }
}

fn board(rows: usize, columns: usize, mut is_open: impl FnMut(Square) -> bool) -> Board {
    Board::from_fn(rows, columns, |at| if is_open(at) { Kind::Open } else { Kind::Closed }).unwrap()
}

pub fn random(rows: usize, columns: usize, open: f64, walls: f64) -> Board {
    let mut rng = Random::new();
    let kind = |_| match (rng.chance(walls), rng.chance(open)) {
        (true, _) => Kind::Wall,
        (_, true) => Kind::Open,
        _ => Kind::Closed,
    };
    Board::from_fn(rows, columns, kind).unwrap()
}

pub fn with_closed_squares(side: usize, closed: usize) -> Board {
    let order = Random::new().shuffled(side * side);
    board(side, side, |at| order[at.row * side + at.column] >= closed)
}

fn disc(side: usize) -> Board {
    let mut rng = Random::new();
    let from_centre = |at: usize| (2 * at + 1).abs_diff(side).pow(2);
    board(side, side, |at| {
        from_centre(at.row) + from_centre(at.column) <= side * side && rng.chance(0.7)
    })
}

/// Puts a bipartite graph with `side / 2` nodes a side into both colours of the central diamond,
/// with both its sides shuffled.
fn embed(side: usize, mut joins: impl FnMut(usize, usize) -> bool) -> Board {
    let nodes = side / 2;
    let mut rng = Random::new();
    let (left, right) = (rng.shuffled(nodes), rng.shuffled(nodes));
    board(side, side, |Square { row, column }| {
        // Halving gives a light and a dark diagonal the same node.
        let falling = (row + nodes).checked_sub(column).and_then(|line| left.get(line / 2));
        let rising = (row + column + 1).checked_sub(nodes).and_then(|line| right.get(line / 2));
        falling.zip(rising).is_some_and(|(&i, &j)| joins(i, j))
    })
}
