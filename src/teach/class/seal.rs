//! Tells a file that we wrote, and that nobody has changed, from any other. Only such a file may be
//! overwritten or deleted.
//!
//! A file carries a fingerprint of its own content. Saving it again changes the content.

use std::io::{Cursor, Read};

use zip::result::ZipResult;
use zip::{ZipArchive, ZipWriter};

use super::likeness::fingerprint;

/// The name counts too, so that a copy of a page is the teacher's.
fn seal_of_page(name: &str, page: &str) -> String {
    format!("<!-- bishops {} -->\n", fingerprint([&*name.to_lowercase(), page]))
}

pub(super) fn sealed_page(name: &str, page: String) -> String {
    let seal = seal_of_page(name, &page);
    page + &seal
}

/// What a file in the folder of feedback is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Untouched,
    Changed,
    /// A page from before there were seals, which may have been changed.
    Unsealed,
    NotOurs,
}

impl Page {
    pub fn of(name: &str, file: &[u8]) -> Self {
        let text = String::from_utf8_lossy(file);
        let signs =
            ["default-src 'none'; style-src 'unsafe-inline'", "</header><p class=\"verdict"];
        if !signs.iter().all(|sign| text.contains(sign)) {
            return Self::NotOurs;
        }
        let Some(at) = text.rfind("<!-- bishops ") else { return Self::Unsealed };
        let (page, seal) = text.split_at(at);
        if seal == seal_of_page(name, page) { Self::Untouched } else { Self::Changed }
    }
}

/// Of the names and checksums of the entries that are in `folder`.
fn seal_of_zip(file: &[u8], folder: &str) -> ZipResult<String> {
    let mut zip = ZipArchive::new(Cursor::new(file))?;
    let mut entries = Vec::new();
    for at in 0..zip.len() {
        let entry = zip.by_index_raw(at)?;
        let name = String::from_utf8_lossy(entry.name_raw());
        if name.starts_with(folder) {
            entries.push(format!("{name} {}", entry.crc32()));
        }
    }
    Ok(format!("bishops {}", fingerprint(entries)))
}

pub(super) fn sealed_zip(file: Vec<u8>) -> ZipResult<Vec<u8>> {
    let seal = seal_of_zip(&file, "")?;
    let mut zip = ZipWriter::new_append(Cursor::new(file))?;
    zip.set_comment(seal)?;
    Ok(zip.finish()?.into_inner())
}

pub fn is_untouched_zip(file: &[u8]) -> bool {
    let Ok(seal) = seal_of_zip(file, "") else { return false };
    ZipArchive::new(Cursor::new(file)).is_ok_and(|zip| zip.comment() == seal.as_bytes())
}

/// It goes into the workbook's properties, which are not under `xl/`.
pub(super) fn seal_of_workbook(file: &[u8]) -> ZipResult<String> {
    seal_of_zip(file, "xl/")
}

pub fn is_untouched_workbook(file: &[u8]) -> bool {
    const LONGEST_PROPERTIES: u64 = 1 << 16;
    let is_sealed = || -> ZipResult<bool> {
        let mut zip = ZipArchive::new(Cursor::new(file))?;
        let mut properties = String::new();
        let part = zip.by_name("docProps/custom.xml")?;
        part.take(LONGEST_PROPERTIES).read_to_string(&mut properties)?;
        Ok(properties.contains(&seal_of_workbook(file)?))
    };
    is_sealed().unwrap_or(false)
}
