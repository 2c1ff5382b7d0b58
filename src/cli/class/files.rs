//! The files under a path, and what each holds.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use super::archive::Allowance;
use super::{NoSource, notebook, online_text, sites};
use crate::cli::runner::{Obstacle, Problem, source};
use crate::cli::terminal::error::{Failure, name_of};
use crate::locale::{Locale, Localize};
use crate::teach::judge::{Language, Source};

/// A file or a folder, on disk or in a zip.
pub struct Item {
    pub place: Place,
    pub content: Content,
}

#[derive(Clone)]
pub struct Place {
    /// As the teacher would type it.
    pub path: String,
    /// The names along the path, with Hangul composed.
    pub parts: Vec<String>,
}

pub enum Content {
    Program(Result<Source, NoSource>),
    /// A text file that looks like code. It may only be a note that quotes some.
    Text(Source),
    Other,
    Folder,
}

/// What one argument of the command holds.
pub struct Group {
    pub place: Place,
    /// Never empty. The only folders are those that hold nothing else.
    pub items: Vec<Item>,
}

impl Group {
    pub fn paths(&self) -> impl Iterator<Item = &[String]> {
        self.items.iter().map(|item| &item.place.parts[..])
    }
}

pub struct Reader<'a> {
    except: Option<&'a Path>,
    pub(super) locale: Locale,
    pub(super) allowance: Allowance,
}

pub fn is_collection(path: &Path) -> bool {
    path.is_dir() || ending(&path.to_string_lossy()) == "zip"
}

