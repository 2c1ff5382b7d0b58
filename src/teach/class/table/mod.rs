//! A row for each student, with the results and the teacher's marks. The workbook and the page show it.
//!
//! A mark belongs to a student and to the code that was marked. If the code is now different, the
//! mark and the comment are *held*: they stay here, flagged as Changed, and are not handed back.

mod cell;
pub mod identity;
mod mark;
mod matching;
mod row;

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::notes::add_list;
use super::student::Student;
use crate::locale::Locale;
use crate::teach::document::printable;
pub use cell::{COLUMNS, Cell, Column};
use identity::Identity;
pub use mark::Mark;
pub use row::Row;

/// Browsers keep these, so a field must keep its name and meaning.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Table {
    /// The headers of the columns that the teacher added.
    pub added: Vec<Cell>,
    /// Those of the class's students, in order, and then those of the marked students who are gone.
    pub rows: Vec<Row>,
    /// What the teacher must know about how it was made.
    pub notes: Vec<String>,
    /// The labels in the earlier table of the students who now have another.
    #[serde(skip)]
    pub former_labels: Vec<String>,
}

impl Table {
    /// The students' results, with all that the teacher wrote in an `earlier` table.
    pub fn new(students: &[Student], earlier: Self, locale: Locale) -> Self {
        let mut table =
            Self { added: earlier.added, rows: results(students, locale), ..Self::default() };
        let mut old_rows = earlier.rows;
        update_fingerprints(&mut old_rows, students);
        let partners = matching::pair(&table.rows, &old_rows);
        let mut old_rows: Vec<Option<Row>> = old_rows.into_iter().map(Some).collect();

        let mut renamed = Vec::new();
        for (row, partner) in table.rows.iter_mut().zip(partners) {
            let Some(old) = partner.and_then(|place| old_rows[place].take()) else { continue };
            if old.label() != row.label() {
                table.former_labels.push(old.label());
            }
            if old.is_marked() && Identity::of(&old).name != Identity::of(row).name {
                renamed.push(format!("{} → {}", old.label(), row.label()));
            }
            row.take_marks(old, locale);
        }
        table.keep_gone(old_rows.into_iter().flatten(), locale);

        let gone = table.labels(|row| row.is_gone);
        let unusable = table.labels(|row| row.handed_mark() == Some(Mark::Unusable));
        add_list(&mut table.notes, &gone, locale, Locale::kept_students);
        add_list(&mut table.notes, &renamed, locale, Locale::renamed_students);
        table.notes.extend(table.held_note(locale));
        add_list(&mut table.notes, &unusable, locale, Locale::unusable_marks);
        table
    }

    /// The teacher must see to each held mark, so it names them all.
    pub fn held_note(&self, locale: Locale) -> Option<String> {
        let held = self.labels(Row::is_held);
        if held.is_empty() {
            return None;
        }
        Some(locale.held_marks(held.len(), printable(&held.join(", "))))
    }

    /// Adds those of the rows that hold something of the teacher's.
    fn keep_gone(&mut self, rows: impl Iterator<Item = Row>, locale: Locale) {
        let key = |row: &Row| (row.label(), row.text(Column::Id));
        let mut keys: HashSet<_> = self.rows.iter().map(key).collect();
        for mut row in rows {
            // On the page, the teacher may have emptied a kept row's mark only to type another.
            if !row.is_marked() && row.added.is_empty() && !row.is_gone {
                continue;
            }
            // The workbook finds a row's record by this key, so no two rows may share one.
            let label = row.label();
            for copy in 2.. {
                if keys.insert(key(&row)) {
                    break;
                }
                row.set_text(Column::Student, format!("{label}({copy})"));
            }
            row.set_text(Column::Verdict, locale.not_in_the_download());
            self.rows.push(Row { is_gone: true, ..row });
        }
    }

    fn labels(&self, is_meant: impl Fn(&Row) -> bool) -> Vec<String> {
        self.rows.iter().filter(|row| is_meant(row)).map(Row::label).collect()
    }
}

fn results(students: &[Student], locale: Locale) -> Vec<Row> {
    /// More than a cell lists, so that it shows that there are more.
    const MOST_ALIKE: usize = 40;

    let mut alike: HashMap<&str, Vec<&Student>> = HashMap::new();
    for student in students {
        if let Some(shape) = student.best().shape() {
            alike.entry(shape).or_default().push(student);
        }
    }
    let mut rows = Vec::new();
    for student in students {
        let group = student.best().shape().map_or(&[][..], |shape| &alike[shape]);
        let others = group.iter().filter(|other| !std::ptr::eq(**other, student));
        let same_as: Vec<String> = others.take(MOST_ALIKE).map(|other| other.label()).collect();
        rows.push(Row::of(student, &same_as, locale));
    }
    rows
}

/// Version 2 of workbooks, and version 1 of the page's class, took a student's files in the order
/// of their names.
fn update_fingerprints(rows: &mut [Row], students: &[Student]) {
    let mut current = HashMap::new();
    for student in students.iter().filter(|student| student.submissions.len() > 1) {
        current.insert(student.code_in_order_of_names(), student.code());
    }
    for row in rows {
        for fingerprint in [&mut row.program, &mut row.marked] {
            if let Some(current) = current.get(fingerprint) {
                fingerprint.clone_from(current);
            }
        }
    }
}
