//! The files in a zip, and in the zips inside it.

use std::io::{self, BufReader, Read, Seek, Write};

use unicode_normalization::UnicodeNormalization;
use zip::{SUPPORTED_COMPRESSION_METHODS, ZipArchive};

use super::content::Content;
use super::download::{Item, or_empty_folder};
use super::encoding;
use super::paths::{ItemPath, ending, is_hidden_or_build, is_ignored};
use crate::count::MEGABYTE;
use crate::locale::{Locale, Localize, grouped};
use crate::teach::judge::{Problem, source};

/// A class's zip may hold a section's, which holds a student's, which holds one more.
const DEEPEST: usize = 4;

/// Every entry keeps its whole path, so that has at most this many names, and bytes.
const LONGEST_PATH: (usize, usize) = (64, 2048);

/// Reads all the zips of one run, which share the limits.
pub struct Unzipper<Scratch> {
    /// Makes the space that an inner zip is unpacked into, since it may be too large for memory.
    new_scratch: fn() -> io::Result<Scratch>,
    is_interrupted: fn() -> bool,
    allowance: Allowance,
    locale: Locale,
}

/// What the zips of one run may still hold.
struct Allowance {
    entries: u64,
    /// Unpacked, as the zips state it. No more than that is ever read of an entry.
    bytes: u64,
    /// Of files that may be code, which are read into memory.
    text_bytes: u64,
}

impl Allowance {
    /// A browser has less memory, and no disk for an inner zip.
    const FULL: Self = if cfg!(target_family = "wasm") {
        Self { entries: 100_000, bytes: 1024 * MEGABYTE, text_bytes: 64 * MEGABYTE }
    } else {
        Self { entries: 500_000, bytes: 4096 * MEGABYTE, text_bytes: 512 * MEGABYTE }
    };
}

impl<Scratch: Read + Write + Seek> Unzipper<Scratch> {
    pub fn new(
        new_scratch: fn() -> io::Result<Scratch>,
        is_interrupted: fn() -> bool,
        locale: Locale,
    ) -> Self {
        Self { new_scratch, is_interrupted, allowance: Allowance::FULL, locale }
    }

    /// The items of the zip at `path`, which is `depth` zips deep, or why it is refused.
    pub fn zip(
        &mut self,
        file: impl Read + Seek,
        path: &ItemPath,
        depth: usize,
    ) -> Result<Vec<Item>, String> {
        let locale = self.locale;
        if depth > DEEPEST {
            return Err(locale.zips_too_deep(DEEPEST));
        }
        let mut zip = ZipArchive::new(BufReader::new(file)).map_err(|_| locale.damaged_zip())?;
        let mut items = Vec::new();
        for (index, path) in self.list(&zip, path)? {
            if (self.is_interrupted)() {
                return Err(locale.interrupted());
            }
            let content = match index {
                None => Content::Folder,
                Some(index) if zip.by_index_data(index).is_ok_and(|entry| entry.is_symlink()) => {
                    Content::Other
                }
                Some(index) if ending(path.name()) == "zip" => {
                    let inner = (self.new_scratch)().and_then(|mut file| {
                        unpack(&mut zip, index, &mut file, u64::MAX, locale).map(|()| file)
                    });
                    let inner = inner.map_err(|error| error.localize(locale));
                    items.extend(self.students_zip(inner, path, depth + 1));
                    continue;
                }
                Some(index) => {
                    let (mut bytes, most) = (Vec::new(), source::LARGEST_MEGABYTES * MEGABYTE);
                    let content = Content::of(&path, locale, || {
                        unpack(&mut zip, index, &mut bytes, most, locale)?;
                        source::read(&bytes[..])
                    });
                    let left = self.allowance.text_bytes.checked_sub(bytes.len() as u64);
                    let limit = Allowance::FULL.text_bytes / MEGABYTE;
                    self.allowance.text_bytes = left.ok_or_else(|| locale.too_much_code(limit))?;
                    content
                }
            };
            items.push(Item { path, content });
        }
        Ok(items)
    }

    /// The items of a student's own zip. If it is refused, one item says why, and the rest go on.
    pub fn students_zip(
        &mut self,
        file: Result<impl Read + Seek, String>,
        path: ItemPath,
        depth: usize,
    ) -> Vec<Item> {
        let text_bytes = self.allowance.text_bytes;
        match file.and_then(|file| self.zip(file, &path, depth)) {
            Ok(items) => or_empty_folder(items, path),
            Err(why) => {
                self.allowance.text_bytes = text_bytes;
                vec![Item { path, content: Content::Program(Err(Problem::NothingToRun(why))) }]
            }
        }
    }

