//! Whose each file is, going by folders and names, where no course site tells.
//!
//! Files are one student's only if a folder, a student number or a title says so. `main.py` and
//! `main.c` stay apart: an extra row is a nuisance, but two students in one row get one verdict.

use std::collections::HashMap;

use super::content::Content;
use super::download::{Download, Item};
use super::naming::{Naming, numbered_start, shared_title, without_copy_mark};
use super::paths::{ending, is_among, is_hidden_or_build, stem};
use super::sites::{self, Owner};

/// How many folders may wrap a class, as when it is zipped and unzipped by hand.
const MOST_WRAPPERS: usize = 8;

/// What is clearly homework though we cannot run it: other languages, and other archives.
const OTHER_WORK: &str = "cs go kt php rb swift ts exe jar 7z alz egg gz rar tar";

/// What a student is, if the teacher says so.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GroupBy {
    /// Each file, at any depth.
    File,
    /// Each folder or zip at the top.
    Folder,
    /// Each folder, zip or file in those at the top, which are sections.
    Subfolder,
}

/// A file, or a folder with all that is in it. It may be a student.
#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    path: &'a [String],
    items: &'a [Item],
}

impl<'a> Candidate<'a> {
    pub fn of_item(item: &'a Item) -> Self {
        Self { path: &item.path.parts, items: std::slice::from_ref(item) }
    }

    fn name(self) -> &'a str {
        self.path.last().map_or("", String::as_str)
    }

    fn parent(self) -> &'a [String] {
        &self.path[..self.path.len().saturating_sub(1)]
    }

    fn is_file(self) -> bool {
        matches!(self.items, [item] if item.path.parts == self.path && !item.is_folder())
    }

    fn holds_only_files(self) -> bool {
        self.items.iter().all(|item| item.path.parts.len() <= self.path.len() + 1)
    }

    fn stem(self) -> &'a str {
        if self.is_file() || ending(self.name()) == "zip" { stem(self.name()) } else { self.name() }
    }

    /// Whether it is a student's, whatever stands beside it.
    fn is_work(self) -> bool {
        let is_program = |item: &Item| {
            matches!(item.content, Content::Program(_)) && !item.is_left_out(self.path.len())
        };
        match self.name() {
            name if sites::moodle(name).is_some() => true,
            name if is_hidden_or_build(name) => self.items.iter().any(is_program),
            name if self.is_file() => {
                is_program(&self.items[0]) || is_among(&ending(name), OTHER_WORK)
            }
            _ => true,
        }
    }
}

/// What stands directly in a folder.
fn children<'a>(download: &'a Download, folder: &[String]) -> Vec<Candidate<'a>> {
    children_among(&download.items, folder)
}

fn children_among<'a>(items: &'a [Item], folder: &[String]) -> Vec<Candidate<'a>> {
    let level = folder.len();
    let runs = items.chunk_by(|a, b| a.path.parts.get(..=level) == b.path.parts.get(..=level));
    runs.filter_map(|items| Some(Candidate { path: items[0].path.parts.get(..=level)?, items }))
        .filter(|child| child.parent() == folder)
        .collect()
}

/// What may be a student, in a class that stands in `folder`.
pub fn candidates<'a>(
    download: &'a Download,
    folder: &[String],
    group_by: Option<GroupBy>,
) -> Vec<Candidate<'a>> {
    let mut candidates = Vec::new();
    for child in children(download, folder) {
        let is_a_section =
            group_by == Some(GroupBy::Subfolder) && child.is_work() && !child.is_file();
        if is_a_section {
            candidates.extend(children_among(child.items, child.path));
        } else {
            candidates.push(child);
        }
    }
    candidates
}

