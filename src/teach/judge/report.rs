//! The full report on one program, as a teacher would give it.

use std::time::Duration;

use anstyle::AnsiColor;

use super::examine::{ALWAYS_QUICK, Finding, Outcome};
use super::run::{End, Language, Limits};
use super::session::Trial;
use crate::cli::terminal::error::printable;
use crate::cli::terminal::layout::{self, BOLD, indent, paragraph};
use crate::cli::terminal::picture as terminal;
use crate::count::MEGABYTE;
use crate::locale::Locale;
use crate::teach::picture::{self, Picture};

/// Lines quoted from a program's or a compiler's output.
const QUOTED: usize = 12;

pub struct Report {
    pub name: String,
    pub finding: Finding,
    pub language: Option<Language>,
    pub limits: Limits,
    pub locale: Locale,
}

/// Groups of lines.
type Part = Vec<Vec<String>>;

pub fn outcome(outcome: Outcome, locale: Locale) -> String {
    let (colour, words) = match outcome {
        Outcome::Accepted => (AnsiColor::Green, locale.accepted()),
        Outcome::WrongAnswer => (AnsiColor::Red, locale.wrong_answer()),
        Outcome::ExtraOutput => (AnsiColor::Red, locale.extra_output()),
        Outcome::TimeLimit => (AnsiColor::Red, locale.time_limit()),
        Outcome::MemoryLimit => (AnsiColor::Red, locale.memory_limit()),
        Outcome::RuntimeError => (AnsiColor::Red, locale.runtime_error()),
        Outcome::CompileError => (AnsiColor::Red, locale.compile_error()),
    };
    let style = colour.on_default().bold();
    format!("{style}{words}{style:#}")
}

pub fn seconds(time: Duration) -> String {
    let text = format!("{:.2}", time.as_secs_f64());
    if time.subsec_nanos() == 0 { time.as_secs().to_string() } else { text }
}

/// Someone else's lines, set off and cut to width.
fn quote<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<String> {
    lines
        .map(|line| {
            format!(
                "  | {}",
                printable(&line.replace('\t', "    ").chars().take(200).collect::<String>())
            )
        })
        .collect()
}

fn quote_end(text: &str) -> Vec<String> {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    quote(lines[lines.len().saturating_sub(QUOTED)..].iter().copied())
}

/// The board with no indent, ready to paste.
fn to_paste(trial: &Trial) -> Vec<String> {
    trial.board.to_string().lines().map(str::to_owned).collect()
}

impl Report {
    pub fn text(&self) -> String {
        let (finding, locale) = (&self.finding, self.locale);
        let mut part = vec![vec![format!(
            "{BOLD}{}:{BOLD:#} {}",
            self.name,
            outcome(finding.outcome, locale)
        )]];
        match (&finding.trial, finding.outcome) {
            (None, _) => {
                part.push(quote(finding.compiler_message.trim_end().lines().take(2 * QUOTED)))
            }
            (Some(slowest), Outcome::Accepted) => part.extend(self.accepted(slowest)),
            (Some(trial), Outcome::WrongAnswer | Outcome::RuntimeError) => {
                part.extend(self.wrong(trial))
            }
            (Some(trial), _) => part.extend(self.past_a_limit(trial)),
        }
        if let Some(extra) = &finding.extra {
            part.extend([paragraph(&locale.also_extra()), quote_end(&extra.run.output)]);
        }
        part.extend(self.advice().iter().map(|text| paragraph(text)));
        layout::join(&part)
    }

    fn accepted(&self, slowest: &Trial) -> Part {
        let (locale, time) = (self.locale, slowest.run.time);
        let passed = locale.passed(self.finding.boards, seconds(time), seconds(self.limits.time));
        let warning = (time > self.limits.time / 2).then(|| paragraph(&locale.near_the_limit()));
        [paragraph(&passed)].into_iter().chain(warning).collect()
    }

