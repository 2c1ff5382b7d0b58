//! Mistakes that outputs alone can name. A new one is a function here, and its texts.
//!
//! A mistake is named only if its model, and no other, gives every output seen. A program can agree
//! with a model on most boards and still be something else, so many boards are tried first.

use std::io;

use super::boards::{self, ALWAYS_QUICK, only};
use super::runner::{End, Runner};
use super::session::{Session, Trial};
use crate::locale::Locale;
use crate::{Board, Kind, Square};

/// Fewer outputs than this name nothing.
pub const LEAST_EVIDENCE: usize = 100;

#[derive(Clone, Copy)]
pub struct Mistake {
    pub name: &'static str,
    /// What the program seems to do, and a hint that does not hand over the solution.
    pub seems: fn(Locale) -> String,
    pub hint: fn(Locale) -> String,
}

/// What a program with the mistake prints.
type Model = fn(&Board) -> usize;

const fn model(
    name: &'static str,
    model: Model,
    seems: fn(Locale) -> String,
    hint: fn(Locale) -> String,
) -> (Model, Mistake) {
    (model, Mistake { name, seems, hint })
}

const MODELS: &[(Model, Mistake)] = &[
    model("greedy", greedy, Locale::greedy, Locale::greedy_hint),
    model("one-per-row", Board::rows, Locale::one_per_row, Locale::one_per_row_hint),
    model(
        "one-square-board",
        one_square_board,
        Locale::one_square_board,
        Locale::one_square_board_hint,
    ),
    model("last-square", last_square, Locale::last_square, Locale::last_square_hint),
    model("no-attacks", Board::open_count, Locale::no_attacks, Locale::no_attacks_hint),
    model("always-zero", |_| 0, Locale::always_zero, Locale::always_zero_hint),
    model(
        "closed-are-walls",
        closed_are_walls,
        Locale::closed_are_walls,
        Locale::closed_are_walls_hint,
    ),
];

/// This one shows in times, not in outputs.
pub const NO_COLOUR_SPLIT: Mistake = Mistake {
    name: "no-colour-split",
    seems: Locale::no_colour_split,
    hint: Locale::no_colour_split_hint,
};

fn greedy(board: &Board) -> usize {
    let mut bishops: Vec<Square> = Vec::new();
    for square in board.open_squares() {
        if bishops
            .iter()
            .all(|bishop| bishop.row.abs_diff(square.row) != bishop.column.abs_diff(square.column))
        {
            bishops.push(square);
        }
    }
    bishops.len()
}

fn one_square_board(board: &Board) -> usize {
    if board.area() == 1 { 0 } else { crate::solve::answer(board) }
}

fn last_square(board: &Board) -> usize {
    crate::solve::answer(&only(board, |square| board.index(square) + 1 < board.area()))
}

fn closed_are_walls(board: &Board) -> usize {
    let kind = |square| board.get(square).filter(|&kind| kind == Kind::Open).unwrap_or(Kind::Wall);
    Board::from_fn(board.rows(), board.columns(), kind)
        .map_or(0, |walled| crate::solve::answer(&walled))
}

fn fits(model: Model, trial: &Trial) -> bool {
    match trial.run.end {
        End::Normal => trial.printed == Some(model(&trial.board) as i64),
        // Being slow as well leaves no output to compare; being stuck is a fault of its own.
        End::OutOfTime => trial.board.rows() > ALWAYS_QUICK,
        _ => false,
    }
}

/// The models that give every output so far.
fn suspects(trials: &[&Trial]) -> Vec<(Model, Mistake)> {
    let fits_all = |&(model, _): &(Model, Mistake)| trials.iter().all(|trial| fits(model, trial));
    MODELS.iter().copied().filter(fits_all).collect()
}

/// Runs more boards, for as long as a model is left that they could refute.
pub async fn gather_evidence(session: &mut Session<'_, impl Runner>) -> io::Result<()> {
    let suspects = suspects(&session.trials());
    let is_last_needed = |trial: &Trial| {
        trial.run.end != End::Normal || !suspects.iter().any(|&(model, _)| fits(model, trial))
    };
    let middling = boards::middling();
    if suspects.is_empty()
        || session.find(middling.iter().cloned(), is_last_needed).await?.is_some()
    {
        return Ok(());
    }
    // Such a model says that the program is right on large boards too, so that must be checked.
    let is_right =
        |model: Model| middling.iter().all(|board| model(board) == crate::solve::answer(board));
    if suspects.iter().any(|&(model, _)| is_right(model)) {
        session.find(boards::large(), is_last_needed).await?;
    }
    Ok(())
}

/// The mistake that fits, if just one does, and on enough boards.
pub fn name(trials: &[&Trial]) -> Option<Mistake> {
    let outputs = trials.iter().filter(|trial| trial.run.end == End::Normal).count();
    match suspects(trials)[..] {
        [(_, mistake)] if outputs > LEAST_EVIDENCE => Some(mistake),
        _ => None,
    }
}

/// What can be said of the failures without a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tendency {
    TooLow,
    TooHigh,
    /// Every board with a shorter side passed.
    FromSide(usize),
}

pub fn tendencies(trials: &[&Trial]) -> Vec<Tendency> {
    let failures: Vec<&Trial> = trials.iter().copied().filter(|trial| trial.is_wrong()).collect();
    let all = |order| {
        let compare = |trial: &Trial| Some(trial.printed?.cmp(&(trial.answer as i64)));
        failures.iter().all(|trial| trial.run.end == End::Normal && compare(trial) == Some(order))
    };
    let side = failures.first().map_or(0, |smallest| smallest.board.rows());
    let seen = [
        (all(std::cmp::Ordering::Less), Tendency::TooLow),
        (all(std::cmp::Ordering::Greater), Tendency::TooHigh),
        (side > 3, Tendency::FromSide(side)),
    ];
    seen.into_iter().filter_map(|(holds, tendency)| holds.then_some(tendency)).collect()
}
