//! The full report on one program, as a teacher would give it.

use std::time::Duration;

use super::boards::{ALWAYS_QUICK, LONGEST_SIDE};
use super::finding::{Cause, Finding, Verdict};
use super::language::{Language, Limits};
use super::mistakes::{LEAST_EVIDENCE, NO_COLOUR_SPLIT, Tendency};
use super::runner::{End, Exit};
use super::session::Trial;
use super::shrink::{Counterexample, Smallness};
use super::slow::ColourTimes;
use crate::count::MEGABYTE;
use crate::locale::Locale;
use crate::teach::document::{Block, Document, Figure};
use crate::teach::picture::Picture;

/// Lines quoted from a program's output, and twice as many from a compiler's.
const QUOTED_LINES: usize = 12;

pub struct Report {
    /// What the user calls the program.
    pub name: String,
    pub finding: Finding,
    pub language: Option<Language>,
    pub limits: Limits,
    pub locale: Locale,
}

impl Report {
    pub fn document(&self) -> Document {
        let (locale, verdict) = (self.locale, self.finding.verdict());
        let mut out = Document::new(&self.name, locale);
        let is_accepted = verdict == Verdict::Accepted;
        out.push(Block::Verdict { words: verdict.words(locale), is_accepted });
        match &self.finding {
            Finding::CompileError(message) => {
                out.quote(message.trim_end().lines().take(2 * QUOTED_LINES));
            }
            Finding::Accepted { boards, slowest } => {
                let (time, limit) = (slowest.run.time, self.limits.time);
                out.say(locale.passed(boards, seconds(time), seconds(limit)));
                if time > limit / 2 {
                    out.say(locale.near_the_limit());
                }
            }
            Finding::ExtraOutput { boards, trial } => {
                show_board(&mut out, locale.only_extra(boards), trial);
                quote_end(&mut out, locale.print_only_the_answer(trial.answer), &trial.run.output);
            }
            Finding::Wrong { example, cause, extra } => {
                counterexample(&mut out, example);
                also_extra(&mut out, extra.as_ref());
                self.cause(&mut out, cause);
                if example.smallness != Smallness::AsGiven {
                    out.say(locale.rerun());
                }
            }
            Finding::Slow { trial, growth, unsplit, extra } => {
                self.stopped(&mut out, trial);
                slow(&mut out, growth, *unsplit);
                also_extra(&mut out, extra.as_ref());
            }
            Finding::Stopped { trial, extra } => {
                self.stopped(&mut out, trial);
                also_extra(&mut out, extra.as_ref());
            }
        }
        out
    }

    fn stopped(&self, out: &mut Document, trial: &Trial) {
        let (locale, limits) = (self.locale, self.limits);
        match trial.run.end {
            End::OutOfTime => {
                show_board(out, locale.out_of_time(seconds(limits.time)), trial);
                if trial.board.rows() <= ALWAYS_QUICK {
                    out.say(locale.stuck_not_slow());
                }
            }
            End::OutOfMemory => {
                show_board(out, locale.out_of_memory(limits.memory / MEGABYTE), trial)
            }
            _ => {
                show_board(out, locale.flooded(), trial);
                quote_end(out, locale.print_only_the_answer(trial.answer), &trial.run.output);
            }
        }
    }

    fn cause(&self, out: &mut Document, cause: &Cause) {
        let locale = self.locale;
        let may_overflow = matches!(self.language, Some(Language::C | Language::Cpp));
        let describe = |tendency: &Tendency| match *tendency {
            Tendency::TooLow => locale.too_low(),
            Tendency::TooHigh => locale.too_high(),
            Tendency::FromSide(side) if may_overflow && side > LONGEST_SIDE / 2 => {
                format!("{} {}", locale.only_from_side(side), locale.try_a_sanitizer())
            }
            Tendency::FromSide(side) => locale.only_from_side(side),
        };
        match cause {
            Cause::MissingFile(file) => out.say(about_a_file(file, locale)),
            Cause::Mistake(mistake) => {
                let seems = (mistake.seems)(locale);
                out.say(locale.modelled_mistake(mistake.name, seems, LEAST_EVIDENCE));
                out.say(locale.hint((mistake.hint)(locale)));
            }
            Cause::Unknown(tendencies) => {
                tendencies.iter().for_each(|seen| out.say(describe(seen)))
            }
        }
    }
}

