use std::iter::{empty, repeat, repeat_n};

use bishops::Kind::{Closed, Open, Wall};
use bishops::{Board, BoardError, Kind, SizeError, Square, solve};
use proptest::prelude::*;

use crate::boards::{boards, open, seeded};

fn rows_of(board: &Board) -> Vec<Vec<Kind>> {
    let kinds: Vec<Kind> = board.squares().map(|square| board.get(square).unwrap()).collect();
    kinds.chunks(board.columns()).map(Vec::from).collect()
}

#[test]
fn squares_come_in_reading_order() {
    let board = Board::from_rows([[Open, Closed, Open], [Wall, Open, Closed]]).unwrap();
    assert_eq!(board.to_string(), "2 3\n1 0 1\n* 1 0\n");
    let at = |(row, column)| Square::new(row, column);
    assert!(board.squares().eq([(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2)].map(at)));
    assert!(board.open_squares().eq([(0, 0), (0, 2), (1, 1)].map(at)));
    assert!(board.squares().map(|at| board[at]).eq([Open, Closed, Open, Wall, Open, Closed]));
}

#[test]
fn rows_of_different_lengths_are_refused_at_the_first_such_row() {
    for length in [0, 1, 3, usize::MAX] {
        let error = Board::from_rows([2, 2, length, 5].map(|length| repeat_n(Open, length)));
        let error = error.unwrap_err();
        assert!(matches!(error, BoardError::UnevenRow { row: 2, columns: 2, .. }));
        assert_eq!(
            error.to_string(),
            "row 3 differs in length from the first, which has 2 squares"
        );
    }
}

#[test]
fn rows_without_a_square_are_refused() {
    let error = Board::from_rows(empty::<Vec<Kind>>()).unwrap_err();
    assert_eq!(error, BoardError::Size(SizeError::Empty));
    assert_eq!(error.to_string(), SizeError::Empty.to_string());
    assert_eq!(Board::from_rows(repeat(empty::<Kind>())), Err(error));
}

#[test]
fn a_square_off_the_board_cannot_be_set() {
    let mut board = open(2, 3);
    let error = board.set(Square::new(0, 3), Wall).unwrap_err();
    assert_eq!(error.to_string(), "row 1, column 4 is off the board, which is 2 × 3");
    assert!(board.set(Square::new(usize::MAX, 0), Closed).is_err());
    assert_eq!(board, open(2, 3));
}

#[test]
#[should_panic = "row 3, column 1 is off the board"]
fn indexing_off_the_board_panics() {
    let _ = open(2, 3)[Square::new(2, 0)];
}

#[test]
fn a_board_too_large_for_walls_gets_none() {
    let row = "1".repeat(8192) + "\n";
    let mut board: Board = format!("8193 8192\n{}", row.repeat(8193)).parse().unwrap();
    let (before, corner) = (board.clone(), Square::new(0, 0));
    assert_eq!(board.set(corner, Wall), Err(SizeError::TooLargeForWalls.into()));
    assert!(board == before);
    assert_eq!(board.set(corner, Closed), Ok(()));
}

#[test]
fn a_solution_displays_its_bishops_in_reading_order() {
    for (board, text) in [
        ("1 2\n0 0", "0 bishops"),
        ("1 2\n0 1", "1 bishop: row 1, column 2"),
        ("1 3\n1 1 1", "3 bishops: row 1, column 1; row 1, column 2; row 1, column 3"),
    ] {
        assert_eq!(solve(&board.parse().unwrap()).to_string(), text);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_changed_board_equals_one_that_was_built_so(
        mut board in boards(12),
        changes in prop::collection::vec((0..12usize, 0..12usize, 0..3usize), 0..20),
    ) {
        let (original, mut rows) = (board.clone(), rows_of(&board));
        for (row, column, kind) in changes {
            let (at, kind) = (Square::new(row % board.rows(), column % board.columns()), [Open, Closed, Wall][kind]);
            board.set(at, kind).unwrap();
            rows[at.row][at.column] = kind;
            prop_assert_eq!(&board, &Board::from_rows(&rows).unwrap());
        }
        for square in board.squares() {
            board.set(square, original[square]).unwrap();
        }
        prop_assert_eq!(board, original);
    }
}
