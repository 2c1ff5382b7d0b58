//! One student's results, with what the teacher wrote.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::cell::{Cell, Column};
use super::mark::Mark;
use crate::locale::Locale;
use crate::teach::class::notes::first_few;
use crate::teach::class::student::Student;
use crate::teach::document::printable;

/// Browsers keep these, so a field must keep its name and meaning.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Row {
    /// Those that are not empty.
    pub cells: BTreeMap<Column, Cell>,
    pub added: BTreeMap<u16, Cell>,
    /// Fingerprints of the student's code, of the code that was marked, and of the name of the
    /// folder that the student stands in. Each is empty if it is not known.
    pub program: String,
    pub marked: String,
    pub section: String,
    pub is_gone: bool,
}

impl Row {
    pub(super) fn of(student: &Student, same_as: &[String], locale: Locale) -> Self {
        let (best, summary) = (student.best(), &student.best().summary);
        let answer = |answer: Option<bool>| match answer {
            Some(true) => locale.yes(),
            Some(false) => locale.no(),
            None => locale.not_known(),
        };
        let mut causes = vec![printable(&summary.cause)];
        for other in student.unjudged_files() {
            causes.push(printable(&locale.file_not_judged(&other.file, &other.summary.cause)));
        }

        let (program, section) = (student.code(), student.section());
        let mut row = Self { marked: program.clone(), program, section, ..Self::default() };
        row.set_text(Column::Student, printable(&student.label()));
        row.set_text(Column::Program, printable(&best.file));
        row.set_text(Column::Verdict, printable(&summary.verdict));
        row.set_text(Column::AnswersRight, answer(summary.is_right));
        row.set_text(Column::InTime, answer(summary.is_in_time));
        row.set_number(Column::Seconds, summary.seconds);
        row.set_text(Column::Cause, causes.join("\n").trim().to_owned());
        row.set_number(Column::Line, summary.line.map(|line| line as f64));
        row.set_text(Column::Counterexample, summary.board.clone().unwrap_or_default());
        row.set_number(Column::Right, summary.right.map(|right| right as f64));
        row.set_number(Column::Printed, summary.printed.map(|printed| printed as f64));
        row.set_text(Column::Id, printable(student.site_id()));
        if let Some(is_late) = student.is_late() {
            row.set_text(Column::Late, answer(Some(is_late)));
        }
        row.set_number(Column::BoardsRight, summary.boards_right);
        row.set_text(Column::SameAs, printable(&first_few(same_as)));
        row
    }

    pub(super) fn set_text(&mut self, column: Column, text: String) {
        if !text.is_empty() {
            self.cells.insert(column, text.into());
        }
    }

    fn set_number(&mut self, column: Column, number: Option<f64>) {
        if let Some(number) = number {
            self.cells.insert(column, number.into());
        }
    }

    /// Takes all that the teacher wrote in the student's earlier row.
    pub(super) fn take_marks(&mut self, mut old: Self, locale: Locale) {
        let is_for_other_code = match &*old.marked {
            "" => old.is_held(),
            marked => marked != self.program,
        };
        if old.is_marked() && is_for_other_code {
            self.marked = old.marked.clone();
            self.set_text(Column::Changed, locale.yes());
        }
        for column in [Column::Mark, Column::Comment] {
            self.cells.extend(old.cells.remove_entry(&column));
        }
        self.added = old.added;
    }

    pub fn text(&self, column: Column) -> String {
        self.cells.get(&column).map(Cell::to_string).unwrap_or_default()
    }

    pub fn label(&self) -> String {
        self.text(Column::Student)
    }

    pub fn mark(&self) -> Option<Mark> {
        self.cells.get(&Column::Mark).map(Mark::of)
    }

    /// Whether it has a mark or a comment.
    pub fn is_marked(&self) -> bool {
        self.cells.contains_key(&Column::Mark) || self.cells.contains_key(&Column::Comment)
    }

    /// Whether its mark and comment were given for other code, and wait for the teacher.
    pub fn is_held(&self) -> bool {
        self.cells.contains_key(&Column::Changed)
    }

    /// Its cell may be in either language, if it comes from a workbook.
    pub fn is_late(&self) -> bool {
        [Locale::English.yes(), Locale::Korean.yes()].contains(&self.text(Column::Late))
    }

    pub fn handed_mark(&self) -> Option<Mark> {
        if self.is_held() { None } else { self.mark() }
    }

    pub fn handed_comment(&self) -> String {
        if self.is_held() { String::new() } else { self.text(Column::Comment) }
    }
}