    /// The path of each entry, with its index if it is a file. This checks the zip's table of
    /// contents against the limits, before anything is unpacked.
    fn list(
        &mut self,
        zip: &ZipArchive<impl Read + Seek>,
        root: &ItemPath,
    ) -> Result<Vec<(Option<usize>, ItemPath)>, String> {
        let (locale, full) = (self.locale, Allowance::FULL);
        let entries = self.allowance.entries.checked_sub(zip.len() as u64);
        let entries = entries.ok_or_else(|| locale.too_many_entries(grouped(full.entries)))?;
        if zip.has_duplicate_names() {
            return Err(locale.same_name_in_zip());
        }
        let (mut listed, mut bytes) = (Vec::new(), self.allowance.bytes);
        for (index, name) in names(zip).into_iter().enumerate() {
            let entry = zip.by_index_data(index).map_err(|_| locale.damaged_zip())?;
            if entry.encrypted() {
                return Err(locale.encrypted_zip());
            }
            if !SUPPORTED_COMPRESSION_METHODS.contains(&entry.compression()) {
                return Err(locale.unusual_zip());
            }
            let mut parts: Vec<&str> = name.split(['/', '\\']).collect();
            parts.retain(|part| !["", ".", ".."].contains(part));
            // An ignored file still shows that the folder above it exists.
            let ignored = parts.iter().position(|part| is_ignored(part));
            parts.truncate(ignored.unwrap_or(parts.len()));
            let is_file = ignored.is_none() && !name.ends_with(['/', '\\']);
            // Of a hidden or build folder, only zips and code are unpacked. Code has its own limit.
            if is_file
                && (ending(&name) == "zip" || !parts.iter().any(|part| is_hidden_or_build(part)))
            {
                let left = bytes.checked_sub(entry.size());
                bytes = left.ok_or_else(|| locale.zip_too_large(full.bytes >> 30))?;
            }
            if !parts.is_empty() {
                let mut path = root.clone();
                path.text += &format!("/{}", parts.join("/"));
                path.parts.extend(parts.into_iter().map(str::to_owned));
                if path.parts.len() > LONGEST_PATH.0 || path.text.len() > LONGEST_PATH.1 {
                    return Err(locale.path_too_long(LONGEST_PATH.0, LONGEST_PATH.1));
                }
                listed.push((is_file.then_some(index), path));
            }
        }
        (self.allowance.entries, self.allowance.bytes) = (entries, bytes);
        Ok(listed)
    }
}

/// The name of each entry, with Hangul composed.
fn names(zip: &ZipArchive<impl Read + Seek>) -> Vec<String> {
    const UTF8_FLAG: u16 = 1 << 11;
    let is_marked =
        |index| zip.by_index_data(index).is_ok_and(|entry| entry.flags().as_u16() & UTF8_FLAG != 0);
    let names = || {
        zip.file_names_raw()
            .enumerate()
            .map(|(index, name)| encoding::as_utf8(name, is_marked(index)).ok_or(name))
    };
    let unmarked: Vec<&[u8]> = names().filter_map(Result::err).collect();
    let encoding = encoding::of_names(&unmarked.join(&b'\n'));
    let decode = |name| encoding.decode_without_bom_handling(name).0;
    names().map(|name| name.map_or_else(decode, Into::into).nfc().collect()).collect()
}

/// Copies an entry, up to one byte past the `most`. It is never longer than the zip says.
fn unpack(
    zip: &mut ZipArchive<impl Read + Seek>,
    index: usize,
    into: &mut impl Write,
    most: u64,
    locale: Locale,
) -> io::Result<()> {
    let damaged = || io::Error::other(locale.damaged_zip());
    let entry = zip.by_index(index).map_err(|_| damaged())?;
    let size = entry.size();
    // Reading on to the end checks the entry's checksum.
    match io::copy(&mut entry.take(size.min(most) + 1), into) {
        Ok(length) if length <= size => Ok(()),
        Err(error) if error.raw_os_error().is_some() => Err(error),
        _ => Err(damaged()),
    }
}