    fn wrong(&self, trial: &Trial) -> Part {
        let locale = self.locale;
        let lead = match self.finding.is_smallest {
            Some(true) => locale.smallest_board(),
            Some(false) => locale.smallest_found(),
            None => locale.failing_board(),
        };
        let mut part = self.failure(&lead, trial);
        // The same crash twice tells no more than once.
        if let Some(second) =
            self.finding.second.as_ref().filter(|second| second.run.end == End::Normal)
        {
            part.extend(self.failure(&locale.second_board(), second));
        }
        part
    }

    fn failure(&self, lead: &str, trial: &Trial) -> Part {
        let (locale, run, answer) = (self.locale, &trial.run, trial.answer);
        let printed = self.finding.reading.answer(&run.output);
        let mut part = vec![paragraph(lead), to_paste(trial)];
        match (&run.end, printed) {
            (End::Crashed(status), _) => {
                let is_right = printed == Some(answer as i64);
                part.push(paragraph(&if is_right {
                    locale.right_then_crashed(answer, status)
                } else {
                    locale.crashed(answer, status)
                }));
                part.push(quote_end(&run.errors));
            }
            (_, Some(printed)) => {
                part.push(paragraph(&locale.right_and_printed(answer, printed)));
                part.extend(self.evidence(trial, printed));
            }
            _ if run.output.trim().is_empty() => {
                part.push(paragraph(&locale.printed_nothing(answer)))
            }
            _ => {
                part.extend([paragraph(&locale.printed_no_number(answer)), quote_end(&run.output)])
            }
        }
        part
    }

    /// A best placement if the program's answer was too low, the cover if it was too high.
    fn evidence(&self, trial: &Trial, printed: i64) -> Part {
        let (locale, board, answer) = (self.locale, &trial.board, trial.answer);
        let solution = crate::solve(board);
        let (picture, caption) = match answer {
            _ if picture::check_size(board, locale).is_err() => return Vec::new(),
            0 => return vec![paragraph(&locale.no_open_square())],
            _ if printed < answer as i64 => {
                (Picture::of(board).with_bishops(solution.bishops()), locale.this_many_fit(answer))
            }
            _ => (Picture::of(board).with_cover(solution.cover()), locale.no_more_fit(answer)),
        };
        vec![layout::side_by_side(&[
            terminal::draw(&picture),
            [vec![String::new()], layout::wrap(&caption, 38)].concat(),
        ])]
    }

    fn past_a_limit(&self, trial: &Trial) -> Part {
        let (locale, run) = (self.locale, &trial.run);
        let lead = match run.end {
            End::OutOfTime => locale.out_of_time(seconds(self.limits.time)),
            End::OutOfMemory => locale.out_of_memory(self.limits.memory / MEGABYTE),
            End::Flooded => locale.flooded(),
            _ => locale.only_extra(self.finding.boards),
        };
        let mut part = vec![paragraph(&lead), to_paste(trial)];
        match run.end {
            End::OutOfTime if trial.board.rows() <= ALWAYS_QUICK => {
                part.push(paragraph(&locale.stuck_not_slow()))
            }
            End::OutOfTime | End::OutOfMemory => {}
            _ => part.extend([
                paragraph(&locale.print_only_the_answer(trial.answer)),
                quote_end(&run.output),
            ]),
        }
        if !self.finding.growth.is_empty() {
            let row = |trial: &Trial| {
                let time = if trial.run.end == End::Normal {
                    locale.seconds(seconds(trial.run.time))
                } else {
                    locale.stopped_after(seconds(trial.run.time))
                };
                [format!("{0} x {0}", trial.board.rows()), time]
            };
            let last = self.finding.growth.iter().skip(self.finding.growth.len().saturating_sub(5));
            let rows: Vec<_> =
                [[locale.open_board(), locale.time()]].into_iter().chain(last.map(row)).collect();
            part.push(indent(layout::table(&rows)));
        }
        part
    }
}
