//! Fills one column of the teacher's own CSV from Moodle or Canvas, and changes no other cell.

mod csv;
mod export;
mod owners;
mod scale;

use std::collections::HashSet;

use encoding_rs::Encoding;

use super::Output;
use crate::locale::Locale;
use crate::teach::class::notes::add_list;
use crate::teach::class::table::{Mark, Row, Table};
use crate::teach::document::printable;
use crate::teach::judge::source;
pub use csv::csv_cell;
use export::{Entry, Export, Site};
use owners::Owners;

pub struct Gradebook {
    text: String,
    encoding: &'static Encoding,
    has_byte_order_mark: bool,
    delimiter: u8,
    export: Export,
}

/// The students whom the notes name.
#[derive(Default)]
struct Remarks {
    only_in_gradebook: Vec<String>,
    someone_else: Vec<String>,
    listed_twice: Vec<String>,
    undecided: Vec<String>,
    not_taken: Vec<String>,
    outside: Vec<String>,
}

impl Gradebook {
    pub fn read(file: &[u8], locale: Locale) -> Result<Self, String> {
        let (text, encoding, _) = source::encoding_of(file).decode(file);
        let read_with = |delimiter| Some((delimiter, Export::of(csv::records(&text, delimiter))?));
        let readings = [b'\t', b';', b','].into_iter().filter_map(read_with);
        match readings.max_by_key(|(_, export)| export.header.len()) {
            Some((delimiter, export)) if !text.contains('\0') => Ok(Self {
                text: text.into_owned(),
                encoding,
                has_byte_order_mark: Encoding::for_bom(file).is_some(),
                delimiter,
                export,
            }),
            _ => Err(locale.not_a_gradebook()),
        }
    }

    /// The headers of the columns that marks can go in.
    pub fn columns(&self) -> Vec<&str> {
        let columns = self.export.mark_columns().into_iter();
        columns.map(|column| csv::value(&self.export.header, column)).collect()
    }

    /// The file with the table's marks in a column.
    pub fn fill(&self, column: &str, table: &Table, locale: Locale) -> Result<Output, String> {
        let column = self.place_of(column).ok_or_else(|| {
            locale.no_such_column(printable(column), printable(&self.columns().join(", ")))
        })?;
        let (scale, owners) = (self.export.scale(column), owners::of(&self.export, column, table));
        let found = owners::places(&owners);

        let (mut remarks, mut ids) = (Remarks::default(), HashSet::new());
        // A site takes the first line for the header.
        let rest = self.text[self.export.start..].trim_start_matches(['\r', '\n']);
        let (mut text, mut copied, mut filled) = (String::new(), self.text.len() - rest.len(), 0);
        let has_lines_above = !self.text[..copied].trim().is_empty();
        for (entry, owners) in self.export.entries.iter().zip(&owners) {
            let name = shown_name(entry);
            if !ids.insert(&entry.id) {
                remarks.listed_twice.push(name.clone());
            }
            let rows = match owners {
                Owners::Rows(places) => places.iter().map(|&place| &table.rows[place]).collect(),
                Owners::SomeoneElse(place) => {
                    remarks.someone_else.push(format!("{name} ≠ {}", table.rows[*place].label()));
                    continue;
                }
                Owners::Nobody => {
                    remarks.only_in_gradebook.push(name);
                    continue;
                }
            };
            let marks = marks(rows);
            let (mark, field) = match (&marks[..], entry.record.get(column)) {
                ([], _) => continue,
                ([mark], Some(field)) => (mark, field),
                _ => {
                    remarks.undecided.push(name);
                    continue;
                }
            };
            let with_mark = format!("{name}: {}", mark.shown().unwrap_or_default());
            let Some(written) = scale.write(mark) else {
                remarks.not_taken.push(with_mark);
                continue;
            };
            if scale.is_outside(mark) {
                remarks.outside.push(with_mark);
            }
            text += &self.text[copied..field.bytes.start];
            text += &csv::quoted(&written, self.delimiter);
            copied = field.bytes.end;
            filled += 1;
        }
        text += &self.text[copied..];

        if found.is_empty() {
            return Err(match remarks.someone_else.first() {
                Some(example) => locale.no_name_matches(printable(example)),
                None => locale.no_id_matches(),
            });
        }
        let mut notes = vec![locale.marks_filled(filled)];
        remarks.add_to(&mut notes, locale);
        let mut only_in_class = Vec::new();
        for (place, row) in table.rows.iter().enumerate() {
            if !found.contains(&place) {
                only_in_class.push(row.label());
            }
        }
        add_list(&mut notes, &only_in_class, locale, Locale::not_in_gradebook);
        if has_lines_above {
            notes.push(locale.lines_above_left_out());
        }
        if self.export.site == Site::Moodle {
            notes.push(locale.moodle_order());
        }
        if self.has_byte_order_mark {
            text.insert(0, '\u{feff}');
        }
        Ok(Output { file: self.encoding.encode(&text).0.into_owned(), notes })
    }

    /// Canvas adds the assignment's id to its title, and the teacher may leave that out.
    fn place_of(&self, wanted: &str) -> Option<usize> {
        let (mut exact, mut by_title) = (Vec::new(), Vec::new());
        for column in self.export.mark_columns() {
            let header = csv::value(&self.export.header, column);
            if header == wanted.trim() {
                exact.push(column);
            } else if header.rsplit_once(" (").is_some_and(|(title, _)| title == wanted.trim()) {
                by_title.push(column);
            }
        }
        match (&exact[..], &by_title[..]) {
            (&[column], _) | (&[], &[column]) => Some(column),
            _ => None,
        }
    }
}

fn shown_name(entry: &Entry) -> String {
    if entry.name.is_empty() { csv::value(&entry.record, 0) } else { &entry.name }.to_owned()
}

/// The different marks of one student's rows. A kept row counts only if they have no other.
fn marks(mut rows: Vec<&Row>) -> Vec<Mark> {
    if rows.iter().any(|row| !row.is_gone) {
        rows.retain(|row| !row.is_gone);
    }
    let mut marks = Vec::new();
    for mark in rows.into_iter().filter_map(Row::handed_mark) {
        if mark != Mark::Unusable && !marks.contains(&mark) {
            marks.push(mark);
        }
    }
    marks
}

impl Remarks {
    fn add_to(&self, notes: &mut Vec<String>, locale: Locale) {
        add_list(notes, &self.not_taken, locale, Locale::marks_not_taken);
        add_list(notes, &self.outside, locale, Locale::marks_outside);
        add_list(notes, &self.someone_else, locale, Locale::someone_else);
        add_list(notes, &self.undecided, locale, Locale::marks_not_filled);
        add_list(notes, &self.listed_twice, locale, Locale::listed_twice);
        add_list(notes, &self.only_in_gradebook, locale, Locale::only_in_gradebook);
    }
}
