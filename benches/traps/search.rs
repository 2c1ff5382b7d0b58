//! Finds the judge's boards against shortcuts: each has a trap in each colour.
//!
//! ```text
//! rustc -O -C target-cpu=native --edition 2024 -o target/traps benches/traps/search.rs
//! target/traps > src/teach/judge/against-shortcuts.txt
//! ```
//!
//! It climbs to many traps, each against a few programs, and then chooses among them in every
//! orientation. The colours never meet, so a program that is wrong on one is wrong on the board.

mod choose;
mod climb;
mod greedy;
mod shortcut;
mod trap;

use choose::{Candidate, Chooser, Family, candidates};
use climb::{Climb, Program, Random};
use greedy::{Key, Rule};
use shortcut::{Line, Shortcut};
use trap::{ORIENTATIONS, Order, SIDE, Trap};

const BOARDS: usize = 36;
const CLIMBS_FOR_A_FAMILY: usize = 12;
/// Climbs take these limits in turn, since small traps are cheap and large ones are strong.
const MOST_OPEN: [u32; 3] = [20, 25, 31];

/// The hardest families get further climbs, which are so many times longer.
const LONG_CLIMBS: u64 = 10;
const LONG_CLIMB_FACTOR: usize = 7;
const MOST_OPEN_IN_A_LONG_CLIMB: u32 = 32;

const GIVES_UP: Shortcut = Shortcut::Capped { skips_first: false };
const SHUFFLES: Shortcut = Shortcut::RandomRestarts(Rule { key: Key::None, recounts: true });

fn families() -> Vec<Family> {
    let mut families = Vec::new();
    let mut add = |shortcut, order, weight| families.push(Family { shortcut, order, weight });
    let recounting = |key| Rule { key, recounts: true };
    for order in [Order::Rows, Order::Diagonals] {
        add(Shortcut::FirstSquares(recounting(Key::None)), order, 1.0);
        for key in [Key::Sum, Key::Product, Key::Least, Key::LeastThenSum] {
            add(Shortcut::FirstSquares(recounting(key)), order, 2.0);
            add(Shortcut::FirstSquares(Rule { key, recounts: false }), order, 1.0);
        }
        for key in [Key::None, Key::Sum, Key::Least] {
            add(Shortcut::Swaps(recounting(key)), order, 0.5);
        }
        add(Shortcut::FewSquares(Line::FreeOnBoard), order, 0.5);
        add(GIVES_UP, order, 2.0);
        add(Shortcut::Capped { skips_first: true }, order, 0.5);
    }
    for key in [Key::NextThenEmptiest, Key::EmptiestThenEmptiest] {
        add(Shortcut::FirstSquares(recounting(key)), Order::Diagonals, 2.0);
        add(Shortcut::FirstSquares(Rule { key, recounts: false }), Order::Diagonals, 1.0);
    }
    for key in [Key::None, Key::NextDiagonal, Key::Sum, Key::Least, Key::LeastThenSum] {
        add(Shortcut::RandomRestarts(recounting(key)), Order::Diagonals, 0.5);
    }
    add(Shortcut::Beam, Order::Rows, 2.0);
    add(Shortcut::FewSquares(Line::FreeOnDiagonal), Order::Diagonals, 2.0);
    add(Shortcut::FewSquares(Line::OpenInRow), Order::Rows, 1.0);
    families
}

fn is_hard(shortcut: Shortcut) -> bool {
    match shortcut {
        Shortcut::FirstSquares(Rule { key, recounts: true }) => {
            [Key::Product, Key::LeastThenSum, Key::EmptiestThenEmptiest].contains(&key)
        }
        Shortcut::RandomRestarts(rule) => rule.key == Key::Least,
        _ => shortcut == Shortcut::Beam,
    }
}

