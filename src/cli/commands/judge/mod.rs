//! `bishops judge`: why a learner's program fails.
//!
//! [`run`] builds and runs a program. [`examine`] tries it on [`boards`], and on a failure calls
//! [`shrink`] and [`mistakes`], or [`slow`]. [`report`], with its [`advice`], and [`rows`] put the
//! finding into words.

mod args;
mod rows;

use std::io;
use std::path::PathBuf;

pub use args::Args;

use crate::cli::runner::{Language, Problem, Program};
use crate::cli::terminal::error::{Failure, printable};
use crate::cli::terminal::layout;
use crate::cli::terminal::progress::Progress;
use crate::cli::{Status, interrupt};
use crate::locale::Locale;
use crate::teach::judge::examine::{Finding, Outcome};
use crate::teach::judge::report::Report;
use crate::teach::judge::session::Session;
use crate::teach::judge::{boards, examine};
use crate::{Board, threads};
use args::Submission;
use rows::Layout;

pub fn run(args: &Args, locale: Locale) -> Result<Status, Failure> {
    let own = own_boards(args, locale)?;
    let submissions = args.submissions(locale)?;
    let is_class = args.programs.len() > 1 || args.programs.iter().any(|path| path.is_dir());
    let widest = submissions.iter().map(|one| layout::width(&printable(&one.name))).max();
    let layout = match (args.json, args.csv, is_class) {
        (true, ..) => Layout::Json,
        (_, true, _) => Layout::Csv,
        (.., true) => Layout::Table { width: widest.unwrap_or(0) },
        _ => Layout::Report,
    };

    interrupt::catch();
    let (mut verdict, mut unjudged) = (Status::Success, 0);
    for (at, submission) in submissions.iter().enumerate() {
        let report = match judge(submission, &own, args, locale) {
            Ok(report) => Some(report),
            // One broken submission never stops the rest.
            Err(Failure::Error(error)) if is_class && interrupt::check().is_ok() => {
                error.print(locale);
                unjudged += 1;
                None
            }
            Err(failure) => return Err(failure),
        };
        if report.as_ref().is_none_or(|report| report.finding.outcome != Outcome::Accepted) {
            verdict = Status::Rejected;
        }
        match layout.print(at, &submission.name, report.as_ref(), locale).map_err(Failure::from) {
            Err(Failure::ClosedPipe) => break,
            printed => printed?,
        }
    }
    if unjudged > 0 { Err(Failure::new(locale.some_not_judged(unjudged))) } else { Ok(verdict) }
}

fn own_boards(args: &Args, locale: Locale) -> Result<Vec<Board>, Failure> {
    let read = |path: &PathBuf| {
        let board = args.rules.open(path, locale)?.only()?;
        if board.has_walls()
            || board.rows() != board.columns()
            || board.rows() > boards::LONGEST_SIDE
        {
            crate::cli::terminal::error::note(
                &locale.not_a_contest_board(crate::cli::terminal::error::name_of(path)),
                locale,
            );
        }
        Ok(board)
    };
    args.board.iter().map(read).collect()
}

fn judge(
    submission: &Submission,
    own: &[Board],
    args: &Args,
    locale: Locale,
) -> Result<Report, Failure> {
    let (name, options) = (printable(&submission.name), args.options());
    let cannot = |error: io::Error| match error.kind() {
        io::ErrorKind::Interrupted => Failure::new(locale.interrupted()),
        _ => Failure::new(locale.cannot_judge(&name, error)),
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
            return Ok(Report {
                name,
                finding,
                language: None,
                limits: Language::limits(None),
                locale,
            });
        }
        Err(Problem::Missing(tool)) => return Err(Failure::new(locale.missing_tool(name, tool))),
        Err(Problem::UnknownLanguage) => {
            return Err(
                Failure::new(locale.unknown_language(name)).with_help(locale.known_languages())
            );
        }
        Err(Problem::Io(error)) => return Err(cannot(error)),
    };

    let progress = Progress::new();
    let show = |runs: usize| progress.show(|_| locale.judging(runs));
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
    Ok(Report { name, finding, language: program.language, limits: program.limits, locale })
}
