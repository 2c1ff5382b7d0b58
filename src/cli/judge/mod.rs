//! `bishops judge`: why a learner's program fails.
//!
//! [`run`] builds and runs a program. [`examine`] tries it on [`boards`], and on a failure calls
//! [`shrink`] and [`mistakes`], or [`slow`]. [`report`] and [`rows`] put the finding into words.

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
use std::sync::{Mutex, PoisonError};

pub use args::Args;

use super::progress::Progress;
use super::report::{Failure, printable};
use super::{Verdict, interrupt, output, prose};
use crate::text::Language;
use crate::{Board, threads};
use examine::{Finding, Outcome};
use report::Report;
use rows::Row;
use run::{Problem, Program, Tongue};
use session::Session;

pub fn run(args: &Args, say: Language) -> Result<Verdict, Failure> {
    let own = own_boards(args, say)?;
    let files = args.files(say)?;
    let command: Vec<_> = args.command.iter().map(|word| word.to_string_lossy()).collect();
    let mut submissions: Vec<(String, Option<&PathBuf>)> =
        files.iter().map(|file| (file.to_string_lossy().into_owned(), Some(file))).collect();
    submissions.extend((!command.is_empty()).then(|| (command.join(" "), None)));

    let is_class = args.programs.len() > 1 || args.programs.iter().any(|path| path.is_dir());
    let width =
        submissions.iter().map(|(name, _)| prose::width(&printable(name))).max().unwrap_or(0);
    let mut header = match () {
        () if args.csv => rows::CSV_HEADER.to_owned(),
        () if is_class && !args.json => rows::table_header(width, say),
        () => String::new(),
    };

    interrupt::catch();
    let options = args.options();
    let (mut verdict, mut unjudged) = (Verdict::Positive, 0);
    for (name, file) in &submissions {
        let shown = printable(name);
        let program = match file {
            Some(file) => Program::of_file(file, &shown, &options),
            None => Program::of_command(&args.command, &options).map_err(Problem::Io),
        };
        let (tongue, limits) = program
            .as_ref()
            .map_or((None, Tongue::limits(None)), |program| (program.tongue, program.limits));
        let finding = match judge(program, &shown, &own, args, say) {
            Ok(finding) => Some(finding),
            // One broken submission never stops the rest.
            Err(Failure::Error(error)) if is_class && interrupt::check().is_ok() => {
                error.print(say);
                unjudged += 1;
                None
            }
            Err(failure) => return Err(failure),
        };
        if finding.as_ref().is_none_or(|finding| finding.outcome != Outcome::Accepted) {
            verdict = Verdict::Negative;
        }
        if let Some(file) = finding.as_ref().and_then(|finding| finding.wanted_file.as_ref())
            && (is_class || args.json || args.csv)
        {
            super::report::note(&format!("{shown}: {}", report::file_advice(file, say)), say);
        }
        let row = Row::new(name, finding.as_ref());
        let text = match &finding {
            _ if args.json => row.json(),
            _ if args.csv => row.csv(),
            Some(finding) if !is_class => {
                Report { name: &shown, finding, tongue, limits, say }.text()
            }
            _ => row.line(width, say),
        };
        let text = std::mem::take(&mut header) + &text;
        let printed =
            if args.json || args.csv { output::print_exactly(&text) } else { output::print(&text) };
        match printed.map_err(Failure::from) {
            Err(Failure::ClosedPipe) => break,
            other => other?,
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
    program: Result<Program<'_>, Problem>,
    name: &str,
    own: &[Board],
    args: &Args,
    say: Language,
) -> Result<Finding, Failure> {
    let cannot = |error: io::Error| match error.kind() {
        io::ErrorKind::Interrupted => Failure::new(say.interrupted()),
        _ => Failure::new(say.cannot_judge(name, error)),
    };
    let program = match program {
        Ok(program) => program,
        Err(Problem::DoesNotCompile(compiler_message)) => {
            return Ok(Finding {
                outcome: Outcome::CompileError,
                compiler_message,
                ..Finding::default()
            });
        }
        Err(Problem::Missing(tool)) => return Err(Failure::new(say.missing_tool(name, tool))),
        Err(Problem::UnknownTongue) => {
            return Err(Failure::new(say.unknown_tongue(name)).with_help(say.known_tongues()));
        }
        Err(Problem::Io(error)) => return Err(cannot(error)),
    };

    let progress = Mutex::new(Progress::new());
    let show = |runs: usize| {
        progress.lock().unwrap_or_else(PoisonError::into_inner).show(|_| say.judging(runs))
    };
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
    Ok(finding)
}
