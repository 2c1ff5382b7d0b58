//! `bishops judge`: why a learner's program fails, for one program or a class.

mod advice;
mod args;
mod files;
mod hand_back;
mod judging;
mod pages;
mod printer;
mod rows;
mod texts;

use std::ffi::OsStr;
use std::path::PathBuf;
use std::sync::Mutex;

pub use args::Args;

use crate::cli::runner::{Orphans, can_confine};
use crate::cli::terminal::error::{Failure, name_of, note, printable};
use crate::cli::terminal::progress::Progress;
use crate::cli::{Status, interrupt, output};
use crate::locale::Locale;
use crate::teach::class::{Class, Submission};
use crate::teach::judge::boards;
use crate::{Board, threads};
use hand_back::HandBack;
use judging::Judge;
use printer::Printer;

pub fn run(args: &Args, locale: Locale) -> Result<Status, Failure> {
    let own_boards = &own_boards(args, locale)?;
    let judge =
        Judge { args, own_boards, progress: &Progress::new(), locale, is_searching: false.into() };
    interrupt::catch();
    let _orphans = Orphans::adopt();
    if args.programs.is_empty() { judge_command(&judge) } else { judge_files(&judge) }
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

fn judge_command(judge: &Judge) -> Result<Status, Failure> {
    let path = judge.args.command.join(OsStr::new(" ")).to_string_lossy().into_owned();
    let command = Submission::of_command(path);
    judge.all(&[&command], || {});
    if let Some(problem) = command.problem() {
        return Err(judging::failure(problem, &printable(&command.path), judge.locale));
    }
    let mut printer = Printer::new(judge.args, [0, 0], judge.locale);
    judge.progress.above(|| printer.print(None, &command));
    printer.finish()
}

fn judge_files(judge: &Judge) -> Result<Status, Failure> {
    let (args, locale) = (judge.args, judge.locale);
    args.sheet.iter().try_for_each(|path| output::check_ending(path, &["xlsx"], locale))?;
    if let Some(path) = &args.feedback_zip {
        args.programs
            .iter()
            .try_for_each(|input| output::check_name(path, &["zip"], input, locale))?;
    }
    let downloads = files::read(&args.programs, &args.outputs(), locale)?;
    let mut class = Class::new(downloads, args.group_by(), locale);
    // A dry run, so that a file that cannot be written shows before minutes of judging.
    drop(HandBack::new(&mut class, args, locale)?);
    class.notes.iter().for_each(|text| note(text, locale));
    class.assumptions.iter().for_each(|text| note(&locale.say_how_to_group(text), locale));
    if args.is_class() {
        class.share_results();
        if !can_confine() {
            note(&locale.not_confined(), locale);
        }
    }

    let rows: Vec<_> = class.submissions().collect();
    let printer = Mutex::new(Printer::new(args, printer::widths(&class), locale));
    // Rows keep their order, so each waits for those before it.
    let print_ready_rows = || {
        let mut printer = threads::lock(&printer);
        while let Some(&(student, submission)) = rows.get(printer.rows())
            && submission.result.get().is_some()
            && interrupt::check().is_ok()
        {
            printer.print(Some(student), submission);
        }
    };
    print_ready_rows();
    judge.all(&class.programs(), print_ready_rows);
    let mut printer = threads::lock(&printer);
    if interrupt::check().is_ok() && printer.has_a_verdict() {
        HandBack::new(&mut class, args, locale)?.save()?;
    }
    printer.finish()
}