fn counterexample(out: &mut Document, example: &Counterexample) {
    let locale = out.locale;
    let lead = match example.smallness {
        Smallness::Smallest => locale.smallest_board(),
        Smallness::SmallestFound => locale.smallest_found(),
        Smallness::AsGiven => locale.failing_board(),
    };
    failure(out, lead, &example.trial);
    // The same crash twice tells no more than once.
    if let Some(second) = example.second.as_ref().filter(|second| second.run.end == End::Normal) {
        failure(out, locale.second_board(), second);
    }
}

fn failure(out: &mut Document, lead: String, trial: &Trial) {
    let (locale, run, answer) = (out.locale, &trial.run, trial.answer);
    show_board(out, lead, trial);
    match (&run.end, trial.printed) {
        (End::Crashed(status), printed) if printed == Some(answer as i64) => {
            quote_end(out, locale.right_then_crashed(answer, exit(*status, locale)), &run.errors);
        }
        (End::Crashed(status), _) => {
            quote_end(out, locale.crashed(answer, exit(*status, locale)), &run.errors)
        }
        (_, Some(printed)) => {
            out.say(locale.right_and_printed(answer, printed));
            proof(out, trial, printed);
        }
        _ if run.output.trim().is_empty() => out.say(locale.printed_nothing(answer)),
        _ => quote_end(out, locale.printed_no_number(answer), &run.output),
    }
}

/// A best placement if the program's answer was too low, and the cover if it was too high.
fn proof(out: &mut Document, trial: &Trial, printed: i64) {
    let (locale, board, answer) = (out.locale, &trial.board, trial.answer);
    let solution = crate::solve(board);
    let (picture, caption) = match answer {
        _ if !Picture::fits(board) => return,
        0 => return out.say(locale.no_open_square()),
        _ if printed < answer as i64 => {
            (Picture::of(board).with_bishops(solution.bishops()), locale.this_many_fit(answer))
        }
        _ => (Picture::of(board).with_cover(solution.cover()), locale.no_more_fit(answer)),
    };
    out.push(Block::Figures(vec![Figure { picture, caption }]));
}

fn slow(out: &mut Document, growth: &[Trial], unsplit: Option<ColourTimes>) {
    let locale = out.locale;
    let row = |trial: &Trial| {
        let time = match trial.run.end {
            End::Normal => locale.seconds(seconds(trial.run.time)),
            _ => locale.stopped_after(seconds(trial.run.time)),
        };
        vec![format!("{0} x {0}", trial.board.rows()), time]
    };
    let last_five = growth[growth.len().saturating_sub(5)..].iter().map(row);
    let header = vec![locale.open_board(), locale.time()];
    out.push(Block::Table([header].into_iter().chain(last_five).collect()));
    if let Some(times) = unsplit {
        let [light, dark, both] = [times.light, times.dark, times.both].map(seconds);
        let seems = (NO_COLOUR_SPLIT.seems)(locale);
        out.say(locale.timed_mistake(NO_COLOUR_SPLIT.name, seems, light, dark, both));
        out.say(locale.hint((NO_COLOUR_SPLIT.hint)(locale)));
    }
    out.say(locale.see_explain());
}

fn also_extra(out: &mut Document, extra: Option<&Trial>) {
    if let Some(trial) = extra {
        quote_end(out, out.locale.also_extra(), &trial.run.output);
    }
}

fn show_board(out: &mut Document, lead: String, trial: &Trial) {
    out.say(lead);
    out.push(Block::Input(trial.board.to_string()));
}

fn quote_end(out: &mut Document, lead: String, text: &str) {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    out.say(lead);
    out.quote(lines[lines.len().saturating_sub(QUOTED_LINES)..].iter().copied());
}

fn exit(exit: Exit, locale: Locale) -> String {
    match exit {
        Exit::Code(code) => locale.exit_code(code),
        Exit::Signal(signal) => locale.signal(signal),
    }
}

fn seconds(time: Duration) -> String {
    let decimals = if time.subsec_nanos() == 0 { 0 } else { 2 };
    format!("{:.decimals$}", time.as_secs_f64())
}

pub fn about_a_file(file: &str, locale: Locale) -> String {
    let is_plain = file.chars().all(|symbol| symbol.is_alphanumeric() || "._/-".contains(symbol));
    match is_plain {
        _ if is_absolute(file) => locale.reads_an_absolute_path(file),
        true => locale.reads_a_file(file, file),
        false => locale.reads_a_file(file, format!("'{}'", file.replace('\'', r"'\''"))),
    }
}

/// Whether a path starts from a root or a drive, on any system.
pub fn is_absolute(path: &str) -> bool {
    path.starts_with(['/', '\\']) || path.contains(':')
}
