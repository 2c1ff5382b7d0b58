//! Writes the workbook. Names and output are written as strings, never as formulas.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rust_xlsxwriter::{DocProperties, Format, FormatAlign, Workbook, Worksheet, XlsxError};
use unicode_width::UnicodeWidthStr;

use super::record;
use crate::locale::Locale;
use crate::teach::class::seal::seal_of_workbook;
use crate::teach::class::student::Student;
use crate::teach::class::table::{COLUMNS, Cell, Column, Mark, Row, Table};
use crate::teach::document::printable;
use crate::teach::judge::Rank;

/// Excel's limit, in UTF-16 units.
const LONGEST_CELL: usize = 32_767;

/// In points. A row may have 409.
const LINE_HEIGHT: u32 = 17;
const MOST_LINES: usize = 24;

const HEADER_COLOUR: u32 = 0xE8_E8_E8;
const HELD_COLOUR: u32 = 0xFF_D9_66;
const ADDED_WIDTH: u8 = 20;

/// A column to write. Its width is in characters.
struct SheetColumn {
    header: Cell,
    width: u8,
    cells: Vec<SheetCell>,
}

#[derive(Default)]
struct SheetCell {
    value: Option<Cell>,
    is_held: bool,
}

pub fn write(table: &Table, students: &[Student], locale: Locale) -> Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    fill(book.add_worksheet().set_name(locale.students_sheet())?, &by_student(table, locale))?;
    fill(book.add_worksheet().set_name(locale.causes_sheet())?, &by_cause(students, locale))?;
    let mut records = BTreeMap::new();
    for row in &table.rows {
        records.insert(record::name(row), record::value(row));
    }
    for (name, value) in records {
        book.define_name(name, &format!("=\"{value}\""))?;
    }
    let seal = seal_of_workbook(&book.save_to_buffer()?).map_err(std::io::Error::other)?;
    book.set_properties(&DocProperties::new().set_custom_property("Written by", &seal));
    book.save_to_buffer()
}

fn by_student(Table { added, rows, .. }: &Table, locale: Locale) -> Vec<SheetColumn> {
    let mut columns = Vec::new();
    for (column, width, header) in COLUMNS {
        let cells = rows.iter().map(|row| our_cell(row, column)).collect();
        columns.push(SheetColumn { header: header(locale).into(), width, cells });
    }
    for (header, place) in added.iter().zip(0..=u16::MAX) {
        // The next reading must not take it for ours.
        let header = match Column::named(&header.to_string()) {
            Some(_) => locale.your_own_column(header).into(),
            None => header.clone(),
        };
        let cell = |row: &Row| SheetCell { value: row.added.get(&place).cloned(), is_held: false };
        let cells = rows.iter().map(cell).collect();
        columns.push(SheetColumn { header, width: ADDED_WIDTH, cells });
    }
    columns
}

fn our_cell(row: &Row, column: Column) -> SheetCell {
    let value = row.cells.get(&column).map(|cell| match (column, cell) {
        (Column::BoardsRight, &Cell::Number(number)) => {
            Cell::Formatted { number, format: "0%".to_owned() }
        }
        (Column::Mark, Cell::Text(_)) => match Mark::of(cell) {
            Mark::Number { value, decimals } => with_decimals(value, decimals),
            _ => cell.clone(),
        },
        _ => cell.clone(),
    });
    SheetCell { value, is_held: row.is_held() && column >= Column::Mark }
}

/// A number that shows as it was typed. Only zeros at its end need a format.
fn with_decimals(number: f64, decimals: usize) -> Cell {
    if format!("{number:.decimals$}") == number.to_string() {
        return number.into();
    }
    Cell::Formatted { number, format: format!("0.{}", "0".repeat(decimals)) }
}

/// A row for each verdict and cause, the commonest first.
fn by_cause(students: &[Student], locale: Locale) -> Vec<SheetColumn> {
    let mut groups: BTreeMap<_, Vec<String>> = BTreeMap::new();
    for student in students {
        let summary = &student.best().summary;
        // The reasons for not judging name files, so they would seldom agree.
        let cause = if summary.rank == Rank::NotJudged { "" } else { &summary.cause };
        let key = (summary.rank, summary.verdict.clone(), printable(cause));
        groups.entry(key).or_default().push(printable(&student.label()));
    }
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_key(|(_, names)| Reverse(names.len()));

    let headers = [
        (locale.verdict(), 15),
        (locale.mistake(), 30),
        (locale.head_count(), 10),
        (locale.names(), 80),
    ];
    let mut columns = headers.map(|(header, width)| SheetColumn {
        header: header.into(),
        width,
        cells: Vec::new(),
    });
    for ((_, verdict, cause), names) in groups {
        let cells =
            [verdict.into(), cause.into(), (names.len() as f64).into(), names.join(", ").into()];
        for (column, cell) in columns.iter_mut().zip(cells) {
            column.cells.push(SheetCell { value: Some(cell), is_held: false });
        }
    }
    columns.into()
}

fn fill(sheet: &mut Worksheet, columns: &[SheetColumn]) -> Result<(), XlsxError> {
    let plain =
        Format::new().set_align(FormatAlign::Top).set_align(FormatAlign::Left).set_text_wrap();
    let held = plain.clone().set_background_color(HELD_COLOUR);
    let bold = Format::new().set_bold().set_background_color(HEADER_COLOUR);
    let rows = columns[0].cells.len();
    sheet.set_freeze_panes(1, 1)?.autofilter(0, 0, rows as u32, columns.len() as u16 - 1)?;
    // Not every spreadsheet fits a row to its lines by itself.
    for row in 0..rows {
        let lines = columns.iter().map(|column| lines(&column.cells[row], column.width)).max();
        let lines = lines.unwrap_or(1).clamp(1, MOST_LINES);
        sheet.set_row_height(row as u32 + 1, LINE_HEIGHT * lines as u32)?;
    }
    for (SheetColumn { header, width, cells }, column) in columns.iter().zip(0..) {
        sheet.set_column_width(column, *width)?;
        write_cell(sheet, 0, column, Some(header), &bold)?;
        for (SheetCell { value, is_held }, row) in cells.iter().zip(1..) {
            write_cell(sheet, row, column, value.as_ref(), if *is_held { &held } else { &plain })?;
        }
    }
    Ok(())
}

fn write_cell(
    sheet: &mut Worksheet,
    row: u32,
    column: u16,
    cell: Option<&Cell>,
    style: &Format,
) -> Result<(), XlsxError> {
    match cell {
        Some(Cell::Text(text)) => sheet.write_with_format(row, column, cut(text), style)?,
        Some(Cell::Number(number)) => sheet.write_with_format(row, column, *number, style)?,
        Some(Cell::Truth(truth)) => sheet.write_with_format(row, column, *truth, style)?,
        Some(Cell::Formatted { number, format }) => {
            sheet.write_with_format(row, column, *number, &style.clone().set_num_format(format))?
        }
        None => sheet.write_blank(row, column, style)?,
    };
    Ok(())
}

/// About how many lines a cell takes in a column of this width.
fn lines(cell: &SheetCell, width: u8) -> usize {
    let Some(value) = &cell.value else { return 0 };
    value.to_string().lines().map(|line| line.width().div_ceil(width.into())).sum()
}

fn cut(text: &str) -> String {
    let units: Vec<u16> = text.encode_utf16().take(LONGEST_CELL).collect();
    String::from_utf16_lossy(&units)
}
