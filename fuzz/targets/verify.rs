//! Any board, and any edits of its solution: the checker accepts the solver's, and no wrong one.
#![no_main]

use bishops::{Board, Cover, Kind, Square, solve, verify};

/// Which list to edit, where, and the square to put there; with none, one is taken out.
type Edit = (u8, u8, Option<(i8, i8)>);

libfuzzer_sys::fuzz_target!(|input: (u8, u8, Vec<Edit>, &[u8])| {
    let (rows, columns, edits, kinds) = input;
    let mut kinds = kinds.iter().cycle();
    let kind = |_| match kinds.next() {
        Some(250..) => Kind::Wall,
        Some(128..) => Kind::Closed,
        _ => Kind::Open,
    };
    let Ok(board) = Board::from_fn(usize::from(rows % 48), usize::from(columns % 48), kind) else {
        return;
    };
    let solution = solve(&board);
    assert_eq!(verify(&board, solution.bishops(), solution.cover()), Ok(()));

    let cover = solution.cover();
    let mut lists = [solution.bishops(), cover.falling(), cover.rising()].map(<[Square]>::to_vec);
    for (list, at, square) in edits {
        let list = &mut lists[usize::from(list % 3)];
        match square {
            // A negative number becomes one near `usize::MAX`.
            Some((row, column)) => list.push(Square::new(row as usize, column as usize)),
            None if usize::from(at) < list.len() => _ = list.swap_remove(usize::from(at)),
            None => {}
        }
    }
    let [bishops, falling, rising] = lists;
    match verify(&board, &bishops, &Cover::new(falling, rising)) {
        Ok(()) => assert_eq!(bishops.len(), solution.answer()),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
