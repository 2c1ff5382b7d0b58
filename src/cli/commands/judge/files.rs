//! A class's files, read from the disk.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::pages::page_at;
use crate::cli::interrupt;
use crate::cli::terminal::error::{Failure, name_of};
use crate::locale::{Locale, Localize};
use crate::teach::class::seal::Page;
use crate::teach::class::{Content, Download, Item, ItemPath, Unzipper, ending, is_ignored};
use crate::teach::judge::{Problem, source};

pub fn is_collection(path: &Path) -> bool {
    path.is_dir() || ending(&path.to_string_lossy()) == "zip"
}

/// Reads all under `paths`, except what we write ourselves: these files, and the pages in these folders.
pub fn read(paths: &[PathBuf], except: &[&Path], locale: Locale) -> Result<Vec<Download>, Failure> {
    let zips = Unzipper::new(tempfile::tempfile, || interrupt::check().is_err(), locale);
    let mut disk = Disk { except, zips, locale };
    paths.iter().map(|path| disk.download(path)).collect()
}

struct Disk<'a> {
    except: &'a [&'a Path],
    zips: Unzipper<File>,
    locale: Locale,
}

impl Disk<'_> {
    fn download(&mut self, path: &Path) -> Result<Download, Failure> {
        let root = ItemPath::of(path);
        let items = if path.is_dir() {
            self.folder(path)
        } else if is_collection(path) {
            let items = self.open_zip(path).and_then(|file| self.zips.zip(file, &root, 1));
            items.map_err(|why| Failure::new(format!("{}: {why}", name_of(path))))?
        } else {
            // A file that the user names must be a program.
            let source = match self.file(path, &root) {
                Content::Program(Err(Problem::NothingToRun(why))) => {
                    Err(io::Error::other(why).into())
                }
                Content::Program(source) => source,
                _ => open(path).and(Err(Problem::UnknownLanguage)),
            };
            vec![Item { path: root.clone(), content: Content::Program(source) }]
        };
        Ok(Download::new(root, items))
    }

    /// Links to folders are not followed.
    fn folder(&mut self, root: &Path) -> Vec<Item> {
        let except: Vec<_> =
            self.except.iter().filter_map(|path| path.canonicalize().ok()).collect();
        let is_output = |path: &Path| {
            !except.is_empty() && path.canonicalize().is_ok_and(|whole| except.contains(&whole))
        };
        let is_wanted =
            |entry: &walkdir::DirEntry| !is_ignored(&entry.file_name().to_string_lossy());
        let mut items = Vec::new();
        let entries = WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(is_wanted) {
            let path = ItemPath::of(
                entry
                    .as_ref()
                    .map_or_else(|error| error.path().unwrap_or(root), |entry| entry.path()),
            );
            let content = match entry {
                Ok(entry) if is_output(entry.path()) => continue,
                Ok(entry) if entry.file_type().is_dir() => Content::Folder,
                Ok(entry)
                    if ending(path.name()) == "html"
                        && entry.path().parent().is_some_and(is_output)
                        && page_at(entry.path()) != Some(Page::NotOurs) =>
                {
                    continue;
                }
                Ok(entry) if ending(path.name()) == "zip" => {
                    items.extend(self.zips.students_zip(self.open_zip(entry.path()), path, 1));
                    continue;
                }
                Ok(entry) => self.file(entry.path(), &path),
                Err(error) => {
                    let error = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                    Content::Program(Err(error.into()))
                }
            };
            items.push(Item { path, content });
        }
        items
    }

    fn open_zip(&self, path: &Path) -> Result<File, String> {
        open(path).map_err(|problem| match problem {
            Problem::Io(error) => error.localize(self.locale),
            _ => self.locale.damaged_zip(),
        })
    }

    fn file(&self, path: &Path, name: &ItemPath) -> Content {
        Content::of(name, self.locale, || source::read(open(path)?))
    }
}

fn open(path: &Path) -> Result<File, Problem> {
    // Opening a pipe would wait for a writer, so the kind is checked first.
    if fs::metadata(path)?.is_file() { Ok(File::open(path)?) } else { Err(Problem::NotAFile) }
}
