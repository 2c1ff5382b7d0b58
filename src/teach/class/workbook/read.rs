//! Reads back a workbook of ours, as Excel or LibreOffice saved it, in either language.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;

use calamine::{Data, Reader, Xlsx, XlsxError};
use zip::ZipArchive;

use super::header::{self, Cells, Header};
use super::record::Records;
use crate::count::MEGABYTE;
use crate::locale::Locale;
use crate::teach::class::notes::add_list;
use crate::teach::class::table::{Cell, Column, Row, Table};
use crate::teach::document::printable;

/// Unpacked. That of a class of 10,000 has about a tenth of this.
const LARGEST: u64 = 100 * MEGABYTE;

/// How a zip starts, and how an old or an encrypted workbook does.
const WORKBOOK_STARTS: [&[u8]; 2] = [b"PK", b"\xd0\xcf\x11\xe0"];

pub struct Workbook {
    pub table: Table,
    /// Whether its column of marks has been renamed or deleted.
    pub lacks_marks: bool,
}

pub enum Unread {
    NoWorkbook,
    /// It is damaged, encrypted or too large, or has no sheet of ours.
    NotOurs,
    /// It is ours, and this is why its marks cannot be told.
    Ambiguous(String),
}

/// A sheet's rows that are not empty.
type Grid = BTreeMap<u32, Cells>;

pub fn read(file: &[u8], locale: Locale) -> Result<Workbook, Unread> {
    if !WORKBOOK_STARTS.iter().any(|start| file.starts_with(start)) {
        return Err(Unread::NoWorkbook);
    }
    if unpacked_size(file).is_none_or(|size| size > LARGEST) {
        return Err(Unread::NotOurs);
    }
    let mut book = Xlsx::new(Cursor::new(file)).map_err(|_| Unread::NotOurs)?;
    let records = Records::among(book.defined_names());

    // Each from its header on.
    let (mut names, mut grids) = (Vec::new(), Vec::new());
    for name in book.sheet_names() {
        // A chart's sheet has no cells.
        let Ok(mut grid) = grid(&mut book, &name) else { continue };
        if let Some((&at, _)) = grid.iter().find(|(_, cells)| header::is_ours(cells)) {
            names.push(printable(&name));
            grids.push(grid.split_off(&at));
        }
    }
    match grids.pop() {
        Some(grid) if grids.is_empty() => students(grid, &records, locale),
        Some(_) => Err(Unread::Ambiguous(locale.several_sheets(names.join(", ")))),
        None if records.is_empty() => Err(Unread::NotOurs),
        None => Err(Unread::Ambiguous(locale.header_is_gone(locale.student()))),
    }
}

fn unpacked_size(file: &[u8]) -> Option<u64> {
    let mut zip = ZipArchive::new(Cursor::new(file)).ok()?;
    let mut size: u64 = 0;
    for at in 0..zip.len() {
        size = size.saturating_add(zip.by_index_raw(at).ok()?.size());
    }
    Some(size)
}

