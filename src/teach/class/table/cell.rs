//! The table's columns, and what a cell can hold.

use serde::{Deserialize, Serialize};

use crate::locale::Locale;

/// In the workbook's order. New ones go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Column {
    Student,
    Program,
    Verdict,
    AnswersRight,
    InTime,
    Seconds,
    Cause,
    Line,
    Counterexample,
    Right,
    Printed,
    Id,
    Late,
    BoardsRight,
    SameAs,
    Mark,
    Comment,
    Changed,
}

type Header = fn(Locale) -> String;

/// Each column, with its width in characters and its header.
pub const COLUMNS: [(Column, u8, Header); 18] = [
    (Column::Student, 20, Locale::student),
    (Column::Program, 24, Locale::program),
    (Column::Verdict, 15, Locale::verdict),
    (Column::AnswersRight, 15, Locale::answers_are_right),
    (Column::InTime, 15, Locale::is_in_time),
    (Column::Seconds, 17, Locale::slowest_time),
    (Column::Cause, 40, Locale::mistake),
    (Column::Line, 11, Locale::line_at_fault),
    (Column::Counterexample, 22, Locale::counterexample),
    (Column::Right, 8, Locale::right),
    (Column::Printed, 10, Locale::printed),
    (Column::Id, 10, Locale::site_id),
    (Column::Late, 11, Locale::late),
    (Column::BoardsRight, 16, Locale::boards_right),
    (Column::SameAs, 24, Locale::same_as),
    (Column::Mark, 9, Locale::mark),
    (Column::Comment, 40, Locale::comment),
    (Column::Changed, 16, Locale::changed),
];

#[derive(Clone, derive_more::Display, derive_more::From, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Cell {
    Text(String),
    Number(f64),
    Truth(bool),
    /// A number of the teacher's, with its format in Excel's notation. A date is one.
    #[from(skip)]
    #[display("{number}")]
    Formatted {
        number: f64,
        format: String,
    },
}

impl Column {
    /// The column that has this header, in either language.
    pub fn named(header: &str) -> Option<Self> {
        for (column, _, name) in COLUMNS {
            for locale in [Locale::English, Locale::Korean] {
                if name(locale).eq_ignore_ascii_case(header.trim()) {
                    return Some(column);
                }
            }
        }
        None
    }
}
