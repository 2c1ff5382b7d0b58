use bishops::Backtracking::{Plain, Split};
use bishops::{Board, Kind, Solution, Square, backtrack, solve, verify};
use proptest::prelude::*;

use crate::boards::{boards, enumerate, images, open, open_squares, seeded};

const SAMPLE: &str = include_str!("../../examples/sample.txt");

fn proved(board: &Board, solution: &Solution) -> usize {
    assert_eq!(verify(board, solution.bishops(), solution.cover()), Ok(()), "{board}");
    solution.answer()
}

fn answer(text: &str) -> usize {
    let board = text.parse().unwrap();
    proved(&board, &solve(&board))
}

fn assert_methods_match_brute_force(board: &Board) {
    let counts = enumerate(board, &open_squares(board));
    let [plain, split] = [Plain, Split].map(|method| backtrack(board, method, u64::MAX).unwrap());
    for solution in [&solve(board), &plain, &split] {
        assert_eq!(proved(board, solution), counts.len() - 1, "{board}");
    }
    assert_eq!(plain.steps(), Some(counts.iter().sum()), "{board}");
}

#[test]
fn a_bishop_attacks_through_a_closed_square() {
    let board = ". # #
                 # # #
                 # # .";
    assert_eq!(answer(board), 1);
}

#[test]
fn a_wall_stops_the_attack() {
    let board = ". # #
                 # * #
                 # # .";
    assert_eq!(answer(board), 2);
}

#[test]
fn the_methods_agree_with_brute_force_on_every_board_up_to_4_by_4() {
    for (rows, columns) in (1..=4).flat_map(|rows| (1..=4).map(move |columns| (rows, columns))) {
        for bits in 0..1u32 << (rows * columns) {
            let kind = |at: Square| {
                [Kind::Closed, Kind::Open][bits as usize >> (at.row * columns + at.column) & 1]
            };
            assert_methods_match_brute_force(&Board::from_fn(rows, columns, kind).unwrap());
        }
    }
}

#[test]
fn steps_are_as_the_tutorial_takes_them() {
    let steps = |board: &Board, method| backtrack(board, method, u64::MAX).unwrap().steps();
    let sample = SAMPLE.parse().unwrap();
    assert_eq!(steps(&sample, Plain), Some(708));
    assert_eq!(steps(&sample, Split), Some(71));
    assert_eq!(steps(&open(10, 10), Split), Some(545_894));
    assert_eq!(solve(&sample).steps(), None);
}

#[test]
fn a_search_may_take_its_limit_of_steps_but_not_one_more() {
    for (board, method, steps) in
        [(SAMPLE.parse().unwrap(), Plain, 708), (open(1, 10), Plain, 1024), (open(1, 1), Split, 3)]
    {
        assert!(backtrack(&board, method, steps).is_ok());
        assert!(backtrack(&board, method, steps - 1).is_err());
        assert!(backtrack(&board, method, 0).is_err());
    }
}

#[test]
fn a_hopeless_search_is_refused_without_being_run() {
    let refusal = backtrack(&open(300, 300), Split, u64::MAX).unwrap_err();
    assert!(refusal.to_string().contains("18,446,744,073,709,551,615 steps"));
}

#[test]
fn thin_boards_and_long_paths_need_no_deep_stack() {
    for board in [open(3, 200_000), open(200_000, 2), open(1, 100_000), open(40, 20_000)] {
        assert!(proved(&board, &solve(&board)) >= board.rows().max(board.columns()));
    }
}

/// Node `i` of one side joins `j` of the other, in the board's central diamond, both shuffled.
fn embedded(nodes: usize, joins: impl Fn(usize, usize) -> bool) -> Board {
    let kind = |Square { row, column }| {
        let node = |line: Option<usize>, factor| {
            line.filter(|line| line / 2 < nodes).map(|line| line / 2 * factor % nodes)
        };
        let pair = node((row + nodes).checked_sub(column), 101)
            .zip(node((row + column + 1).checked_sub(nodes), 211));
        if pair.is_some_and(|(i, j)| joins(i, j)) { Kind::Open } else { Kind::Closed }
    };
    Board::from_fn(2 * nodes, 2 * nodes, kind).unwrap()
}

#[test]
fn planted_placements_are_found_wherever_they_lie() {
    const NODES: usize = 300;
    let noise = |i: usize, j: usize| (i * 7919 + j * 104_729 + i * j) % 97;
    let boards = [
        embedded(NODES, |i, j| i + j < NODES),
        embedded(NODES, |i, j| i == j || j == i + 1),
        embedded(NODES, |i, j| i == j || j < i && noise(i, j) < 10),
        embedded(NODES, |i, j| i == j || j < i && i < j + 30 && noise(i, j) < 50),
    ];
    for board in boards {
        assert_eq!(proved(&board, &solve(&board)), 2 * NODES);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_methods_agree_with_brute_force_among_walls(board in boards(5)) {
        assert_methods_match_brute_force(&board);
    }

    #[test]
    fn a_large_board_keeps_its_proved_answer_when_turned_or_mirrored(board in boards(300)) {
        let answer = proved(&board, &solve(&board));
        for image in images(&board) {
            prop_assert_eq!(proved(&image, &solve(&image)), answer);
        }
    }
}