/// The folder in which the students, or their sections, stand: the first one in which the work branches.
pub fn class_folder(download: &Download, is_alone: bool, group_by: Option<GroupBy>) -> Vec<String> {
    let root = &download.path.parts[..];
    let parent = |path: &[String]| path[..path.len().saturating_sub(1)].to_vec();
    let mut folder = root;
    for _ in 0..=MOST_WRAPPERS {
        let (work, others): (Vec<_>, Vec<_>) =
            children(download, folder).into_iter().partition(|child| child.is_work());
        let is_named_like = |only: Candidate| {
            let naming = Naming::of([only.stem()].into_iter());
            others.iter().any(|other| other.stem() != only.stem() && naming.fits(other.name()))
        };
        match work[..] {
            [] => break,
            [only] if !only.is_file() => folder = only.path,
            // In a download of its own, one program and a picture may be a class of two.
            [only] if !(is_alone && is_named_like(only)) => break,
            _ if group_by == Some(GroupBy::Folder)
                && work.iter().all(|child| child.is_file())
                && (folder != root || !is_alone) =>
            {
                break;
            }
            // These are the students of one section, if none of them holds a folder.
            _ if group_by == Some(GroupBy::Subfolder)
                && (folder != root || !is_alone)
                && work.iter().all(|child| child.holds_only_files()) =>
            {
                return parent(folder);
            }
            _ => return folder.to_vec(),
        }
    }
    // One student, then. As in `bishops judge class/*`, that may be the argument itself.
    if !is_alone || download.items[0].path.parts == root { parent(root) } else { root.to_vec() }
}

/// The owner of each candidate that has one, by its path. An owner's id is that path, without the
/// `shared` parts that every path has.
pub fn owners(candidates: &[Candidate], shared: usize) -> HashMap<Vec<String>, Owner> {
    let title = shared_title(candidates.iter().map(|one| one.stem()));
    let without_title = |stem: &str| {
        let title = title?;
        stem.strip_suffix(title).or(stem.strip_prefix(title)).map(str::to_owned)
    };
    let owner = |one: Candidate| {
        let stem = one.stem();
        let numbered = numbered_start(stem).map(|_| without_copy_mark(stem));
        // Only these two kinds of name join files with different endings.
        let last = numbered.or(without_title(stem).map(|_| stem));
        let whole = last.unwrap_or(stem);
        let name = without_title(whole).unwrap_or(whole.to_owned());
        let mut id = one.parent().get(shared..).unwrap_or_default().to_vec();
        id.push(last.unwrap_or(one.name()).to_owned());
        Owner { name, id: id.join("/") }
    };

    let (work, others): (Vec<Candidate>, Vec<_>) = candidates.iter().partition(|one| one.is_work());
    let naming = Naming::of(work.iter().map(|one| one.stem()));
    let (mut owners, mut known) = (HashMap::new(), KnownNames::default());
    for one in work {
        known.add(one, owner(one));
        owners.insert(one.path.to_vec(), owner(one));
    }
    // A picture or a report goes to the student that it is named for, or else may be a student.
    for one in others.into_iter().filter(|one| !is_hidden_or_build(one.name())) {
        let is_a_student = || without_title(one.stem()).is_some() || naming.fits(one.name());
        if let Some(found) = known.owner(one).or_else(|| is_a_student().then(|| owner(one))) {
            known.add(one, found.clone());
            owners.insert(one.path.to_vec(), found);
        }
    }
    owners
}

/// The students so far, by their folder and name.
#[derive(Default)]
struct KnownNames<'a> {
    whole: HashMap<(&'a [String], &'a str), Owner>,
    /// By [`numbered_start`]. `None` where several students start alike.
    starts: HashMap<(&'a [String], &'a str), Option<Owner>>,
}

impl<'a> KnownNames<'a> {
    fn add(&mut self, one: Candidate<'a>, owner: Owner) {
        if let Some(start) = numbered_start(one.stem()) {
            let known = self.starts.entry((one.parent(), start)).or_insert(Some(owner.clone()));
            known.take_if(|known| *known != owner);
        }
        self.whole.entry((one.parent(), one.stem())).or_insert(owner);
    }

    fn owner(&self, one: Candidate<'a>) -> Option<Owner> {
        let by_start = || self.starts.get(&(one.parent(), numbered_start(one.stem())?))?.as_ref();
        self.whole.get(&(one.parent(), one.stem())).or_else(by_start).cloned()
    }
}
