//! One row for each program: in a table, as JSON, or as CSV.

use std::io;

use serde::Serialize;

use crate::cli::terminal::document;
use crate::cli::terminal::error::{note, printable};
use crate::cli::terminal::layout::{self, BOLD};
use crate::cli::{json, output};
use crate::locale::Locale;
use crate::teach::document::is_invisible;
use crate::teach::judge::{End, Finding, Report, Verdict};

/// How findings are printed.
#[derive(Clone, Copy)]
pub enum Style {
    Report,
    /// With so many columns for the programs' names.
    Table {
        width: usize,
    },
    Json,
    Csv,
}

impl Style {
    /// Prints program number `at`, which has no report if it could not be judged.
    pub fn print(
        self,
        at: usize,
        program: &str,
        report: Option<&Report>,
        advice: Option<String>,
        locale: Locale,
    ) -> io::Result<()> {
        let finding = report.map(|report| &report.finding);
        let row = Row::new(program, finding, locale);
        let first = |header: &str| if at == 0 { header.to_owned() } else { String::new() };
        match self {
            Self::Report => {
                let Some(mut document) = report.map(|report| report.document(locale)) else {
                    return Ok(());
                };
                advice.into_iter().for_each(|advice| document.say(advice));
                return output::print(&document::render(&document));
            }
            Self::Table { width } => {
                output::print(&(first(&table_header(width, locale)) + &row.line(width, locale)))?
            }
            Self::Json => {
                let lines = report.map(Report::lines).unwrap_or_default();
                output::print_exactly(&(inert(&json::text(&JsonRow { row, lines })) + "\n"))?
            }
            Self::Csv => output::print_exactly(&row.csv(at == 0)?)?,
        }
        // A row has no room for this, and would mislead without it.
        if let Some(Finding::UsesFiles { files, .. }) = finding {
            let advice = advice.unwrap_or_default();
            note(format!("{program}: {} {advice}", files.describe(locale)).trim_end(), locale);
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct JsonRow<'a> {
    #[serde(flatten)]
    row: Row<'a>,
    lines: Vec<usize>,
}

/// The same JSON, with escapes for the characters that a terminal would act on or hide.
fn inert(json: &str) -> String {
    let escaped = |symbol: char| match is_invisible(symbol) {
        true => format!("\\u{:04x}", symbol as u32),
        false => symbol.to_string(),
    };
    json.chars().map(escaped).collect()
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
    kind: Option<Verdict>,
    /// The answer in `printed`.
    #[serde(skip)]
    number: Option<i64>,
    #[serde(skip)]
    mistake_title: &'static str,
}

impl<'a> Row<'a> {
    fn new(program: &'a str, finding: Option<&Finding>, locale: Locale) -> Self {
        /// Characters kept from the end of a long output.
        const PRINTED: usize = 200;

        let Some(finding) = finding else { return Self { program, ..Self::default() } };
        let trial = finding.failure();
        let output = trial
            .filter(|trial| !matches!(trial.run.end, End::OutOfTime | End::OutOfMemory))
            .map(|trial| trial.run.output.trim_ascii());
        Self {
            program,
            verdict: Some(finding.verdict().key()),
            board: trial.map(|trial| trial.board.to_string()),
            expected: trial.map(|trial| trial.answer),
            printed: output.map(|text| {
                text.chars().skip(text.chars().count().saturating_sub(PRINTED)).collect()
            }),
            mistake: finding.mistake().map(|mistake| mistake.name),
            mistake_title: finding.mistake().map_or("", |mistake| mistake.title(locale)),
            kind: Some(finding.verdict()),
            number: output.and(trial).and_then(|trial| trial.printed),
        }
    }

    fn csv(&self, with_header: bool) -> io::Result<String> {
        let (program, printed) = (csv_cell(self.program), self.printed.as_deref().map(csv_cell));
        let mut writer = csv::WriterBuilder::new().has_headers(with_header).from_writer(Vec::new());
        writer.serialize(Row { program: &program, printed, board: self.board.clone(), ..*self })?;
        writer.flush()?;
        Ok(String::from_utf8_lossy(writer.get_ref()).into_owned())
    }

    /// Its line of the table, whose first column is `width` wide.
    fn line(&self, width: usize, locale: Locale) -> String {
        const LONGEST_BOARD: usize = 19;

        // Row by row, as `010/101/000`, or just the size.
        let board =
            self.board.as_ref().and_then(|board| board.split_once('\n')).map(|(size, rows)| {
                let (height, width) = size.split_once(' ').unwrap_or((size, size));
                let rows = rows.trim_end().replace(' ', "").replace('\n', "/");
                if rows.len() <= LONGEST_BOARD { rows } else { format!("{height} x {width}") }
            });

        table_line(
            [
                printable(self.program),
                self.kind.map_or_else(
                    || locale.not_judged(),
                    |kind| document::verdict(&kind.words(locale), kind == Verdict::Accepted),
                ),
                board.unwrap_or_default(),
                self.expected.map(|answer| answer.to_string()).unwrap_or_default(),
                self.number.map(|number| number.to_string()).unwrap_or_default(),
                self.mistake_title.to_owned(),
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

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. One that
/// splits at semicolons would also start a cell after each.
fn csv_cell(text: &str) -> String {
    let guarded = |part: &str| {
        let guard = if part.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        guard.to_owned() + &part.lines().map(printable).collect::<Vec<_>>().join("\n")
    };
    text.split(';').map(guarded).collect::<Vec<_>>().join(";")
}