/// Traps for a family. Every other one is against two opposite orientations at once, and so
/// depends less on a tie-break.
fn traps_for(family: &Family, first_seed: u64) -> Vec<Trap> {
    let Family { shortcut, order, .. } = *family;
    let program = |orientation| Program { shortcut, order, orientation };
    let steps = match shortcut {
        Shortcut::FirstSquares(_) => 20_000,
        Shortcut::Beam | Shortcut::FewSquares(_) | Shortcut::Swaps(_) => 6000,
        Shortcut::RandomRestarts(_) | Shortcut::Capped { .. } => 2500,
    };
    let mut climbs = Vec::new();
    for number in 0..CLIMBS_FOR_A_FAMILY {
        let programs =
            if number.is_multiple_of(2) { vec![program(0)] } else { vec![program(0), program(3)] };
        climbs.push(Climb { programs, most_open: MOST_OPEN[number % MOST_OPEN.len()], steps });
    }
    if is_hard(shortcut) {
        for _ in 0..LONG_CLIMBS {
            let (most_open, steps) = (MOST_OPEN_IN_A_LONG_CLIMB, LONG_CLIMB_FACTOR * steps);
            climbs.push(Climb { programs: vec![program(0)], most_open, steps });
        }
    }
    climbs.iter().zip(first_seed..).map(|(climb, seed)| climb.run(&mut Random(seed))).collect()
}

/// The best of several climbs, for a program that spends much and that only a dense trap stops.
fn dense_trap(shortcut: Shortcut, order: Order, most_open: u32) -> Trap {
    const CLIMBS: u64 = 8;
    let programs = vec![Program { shortcut, order, orientation: 0 }];
    let climb = Climb { programs, most_open, steps: 8000 };
    let traps = (0..CLIMBS).map(|seed| climb.run(&mut Random(seed)));
    traps.max_by(|&one, &other| climb.score(one).total_cmp(&climb.score(other))).expect("a climb")
}

fn text(traps: [&Candidate; 2]) -> String {
    let open = traps[0].trap.0 | traps[1].trap.0;
    let digit = |at: usize| if open >> at & 1 == 1 { '1' } else { '0' };
    let row = |row: usize| (SIDE * row..SIDE * (row + 1)).map(digit).collect::<String>();
    (0..SIDE).map(row).collect::<Vec<_>>().join("/")
}

fn main() {
    let families = families();
    let mut pool = Vec::new();
    for (family, place) in families.iter().zip(0..) {
        for trap in traps_for(family, 1000 * place) {
            pool.extend(candidates(trap, &families));
        }
    }

    // The dense traps cost too much to be chosen on their worth, so they are put in first.
    let late_by_rows = candidates(dense_trap(GIVES_UP, Order::Rows, 50), &families);
    let late_by_diagonals = candidates(dense_trap(GIVES_UP, Order::Diagonals, 38), &families);
    let unlikely = candidates(dense_trap(SHUFFLES, Order::Rows, 50), &families);
    // A shuffle has no orientation, so the cheapest one serves, in each colour.
    let cheapest = |is_light: bool| {
        let of_colour = unlikely.iter().filter(|image| image.trap.is_light() == is_light);
        of_colour.min_by_key(|image| image.cost).expect("an image")
    };
    let mut chooser = Chooser::new(&families);
    let mut boards = vec![[cheapest(true), cheapest(false)]];
    chooser.add(&boards[0]);
    let mut waiting = vec![&late_by_diagonals[0], &late_by_rows[0]];
    while boards.len() < BOARDS {
        let first = waiting.pop().unwrap_or_else(|| chooser.best(&pool, None));
        let board = [first, chooser.best(&pool, Some(first))];
        chooser.add(&board);
        boards.push(board);
    }

    // The quickest first, so that a program that is wrong and slow is told that it is wrong.
    let cost = |board: &[&Candidate; 2]| board[0].cost + board[1].cost;
    boards.sort_by_key(cost);
    for &board in &boards {
        println!("{}", text(board));
    }
    let (traps, calls) = (pool.len() / ORIENTATIONS, boards.iter().map(cost).sum::<u64>());
    eprintln!("From {traps} traps. The tutorial's method makes {calls} calls on these boards.");
}
