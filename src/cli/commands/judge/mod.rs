//! `bishops judge`: why a learner's program fails.

mod advice;
mod args;
mod rows;

use std::io;
use std::path::PathBuf;
use std::sync::Once;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

pub use args::Args;

use crate::Board;
use crate::cli::runner::{Problem, Program};
use crate::cli::terminal::error::{Failure, name_of, note, printable};
use crate::cli::terminal::layout;
use crate::cli::terminal::progress::Progress;
use crate::cli::{Status, interrupt};
use crate::locale::Locale;
use crate::teach::judge::{Finding, Language, Report, Request, Verdict, boards, examine};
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
        let advice = report
            .as_ref()
            .and_then(|report| advice::after(&report.finding, !own.is_empty(), locale));
        match style
            .print(at, &submission.name, report.as_ref(), advice, locale)
            .map_err(Failure::from)
        {
            Err(Failure::ClosedPipe) => break,
            printed => printed?,
        }
    }
    if unjudged > 0 { Err(Failure::new(locale.some_not_judged(unjudged))) } else { Ok(status) }
}

fn own_boards(args: &Args, locale: Locale) -> Result<Vec<Board>, Failure> {
    let read = |path: &PathBuf| {
        let board = args.rules.open(path, locale)?.only()?;
        if !boards::is_of_the_contest(&board) {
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
    let warning = Once::new();
    let warn = |limit: Duration| {
        warning.call_once(|| progress.note(&locale.looks_slow(&name, limit.as_secs_f64()), locale));
    };
    let program = match &submission.file {
        Some(file) => Program::of_file(file, &name, &options),
        None => Program::of_command(&args.command, &options).map_err(Problem::Io),
    };
    let mut program = match program {
        Ok(program) => program,
        Err(Problem::DoesNotCompile { source, message }) => {
            let (finding, limits) = (Finding::CompileError(message), Language::limits(None));
            return Ok(Report { name, source: Some(source), finding, limits, standard: None });
        }
        Err(Problem::CannotJudge(obstacle)) => return Err(obstacle.failure(&name, locale)),
        Err(Problem::UnknownLanguage) => {
            let help = advice::for_unknown_language(&name, locale);
            return Err(Failure::new(locale.unknown_language(name)).with_help(help));
        }
        Err(Problem::Io(error)) => return Err(cannot(error)),
    };

    (program.on_run, program.on_long_run) = (&show, &warn);
    let request = Request {
        source: program.source(),
        time_limit: program.limits.time,
        own,
        first: &[],
        input_file: args.input_file.as_deref().and_then(|file| file.to_str()),
        hints: !args.no_hints,
    };
    let finding = pollster::block_on(examine(&program, request)).map_err(cannot)?;
    let (source, limits, standard) =
        (program.source().cloned(), program.limits, program.standard());
    Ok(Report { name: name.clone(), source, finding, limits, standard })
}
