//! The folder of feedback pages, in which we replace and remove only our own.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::cli::batch::Batch;
use crate::cli::output::check_writable;
use crate::cli::terminal::error::{Failure, name_of};
use crate::count::MEGABYTE;
use crate::locale::Locale;
use crate::teach::class::seal::Page;
use crate::teach::class::{ItemPath, Student, Table, feedback};

/// No page of ours is larger.
const LARGEST_PAGE: u64 = 64 * MEGABYTE;

#[derive(Default)]
pub struct Pages {
    /// Our pages under names that their students no longer have.
    pub stale: Vec<PathBuf>,
    pub notes: Vec<String>,
}

/// `None` if there is no file to read.
pub fn page_at(path: &Path) -> Option<Page> {
    let metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    if metadata.len() > LARGEST_PAGE {
        return Some(Page::NotOurs);
    }
    // macOS may give a name with its Hangul in letters, which `ItemPath` composes again.
    let name = ItemPath::of(path);
    Some(fs::read(path).map_or(Page::NotOurs, |file| Page::of(name.name(), &file)))
}

/// Adds a page for each student to `files`.
pub fn add(
    files: &mut Batch,
    folder: &Path,
    students: &[Student],
    table: &Table,
    locale: Locale,
) -> Result<Pages, Failure> {
    files.add_folder(folder)?;
    let mut taken = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        let is_html = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("html"));
        if is_html && matches!(page_at(&path), Some(Page::Changed | Page::NotOurs)) {
            taken.push(ItemPath::of(&path).name().to_lowercase());
        }
    }

    let (mut pages, mut written, mut unsealed) = (Pages::default(), HashSet::new(), 0);
    for (student, page) in students.iter().zip(feedback::pages(students, table, &taken, locale)) {
        let (path, usual) = (folder.join(&page.name), feedback::usual_name(&student.label()));
        if taken.contains(&usual.to_lowercase()) {
            check_writable(&folder.join(&usual), locale)?;
            pages.notes.push(locale.page_goes_beside(name_of(&folder.join(usual)), name_of(&path)));
        }
        if page_at(&path) == Some(Page::Unsealed) {
            files.keep_copy(&path)?;
            unsealed += 1;
        }
        files.add(&path, page.html.as_bytes())?;
        written.insert(page.name.to_lowercase());
    }
    if unsealed > 0 {
        pages.notes.push(locale.kept_earlier_pages(unsealed));
    }
    for label in &table.former_labels {
        let name = feedback::usual_name(label);
        let path = folder.join(&name);
        if !written.contains(&name.to_lowercase()) && page_at(&path) == Some(Page::Untouched) {
            pages.stale.push(path);
        }
    }
    Ok(pages)
}
