//! What one zip, folder or file of the teacher's holds, as a flat list.

use std::collections::HashSet;

use super::content::Content;
use super::paths::{ItemPath, is_among, is_hidden_or_build};

/// A file or a folder, on disk or in a zip.
pub struct Item {
    pub path: ItemPath,
    pub content: Content,
}

impl Item {
    pub fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder)
    }

    /// Whether its path, from the part at `level` on, has a hidden name or a build folder.
    pub(super) fn is_left_out(&self, level: usize) -> bool {
        self.path.parts.iter().skip(level).any(|part| is_hidden_or_build(part))
    }
}

pub struct Download {
    pub(super) path: ItemPath,
    /// In order, and never empty. The only folders are those that hold nothing else.
    pub(super) items: Vec<Item>,
}

impl Download {
    pub fn new(path: ItemPath, items: Vec<Item>) -> Self {
        Self { items: or_empty_folder(in_order(without_environments(items)), path.clone()), path }
    }

    /// The path of each file, from the part at `level` on.
    pub(super) fn paths_from(&self, level: usize) -> impl Iterator<Item = &[String]> {
        let files =
            self.items.iter().filter(move |item| !item.is_folder() && !item.is_left_out(level));
        files.filter_map(move |item| item.path.parts.get(level..))
    }
}

pub fn or_empty_folder(items: Vec<Item>, path: ItemPath) -> Vec<Item> {
    if items.is_empty() { vec![Item { path, content: Content::Folder }] } else { items }
}

/// Drops what Python's `venv` makes. The folder stays, since it may be a student's own.
fn without_environments(mut items: Vec<Item>) -> Vec<Item> {
    const MADE: &str = "bin etc include Include lib Lib lib64 Scripts share CACHEDIR.TAG";
    let mut environments = HashSet::new();
    for item in items.iter_mut().filter(|item| item.path.name() == "pyvenv.cfg") {
        if !matches!(item.content, Content::Other) {
            continue;
        }
        item.path.parts.pop();
        item.path.text.truncate(item.path.text.rfind(['/', '\\']).unwrap_or(0));
        item.content = Content::Folder;
        environments.insert(item.path.parts.clone());
    }
    items.retain(|Item { path: ItemPath { parts, .. }, .. }| {
        !(0..parts.len())
            .any(|at| is_among(&parts[at], MADE) && environments.contains(&parts[..at]))
    });
    items
}

/// The items in order, without the folders that hold something.
fn in_order(mut items: Vec<Item>) -> Vec<Item> {
    items.sort_by(|a, b| (&a.path.parts, !a.is_folder()).cmp(&(&b.path.parts, !b.is_folder())));
    // In reverse order, a folder comes just after the first thing in it.
    items.reverse();
    items.dedup_by(|item, kept| item.is_folder() && kept.path.parts.starts_with(&item.path.parts));
    items.reverse();
    items
}
