//! What a workbook remembers of each row beyond its cells. It is a defined name, which no sorting
//! can part from the row.
//!
//! | Version | `bishops_ROW` holds fingerprints of |
//! |---|---|
//! | 1 | there are none |
//! | 2 | `PROGRAM-MARKED-MARK-RESULTS`, of which the last is not used |
//! | 3 | `3-PROGRAM-MARKED-MARK-SECTION` |

use std::collections::HashMap;

use crate::teach::class::likeness::fingerprint;
use crate::teach::class::table::{Cell, Column, Mark, Row};

const PREFIX: &str = "bishops_";

pub fn name(row: &Row) -> String {
    let key = format!("{} {}", row.label(), row.text(Column::Id));
    format!("{PREFIX}{}", fingerprint(key.split_whitespace()))
}

pub fn value(row: &Row) -> String {
    ["3", &row.program, &row.marked, &of_text(&plain_mark(row)), &row.section].join("-")
}

/// The mark without its format, since formatting a column gives nobody a new mark.
fn plain_mark(row: &Row) -> String {
    let number = match (row.cells.get(&Column::Mark), row.mark()) {
        (Some(&Cell::Number(number) | &Cell::Formatted { number, .. }), _) => number,
        (_, Some(Mark::Number { value, .. })) => value,
        _ => return row.text(Column::Mark),
    };
    Mark::of(&number.into()).shown().unwrap_or_default()
}

fn of_text(text: &str) -> String {
    fingerprint(text.split_whitespace())
}

pub struct Records(HashMap<String, String>);

impl Records {
    pub fn among(defined_names: &[(String, String)]) -> Self {
        let mut records = HashMap::new();
        for (name, value) in defined_names {
            if name.starts_with(PREFIX) {
                records.insert(name.clone(), value.trim_matches('"').to_owned());
            }
        }
        Self(records)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn are_of_version_2(&self) -> bool {
        self.0.values().any(|value| value.split('-').count() == 4)
    }

    pub fn of(&self, row: &Row) -> Option<Record<'_>> {
        match self.0.get(&name(row))?.split('-').collect::<Vec<_>>()[..] {
            ["3", program, marked, mark, section] => {
                Some(Record { program, marked, mark, section })
            }
            [program, marked, mark, _] => Some(Record { program, marked, mark, section: "" }),
            _ => None,
        }
    }
}

pub struct Record<'a> {
    pub program: &'a str,
    pub marked: &'a str,
    mark: &'a str,
    pub section: &'a str,
}

impl Record<'_> {
    /// Whether the teacher has typed another mark since.
    pub fn has_a_new_mark(&self, row: &Row) -> bool {
        // Version 2 took the cell's text as it was.
        let spellings = [plain_mark(row), row.text(Column::Mark)];
        row.mark().is_some() && spellings.iter().all(|text| of_text(text) != self.mark)
    }
}
