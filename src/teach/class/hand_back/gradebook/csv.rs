//! CSV whose fields know their bytes, so that some can be replaced and the rest stay as they are.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::teach::document::printable;

pub struct Field {
    pub value: String,
    /// In the text, with its quotes.
    pub bytes: Range<usize>,
}

pub type Record = Vec<Field>;

/// A field's text. It is empty past the record's end.
pub fn value(record: &Record, column: usize) -> &str {
    record.get(column).map_or("", |field| field.value.trim())
}

pub fn records(text: &str, delimiter: u8) -> Vec<Record> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let (mut records, mut fields, mut value) = (Vec::new(), Vec::new(), vec![0; text.len() + 1]);
    let (mut start, mut end, mut length) = (0, 0, 0);
    loop {
        let (result, read, written) =
            reader.read_field(&text.as_bytes()[end..], &mut value[length..]);
        end += read;
        length += written;
        match result {
            ReadFieldResult::Field { record_end } => {
                // The field's last byte is the one that ended it, unless the text did.
                let bytes = start..end - usize::from(read > 0);
                let value = String::from_utf8_lossy(&value[..length]).into();
                fields.push(Field { value, bytes });
                (start, length) = (end, 0);
                if record_end {
                    records.push(std::mem::take(&mut fields));
                }
            }
            ReadFieldResult::End => return records,
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
        }
    }
}

pub fn quoted(text: &str, delimiter: u8) -> String {
    if text.contains(['"', '\n', delimiter as char]) {
        return format!("\"{}\"", text.replace('"', "\"\""));
    }
    text.to_owned()
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. One that
/// splits at semicolons would also start a cell after each.
pub fn csv_cell(text: &str) -> String {
    let guarded = |part: &str| {
        let guard = if part.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        guard.to_owned() + &part.lines().map(printable).collect::<Vec<_>>().join("\n")
    };
    text.split(';').map(guarded).collect::<Vec<_>>().join(";")
}
