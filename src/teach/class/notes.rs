//! Notes that name students or files.

use crate::locale::Locale;
use crate::teach::document::printable;

/// Adds a note that counts and names some students or files, if there are any.
pub fn add_list(
    notes: &mut Vec<String>,
    names: &[String],
    locale: Locale,
    note: fn(Locale, usize, String) -> String,
) {
    if !names.is_empty() {
        notes.push(note(locale, names.len(), printable(&first_few(names))));
    }
}

/// The first few of some names, for a message.
pub fn first_few(names: &[String]) -> String {
    const MOST: usize = 30;
    names[..names.len().min(MOST)].join(", ") + if names.len() > MOST { ", …" } else { "" }
}
