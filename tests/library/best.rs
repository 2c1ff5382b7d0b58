use std::collections::HashSet;

use bishops::{Board, Kind, Square, Usage, best_placements, count, solve, usage, verify};
use proptest::prelude::*;

use crate::boards::{attack, boards, open, open_squares, seeded};

/// The largest placements on these squares, sorted, by trying all.
fn brute_force(board: &Board, squares: &[Square]) -> Vec<Vec<Square>> {
    let Some((&first, rest)) = squares.split_first() else { return vec![vec![]] };
    let safe: Vec<Square> =
        rest.iter().copied().filter(|&other| !attack(board, first, other)).collect();
    let with = brute_force(board, &safe).into_iter().map(|more| [vec![first], more].concat());
    let mut all: Vec<_> = with.chain(brute_force(board, rest)).collect();
    let most = all.iter().map(Vec::len).max();
    all.retain(|placement| Some(placement.len()) == most);
    all
}

fn check_against_brute_force(board: &Board) {
    let expected = brute_force(board, &open_squares(board));
    let mut listed: Vec<_> = best_placements(board).collect();
    listed.sort();
    assert_eq!(listed, expected, "{board}");

    let usage_of = |square| match expected.iter().filter(|best| best.contains(&square)).count() {
        0 => Usage::Never,
        users if users == expected.len() => Usage::Always,
        _ => Usage::Sometimes,
    };
    check_usage(board, usage_of);
}

fn check_usage(board: &Board, usage_of: impl Fn(Square) -> Usage) {
    let map = usage(board);
    let expected: Vec<_> = open_squares(board).into_iter().map(|at| (at, usage_of(at))).collect();
    for &(square, usage) in &expected {
        assert_eq!(map.get(square), Some(usage), "{square} of {board}");
    }
    for usage in [Usage::Always, Usage::Sometimes, Usage::Never] {
        let squares = expected.iter().filter(|entry| entry.1 == usage).map(|entry| entry.0);
        assert!(map.squares(usage).eq(squares), "{usage:?} on {board}");
    }
}

/// The answer once the open squares that `closes` picks are closed.
fn answer_without(board: &Board, closes: impl Fn(Square) -> bool) -> usize {
    let kind = |at| match board.get(at).unwrap() {
        Kind::Open if closes(at) => Kind::Closed,
        kind => kind,
    };
    solve(&Board::from_fn(board.rows(), board.columns(), kind).unwrap()).answer()
}

#[test]
fn every_tiny_board_agrees_with_brute_force() {
    for (rows, columns) in [(1, 1), (1, 4), (4, 1), (2, 4), (4, 2), (3, 3)] {
        for code in 0..3usize.pow((rows * columns) as u32) {
            let digit = |at: Square| code / 3usize.pow((at.row * columns + at.column) as u32) % 3;
            let kind = |at| [Kind::Closed, Kind::Open, Kind::Wall][digit(at)];
            check_against_brute_force(&Board::from_fn(rows, columns, kind).unwrap());
        }
    }
}

#[test]
fn thin_boards_agree_with_brute_force() {
    for (rows, columns) in [(2, 10), (10, 2), (3, 7), (7, 3)] {
        check_against_brute_force(&open(rows, columns));
    }
}

#[test]
fn only_open_squares_have_a_usage() {
    let map = usage(&"1 0 *\n1 1 1".parse().unwrap());
    for (row, column) in [(0, 1), (0, 2), (0, 3), (2, 0), (usize::MAX, usize::MAX)] {
        assert_eq!(map.get(Square::new(row, column)), None);
    }
}

#[test]
fn an_open_square_board_uses_only_its_border() {
    let on_border = |at: Square| [at.row, at.column].iter().any(|&at| at == 0 || at == 129);
    check_usage(&open(130, 130), |at| if on_border(at) { Usage::Sometimes } else { Usage::Never });
    assert_eq!(best_placements(&open(12, 12)).collect::<HashSet<_>>().len(), 1 << 12);
}

#[test]
fn a_path_as_long_as_the_board_does_not_overflow_the_stack() {
    let board = open(2, 100_000);
    assert_eq!(usage(&board).squares(Usage::Sometimes).count(), 200_000);
    assert_eq!(best_placements(&board).take(3).collect::<HashSet<_>>().len(), 3);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn small_boards_agree_with_brute_force(board in boards(5)) {
        check_against_brute_force(&board);
    }

    #[test]
    fn the_listing_is_as_long_as_the_count_and_never_repeats(board in boards(11)) {
        const MOST: usize = 2000;
        let best = count(&board).unwrap().pop().unwrap().to_u128().unwrap();
        let solution = solve(&board);
        let mut seen = HashSet::new();
        for placement in best_placements(&board).take(MOST) {
            prop_assert_eq!(verify(&board, &placement, solution.cover()), Ok(()));
            prop_assert!(seen.insert(placement));
        }
        prop_assert_eq!(seen.len() as u128, best.min(MOST as u128));
    }

    #[test]
    fn usage_agrees_with_solving_again_for_each_square(board in boards(14)) {
        let answer = solve(&board).answer();
        check_usage(&board, |square| {
            let attacked = |at: Square| attack(&board, at.min(square), at.max(square));
            if answer_without(&board, |at| at == square) < answer {
                Usage::Always
            } else if answer_without(&board, attacked) + 1 == answer {
                Usage::Sometimes
            } else {
                Usage::Never
            }
        });
    }
}
