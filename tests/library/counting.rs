use bishops::{Backtracking, Board, Colour, Count, Counter, Kind, backtrack, count, solve};
use proptest::prelude::*;

use crate::boards::{attack, boards, enumerate, images, open_squares, seeded};

fn open(rows: usize, columns: usize) -> Board {
    Board::from_fn(rows, columns, |_| Kind::Open).unwrap()
}

fn total(counts: &[Count]) -> Count {
    counts.iter().sum()
}

fn exact(counts: Vec<u64>) -> Vec<Count> {
    counts.into_iter().map(u128::from).map(Count::from).collect()
}

#[test]
fn the_open_10_by_10_has_74_500_064_809_placements() {
    assert_eq!(total(&count(&open(10, 10)).unwrap()).to_u128(), Some(74_500_064_809));
}

#[test]
fn a_board_with_no_open_square_has_the_empty_placement() {
    assert_eq!(count(&"0 * 0".parse().unwrap()).unwrap(), exact(vec![1]));
}

/// 2^`exponent`, as the bytes of a count.
fn power_of_two(exponent: usize) -> Vec<u8> {
    [vec![0; exponent / 8], vec![1 << (exponent % 8)]].concat()
}

#[test]
fn counts_stay_exact_across_each_width_of_integer() {
    for side in [63, 64, 65, 127, 128, 129, 200] {
        // The best placements of the open board, and all placements of one row.
        let best = count(&open(side, side)).unwrap().pop().unwrap();
        assert_eq!(best.to_le_bytes(), power_of_two(side));
        assert_eq!(best.to_u128(), 1u128.checked_shl(side as u32));
        assert_eq!(total(&count(&open(1, side)).unwrap()), best);
    }
}

#[test]
fn the_estimate_is_the_least_limit_that_will_do() {
    let board = open(12, 20);
    let within = |bytes| Counter::new().max_memory(bytes).count(&board);
    let needed = within(20_000).unwrap_err().memory_needed();
    assert!(within(needed - 1).is_err());
    assert_eq!(within(needed), count(&board));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn counts_equal_enumeration_on_the_board_and_on_each_colour(board in boards(6)) {
        let squares = open_squares(&board);
        prop_assume!(squares.len() <= 28);
        let counts = count(&board).unwrap();
        prop_assert_eq!(&counts, &exact(enumerate(&board, &squares)));
        let steps = backtrack(&board, Backtracking::Plain, u64::MAX).unwrap().steps();
        prop_assert_eq!(Some(total(&counts)), steps.map(u128::from).map(Count::from));
        for colour in [Colour::Light, Colour::Dark] {
            let squares: Vec<_> = squares.iter().copied().filter(|square| square.colour() == colour).collect();
            prop_assert_eq!(Counter::new().colour(colour).count(&board).unwrap(), exact(enumerate(&board, &squares)));
        }
    }

    #[test]
    fn counts_end_at_the_answer_and_survive_turning_and_cutting_short(board in boards(14), most in 0..30usize) {
        let counts = count(&board).unwrap();
        prop_assert_eq!(counts.len() - 1, solve(&board).answer());
        for image in images(&board) {
            prop_assert_eq!(&count(&image).unwrap(), &counts);
        }
        let first = Counter::new().up_to(most).count(&board).unwrap();
        prop_assert_eq!(&first[..], &counts[..counts.len().min(most + 1)]);
    }
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn two_bishops_are_counted_where_all_sizes_are_out_of_reach(board in boards(70)) {
        let squares = open_squares(&board);
        let safe_after = |at: usize| squares[at + 1..].iter().filter(|&&other| !attack(&board, squares[at], other)).count() as u128;
        let counts = Counter::new().up_to(2).max_memory(1 << 20).count(&board).unwrap();
        prop_assert_eq!(counts.get(2).cloned().unwrap_or_default(), Count::from((0..squares.len()).map(safe_after).sum::<u128>()));
    }
}

#[test]
fn many_small_parts_count_against_the_limit_too() {
    let refusal =
        Counter::new().up_to(2).max_memory(10_000_000).count(&open(1, 100_000)).unwrap_err();
    assert_eq!(refusal.limit(), Some(10_000_000));
}
