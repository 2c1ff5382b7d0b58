//! What the rows and columns of a site's export mean.
//!
//! | Site | Columns | Made by |
//! |---|---|---|
//! | Canvas | the name, `ID`, more ids, `Section`, the assignments; a row may have their points | `lib/gradebook_importer.rb` |
//! | Moodle | `Participant 12`, the name unless marking is anonymous, …, the grade, its maximum or its scale, … | `mod/assign/gradingtable.php` |
//!
//! Moodle's headers are in the teacher's language, so its columns are known by what they hold.

use super::csv::{Record, value};
use super::scale::{Scale, number};

/// A spreadsheet's `sep=;`, or a title, may stand above the header.
const MOST_ROWS_ABOVE: usize = 5;

/// What follows the identifier in a worksheet that has no names.
const STATUS_HEADERS: [&str; 2] = ["Status", "상태"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Site {
    Moodle,
    Canvas,
}

pub struct Export {
    pub site: Site,
    /// Where the header starts in the text.
    pub start: usize,
    pub header: Record,
    pub entries: Vec<Entry>,
    /// Canvas's row "Points Possible".
    points: Record,
}

/// A student's row.
pub struct Entry {
    pub id: String,
    /// Empty if the export has no names.
    pub name: String,
    pub record: Record,
}

impl Export {
    /// `None` if the records are no export of either site.
    pub fn of(mut records: Vec<Record>) -> Option<Self> {
        let (site, at) = find_header(&records)?;
        let mut records = records.split_off(at).into_iter();
        let header = records.next()?;
        let start = header[0].bytes.start;
        let mut export = Self { site, start, header, entries: Vec::new(), points: Vec::new() };
        for record in records {
            if let Some((id, name)) = export.student_of(&record) {
                export.entries.push(Entry { id, name, record });
            } else if value(&record, 0).eq_ignore_ascii_case("Points Possible") {
                export.points = record;
            }
        }
        if export.entries.is_empty() { None } else { Some(export) }
    }

    /// The id and the name.
    fn student_of(&self, record: &Record) -> Option<(String, String)> {
        if self.site == Site::Moodle {
            let has_names = !STATUS_HEADERS.contains(&value(&self.header, 1));
            let name = if has_names { value(record, 1) } else { "" };
            return Some((participant(record)?.to_owned(), name.to_owned()));
        }
        // The last name and the first may have a column each.
        let id_column = place_of(&self.header, "ID")?;
        let names: Vec<&str> = (0..id_column).map(|column| value(record, column)).collect();
        let id = value(record, id_column);
        let is_an_id = !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_digit());
        is_an_id.then(|| (id.to_owned(), names.join(" ")))
    }

    /// The places of the columns that marks can go in.
    pub fn mark_columns(&self) -> Vec<usize> {
        if self.site == Site::Canvas {
            let last_of_student =
                place_of(&self.header, "Section").or(place_of(&self.header, "ID"));
            let columns = last_of_student.unwrap_or(0) + 1..self.header.len();
            return columns
                .filter(|&column| value(&self.points, column) != "(read only)")
                .collect();
        }
        match self.scale_column() {
            Some(scale) => vec![scale - 1],
            None => (2..self.header.len()).filter(|&column| self.holds_numbers(column)).collect(),
        }
    }

    /// What the site takes in a column of marks.
    pub fn scale(&self, column: usize) -> Scale {
        let marks: Vec<&str> = self.cells(column).collect();
        match (self.site, self.scale_column()) {
            (Site::Canvas, _) => Scale::of_canvas(value(&self.points, column), &marks),
            (Site::Moodle, Some(scale)) => {
                Scale::of_moodle(value(&self.entries[0].record, scale), &marks)
            }
            (Site::Moodle, None) => Scale::of_moodle("", &marks),
        }
    }

    /// Moodle's maximum is one number in every row, and its scale is one list of lines.
    fn scale_column(&self) -> Option<usize> {
        let columns = || (3..self.header.len()).filter(|&column| self.is_constant(column));
        let first = |column| value(&self.entries[0].record, column);
        // The grades may be all alike too, so the last is taken.
        let maximum = columns()
            .rfind(|&column| number(first(column)).is_some() && self.holds_numbers(column - 1));
        maximum.or_else(|| columns().find(|&column| first(column).contains('\n')))
    }

    pub fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.entries.iter().map(move |entry| value(&entry.record, column))
    }

    fn is_constant(&self, column: usize) -> bool {
        self.cells(column).all(|cell| cell == value(&self.entries[0].record, column))
    }

    fn holds_numbers(&self, column: usize) -> bool {
        self.cells(column).all(|cell| ["", "-"].contains(&cell) || number(cell).is_some())
    }
}

fn find_header(records: &[Record]) -> Option<(Site, usize)> {
    for (at, record) in records.iter().enumerate().take(MOST_ROWS_ABOVE + 1) {
        if record.iter().filter(|field| !field.value.is_empty()).count() < 3 {
            continue;
        }
        if place_of(record, "ID").is_some_and(|place| place > 0) {
            return Some((Site::Canvas, at));
        }
        if participant(record).is_none() && records.get(at + 1).and_then(participant).is_some() {
            return Some((Site::Moodle, at));
        }
    }
    None
}

fn place_of(header: &Record, name: &str) -> Option<usize> {
    header.iter().position(|field| field.value == name)
}

/// The id in a first cell such as `Participant 12`.
fn participant(record: &Record) -> Option<&str> {
    let cell = value(record, 0);
    let word = cell.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    if word.is_empty() || word == cell { None } else { Some(&cell[word.len()..]) }
}
