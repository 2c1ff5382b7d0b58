//! From a program that runs to a finding about it.

use std::io;

use super::boards;
use super::mistakes::{self, Mistake, NO_COLOUR_SPLIT, Tendency};
use super::reading::{Reading, has_extra};
use super::run::End;
use super::session::{Session, Trial};
use super::shrink::{Shrunk, shrink};
use super::slow::{self, Probe};
use crate::Board;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    #[default]
    Accepted,
    WrongAnswer,
    ExtraOutput,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    CompileError,
}

/// All that is known of a program. What does not apply is empty.
#[derive(Default)]
pub struct Finding {
    pub outcome: Outcome,
    /// The run that shows the outcome. For an accepted program, its slowest.
    pub trial: Option<Trial>,
    pub reading: Reading,
    pub boards: usize,
    /// `None` if no smaller board was sought.
    pub is_smallest: Option<bool>,
    pub second: Option<Trial>,
    /// A run that printed more than its answer, beside a graver fault.
    pub extra: Option<Trial>,
    pub mistake: Option<Mistake>,
    pub tendencies: Vec<Tendency>,
    pub growth: Vec<Trial>,
    pub probe: Option<Probe>,
    pub compiler_message: String,
    pub wanted_file: Option<String>,
}

/// Judges on the user's `own` boards and no others, or if there are none on the test set.
pub fn examine(session: &mut Session<'_>, own: &[Board], hints: bool) -> io::Result<Finding> {
    let all = if own.is_empty() { boards::test_set() } else { own.to_vec() };
    let failure = if own.is_empty() {
        search(session, &boards::opening(), &all, &boards::slowest())?
    } else {
        search(session, own, own, &[])?
    };
    let mut finding = match failure {
        Some(failure) if own.is_empty() && session.is_wrong(&failure) => {
            explain_wrong(session, failure, hints)?
        }
        Some(failure)
            if own.is_empty()
                && failure.run.end == End::OutOfTime
                && failure.board.rows() > ALWAYS_QUICK =>
        {
            explain_slow(session, failure, hints)?
        }
        trial => Finding { trial, ..Finding::default() },
    };

    let trials = session.trials();
    let extra = trials
        .iter()
        .find(|trial| trial.run.end == End::Normal && has_extra(&trial.run.output))
        .cloned();
    let outcome = match (finding.trial.as_ref().map(|trial| &trial.run.end), extra.is_some()) {
        (None, false) => Outcome::Accepted,
        (None, true) | (Some(End::Flooded), _) => Outcome::ExtraOutput,
        (Some(End::Normal), _) => Outcome::WrongAnswer,
        (Some(End::Crashed(_)), _) => Outcome::RuntimeError,
        (Some(End::OutOfTime), _) => Outcome::TimeLimit,
        (Some(End::OutOfMemory), _) => Outcome::MemoryLimit,
    };
    match finding.trial {
        Some(_) => finding.extra = extra,
        None => {
            finding.trial = extra.or_else(|| trials.into_iter().max_by_key(|trial| trial.run.time))
        }
    }
    Ok(Finding { outcome, reading: session.reading, boards: all.len(), ..finding })
}

/// A failure, if there is one. The `opening` boards are run whatever their answers, since they show
/// where the answer stands in the output.
fn search(
    session: &mut Session<'_>,
    opening: &[Board],
    all: &[Board],
    slowest: &[Board],
) -> io::Result<Option<Trial>> {
    let quick = session.patience;
    let stopped = first_failure(session, opening, &[], |_, trial| match trial.run.end {
        End::Crashed(_) => trial.run.time < quick,
        ref end => *end == End::Normal,
    })?;
    let trials = session.trials();
    session.reading = Reading::best_for(&trials);
    let failures = trials.into_iter().filter(|trial| session.is_wrong(trial)).chain(stopped);
    match failures.min_by_key(|trial| boards::size(&trial.board)) {
        None => first_failure(session, all, slowest, Session::is_right),
        smallest => Ok(smallest),
    }
}

fn explain_wrong(session: &Session<'_>, failure: Trial, hints: bool) -> io::Result<Finding> {
    if hints {
        mistakes::gather_evidence(session)?;
    }
    let Shrunk { trial, is_smallest, second } = shrink(session, failure)?;
    Ok(Finding {
        trial: Some(trial),
        is_smallest: Some(is_smallest),
        second,
        mistake: mistakes::name(session).filter(|_| hints),
        tendencies: mistakes::tendencies(session),
        ..Finding::default()
    })
}

fn explain_slow(session: &Session<'_>, failure: Trial, hints: bool) -> io::Result<Finding> {
    let growth = slow::growth(session)?;
    let probe = if hints { slow::missing_split(session, &failure.board)? } else { None };
    Ok(Finding {
        trial: Some(failure),
        growth,
        probe,
        mistake: probe.map(|_| NO_COLOUR_SPLIT),
        ..Finding::default()
    })
}

/// Even the plainest search is done at once with a board of this side. A program that is not
/// is stuck rather than slow.
pub const ALWAYS_QUICK: usize = 5;

/// The first trial that does not `pass`. Runs side by side are cut short, so one that runs out of
/// time is repeated alone, at the full limit. A slow program is first tried on the `slowest`
/// boards: it then costs one long wait, not one for each board on the way there.
fn first_failure<'a>(
    session: &mut Session<'a>,
    boards: &[Board],
    mut slowest: &[Board],
    passes: impl Fn(&Session<'a>, &Trial) -> bool + Sync,
) -> io::Result<Option<Trial>> {
    while let Some(trial) = session.find(boards.iter().cloned(), |trial| !passes(session, trial))? {
        if trial.run.end != End::OutOfTime {
            return Ok(Some(trial));
        }
        let first =
            if trial.board.rows() > ALWAYS_QUICK { std::mem::take(&mut slowest) } else { &[] };
        for board in first.iter().chain((!first.contains(&trial.board)).then_some(&trial.board)) {
            let alone = session.run(board, session.limit)?;
            if alone.run.end != End::OutOfTime {
                session.patience = session.patience.max(2 * alone.run.time).min(session.limit);
            }
            if !passes(session, &alone) {
                return Ok(Some(alone));
            }
        }
    }
    Ok(None)
}
