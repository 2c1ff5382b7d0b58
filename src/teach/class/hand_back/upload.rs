//! The feedback as one zip, in the form that the course site takes back.
//!
//! | Site | Takes | Says |
//! |---|---|---|
//! | Moodle | `NAME_ID_assignsubmission_file/feedback.html`, with no `_` in the name | `mod/assign/feedback/file/importziplib.php` |
//! | Canvas | a file whose first two numbers are the user's id and their file's; it arrives under that file's name | `app/models/abstract_assignment.rb` |

use std::io::{Cursor, Write};

use serde_json::json;
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::Output;
use super::feedback::{self, FileNames, safe_name};
use crate::locale::Locale;
use crate::teach::class::intake::paths::{ending, stem};
use crate::teach::class::intake::sites::Site;
use crate::teach::class::notes::add_list;
use crate::teach::class::regex;
use crate::teach::class::seal::sealed_zip;
use crate::teach::class::student::Student;
use crate::teach::class::table::{Row, Table};
use crate::teach::document::printable;
use crate::teach::judge::Source;

/// A file of the zip.
struct Entry {
    stem: String,
    ending: String,
    bytes: Vec<u8>,
}

pub fn zip(students: &[Student], table: &Table, locale: Locale) -> ZipResult<Output> {
    let has_ids = students.iter().any(|student| !student.site_id().is_empty());
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let (mut names, mut left_out) = (FileNames::default(), Vec::new());
    for (student, row) in students.iter().zip(&table.rows) {
        let entry = if has_ids {
            for_site(student, row, locale)
        } else {
            Some(page(safe_name(&student.label()), student, row, locale))
        };
        match entry {
            Some(entry) => add(&mut zip, &names.unused(&entry.stem, &entry.ending), &entry.bytes)?,
            None => left_out.push(student.label()),
        }
    }
    let mut notes = Vec::new();
    add_list(&mut notes, &left_out, locale, Locale::site_takes_no_file);
    if students.iter().any(|student| matches!(student.site(), Some(Site::Moodle))) {
        notes.push(locale.moodle_order());
    }
    Ok(Output { file: sealed_zip(zip.finish()?.into_inner())?, notes })
}

fn page(stem: String, student: &Student, row: &Row, locale: Locale) -> Entry {
    let bytes = feedback::page(student, row, locale).into_bytes();
    Entry { stem, ending: "html".to_owned(), bytes }
}

/// `None` if the site can take no file for this student.
fn for_site(student: &Student, row: &Row, locale: Locale) -> Option<Entry> {
    let id = student.site_id();
    if id.is_empty() {
        return None;
    }
    // Both sites split a name at `_`, and Canvas would take a name of digits for the id.
    let name = safe_name(&student.name).replace('_', "-");
    let name = if name.contains(char::is_alphabetic) { name } else { format!("no{name}") };
    let Some(Site::Canvas { file_id, file, .. }) = student.site() else {
        let stem = format!("{name}_{id}_assignsubmission_file/feedback");
        return Some(page(stem, student, row, locale));
    };
    // Anonymous ids come first, and hold a `_` of their own.
    let owner = if id.starts_with("anon_") { id.to_owned() } else { format!("{name}_{id}") };
    Some(Entry {
        stem: format!("{owner}_{}_{}", file_id?, safe_name(stem(file))),
        ending: ending(file),
        bytes: for_canvas(student, row, file, locale)?,
    })
}

fn add(zip: &mut ZipWriter<Cursor<Vec<u8>>>, name: &str, bytes: &[u8]) -> ZipResult<()> {
    zip.start_file(name, SimpleFileOptions::default())?;
    Ok(zip.write_all(bytes)?)
}

/// The feedback in a file of the same kind as the one that the student uploaded, if we can write one.
fn for_canvas(student: &Student, row: &Row, file: &str, locale: Locale) -> Option<Vec<u8>> {
    let page = || feedback::page(student, row, locale).into_bytes();
    let report = feedback::plain_text(student, row, locale);
    let bytes = match (&*ending(file), &student.best().source) {
        ("zip", _) => {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            add(&mut zip, "feedback.html", &page()).ok()?;
            return Some(zip.finish().ok()?.into_inner());
        }
        ("html" | "htm", _) => return Some(page()),
        ("ipynb", source) => {
            let text = source.as_ref().map_or(report.clone(), |source| commented(source, &report));
            let cell = json!({ "cell_type": "code", "metadata": {}, "execution_count": null, "outputs": [], "source": text });
            json!({ "nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [cell] })
                .to_string()
        }
        (_, Some(source)) => commented(source, &report),
        ("txt", None) => report,
        (_, None) => return None,
    };
    Some(bytes.into_bytes())
}

/// The report follows the code, so the lines that it names keep their numbers.
fn commented(Source { text, language, .. }: &Source, report: &str) -> String {
    let mark = language.description().lexicon.line_comments[0];
    let lines = report.lines().map(|line| {
        // Java reads `\u000a` as a line break even in a comment.
        let line = printable(line).replace("\\u", "\\ u");
        format!("{mark} {line}").trim_end().to_owned() + "\n"
    });
    // The file is now UTF-8, whatever a Python program says of itself.
    let text = regex(r"^((?:.*\n)?\s*#.*coding[:=]\s*)[-\w.]+").replace(text, "${1}utf-8");
    let start = if language.description().needs_byte_order_mark { "\u{feff}" } else { "" };
    format!("{start}{}\n\n{}", text.trim_end(), lines.collect::<String>())
}
