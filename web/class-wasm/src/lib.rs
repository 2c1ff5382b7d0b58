//! The teacher's page's way into a class. It only converts values; `web/src/class/` has their types.

mod roster;

use std::collections::{HashMap, HashSet};
use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use bishops::teach::Locale;
use bishops::teach::class::gradebook::Gradebook;
use bishops::teach::class::workbook::{self, Unread};
use bishops::teach::class::{
    self, Cell, Class, Content, Download, GroupBy, Item, ItemPath, Mark, Table, Unzipper, feedback,
    seal, upload,
};
use bishops::teach::judge::{Language, Source, Summary, source};
use bishops_web_parser::{Grammars, parser};
use roster::{Program, Roster, Work};
use serde_json::json;
use wasm_bindgen::prelude::*;

fn locale(tag: &str) -> Locale {
    if tag == "ko" { Locale::Korean } else { Locale::English }
}

fn refusal(why: String) -> JsError {
    JsError::new(&why)
}

/// A table, with `isLate` added to each row.
fn page_table(table: &Table) -> serde_json::Value {
    let mut json = json!(table);
    for (place, row) in table.rows.iter().enumerate() {
        json["rows"][place]["isLate"] = row.is_late().into();
    }
    json
}

/// Whether only a tool would use this name. Nothing under it is read.
#[wasm_bindgen(js_name = isIgnored)]
pub fn is_ignored(name: &str) -> bool {
    class::is_ignored(name)
}

/// Whether the bytes of a file in a folder are needed.
#[wasm_bindgen(js_name = isWorthReading)]
pub fn is_worth_reading(path: &str) -> bool {
    let mut is_read = class::ending(path) == "zip";
    Content::of(&ItemPath::of(Path::new(path)), Locale::English, || {
        is_read = true;
        Ok(String::new())
    });
    is_read
}

/// JSON: the `table` in a workbook, whether it `isUntouched`, and whether it `lacksMarks`. Nothing
/// if the workbook is not ours, and an error if it is ambiguous.
#[wasm_bindgen(js_name = readWorkbook)]
pub fn read_workbook(file: &[u8], lang: &str) -> Result<Option<String>, JsError> {
    let book = match workbook::read(file, locale(lang)) {
        Ok(book) => book,
        Err(Unread::NoWorkbook | Unread::NotOurs) => return Ok(None),
        Err(Unread::Ambiguous(why)) => return Err(refusal(why)),
    };
    let is_untouched = seal::is_untouched_workbook(file);
    let table = page_table(&book.table);
    let json =
        json!({ "table": table, "isUntouched": is_untouched, "lacksMarks": book.lacks_marks });
    Ok(Some(json.to_string()))
}

/// A cell of marks, given as JSON, as the teacher saw it. Nothing if it is a date or an error.
#[wasm_bindgen(js_name = shownMark)]
pub fn shown_mark(cell: &str) -> Result<Option<String>, JsError> {
    Ok(Mark::of(&serde_json::from_str::<Cell>(cell)?).shown())
}

#[wasm_bindgen(js_name = gradebookColumns)]
pub fn gradebook_columns(file: &[u8], lang: &str) -> Result<Vec<String>, JsError> {
    let gradebook = Gradebook::read(file, locale(lang)).map_err(refusal)?;
    Ok(gradebook.columns().into_iter().map(str::to_owned).collect())
}

/// A file to download, with what the teacher must know about it.
#[wasm_bindgen(getter_with_clone)]
pub struct Output {
    pub bytes: Vec<u8>,
    pub notes: Vec<String>,
}

impl From<class::Output> for Output {
    fn from(class::Output { file, notes }: class::Output) -> Self {
        Self { bytes: file, notes }
    }
}

/// Takes what the teacher dropped, file by file, and then becomes their class.
#[wasm_bindgen]
pub struct Intake {
    zips: Unzipper<Cursor<Vec<u8>>>,
    /// Each thing that was dropped, with all that is in it.
    drops: Vec<(ItemPath, Vec<Item>)>,
    locale: Locale,
}

#[wasm_bindgen]
impl Intake {
    #[wasm_bindgen(constructor)]
    pub fn new(lang: &str) -> Self {
        let zips = Unzipper::new(|| Ok(Cursor::default()), || false, locale(lang));
        Self { zips, drops: Vec::new(), locale: locale(lang) }
    }

    /// A folder has no `bytes`. What is in one folder must come together.
    pub fn add(&mut self, path: &str, bytes: Option<Vec<u8>>) -> Result<(), JsError> {
        let [root, path] = [path.split('/').next().unwrap_or(path), path]
            .map(|path| ItemPath::of(Path::new(path)));
        let is_a_zip = class::ending(path.name()) == "zip";
        let items = match bytes.map(Cursor::new) {
            None => vec![Item { path, content: Content::Folder }],
            Some(file) if is_a_zip && path.text == root.text => {
                let items = self.zips.zip(file, &path, 1);
                items.map_err(|why| refusal(format!("{}: {why}", path.text)))?
            }
            Some(file) if is_a_zip => self.zips.students_zip(Ok(file), path, 1),
            Some(file) => {
                vec![Item { content: Content::of(&path, self.locale, || source::read(file)), path }]
            }
        };
        match self.drops.last_mut() {
            Some((last, all)) if last.text == root.text => all.extend(items),
            _ => self.drops.push((root, items)),
        }
        Ok(())
    }

