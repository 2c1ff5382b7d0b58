use bishops::{Board, Cover, Square, solve, verify, verify_placement};
use proptest::prelude::*;

use crate::boards::{attack, boards, open_squares, seeded};

/// Squares count from 1 here, as they do in the messages.
fn verdict(bishops: &[[usize; 2]], falling: &[[usize; 2]], rising: &[[usize; 2]]) -> String {
    let board: Board = "# . .
                        . * .
                        . # ."
        .parse()
        .unwrap();
    let squares = |pairs: &[[usize; 2]]| {
        pairs.iter().map(|[row, column]| Square::new(row - 1, column - 1)).collect::<Vec<_>>()
    };
    verify(&board, &squares(bishops), &Cover::new(squares(falling), squares(rising)))
        .map_or_else(|error| error.to_string(), |()| "ok".into())
}

#[test]
fn each_broken_rule_is_named_with_its_square() {
    let best = [[1, 3], [2, 1], [2, 3], [3, 1], [3, 3]];
    let falling = [[1, 2], [1, 3], [2, 1], [3, 1], [3, 3]];
    assert_eq!(verdict(&best, &falling, &[]), "ok");
    for (verdict, expected) in [
        (verdict(&[[4, 1]], &[], &[]), "row 4, column 1 is off the board"),
        (verdict(&[[1, usize::MAX]], &[], &[]), "is off the board"),
        (verdict(&[[1, 1]], &[], &[]), "row 1, column 1 stands on a closed square"),
        (verdict(&[[2, 2]], &[], &[]), "row 2, column 2 stands on a wall"),
        (verdict(&[[1, 2], [1, 2]], &[], &[]), "two bishops stand at row 1, column 2"),
        (verdict(&[[2, 1], [1, 2]], &[], &[]), "row 1, column 2 and at row 2, column 1 attack"),
        (
            verdict(&best, &[[2, 3]], &[]),
            "row 2, column 3, which is not the top square of a falling",
        ),
        (
            verdict(&best, &[], &[[2, 2]]),
            "row 2, column 2, which is not the top square of a rising",
        ),
        (verdict(&best, &[[1, 4]], &[]), "row 1, column 4, which is not the top square"),
        (verdict(&best, &[[1, 1], [1, 1]], &[]), "falling diagonal from row 1, column 1 twice"),
        (
            verdict(&best, &[[1, 1], [1, 2], [1, 3], [2, 1], [3, 1]], &[]),
            "row 3, column 3 is on no diagonal",
        ),
        (verdict(&best[1..], &falling, &[]), "size 4 and the cover size 5"),
    ] {
        assert!(verdict.contains(expected), "{verdict}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn two_bishops_pass_unless_they_attack(board in boards(7), picks: [prop::sample::Index; 2]) {
        let squares = open_squares(&board);
        prop_assume!(!squares.is_empty());
        let [a, b] = picks.map(|pick| *pick.get(&squares));
        prop_assert_eq!(verify_placement(&board, &[a, b]).is_err(), attack(&board, a.min(b), a.max(b)));
    }

    #[test]
    fn a_smaller_placement_has_no_proof(board in boards(9)) {
        let solution = solve(&board);
        if let ([_, bishops @ ..], [_, falling @ ..]) = (solution.bishops(), solution.cover().falling()) {
            let cover = Cover::new(falling.to_vec(), solution.cover().rising().to_vec());
            prop_assert!(verify(&board, bishops, &cover).is_err());
        }
    }
}
