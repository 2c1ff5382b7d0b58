//! The files that a teacher gets: the workbook, the feedback and the gradebook.
//!
//! A file is replaced outright only if we wrote it and nobody has changed it. Otherwise a copy is kept.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use super::args::Args;
use super::pages;
use crate::cli::batch::{Batch, beside};
use crate::cli::terminal::error::{Failure, name_of, note};
use crate::locale::{Locale, Localize};
use crate::teach::class::gradebook::Gradebook;
use crate::teach::class::workbook::{self, Unread};
use crate::teach::class::{Class, Output, Table, seal, upload};
use crate::teach::syntax::grammars;

/// The files, written but not yet in their places.
pub struct HandBack {
    files: Batch,
    /// Our pages under names that their students no longer have.
    stale: Vec<PathBuf>,
    notes: Vec<String>,
    locale: Locale,
}

impl HandBack {
    pub fn new(class: &mut Class, args: &Args, locale: Locale) -> Result<Self, Failure> {
        let mut all =
            Self { files: Batch::new(locale), stale: Vec::new(), notes: Vec::new(), locale };
        if args.outputs().is_empty() {
            return Ok(all);
        }
        class.summarize(locale, |_| None);
        class.compare(grammars::parse);
        let students = &class.students;
        let earlier = match &args.sheet {
            Some(path) if path.is_file() => all.earlier_table(path, args.hands_back())?,
            _ => Table::default(),
        };
        let table = Table::new(students, earlier, locale);
        all.notes.extend(table.notes.clone());

        if let Some(folder) = &args.feedback {
            let pages = pages::add(&mut all.files, folder, students, &table, locale)?;
            all.notes.extend(pages.notes);
            all.stale = pages.stale;
        }
        if let (Some(path), Some(column)) = (&args.gradebook, &args.mark_column) {
            let gradebook = Gradebook::read(&all.read(path)?, locale);
            let filled = gradebook.and_then(|gradebook| gradebook.fill(column, &table, locale));
            let filled = filled.map_err(|why| failure(path, why))?;
            // A CSV has no room for a seal, so any other content may be the teacher's.
            let contents = filled.file.clone();
            all.replace(&beside(path, "-marked", "csv"), filled, |old| old == contents)?;
        }
        if let Some(path) = &args.feedback_zip {
            let zip = upload::zip(students, &table, locale).map_err(Failure::new)?;
            all.replace(path, zip, seal::is_untouched_zip)?;
        }
        if let Some(path) = &args.sheet {
            let file = workbook::write(&table, students, locale).map_err(Failure::new)?;
            all.files.add(path, &file)?;
        }
        Ok(all)
    }

    pub fn save(self) -> Result<(), Failure> {
        let Self { files, stale, mut notes, locale } = self;
        files.save()?;
        let mut removed = Vec::new();
        for path in stale {
            if fs::remove_file(&path).is_ok() {
                removed.push(name_of(&path));
            }
        }
        if !removed.is_empty() {
            notes.push(locale.removed_pages(removed.join(", ")));
        }
        for text in notes {
            note(&text, locale);
        }
        Ok(())
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, Failure> {
        fs::read(path).map_err(|error| failure(path, error.localize(self.locale)))
    }

    fn replace(
        &mut self,
        path: &Path,
        output: Output,
        is_untouched: impl Fn(&[u8]) -> bool,
    ) -> Result<(), Failure> {
        if path.is_file() && !is_untouched(&self.read(path)?) {
            let copy = self.files.keep_copy(path)?;
            self.notes.push(self.locale.kept_a_file(name_of(path), name_of(&copy)));
        }
        for text in output.notes {
            if !self.notes.contains(&text) {
                self.notes.push(text);
            }
        }
        self.files.add(path, &output.file)
    }

    /// What the file at `path` holds now. If something else has saved it, a copy is kept.
    fn earlier_table(&mut self, path: &Path, hands_back: bool) -> Result<Table, Failure> {
        let (file, locale) = (self.read(path)?, self.locale);
        let no_marks = || failure(path, locale.marks_not_found(locale.mark()));
        let table = match workbook::read(&file, locale) {
            Err(Unread::Ambiguous(why)) => return Err(failure(path, why)),
            Err(Unread::NotOurs) if hands_back => return Err(no_marks()),
            Ok(book) if book.lacks_marks && hands_back => return Err(no_marks()),
            Ok(book) => book.table,
            Err(Unread::NotOurs | Unread::NoWorkbook) => {
                let copy = self.files.keep_copy(path)?;
                self.notes.push(locale.kept_another_file(name_of(path), name_of(&copy)));
                return Ok(Table::default());
            }
        };
        self.notes.extend(table.notes.clone());
        if !seal::is_untouched_workbook(&file) {
            let copy = self.files.keep_copy(path)?;
            self.notes.push(locale.kept_a_saved_workbook(name_of(path), name_of(&copy)));
        }
        Ok(table)
    }
}

fn failure(path: &Path, why: impl Display) -> Failure {
    Failure::new(format!("{}: {why}", name_of(path)))
}
