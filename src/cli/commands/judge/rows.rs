//! One row for each program: in a table, as JSON, or as CSV.

use std::io;

use serde::Serialize;

use crate::cli::runner::End;
use crate::cli::terminal::error::{note, printable};
use crate::cli::terminal::layout::{self, BOLD};
use crate::cli::{json, output};
use crate::locale::Locale;
use crate::teach::judge::advice;
use crate::teach::judge::examine::{Finding, Outcome};
use crate::teach::judge::report::{self, Report};

/// How findings are printed.
#[derive(Clone, Copy)]
pub enum Layout {
    Report,
    /// With so many columns for the programs' names.
    Table {
        width: usize,
    },
    Json,
    Csv,
}

impl Layout {
    /// Prints program number `at`, which has no report if it could not be judged.
    pub fn print(
        self,
        at: usize,
        program: &str,
        report: Option<&Report>,
        locale: Locale,
    ) -> io::Result<()> {
        let row = Row::new(program, report.map(|report| &report.finding));
        let first = |header: &str| if at == 0 { header.to_owned() } else { String::new() };
        match self {
            Self::Report => return output::print(&report.map(Report::text).unwrap_or_default()),
            Self::Table { width } => {
                output::print(&(first(&table_header(width, locale)) + &row.line(width, locale)))?
            }
            Self::Json => output::print_exactly(&(json::text(&row) + "\n"))?,
            Self::Csv => output::print_exactly(&(first(CSV_HEADER) + &row.csv()))?,
        }
        // A row has no room for this, and would mislead without it.
        if let Some(file) = report.and_then(|report| report.finding.wanted_file.as_ref()) {
            note(&format!("{program}: {}", advice::about_a_file(file, locale)), locale);
        }
        Ok(())
    }
}

#[derive(Default, Serialize)]
struct Row<'a> {
    program: &'a str,
    /// `None` if the program could not be judged.
    verdict: Option<&'static str>,
    board: Option<String>,
    expected: Option<usize>,
    printed: Option<String>,
    mistake: Option<&'static str>,
    #[serde(skip)]
    outcome: Option<Outcome>,
    /// The answer in `printed`.
    #[serde(skip)]
    number: Option<i64>,
}

const CSV_HEADER: &str = "program,verdict,board,expected,printed,mistake\n";

impl<'a> Row<'a> {
    fn new(program: &'a str, finding: Option<&Finding>) -> Self {
        /// Characters kept from the end of a long output.
        const PRINTED: usize = 200;

        let Some(finding) = finding else { return Self { program, ..Self::default() } };
        let trial = finding.trial.as_ref().filter(|_| finding.outcome != Outcome::Accepted);
        let output = trial
            .filter(|trial| !matches!(trial.run.end, End::OutOfTime | End::OutOfMemory))
            .map(|trial| trial.run.output.trim());
        Self {
            program,
            verdict: Some(match finding.outcome {
                Outcome::Accepted => "accepted",
                Outcome::WrongAnswer => "wrong-answer",
                Outcome::ExtraOutput => "extra-output",
                Outcome::TimeLimit => "time-limit",
                Outcome::MemoryLimit => "memory-limit",
                Outcome::RuntimeError => "runtime-error",
                Outcome::CompileError => "compile-error",
            }),
            board: trial.map(|trial| trial.board.to_string()),
            expected: trial.map(|trial| trial.answer),
            printed: output.map(|text| {
                text.chars().skip(text.chars().count().saturating_sub(PRINTED)).collect()
            }),
            mistake: finding.mistake.map(|mistake| mistake.name),
            outcome: Some(finding.outcome),
            number: output.and_then(|text| finding.reading.answer(text)),
        }
    }

    fn csv(&self) -> String {
        let expected = self.expected.map(|answer| answer.to_string());
        let cells = [
            Some(self.program),
            self.verdict,
            self.board.as_deref(),
            expected.as_deref(),
            self.printed.as_deref(),
            self.mistake,
        ];
        cells.map(|cell| csv_cell(cell.unwrap_or_default())).join(",") + "\n"
    }

    /// Its line of the table, whose first column is `width` wide.
    fn line(&self, width: usize, locale: Locale) -> String {
        const LONGEST_BOARD: usize = 19;

        // Row by row, as `010/101/000`, or just the side.
        let board =
            self.board.as_ref().and_then(|board| board.split_once('\n')).map(|(side, rows)| {
                let rows = rows.trim_end().replace(' ', "").replace('\n', "/");
                if rows.len() <= LONGEST_BOARD { rows } else { format!("{side} x {side}") }
            });

        table_line(
            [
                printable(self.program),
                self.outcome.map_or_else(
                    || locale.not_judged(),
                    |outcome| report::outcome(outcome, locale),
                ),
                board.unwrap_or_default(),
                self.expected.map(|answer| answer.to_string()).unwrap_or_default(),
                self.number.map(|number| number.to_string()).unwrap_or_default(),
                self.mistake.unwrap_or_default().to_owned(),
            ],
            width,
        )
    }
}

fn table_header(width: usize, locale: Locale) -> String {
    let cells = [
        locale.program(),
        locale.verdict(),
        locale.board(),
        locale.right(),
        locale.printed(),
        locale.mistake(),
    ];
    format!("{BOLD}{}{BOLD:#}\n", table_line(cells, width).trim_end())
}

/// Rows are printed as they are judged, so the columns have fixed widths.
fn table_line(cells: [String; 6], first: usize) -> String {
    let padded = cells
        .iter()
        .zip([first.max(8), 13, 19, 5, 7, 0])
        .map(|(cell, width)| layout::pad(cell, width));
    padded.collect::<Vec<_>>().join("  ") + "\n"
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn csv_cell(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    let text = text
        .split('\n')
        .map(|line| printable(line.trim_end_matches('\r')))
        .collect::<Vec<_>>()
        .join("\n");
    if text.contains(['"', ',', ';', '\n']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}
