//! `bishops judge`: why a learner's program fails.
//!
//! [`run`] builds and runs a program. [`examine`] tries it on [`boards`], and on a failure calls
//! [`shrink`] and [`mistakes`], or [`slow`]. [`report`], with its [`advice`], and [`rows`] put the
//! finding into words.

mod advice;
mod args;
pub mod boards;
mod examine;
mod mistakes;
mod platform;
mod reading;
mod report;
mod rows;
mod run;
mod session;
mod shrink;
mod slow;
#[cfg(test)]
mod tests;

use std::io;
use std::path::PathBuf;
use std::sync::Mutex;

pub use args::Args;

use super::progress::Progress;
use super::report::{Failure, printable};
use super::{Verdict, interrupt, prose};
use crate::text::Language;
use crate::{Board, threads};
use args::Submission;
use examine::{Finding, Outcome};
use report::Report;
use rows::Layout;
use run::{Problem, Program, Tongue};
use session::Session;

pub fn run(args: &Args, say: Language) -> Result<Verdict, Failure> {
    let own = own_boards(args, say)?;
    let submissions = args.submissions(say)?;
    let is_class = args.programs.len() > 1 || args.programs.iter().any(|path| path.is_dir());
    let widest = submissions.iter().map(|one| prose::width(&printable(&one.name))).max();
    let layout = match (args.json, args.csv, is_class) {
        (true, ..) => Layout::Json,
        (_, true, _) => Layout::Csv,
        (.., true) => Layout::Table { width: widest.unwrap_or(0) },
        _ => Layout::Report,
    };

    interrupt::catch();
    let (mut verdict, mut unjudged) = (Verdict::Positive, 0);
    for (at, submission) in submissions.iter().enumerate() {
        let report = match judge(submission, &own, args, say) {
            Ok(report) => Some(report),
            // One broken submission never stops the rest.
            Err(Failure::Error(error)) if is_class && interrupt::check().is_ok() => {
                error.print(say);
                unjudged += 1;
                None
            }
            Err(failure) => return Err(failure),
        };
        if report.as_ref().is_none_or(|report| report.finding.outcome != Outcome::Accepted) {
            verdict = Verdict::Negative;
        }
        match layout.print(at, &submission.name, report.as_ref(), say).map_err(Failure::from) {
            Err(Failure::ClosedPipe) => break,
            printed => printed?,
        }
    }
    if unjudged > 0 { Err(Failure::new(say.some_not_judged(unjudged))) } else { Ok(verdict) }
}

fn own_boards(args: &Args, say: Language) -> Result<Vec<Board>, Failure> {
    let read = |path: &PathBuf| {
        let board = args.rules.open(path, say)?.only()?;
        if board.has_walls()
            || board.rows() != board.columns()
            || board.rows() > boards::LONGEST_SIDE
        {
            super::report::note(&say.not_a_contest_board(super::report::name_of(path)), say);
        }
        Ok(board)
    };
    args.board.iter().map(read).collect()
}

fn judge(
    submission: &Submission,
    own: &[Board],
    args: &Args,
    say: Language,
) -> Result<Report, Failure> {
    let (name, options) = (printable(&submission.name), args.options());
    let cannot = |error: io::Error| match error.kind() {
        io::ErrorKind::Interrupted => Failure::new(say.interrupted()),
        _ => Failure::new(say.cannot_judge(&name, error)),
    };
    let program = match &submission.file {
        Some(file) => Program::of_file(file, &name, &options),
        None => Program::of_command(&args.command, &options).map_err(Problem::Io),
    };
    let program = match program {
        Ok(program) => program,
        Err(Problem::DoesNotCompile(compiler_message)) => {
            let outcome = Outcome::CompileError;
            let finding = Finding { outcome, compiler_message, ..Finding::default() };
            return Ok(Report { name, finding, tongue: None, limits: Tongue::limits(None), say });
        }
        Err(Problem::Missing(tool)) => return Err(Failure::new(say.missing_tool(name, tool))),
        Err(Problem::UnknownTongue) => {
            return Err(Failure::new(say.unknown_tongue(name)).with_help(say.known_tongues()));
        }
        Err(Problem::Io(error)) => return Err(cannot(error)),
    };

    let progress = Mutex::new(Progress::new());
    let show = |runs: usize| threads::lock(&progress).show(|_| say.judging(runs));
    let mut session = Session::new(&program, program.limits.time, threads::cores(), &show);
    let mut finding = examine::examine(&mut session, own, !args.no_hints).map_err(cannot)?;

    // A program that never sees its board ends the same way on all of them.
    if let [first, others @ ..] = &session.trials()[..]
        && finding.outcome != Outcome::Accepted
        && others
            .iter()
            .all(|other| (&other.run.end, &other.run.output) == (&first.run.end, &first.run.output))
    {
        let telling = others.last().unwrap_or(first);
        finding.wanted_file = program.wanted_file(&telling.board, &telling.run).map_err(cannot)?;
    }
    Ok(Report { name, finding, tongue: program.tongue, limits: program.limits, say })
}
