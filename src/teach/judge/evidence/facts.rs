//! Probes that need no model of the mistake, and so work on any wrong program in any language.

use std::io;

use super::shrink::Counterexample;
use crate::teach::judge::boards::{only, square_board};
use crate::teach::judge::run::End;
use crate::teach::judge::run::runner::Runner;
use crate::teach::judge::run::session::Session;
use crate::teach::judge::run::trial::Trial;
use crate::{Board, Colour, Kind, Square};

/// The most telling come first.
pub enum Fact {
    /// It places bishops on this board, which has no open square.
    UsesClosedSquares(Trial),
    /// With only one of this board's squares open, it prints 0. With any other square, it prints 1.
    /// They have a region if no run on any board shows that it uses that region.
    IgnoresSquares(Board, Option<Region>),
    /// Closing `square` of the `before` board raises the output.
    RisesOnClosing { before: Trial, square: Square, printed: i64 },
    /// It is right on this mirror image of the counterexample.
    PassesMirrorImage(Trial),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    FirstRow,
    LastRow,
    FirstColumn,
    LastColumn,
    LastRowAndColumn,
    Colour(Colour),
}

impl Region {
    const ALL: [Self; 7] = [
        Self::FirstRow,
        Self::LastRow,
        Self::FirstColumn,
        Self::LastColumn,
        Self::LastRowAndColumn,
        Self::Colour(Colour::Light),
        Self::Colour(Colour::Dark),
    ];

    fn board(self, side: usize) -> Board {
        square_board(side, |at| match self {
            Self::FirstRow => at.row == 0,
            Self::LastRow => at.row == side - 1,
            Self::FirstColumn => at.column == 0,
            Self::LastColumn => at.column == side - 1,
            Self::LastRowAndColumn => at.row.max(at.column) == side - 1,
            Self::Colour(colour) => at.colour() == colour,
        })
    }

    /// Whether the program gave a right answer that takes a bishop in this region.
    fn is_used_in(self, trial: &Trial) -> bool {
        let region = self.board(trial.board.rows());
        let without = only(&trial.board, |at| region.get(at) == Some(Kind::Closed));
        trial.is_right() && crate::solve::answer(&without) < trial.answer
    }
}

pub async fn gather(
    session: &mut Session<'_, impl Runner>,
    example: &Counterexample,
) -> io::Result<Vec<Fact>> {
    let failure = &example.trial;
    if failure.run.end != End::Normal || failure.printed.is_none() {
        return Ok(Vec::new());
    }
    let side = failure.board.rows().max(3);
    let empty = session.trial(&square_board(side, |_| false)).await?;
    let facts = [
        printed(&empty).is_some_and(|number| number > 0).then_some(Fact::UsesClosedSquares(empty)),
        ignored_squares(session, side).await?,
        rise_on_closing(session).await?,
        mirror_image(session, example.second.as_ref().unwrap_or(failure)).await?,
    ];
    Ok(facts.into_iter().flatten().collect())
}

/// The answer of a run that ended well.
fn printed(trial: &Trial) -> Option<i64> {
    if trial.run.end == End::Normal { trial.printed } else { None }
}

async fn ignored_squares(
    session: &mut Session<'_, impl Runner>,
    side: usize,
) -> io::Result<Option<Fact>> {
    let alone = |square| square_board(side, |at| at == square);
    let squares: Vec<Square> = square_board(side, |_| true).squares().collect();
    let is_other = |trial: &Trial| !matches!(printed(trial), Some(0 | 1));
    if session.find(squares.iter().copied().map(alone), is_other).await?.is_some() {
        return Ok(None);
    }
    let mut ignored = Vec::new();
    for &square in &squares {
        if printed(&session.trial(&alone(square)).await?) == Some(0) {
            ignored.push(square);
        }
    }
    let board = square_board(side, |at| ignored.contains(&at));
    let region = Region::ALL.into_iter().find(|region| region.board(side) == board);
    let region =
        region.filter(|region| !session.trials().iter().any(|trial| region.is_used_in(trial)));
    Ok((1..squares.len()).contains(&ignored.len()).then_some(Fact::IgnoresSquares(board, region)))
}

/// Tries the smallest few boards on which the output was too low.
async fn rise_on_closing(session: &mut Session<'_, impl Runner>) -> io::Result<Option<Fact>> {
    let is_too_low =
        |trial: &&Trial| printed(trial).is_some_and(|number| number < trial.answer as i64);
    let too_low: Vec<Trial> =
        session.trials().into_iter().filter(is_too_low).take(4).cloned().collect();
    for before in too_low {
        let closings =
            before.board.open_squares().map(|square| only(&before.board, |at| at != square));
        let rises = |trial: &Trial| printed(trial) > before.printed;
        if let Some(after) = session.find(closings.collect::<Vec<_>>(), rises).await?
            && let is_closed = (|&at: &Square| after.board.get(at) == Some(Kind::Closed))
            && let Some((square, printed)) =
                before.board.open_squares().find(is_closed).zip(after.printed)
        {
            return Ok(Some(Fact::RisesOnClosing { before: before.clone(), square, printed }));
        }
    }
    Ok(None)
}

async fn mirror_image(
    session: &mut Session<'_, impl Runner>,
    failure: &Trial,
) -> io::Result<Option<Fact>> {
    let (board, last) = (&failure.board, failure.board.rows() - 1);
    let mirrors: [fn(Square, usize) -> Square; 3] = [
        |at, last| Square::new(at.row, last - at.column),
        |at, last| Square::new(last - at.row, at.column),
        |at, _| Square::new(at.column, at.row),
    ];
    let images = mirrors
        .map(|mirror| square_board(last + 1, |at| board.get(mirror(at, last)) == Some(Kind::Open)));
    Ok(session.find(images, Trial::is_right).await?.map(Fact::PassesMirrorImage))
}
