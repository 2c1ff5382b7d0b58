//! From a program that runs to a finding about it.

use std::io;

use super::answer::has_extra;
use super::boards::{self, ALWAYS_QUICK};
use super::finding::{Cause, Finding};
use super::runner::{End, Runner};
use super::session::{Session, Trial};
use super::shrink::{Counterexample, shrink};
use super::{mistakes, slow};
use crate::Board;

/// Judges on the user's `own` boards and no others or, if there are none, on the test set.
pub async fn examine(
    session: &mut Session<'_, impl Runner>,
    own: &[Board],
    hints: bool,
) -> io::Result<Finding> {
    let (opening, all, slowest) = match own {
        [] => (boards::opening(), boards::test_set(), boards::slowest()),
        _ => (own.to_vec(), own.to_vec(), Vec::new()),
    };
    let failure = search(session, &opening, &all, &slowest).await?;
    let trials = session.trials();
    let prints_more = |trial: &&Trial| trial.run.end == End::Normal && has_extra(&trial.run.output);
    let extra = trials.iter().copied().find(prints_more).cloned();

    let Some(trial) = failure else {
        let slowest = trials.into_iter().max_by_key(|trial| trial.run.time);
        let slowest = slowest.expect("a board was run").clone();
        return Ok(match extra {
            Some(trial) => Finding::ExtraOutput { boards: all.len(), trial },
            None => Finding::Accepted { boards: all.len(), slowest },
        });
    };
    let is_slow = trial.run.end == End::OutOfTime && trial.board.rows() > ALWAYS_QUICK;
    Ok(if trial.is_wrong() && !own.is_empty() {
        let example = Box::new(Counterexample::as_given(trial));
        Finding::Wrong { example, cause: Cause::Unknown(Vec::new()), extra }
    } else if trial.is_wrong() {
        if hints {
            mistakes::gather_evidence(session).await?;
        }
        let example = Box::new(shrink(session, trial).await?);
        let trials = session.trials();
        let cause = match mistakes::name(&trials) {
            Some(mistake) if hints => Cause::Mistake(mistake),
            _ => Cause::Unknown(mistakes::tendencies(&trials)),
        };
        Finding::Wrong { example, cause, extra }
    } else if is_slow && own.is_empty() {
        let growth = slow::growth(session).await?;
        let unsplit = if hints { slow::missing_split(session, &trial.board).await? } else { None };
        Finding::Slow { trial, growth, unsplit, extra }
    } else {
        Finding::Stopped { trial, extra }
    })
}

/// A failure, if there is one. The `opening` boards are run whatever their answers, since they show
/// where the answer stands in the output.
async fn search(
    session: &mut Session<'_, impl Runner>,
    opening: &[Board],
    all: &[Board],
    slowest: &[Board],
) -> io::Result<Option<Trial>> {
    let quick = session.short_limit;
    let ends_by_itself = |trial: &Trial| match trial.run.end {
        End::Crashed(_) => trial.run.time < quick,
        ref end => *end == End::Normal,
    };
    let stopped = first_failure(session, opening, &[], ends_by_itself).await?;
    session.locate_answer();
    let wrong = session.trials().into_iter().filter(|trial| trial.is_wrong()).cloned();
    match wrong.chain(stopped).min_by_key(|trial| boards::size(&trial.board)) {
        None => first_failure(session, all, slowest, Trial::is_right).await,
        smallest => Ok(smallest),
    }
}

/// The first trial that does not pass.
///
/// Runs side by side are cut short, so one that runs out of time is repeated alone, at the full
/// limit. A slow program is first tried on the `slowest` boards: it then costs one long wait, not
/// one for each board on the way there.
async fn first_failure(
    session: &mut Session<'_, impl Runner>,
    boards: &[Board],
    mut slowest: &[Board],
    passes: impl Fn(&Trial) -> bool + Sync,
) -> io::Result<Option<Trial>> {
    while let Some(trial) = session.find(boards.iter().cloned(), |trial| !passes(trial)).await? {
        if trial.run.end != End::OutOfTime {
            return Ok(Some(trial));
        }
        let first =
            if trial.board.rows() > ALWAYS_QUICK { std::mem::take(&mut slowest) } else { &[] };
        for board in first.iter().chain((!first.contains(&trial.board)).then_some(&trial.board)) {
            let alone = session.run(board, session.limit).await?;
            if alone.run.end != End::OutOfTime {
                session.short_limit =
                    (2 * alone.run.time).clamp(session.short_limit, session.limit);
            }
            if !passes(&alone) {
                return Ok(Some(alone));
            }
        }
    }
    Ok(None)
}
