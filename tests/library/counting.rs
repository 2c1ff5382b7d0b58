use bishops::{Backtracking, Board, Colour, Count, Counter, Kind, Square, backtrack, count, solve};
use proptest::prelude::*;

use crate::boards::{attack, boards, enumerate, images, open, open_squares, seeded};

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

/// The squares that `inside` picks are open but for a scattering of `flaw`, and all others closed.
fn shaped(side: usize, flaw: Kind, inside: impl Fn(usize, usize) -> bool) -> Board {
    let kind = |Square { row, column }| match (row * 7919 + column * 104_729 + row * column) % 97 {
        _ if !inside(row, column) => Kind::Closed,
        ..10 => flaw,
        _ => Kind::Open,
    };
    Board::from_fn(side, side, kind).unwrap()
}

#[test]
fn each_order_of_the_sweep_keeps_its_kind_of_board_within_reach() {
    for board in [
        open(60, 60),
        shaped(90, Kind::Open, |row, column| {
            row.abs_diff(30) + column.abs_diff(50) < 9 || row < 40 && column < 40
        }),
        shaped(150, Kind::Wall, |row, _| row < 5),
        shaped(150, Kind::Wall, |row, column| row.abs_diff(column) < 5),
    ] {
        for image in images(&board) {
            assert!(Counter::new().max_memory(2 << 20).count(&image).is_ok(), "{image}");
        }
    }
}

#[test]
fn a_refusal_tells_an_estimate_from_a_lower_bound() {
    for (board, megabytes, words) in [
        (open(20, 40), 1, "about 19 MB, and the limit is 1 MB"),
        (open(1000, 1000), 2, "over 45 MB, and the limit is 2 MB"),
        (open(20, 40_000), 64, "over "),
        (shaped(140, Kind::Closed, |_, _| true), 1, "more memory than any computer has"),
    ] {
        let refusal = Counter::new().max_memory(megabytes << 20).count(&board).unwrap_err();
        assert!(refusal.to_string().contains(words), "{refusal}");
    }
}

#[test]
fn counts_add_up_and_display_in_decimal() {
    let sum: Count = [u128::MAX, 1].into_iter().map(Count::from).sum();
    assert_eq!(format!("{sum} {sum:?}"), ["340282366920938463463374607431768211456"; 2].join(" "));
}

#[test]
fn counts_add_and_multiply_by_value_and_by_reference() {
    let [two, three, five, six] = [2, 3, 5, 6].map(Count::from);
    let (a, b) = (|| two.clone(), || three.clone());
    assert_eq!([a() + b(), a() + &three, &two + b(), &two + &three].each_ref(), [&five; 4]);
    assert_eq!([a() * b(), a() * &three, &two * b(), &two * &three].each_ref(), [&six; 4]);
    assert_eq!(
        [[a(), b()].iter().product::<Count>(), [a(), b()].into_iter().product()].each_ref(),
        [&six; 2]
    );
    assert_eq!(std::iter::empty::<Count>().product::<Count>(), Count::from(1));

    let mut count = Count::from(u128::MAX);
    count += Count::from(1);
    count *= a();
    count += &count.clone();
    count *= &two;
    assert_eq!(count.to_le_bytes(), power_of_two(131));
}

#[test]
fn three_bishops_are_counted_on_a_large_board_in_little_memory() {
    // On a zigzag, only neighbours attack each other.
    let zigzag = |at: Square| if at.row == at.column % 2 { Kind::Open } else { Kind::Closed };
    let n = 50_000;
    let counts = Counter::new().up_to(3).count(&Board::from_fn(2, n as usize, zigzag).unwrap());
    let expected = vec![1, n, (n - 1) * (n - 2) / 2, (n - 2) * (n - 3) * (n - 4) / 6];
    assert_eq!(counts.unwrap(), exact(expected));

    // No sweep of this board fits.
    let board = shaped(300, Kind::Wall, |_, _| true);
    let within = |bishops| Counter::new().up_to(bishops).max_memory(8 << 20).count(&board);
    assert_eq!(within(3).unwrap()[1], Count::from(board.open_squares().count() as u128));
    assert!(within(4).is_err());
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
