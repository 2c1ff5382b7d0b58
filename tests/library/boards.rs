//! Boards for the tests, and the slowest, plainest way to answer for them.

use bishops::{Board, Kind, Square};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1799),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn open(rows: usize, columns: usize) -> Board {
    Board::from_fn(rows, columns, |_| Kind::Open).unwrap()
}

/// Boards of any density, half of them with walls, up to `side` each way.
pub fn boards(side: usize) -> impl Strategy<Value = Board> {
    let open = prop_oneof![0..=256u32, 0..20u32, Just(256)];
    let walls = prop_oneof![Just(0), 0..100u32];
    (1..=side, 1..=side, open, walls).prop_perturb(|(rows, columns, open, walls), mut random| {
        let mut happens = |in_256| random.next_u32() % 256 < in_256;
        let kind = |_| match (happens(walls), happens(open)) {
            (true, _) => Kind::Wall,
            (_, true) => Kind::Open,
            _ => Kind::Closed,
        };
        Board::from_fn(rows, columns, kind).unwrap()
    })
}

/// The board mirrored in its main diagonal, and from left to right. Together they make every turn.
pub fn images(board: &Board) -> [Board; 3] {
    let (rows, columns) = (board.rows(), board.columns());
    let at = |row, column| board[Square::new(row, column)];
    [
        Board::from_fn(columns, rows, |to| at(to.column, to.row)),
        Board::from_fn(rows, columns, |to| at(to.row, columns - 1 - to.column)),
        Board::from_fn(columns, rows, |to| at(rows - 1 - to.column, to.row)),
    ]
    .map(Result::unwrap)
}

pub fn open_squares(board: &Board) -> Vec<Square> {
    board.open_squares().collect()
}

/// `upper` must not come after `lower` in reading order.
pub fn attack(board: &Board, upper: Square, lower: Square) -> bool {
    let distance = lower.row - upper.row;
    let between = |step| {
        let column =
            if upper.column < lower.column { upper.column + step } else { upper.column - step };
        board.get(Square::new(upper.row + step, column))
    };
    distance == upper.column.abs_diff(lower.column)
        && (1..distance).all(|step| between(step) != Some(Kind::Wall))
}

/// How many placements there are of each size on these squares, by trying them all.
pub fn enumerate(board: &Board, squares: &[Square]) -> Vec<u64> {
    let Some((&first, rest)) = squares.split_first() else { return vec![1] };
    let safe: Vec<Square> =
        rest.iter().copied().filter(|&other| !attack(board, first, other)).collect();
    let (mut without, with) = (enumerate(board, rest), enumerate(board, &safe));
    without.resize(without.len().max(with.len() + 1), 0);
    for (size, count) in with.iter().enumerate() {
        without[size + 1] += count;
    }
    without
}