/// In lower case, and empty if there is none.
pub fn ending(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Whether a name is hidden, or is one that tools leave behind.
pub fn is_litter(name: &str) -> bool {
    const NAMES: &str = "__MACOSX __pycache__ node_modules venv site-packages CMakeFiles \
                         build dist out target module-info.java";
    name.starts_with('.')
        || name.starts_with("cmake-build-")
        || NAMES.split(' ').any(|litter| litter == name)
}

/// A name as text. Korean Windows writes CP949 into zips, and macOS splits Hangul into letters.
pub fn decode_name(bytes: &[u8]) -> String {
    source::decode(bytes).nfc().collect()
}

impl Place {
    fn of(path: &Path) -> Self {
        let name = |part: &OsStr| decode_name(part.as_encoded_bytes());
        let parts = path.iter().map(name).collect();
        Self { path: source::decode(path.as_os_str().as_encoded_bytes()), parts }
    }

    pub fn name(&self) -> &str {
        self.parts.last().map_or("", String::as_str)
    }
}

impl<'a> Reader<'a> {
    pub fn new(except: Option<&'a Path>, locale: Locale) -> Self {
        Self { except, locale, allowance: Allowance::FULL }
    }

    pub fn read(&mut self, path: &Path) -> Result<Group, Failure> {
        let place = Place::of(path);
        let items = if path.is_dir() {
            self.folder(path)
        } else if is_collection(path) {
            let items = self.open_zip(path).and_then(|file| self.zip(file, &place, 1));
            items.map_err(|why| Failure::new(format!("{}: {why}", name_of(path))))?
        } else {
            // A file that the user names must be a program.
            let source = match self.file(path, &place) {
                Content::Program(Err(NoSource::Unusable(why))) => failed(io::Error::other(why)),
                Content::Program(source) => source,
                _ => failed(open(path).err().unwrap_or(Problem::UnknownLanguage)),
            };
            vec![Item { place: place.clone(), content: Content::Program(source) }]
        };
        Ok(Group { items: or_empty_folder(tidy(items), place.clone()), place })
    }

    /// Links to folders are not followed.
    fn folder(&mut self, root: &Path) -> Vec<Item> {
        let except = self.except.and_then(|folder| folder.canonicalize().ok());
        let is_output = |path: &Path| except.is_some() && path.canonicalize().ok() == except;
        let is_wanted =
            |entry: &walkdir::DirEntry| !is_litter(&entry.file_name().to_string_lossy());
        let mut items = Vec::new();
        let entries = WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(is_wanted) {
            let place = Place::of(
                entry
                    .as_ref()
                    .map_or_else(|error| error.path().unwrap_or(root), |entry| entry.path()),
            );
            let content = match entry {
                Ok(entry) if is_output(entry.path()) => continue,
                Ok(entry) if entry.file_type().is_dir() => Content::Folder,
                Ok(entry)
                    if ending(place.name()) == "html"
                        && entry.path().parent().is_some_and(is_output) =>
                {
                    continue;
                }
                Ok(entry) if ending(place.name()) == "zip" => {
                    items.extend(self.students_zip(self.open_zip(entry.path()), place, 1));
                    continue;
                }
                Ok(entry) => self.file(entry.path(), &place),
                Err(error) => {
                    let error = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                    Content::Program(failed(error))
                }
            };
            items.push(Item { place, content });
        }
        items
    }

    fn open_zip(&self, path: &Path) -> Result<File, String> {
        open(path).map_err(|problem| match problem {
            Problem::Io(error) => error.localize(self.locale),
            _ => self.locale.damaged_zip(),
        })
    }

    fn file(&self, path: &Path, place: &Place) -> Content {
        self.content(place, || source::read(open(path)?))
    }

    /// What a file holds, going by its name. Its text is asked for only if it may be code.
    pub(super) fn content(
        &self,
        place: &Place,
        text: impl FnOnce() -> Result<String, Problem>,
    ) -> Content {
        let name = place.name();
        let source = |(text, language)| Source { name: name.to_owned(), text, language };
        let pasted = |code: String| Language::of_code(&code).map(|found| source((code, found)));
        match (Language::of_file(Path::new(name)), &*ending(name)) {
            (Some(language), _) => {
                Content::Program(text().map_or_else(failed, |text| Ok(source((text, language)))))
            }
            (_, "ipynb") => Content::Program(text().map_or_else(failed, |json| {
                notebook::code(&json, self.locale).map(source).map_err(NoSource::Unusable)
            })),
            (_, "html") if place.parts.iter().any(|part| sites::is_online_text(part)) => {
                match text().map(|html| pasted(online_text::code(&html))).transpose() {
                    Some(source) => Content::Program(source.or_else(failed)),
                    None => Content::Other,
                }
            }
            (_, "txt") => text().ok().and_then(pasted).map_or(Content::Other, Content::Text),
            _ => Content::Other,
        }
    }
}

fn failed(problem: impl Into<Problem>) -> Result<Source, NoSource> {
    Err(NoSource::Failed(problem.into()))
}

fn open(path: &Path) -> Result<File, Problem> {
    // Opening a pipe would wait for a writer, so the kind is checked first.
    if fs::metadata(path)?.is_file() {
        Ok(File::open(path)?)
    } else {
        Err(Obstacle::NotAFile.into())
    }
}

pub fn or_empty_folder(items: Vec<Item>, place: Place) -> Vec<Item> {
    if items.is_empty() { vec![Item { place, content: Content::Folder }] } else { items }
}

/// The items in order, without the folders that hold something, and without virtual environments.
fn tidy(mut items: Vec<Item>) -> Vec<Item> {
    let environments: HashSet<Vec<String>> = items
        .iter()
        .filter_map(|item| item.place.parts.strip_suffix(&["pyvenv.cfg".to_owned()]))
        .map(<[String]>::to_vec)
        .collect();
    items.retain(|Item { place: Place { parts, .. }, content }| {
        // After `python -m venv .` the student's programs stand beside `pyvenv.cfg`.
        let spared = if matches!(content, Content::Program(_)) { 2 } else { 0 };
        !(0..=parts.len().saturating_sub(spared))
            .any(|length| environments.contains(&parts[..length]))
    });

    let is_folder = |item: &Item| matches!(item.content, Content::Folder);
    items.sort_by(|a, b| (&a.place.parts, !is_folder(a)).cmp(&(&b.place.parts, !is_folder(b))));
    // Backwards, a folder comes just after the first thing in it.
    items.reverse();
    items.dedup_by(|item, kept| is_folder(item) && kept.place.parts.starts_with(&item.place.parts));
    items.reverse();
    items
}
