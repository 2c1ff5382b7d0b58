//! The files in a zip, and in the zips inside it.

use std::io::{self, BufReader, Read, Seek};

use zip::{SUPPORTED_COMPRESSION_METHODS, ZipArchive};

use super::files::{Content, Item, Place, Reader, decode_name, ending, is_litter, or_reason};
use crate::cli::interrupt;
use crate::cli::runner::{Problem, source};
use crate::count::MEGABYTE;
use crate::locale::{Localize, grouped};

/// A class's zip may hold a section's, which holds a student's, which holds one more.
const DEEPEST: usize = 4;

/// What the zips of one run may still hold.
pub struct Allowance {
    entries: u64,
    /// Unpacked, as the zips state it. No more than that is ever read of an entry.
    bytes: u64,
    /// Of files that may be code, which are read into memory.
    text_bytes: u64,
}

impl Allowance {
    pub const FULL: Self =
        Self { entries: 500_000, bytes: 4096 * MEGABYTE, text_bytes: 512 * MEGABYTE };
}

impl Reader<'_> {
    /// The items of the zip at `place`, which is `depth` zips deep, or why it is refused.
    pub(super) fn zip(
        &mut self,
        file: impl Read + Seek,
        place: &Place,
        depth: usize,
    ) -> Result<Vec<Item>, String> {
        let locale = self.locale;
        if depth > DEEPEST {
            return Err(locale.zips_too_deep(DEEPEST));
        }
        let mut zip = ZipArchive::new(BufReader::new(file)).map_err(|_| locale.damaged_zip())?;
        let mut items = Vec::new();
        for (index, place) in self.list(&zip, place)? {
            let Some(index) = index else {
                items.push(Item { place, content: Content::Folder });
                continue;
            };
            interrupt::check().map_err(|_| locale.interrupted())?;
            let mut entry = zip.by_index(index).map_err(|_| locale.damaged_zip());
            let is_link = entry.as_ref().is_ok_and(|entry| entry.is_symlink());
            let mut unpack = |into: &mut dyn io::Write, most: u64| {
                let entry = entry.as_mut().map_err(|why| why.clone())?;
                let size = entry.size();
                // Reading on to the end checks the entry's checksum.
                match io::copy(&mut entry.take(size.min(most) + 1), into) {
                    Ok(length) if length <= size => Ok(()),
                    Err(error) if error.raw_os_error().is_some() => Err(error.localize(locale)),
                    _ => Err(locale.damaged_zip()),
                }
            };
            if is_link {
                items.push(Item { place, content: Content::Other });
            } else if ending(place.name()) == "zip" {
                let inner = tempfile::tempfile().map_err(|error| error.localize(locale));
                let inner = inner.and_then(|mut file| unpack(&mut file, u64::MAX).map(|()| file));
                let unpacked = inner.and_then(|file| self.zip(file, &place, depth + 1));
                items.extend(or_reason(unpacked, place));
            } else {
                let mut bytes = Vec::new();
                let content = self.content(&place, || {
                    let unpacked = unpack(&mut bytes, source::LARGEST_MEGABYTES * MEGABYTE);
                    unpacked.map_err(|why| Problem::Io(io::Error::other(why)))?;
                    source::read(&bytes[..])
                });
                items.push(Item { place, content });
                let left = self.allowance.text_bytes.checked_sub(bytes.len() as u64);
                let limit = Allowance::FULL.text_bytes / MEGABYTE;
                self.allowance.text_bytes = left.ok_or_else(|| locale.too_much_code(limit))?;
            }
        }
        Ok(items)
    }

    /// The place of each entry, with its index if it is a file. This checks the zip's table of
    /// contents against the limits, before anything is unpacked.
    fn list(
        &mut self,
        zip: &ZipArchive<impl Read + Seek>,
        root: &Place,
    ) -> Result<Vec<(Option<usize>, Place)>, String> {
        let (locale, full) = (self.locale, Allowance::FULL);
        let entries = self.allowance.entries.checked_sub(zip.len() as u64);
        let entries = entries.ok_or_else(|| locale.too_many_entries(grouped(full.entries)))?;
        if zip.has_duplicate_names() {
            return Err(locale.twins_in_zip());
        }
        let (mut listed, mut bytes) = (Vec::new(), self.allowance.bytes);
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(|_| locale.damaged_zip())?;
            if entry.encrypted() {
                return Err(locale.encrypted_zip());
            }
            if !SUPPORTED_COMPRESSION_METHODS.contains(&entry.compression()) {
                return Err(locale.unusual_zip());
            }
            let name = decode_name(entry.name_raw());
            let mut parts: Vec<&str> = name.split(['/', '\\']).collect();
            parts.retain(|part| !["", ".", ".."].contains(part));
            // Litter still shows that the folder above it exists.
            let litter = parts.iter().position(|part| is_litter(part));
            parts.truncate(litter.unwrap_or(parts.len()));
            let is_file = litter.is_none() && !name.ends_with(['/', '\\']);
            if is_file {
                let left = bytes.checked_sub(entry.size());
                bytes = left.ok_or_else(|| locale.zip_too_large(full.bytes >> 30))?;
            }
            if !parts.is_empty() {
                let mut place = root.clone();
                place.path += &format!("/{}", parts.join("/"));
                place.parts.extend(parts.into_iter().map(str::to_owned));
                listed.push((is_file.then_some(index), place));
            }
        }
        (self.allowance.entries, self.allowance.bytes) = (entries, bytes);
        Ok(listed)
    }
}
