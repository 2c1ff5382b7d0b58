//! Whether a program fails because it uses files: it reads its board from one, writes its answer to
//! one, or cannot open one.
//!
//! Any quoted string may be a file's name. One is taken for it only on the evidence of a run.

mod names;
mod stand_in;

use std::io;
use std::path::Path;

use crate::Board;
use crate::teach::judge::boards;
use crate::teach::judge::run::answer::{AnswerPosition, numbers};
use crate::teach::judge::run::runner::Runner;
use crate::teach::judge::run::session::Session;
use crate::teach::judge::run::trial::Trial;
use crate::teach::judge::run::{End, Run};
use crate::teach::judge::source::Source;
pub use names::is_absolute;
use names::{candidates, missed, missing_file_lines};
use stand_in::StandIn;

const MOST_CANDIDATES: usize = 12;

/// At least one of these is there.
#[derive(Default)]
pub struct Files {
    pub input: Option<String>,
    pub output: Option<String>,
    /// A path that it cannot open, and that was not seen to be either of those.
    pub out_of_reach: Option<String>,
}

impl Files {
    fn paths(&self) -> impl Iterator<Item = &String> {
        self.input.iter().chain(&self.output).chain(&self.out_of_reach)
    }

    /// The lines on which they are first named.
    pub fn lines(&self, source: &Source) -> Vec<usize> {
        let strings = source.strings();
        let line = |path: &String| {
            let name = path.rsplit(['/', '\\']).next()?;
            let (line, _) = strings.iter().find(|(_, string)| string.contains(name))?;
            Some(*line)
        };
        self.paths().filter_map(line).collect()
    }
}

/// The files that a program uses, with its trial on a board that it fails for that reason.
pub async fn used(
    session: &mut Session<'_, impl Runner>,
    own_boards: &[Board],
) -> io::Result<Option<(Trial, Files)>> {
    let board = own_boards.first().cloned().unwrap_or_else(boards::sample);
    let mut trial = session.trial(&board).await?;
    let source = session.subject.source.map_or("", |source| &source.text);
    let may_use_files =
        ["open", "File", "fstream", "Path"].iter().any(|word| source.contains(word));
    let may_use_files = may_use_files || missing_file_lines(&trial.run).next().is_some();
    if trial.is_right() || !may_use_files {
        return Ok(None);
    }

    // A run that is stuck is not waited for again.
    if trial.run.end != End::OutOfTime {
        let time = session.short_limit.max(2 * trial.run.time).min(session.limit);
        trial = session.run(&board, time).await?;
    }
    let files = find(session, &board, &trial.run).await?;
    // A time-out counts only at the full limit.
    let was_cut_short = trial.run.end == End::OutOfTime && trial.run.time < session.limit;
    if trial.is_right() || was_cut_short || files.paths().next().is_none() {
        return Ok(None);
    }
    Ok(Some((trial, files)))
}

/// `failed` is the program's own run on `board`.
async fn find(
    session: &Session<'_, impl Runner>,
    board: &Board,
    failed: &Run,
) -> io::Result<Files> {
    let source = session.subject.source.map_or("", |source| &source.text);
    let mut names = candidates(source, failed);
    names.truncate(if failed.end == End::OutOfTime { 2 } else { MOST_CANDIDATES });
    let itself = StandIn::itself(session, board);
    let seen = try_names(&itself, &names, failed, failed).await?;
    if seen.input.is_some() {
        return Ok(seen);
    }
    // The copy comes second, since `"/input.txt"` may be only the end of a path.
    let Some(copy) = itself.with_local_paths(&names).await? else { return Ok(seen) };
    let in_copy = try_names(&copy, &names, &copy.run(None).await?, failed).await?;
    let tells_more = in_copy.input.is_some() || seen.output.is_none();
    Ok(if tells_more { in_copy } else { seen })
}

/// `plain` is the stand-in's run with no file supplied.
async fn try_names(
    stand_in: &StandIn<'_, impl Runner>,
    names: &[String],
    plain: &Run,
    failed: &Run,
) -> io::Result<Files> {
    let mut files = Files::default();
    // The run that got furthest.
    let mut last = plain.clone();
    for name in names {
        let found = match stand_in.local_name(name) {
            Some(local) => use_of(stand_in, local, plain).await?,
            None => Use::Unknown,
        };
        match found {
            Use::Reads(run) => {
                (files.input, last) = (Some(name.clone()), run);
                break;
            }
            Use::Makes(run) => {
                if missed(failed, name) || outcome(&run) != outcome(failed) {
                    files.out_of_reach.get_or_insert(name.clone());
                }
                last = run;
            }
            Use::Unknown if missed(failed, name) => {
                files.out_of_reach.get_or_insert(name.clone());
            }
            Use::Unknown => {}
        }
    }
    if numbers(&last.output).is_empty() {
        let answer = last.written.iter().find(|(_, text)| !numbers(text).is_empty());
        files.output = answer.map(|(local, _)| stand_in.real_name(local).to_owned());
    }
    if files.input.is_some() || files.output.is_some() {
        files.out_of_reach = None;
    }
    Ok(files)
}

enum Use {
    /// With the run that found the board in that file.
    Reads(Run),
    /// It makes the file itself where it can, as in this run.
    Makes(Run),
    Unknown,
}

/// What the program does with the file `name`. `plain` is its run with no file supplied.
async fn use_of(stand_in: &StandIn<'_, impl Runner>, name: &str, plain: &Run) -> io::Result<Use> {
    let wrote = |run: &Run| run.written.iter().any(|(file, _)| Path::new(file) == Path::new(name));
    if wrote(plain) {
        return Ok(Use::Makes(plain.clone()));
    }
    let with = match stand_in.run(Some(name)).await {
        // The name is a guess, and may be one that no file can have.
        Err(error) if error.kind() != io::ErrorKind::Interrupted => return Ok(Use::Unknown),
        run => run?,
    };
    if missed(&with, name) || !(missed(plain, name) || differ(&with, plain)) {
        return Ok(Use::Unknown);
    }

    // The file came with its folders, which may be all that was missing. So the control has those.
    let beside = format!("{name}.other");
    let run_control = || stand_in.run(Some(&beside));
    let control = if name.contains(['/', '\\']) { &run_control().await? } else { plain };
    if missed(control, name) {
        return Ok(Use::Reads(with));
    }
    if wrote(control) {
        return Ok(Use::Makes(control.clone()));
    }
    if !differ(&with, control) {
        return Ok(Use::Unknown);
    }
    // A program that prints the time, or a random number, differs from run to run anyway.
    let repeats = if control.end == End::OutOfTime { 1 } else { 3 };
    for _ in 0..repeats {
        if differ(&stand_in.run(Some(name)).await?, &with) || differ(&run_control().await?, control)
        {
            return Ok(Use::Unknown);
        }
    }
    Ok(Use::Reads(with))
}

/// How a run ended, and the answer that it printed.
fn outcome(run: &Run) -> (End, Option<i64>) {
    (run.end, AnswerPosition::Usual.find(&run.output))
}

/// Only the answers are compared, since other text may change from run to run.
fn differ(a: &Run, b: &Run) -> bool {
    let answers = |run: &Run| -> Vec<Option<i64>> {
        let texts = [&run.output].into_iter().chain(run.written.iter().map(|(_, text)| text));
        texts.map(|text| AnswerPosition::Usual.find(text)).collect()
    };
    a.end != b.end || (a.end != End::OutOfTime && answers(a) != answers(b))
}