    #[wasm_bindgen(js_name = intoClass)]
    pub fn into_class(self, group_by: &str) -> PageClass {
        let group_by = match group_by {
            "file" => Some(GroupBy::File),
            "folder" => Some(GroupBy::Folder),
            "subfolder" => Some(GroupBy::Subfolder),
            _ => None,
        };
        let downloads = self.drops.into_iter().map(|(root, items)| Download::new(root, items));
        let mut class = Class::new(downloads.collect(), group_by, self.locale);
        class.share_results();
        PageClass { class, summaries: HashMap::new(), locale: self.locale }
    }
}

/// A table is JSON, both ways. A student is known by the place of their row in it.
#[wasm_bindgen(js_name = Class)]
pub struct PageClass {
    class: Class,
    /// By the key of their program.
    summaries: HashMap<String, Arc<Summary>>,
    locale: Locale,
}

#[wasm_bindgen(js_class = Class)]
impl PageClass {
    /// JSON: a `Roster`.
    pub fn roster(&self) -> String {
        let Class { students, notes, assumptions } = &self.class;
        let mut seen = HashSet::new();
        let mut programs = Vec::new();
        for (student, submission) in self.class.submissions() {
            if let (Some(source), Some(key)) = (&submission.source, submission.key())
                && seen.insert(key.clone())
            {
                programs.push(Program {
                    key,
                    student: student.label(),
                    source: &source.text,
                    language: source.language.ending(),
                    is_guessed: source.is_guessed,
                });
            }
        }
        let students = students.iter().map(Work::of).collect();
        json!(Roster { programs, students, notes, assumptions }).to_string()
    }

    /// Reads a program's code as `compare` will, so that a panic in that traps here, where no state
    /// is left half changed.
    #[wasm_bindgen(js_name = tryReadingCode)]
    pub fn try_reading_code(text: String, ending: &str, grammars: Grammars) {
        if let Some(language) = Language::of_ending(ending) {
            std::hint::black_box(class::shape(&Source::new("", text, language), parser(grammars)));
        }
    }

    /// After such a trap, the program is compared with others only by its exact lines.
    #[wasm_bindgen(js_name = compareByLines)]
    pub fn compare_by_lines(&self, key: &str) {
        for (_, submission) in self.class.submissions() {
            if submission.key().as_deref() == Some(key) {
                submission.compare_by_lines();
            }
        }
    }

    /// Lets the table say which programs are the same. With no `grammars`, only exact copies are.
    pub fn compare(&self, grammars: Option<Grammars>) {
        match grammars {
            Some(grammars) => self.class.compare(parser(grammars)),
            None => self.class.compare(|_, _| None),
        }
    }

    /// With no summary, the program is to be judged again.
    #[wasm_bindgen(js_name = setSummary)]
    pub fn set_summary(&mut self, key: String, summary: Option<String>) -> Result<(), JsError> {
        match summary {
            Some(json) => self.summaries.insert(key, Arc::new(serde_json::from_str(&json)?)),
            None => self.summaries.remove(&key),
        };
        Ok(())
    }

    /// The table of the present results, with the marks of an earlier one.
    pub fn table(&mut self, earlier: &str) -> Result<String, JsError> {
        self.class.summarize(self.locale, |one| self.summaries.get(&one.key()?).cloned());
        let earlier = serde_json::from_str(earlier)?;
        let mut table = Table::new(&self.class.students, earlier, self.locale);
        // That note tells how to confirm a mark in a workbook. The page has its own.
        let held_note = table.held_note(self.locale);
        table.notes.retain(|note| Some(note) != held_note.as_ref());
        Ok(page_table(&table).to_string())
    }

    /// As HTML, a student's report and their code.
    pub fn work(&self, student: usize) -> Vec<String> {
        let work = |student| [feedback::report(student, self.locale).0, feedback::code(student).0];
        self.class.students.get(student).into_iter().flat_map(work).collect()
    }

    pub fn workbook(&self, table: &str) -> Result<Output, JsError> {
        let bytes =
            workbook::write(&serde_json::from_str(table)?, &self.class.students, self.locale)?;
        Ok(Output { bytes, notes: Vec::new() })
    }

    pub fn feedback(&self, table: &str) -> Result<Output, JsError> {
        Ok(upload::zip(&self.class.students, &serde_json::from_str(table)?, self.locale)?.into())
    }

    pub fn gradebook(&self, table: &str, file: &[u8], column: &str) -> Result<Output, JsError> {
        let (table, gradebook) = (serde_json::from_str(table)?, Gradebook::read(file, self.locale));
        let filled = gradebook.and_then(|gradebook| gradebook.fill(column, &table, self.locale));
        filled.map(Output::from).map_err(refusal)
    }
}
