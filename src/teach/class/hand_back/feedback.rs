//! A page for each student: their mark and comment, the report on the program that counted, and its code.

use std::collections::HashSet;

use maud::{Markup, PreEscaped, html};

use crate::locale::Locale;
use crate::teach::class::migration;
use crate::teach::class::seal::sealed_page;
use crate::teach::class::student::Student;
use crate::teach::class::table::{Row, Table};
use crate::teach::document::{self, Block, Document, printable};
use crate::teach::judge::{Rank, Summary};

/// Characters of a name. A file's name may have 255 bytes, and a character takes up to four.
const LONGEST_NAME: usize = 60;

pub struct Page {
    /// That of its file.
    pub name: String,
    pub html: String,
}

/// A page for each student, under a name that is not `taken` by a file that must stay.
pub fn pages(
    students: &[Student],
    table: &Table,
    taken: &[String],
    locale: Locale,
) -> impl Iterator<Item = Page> {
    let mut names = FileNames(taken.iter().map(|name| name.to_lowercase()).collect());
    let gone: HashSet<String> =
        table.rows.iter().filter(|row| row.is_gone).map(Row::label).collect();
    students.iter().zip(&table.rows).map(move |(student, row)| {
        // The usual name is that of the page of a namesake who is not in this download.
        let mut label = student.label();
        if !student.site_id().is_empty() && gone.contains(&label) {
            label = format!("{label} ({})", student.site_id());
        }
        let name = names.unused(&safe_name(&label), "html");
        Page { html: sealed_page(&name, page(student, row, locale)), name }
    })
}

/// The name that a student's page has, if no other file has that.
pub fn usual_name(label: &str) -> String {
    format!("{}.html", safe_name(label))
}

pub(super) fn page(student: &Student, row: &Row, locale: Locale) -> String {
    let body = html! {
        (without_code(student, row, locale))
        @if student.best().source.is_some() { h2 { (locale.your_code()) } (code(student)) }
    };
    document::html::page(&Document {
        subject: Some(printable(&student.best().file)).filter(|file| !file.is_empty()),
        blocks: vec![Block::Html(body)],
        ..Document::new(&student.name, locale)
    })
}

fn without_code(student: &Student, row: &Row, locale: Locale) -> Markup {
    let (mark, comment) = (row.handed_mark().and_then(|mark| mark.shown()), row.handed_comment());
    let report = report(student, locale).into_string();
    // The report starts with its verdict, and the mark belongs beside that.
    let (verdict, rest) = report.split_at(report.find("</p>").map_or(0, |end| end + 4));
    html! {
        (PreEscaped(verdict))
        @if let Some(mark) = mark { p class="point" { (locale.mark()) ": " (printable(&mark)) } }
        @if !comment.is_empty() {
            p class="comment" { @for line in comment.lines() { (printable(line)) br; } }
        }
        (PreEscaped(rest))
    }
}

/// The report with the mark and the comment below its verdict, for a file that cannot hold HTML.
pub(super) fn plain_text(student: &Student, row: &Row, locale: Locale) -> String {
    let report = migration::report_text(&student.best().summary)
        + &document::plain::text(&not_judged(student, locale));
    let mut report_lines = report.lines().map(str::to_owned);
    let mut lines: Vec<String> = report_lines.next().into_iter().collect();
    if let Some(mark) = row.handed_mark().and_then(|mark| mark.shown()) {
        lines.push(format!("{}: {}", locale.mark(), printable(&mark)));
    }
    lines.extend(row.handed_comment().lines().map(printable));
    lines.extend(report_lines);
    lines.join("\n") + "\n"
}

/// The report on the file that counts, and why any other was not judged.
pub fn report(student: &Student, locale: Locale) -> Markup {
    let rest = document::html::fragment(&not_judged(student, locale));
    PreEscaped(student.best().summary.html.clone() + &rest)
}

/// Why each of a student's files that has no verdict was not judged.
fn not_judged(student: &Student, locale: Locale) -> Document {
    // What the teacher's computer lacks is for the workbook. A student can do nothing about it.
    let why = |summary: &Summary| match summary.is_our_fault {
        true => locale.not_the_students_fault(),
        false => summary.cause.clone(),
    };
    let (summary, mut rest) = (&student.best().summary, Document::new("", locale));
    if summary.rank == Rank::NotJudged {
        rest.push(Block::Verdict { words: summary.verdict.clone(), is_accepted: false });
        rest.say(why(summary));
    }
    for other in student.unjudged_files() {
        rest.say(locale.file_not_judged(&other.file, why(&other.summary)));
    }
    rest
}

/// The file that counts, with its line at fault marked.
pub fn code(student: &Student) -> Markup {
    let best = student.best();
    html! {
        @if let Some(source) = &best.source {
            ol class="whole-code" {
                @for (line, number) in source.text.lines().zip(1..) {
                    li.at-fault[best.summary.line == Some(number)] { (printable(&line.replace('\t', "    "))) }
                }
            }
        }
    }
}

/// Names that differ from each other even on Windows and macOS, which do not tell upper case from lower.
#[derive(Default)]
pub(super) struct FileNames(HashSet<String>);

impl FileNames {
    pub fn unused(&mut self, stem: &str, ending: &str) -> String {
        let copies = (2..).map(|copy| format!("{stem} {copy}.{ending}"));
        let mut names = [format!("{stem}.{ending}")].into_iter().chain(copies);
        names.find(|name| self.0.insert(name.to_lowercase())).expect("the names never end")
    }
}

/// A name that is one plain file on every system.
pub(super) fn safe_name(name: &str) -> String {
    let safe = |symbol: char| {
        if symbol.is_alphanumeric() || " -(),".contains(symbol) { symbol } else { '_' }
    };
    let name: String = name.chars().take(LONGEST_NAME).map(safe).collect();
    let name = name.trim();
    // Windows keeps these for devices, with or without a digit.
    let word = name.trim_end_matches(char::is_numeric).to_uppercase();
    let is_device = ["CON", "PRN", "AUX", "NUL", "COM", "LPT"].contains(&&*word);
    let guard = if is_device || name.is_empty() || name.starts_with('-') { "_" } else { "" };
    format!("{guard}{name}")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_is_never_a_path_a_device_or_an_option() {
        let names = ["김하늘 (12)", "../a\\b:c", "con", "LPT1", "-rf", " ", "a\u{202e}<b>"];
        let expected = ["김하늘 (12)", "___a_b_c", "_con", "_LPT1", "_-rf", "_", "a__b_"];
        assert_eq!(names.map(super::safe_name), expected);
    }
}