/// Cell by cell, since one stray value far away would make a whole range huge.
fn grid(book: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Grid, XlsxError> {
    let (mut reader, mut grid) = (book.worksheet_cells_reader(name)?, Grid::new());
    while let Some((cell, style)) = reader.next_cell_with_style_id()? {
        let (row, column) = cell.get_position();
        let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
        let format = format.map_or("General", |format| &format.format_code).to_owned();
        let value = match Data::from(cell.get_value().clone()) {
            Data::Float(number) if format == "General" => number.into(),
            Data::Float(number) => Cell::Formatted { number, format },
            Data::Bool(truth) => truth.into(),
            Data::DateTime(date) => Cell::Formatted { number: date.as_f64(), format },
            other if other.to_string().trim().is_empty() => continue,
            other => other.to_string().into(),
        };
        grid.entry(row).or_default().insert(column, value);
    }
    Ok(grid)
}

/// The grid's first row is the header.
fn students(mut grid: Grid, records: &Records, locale: Locale) -> Result<Workbook, Unread> {
    let mut headers = grid.pop_first().map(|(_, cells)| cells).unwrap_or_default();
    let header = Header::of(&headers, records)
        .map_err(|name| Unread::Ambiguous(locale.several_columns(printable(&name))))?;
    let mut added: BTreeSet<u32> = headers.keys().copied().collect();
    added.extend(grid.values().flat_map(Cells::keys));
    for place in header.places.values() {
        added.remove(place);
    }

    let mut table = Table::default();
    for place in &added {
        table.added.push(headers.remove(place).unwrap_or(String::new().into()));
    }
    let (mut unknown, mut others) = (Vec::new(), Vec::new());
    for (at, cells) in grid {
        let mut row = row(cells, &header, &added);
        let has_a_record = recall(&mut row, &header, records, locale);
        // Such as a total, or the header again.
        let has_a_result = row.cells.contains_key(&Column::Verdict)
            || row.cells.contains_key(&Column::Id)
            || !header.has(Column::Verdict);
        if row.label().is_empty() || !(has_a_record || has_a_result) {
            others.push(format!("{} {}", at + 1, row.label()).trim_end().to_owned());
            continue;
        }
        if !has_a_record && row.is_marked() {
            unknown.push(row.label());
        }
        table.rows.push(row);
    }

    // A record is found by the label and the id. With the ids gone, a namesake could get the mark.
    let has_lost_its_ids =
        !header.has(Column::Id) && table.rows.iter().all(|row| records.of(row).is_none());
    if has_lost_its_ids && !records.is_empty() && !unknown.is_empty() {
        return Err(Unread::Ambiguous(locale.ids_are_gone()));
    }
    for (column, name) in [(Column::Mark, locale.mark()), (Column::Comment, locale.comment())] {
        if header.is_of_version_1 && header.has(column) {
            table.notes.push(locale.column_taken(name));
        } else if !header.is_of_version_1 && !header.has(column) {
            table.notes.push(locale.column_missing(name));
        }
    }
    add_list(&mut table.notes, &unknown, locale, Locale::marked_code_unknown);
    add_list(&mut table.notes, &others, locale, Locale::rows_of_no_student);
    Ok(Workbook { table, lacks_marks: !header.is_of_version_1 && !header.has(Column::Mark) })
}

fn row(mut cells: Cells, header: &Header, added: &BTreeSet<u32>) -> Row {
    let mut row = Row::default();
    for (&column, place) in &header.places {
        let cell = match cells.remove(place) {
            Some(Cell::Formatted { number, .. }) if column < Column::Mark => number.into(),
            Some(cell) => cell,
            None => continue,
        };
        row.cells.insert(column, cell);
    }
    for (place, new_place) in added.iter().zip(0..=u16::MAX) {
        if let Some(cell) = cells.remove(place) {
            row.added.insert(new_place, cell);
        }
    }
    row
}

/// Tells a row which code its mark is for, and says whether the workbook has a record of that.
fn recall(row: &mut Row, header: &Header, records: &Records, locale: Locale) -> bool {
    let flag = row.cells.remove(&Column::Changed).map(|cell| cell.to_string());
    let is_no = |flag: &String| [Locale::English.no(), Locale::Korean.no()].contains(flag);
    let mut is_held = flag.is_some_and(|flag| !is_no(&flag));
    let record = records.of(row);
    if let Some(record) = &record {
        // Emptying the cell confirms a mark, and so does a new mark. Deleting the column does not.
        is_held |= !header.has(Column::Changed) && record.marked != record.program;
        is_held &= !record.has_a_new_mark(row);
        row.program = record.program.to_owned();
        row.marked = if is_held { record.marked } else { record.program }.to_owned();
        row.section = record.section.to_owned();
    }
    if is_held && row.is_marked() {
        row.cells.insert(Column::Changed, locale.yes().into());
    }
    record.is_some()
}
