//! `bishops judge`: why a learner's program fails.

mod args;
mod rows;

use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub use args::Args;

use crate::Board;
use crate::cli::runner::{Problem, Program};
use crate::cli::terminal::error::{Failure, name_of, note, printable};
use crate::cli::terminal::layout;
use crate::cli::terminal::progress::Progress;
use crate::cli::{Status, interrupt};
use crate::locale::Locale;
use crate::teach::judge::report::Report;
use crate::teach::judge::{Cause, Finding, Language, Session, Verdict, boards, examine};
use args::Submission;
use rows::Style;

pub fn run(args: &Args, locale: Locale) -> Result<Status, Failure> {
    let own = own_boards(args, locale)?;
    let submissions = args.submissions(locale)?;
    let is_class = args.programs.len() > 1 || args.programs.iter().any(|path| path.is_dir());
    let widest = submissions.iter().map(|one| layout::width(&printable(&one.name))).max();
    let style = match (args.json, args.csv, is_class) {
        (true, ..) => Style::Json,
        (_, true, _) => Style::Csv,
        (.., true) => Style::Table { width: widest.unwrap_or(0) },
        _ => Style::Report,
    };

    interrupt::catch();
    let (mut status, mut unjudged) = (Status::Success, 0);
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
        if report.as_ref().is_none_or(|report| report.finding.verdict() != Verdict::Accepted) {
            status = Status::Rejected;
        }
        match style.print(at, &submission.name, report.as_ref(), locale).map_err(Failure::from) {
            Err(Failure::ClosedPipe) => break,
            printed => printed?,
        }
    }
    if unjudged > 0 { Err(Failure::new(locale.some_not_judged(unjudged))) } else { Ok(status) }
}

fn own_boards(args: &Args, locale: Locale) -> Result<Vec<Board>, Failure> {
    let read = |path: &PathBuf| {
        let board = args.rules.open(path, locale)?.only()?;
        if board.has_walls()
            || board.rows() != board.columns()
            || board.rows() > boards::LONGEST_SIDE
        {
            note(&locale.not_a_contest_board(name_of(path)), locale);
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
    let (progress, runs) = (Progress::new(), AtomicUsize::new(0));
    let show = || {
        let runs = runs.fetch_add(1, Relaxed);
        progress.show(|_| locale.judging(runs));
    };
    let program = match &submission.file {
        Some(file) => Program::of_file(file, &name, &options),
        None => Program::of_command(&args.command, &options).map_err(Problem::Io),
    };
    let mut program = match program {
        Ok(program) => program,
        Err(Problem::DoesNotCompile { message, .. }) => {
            let (finding, limits) = (Finding::CompileError(message), Language::limits(None));
            return Ok(Report { name, finding, language: None, limits, locale });
        }
        Err(Problem::CannotJudge(obstacle)) => return Err(obstacle.failure(&name, locale)),
        Err(Problem::UnknownLanguage) => {
            return Err(
                Failure::new(locale.unknown_language(name)).with_help(locale.known_languages())
            );
        }
        Err(Problem::Io(error)) => return Err(cannot(error)),
    };

    program.on_run = &show;
    let mut session = Session::new(&program, program.limits.time);
    let mut finding =
        pollster::block_on(examine(&mut session, own, !args.no_hints)).map_err(cannot)?;

    // A program that never sees its board ends the same way on all of them.
    if let [first, others @ ..] = &session.trials()[..]
        && let Finding::Wrong { cause, .. } = &mut finding
        && others
            .iter()
            .all(|other| (&other.run.end, &other.run.output) == (&first.run.end, &first.run.output))
    {
        let telling = others.last().unwrap_or(first);
        if let Some(file) = program.wanted_file(&telling.board, &telling.run).map_err(cannot)? {
            *cause = Cause::MissingFile(file);
        }
    }
    Ok(Report { name, finding, language: program.language, limits: program.limits, locale })
}
