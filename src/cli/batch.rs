//! Files that are saved together. Each is written beside its place, and moved there only once all
//! are written, so a failure on the way leaves the user's files as they were.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::interrupt;
use super::output::{cannot_write, check_writable};
use super::terminal::error::Failure;
use crate::locale::Locale;

/// Dropping it before [`Batch::save`] undoes all that it did.
pub struct Batch {
    /// Each with the path that it goes to.
    drafts: Vec<(TempPath, PathBuf)>,
    /// Each comes after the folder that holds it.
    new_folders: Vec<PathBuf>,
    locale: Locale,
}

impl Batch {
    pub fn new(locale: Locale) -> Self {
        interrupt::catch();
        Self { drafts: Vec::new(), new_folders: Vec::new(), locale }
    }

    /// Makes sure that there is a folder, and that we may write in it.
    pub fn add_folder(&mut self, path: &Path) -> Result<(), Failure> {
        let missing = path.ancestors().take_while(|folder| !folder.exists());
        self.new_folders.extend(Vec::from_iter(missing).into_iter().rev().map(Path::to_owned));
        let made = match path.is_file() {
            true => Err(io::ErrorKind::NotADirectory.into()),
            false => fs::create_dir_all(path).and_then(|()| tempfile::tempfile_in(path).map(drop)),
        };
        made.map_err(|error| cannot_write(path, &error, self.locale))
    }

    pub fn add(&mut self, path: &Path, contents: &[u8]) -> Result<(), Failure> {
        check_writable(path, self.locale)?;
        let draft = draft(path, contents).map_err(|error| cannot_write(path, &error, self.locale));
        self.drafts.push(draft?);
        Ok(())
    }

    /// Adds a copy of the file at `path` as it is now, under a new name such as `NAME-old.xlsx`.
    pub fn keep_copy(&mut self, path: &Path) -> Result<PathBuf, Failure> {
        let ending = path.extension().unwrap_or_default().to_string_lossy();
        let mut copy = beside(path, "-old", &ending);
        for number in 2.. {
            if copy.symlink_metadata().is_err() {
                break;
            }
            copy = beside(path, &format!("-old-{number}"), &ending);
        }
        let contents = fs::read(path).map_err(|error| cannot_write(&copy, &error, self.locale))?;
        self.add(&copy, &contents)?;
        Ok(copy)
    }

    pub fn save(mut self) -> Result<(), Failure> {
        interrupt::check().map_err(|_| Failure::new(self.locale.interrupted()))?;
        for (draft, path) in self.drafts.drain(..) {
            draft
                .persist(&path)
                .map_err(|failure| cannot_write(&path, &failure.error, self.locale))?;
        }
        self.new_folders.clear();
        Ok(())
    }
}

impl Drop for Batch {
    fn drop(&mut self) {
        self.drafts.clear();
        self.new_folders.iter().rev().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}

/// The path with `suffix` after its stem, and another ending.
pub fn beside(path: &Path, suffix: &str, ending: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("{suffix}.{ending}"));
    path.with_file_name(name)
}

fn draft(path: &Path, contents: &[u8]) -> io::Result<(TempPath, PathBuf)> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let path = follow_links(path)?;
    let mut draft = tempfile::Builder::new()
        .prefix(".bishops")
        .make_in(path.parent().unwrap_or(&path), |path| fs::File::create_new(path))?;
    draft.as_file_mut().write_all(contents)?;
    if let Ok(old) = fs::metadata(&path) {
        draft.as_file().set_permissions(old.permissions())?;
        // So that a power cut cannot lose both versions. A new file has no old one to lose.
        draft.as_file().sync_all()?;
    }
    Ok((draft.into_temp_path(), path))
}

/// The file that `path` leads to, which need not exist yet. Writing there leaves a link a link.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    match (fs::canonicalize(path), fs::read_link(path)) {
        (Err(error), _) if error.kind() != io::ErrorKind::NotFound => Err(error),
        (Err(_), Ok(target)) => follow_links(&path.with_file_name(target)),
        (Err(_), Err(_)) => std::path::absolute(path),
        (file, _) => file,
    }
}
