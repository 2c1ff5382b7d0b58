//! `bishops judge`: why a learner's program fails, for one program or a class.

mod advice;
mod args;
mod feedback;
mod marks;
mod outcome;
mod printer;
mod roster;
mod rows;
mod sheet;
mod texts;

use std::ffi::OsStr;
use std::path::PathBuf;
use std::sync::{Mutex, OnceLock};

pub use args::Args;

use crate::cli::batch::Batch;
use crate::cli::class::{self, Class};
use crate::cli::runner::Orphans;
use crate::cli::terminal::error::{Failure, name_of, note, printable};
use crate::cli::terminal::progress::Progress;
use crate::cli::{Status, interrupt, output};
use crate::locale::Locale;
use crate::teach::judge::boards;
use crate::{Board, threads};
use marks::Mark;
use outcome::{Job, Judge};
use printer::Printer;
use roster::Roster;
use rows::Row;

pub fn run(args: &Args, locale: Locale) -> Result<Status, Failure> {
    let own_boards = &own_boards(args, locale)?;
    let judge = Judge { args, own_boards, progress: &Progress::new(), locale };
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
    let path = &judge.args.command.join(OsStr::new(" ")).to_string_lossy().into_owned();
    let jobs = [Job { source: None, name: printable(path), result: OnceLock::new() }];
    judge.all(&jobs, || {});
    let result = jobs[0].result.wait().as_ref();
    let outcome =
        result.map_err(|problem| outcome::failure(problem, &jobs[0].name, judge.locale))?;
    let mut printer = Printer::new(judge.args, [0, 0], judge.locale);
    let row = Row { path, student: None, file: path, outcome: Ok(outcome) };
    judge.progress.above(|| printer.print(&row, None));
    printer.finish()
}

fn judge_files(judge: &Judge) -> Result<Status, Failure> {
    let (args, locale) = (judge.args, judge.locale);
    // A dry run, so that a wrong path shows before minutes of judging.
    args.sheet.iter().try_for_each(|path| output::check_ending(path, &["xlsx"], locale))?;
    drop(files_to_hand_back(&[], args, locale)?);
    let class = Class::read(&args.programs, args.feedback.as_deref(), locale)?;
    note_surprises(&class, locale);

    let roster = Roster::new(&class, args.is_class());
    let printer = Mutex::new(Printer::new(args, printer::widths(&class), locale));
    // Rows keep their order, so each waits for those before it.
    let print_ready_rows = || {
        let mut printer = threads::lock(&printer);
        while let Some(entry) = roster.entries.get(printer.rows())
            && let Some((row, problem)) = roster.row(entry, locale)
            && interrupt::check().is_ok()
        {
            printer.print(&row, problem);
        }
    };
    print_ready_rows();
    judge.all(&roster.jobs, print_ready_rows);
    let mut printer = threads::lock(&printer);
    if interrupt::check().is_ok() && printer.has_a_verdict() {
        files_to_hand_back(&marks::of(&roster, locale), args, locale)?.save()?;
    }
    printer.finish()
}

fn note_surprises(class: &Class, locale: Locale) {
    if !class.strays.is_empty() {
        note(&locale.skipped_files(class.strays.len(), class::some_of(&class.strays)), locale);
    }
    // Such a student may be a whole class, in a folder that has something else beside it.
    let all = class.submissions().count();
    for (student, count) in class.students.iter().map(|who| (who, who.submissions.len())) {
        if count > 8 || (count > 2 && 2 * count > all) {
            note(&locale.many_programs(student.label(), count), locale);
        }
    }
}

/// The feedback and the sheet, written but not yet in their places.
fn files_to_hand_back(marks: &[Mark], args: &Args, locale: Locale) -> Result<Batch, Failure> {
    let mut files = Batch::new(locale);
    if let Some(folder) = &args.feedback {
        files.add_folder(folder)?;
        for (name, page) in feedback::pages(marks, locale) {
            files.add(&folder.join(name), page.as_bytes())?;
        }
    }
    if let Some(path) = &args.sheet {
        files.add(path, &sheet::workbook(marks, locale).map_err(Failure::new)?)?;
    }
    Ok(files)
}
