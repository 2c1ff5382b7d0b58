//! Sorts the files of the downloads into students, and keeps track of what that assumed.
//!
//! Every file goes to one student, or is listed as skipped. Wherever a guess of ours lets one row
//! stand for what may be several students, that row is listed as doubtful.

use std::collections::{HashMap, HashSet};

use super::content::Content;
use super::download::{Download, Item};
use super::layout::{self, Candidate, GroupBy};
use super::naming::{Naming, is_generic, is_personal};
use super::paths::{is_hidden_or_build, stem};
use super::sites::{self, Canvas, Owner};

#[derive(Default)]
pub struct Grouping {
    pub works: Vec<Work>,
    /// The paths of the files that are nobody's.
    pub unassigned: Vec<String>,
    /// The paths of the programs in students' hidden and build folders.
    pub left_out: Vec<String>,
    /// Whether some names had the form of Canvas's, but were not taken for that.
    pub is_like_canvas: bool,
    /// Each owner's place in `works`.
    places: HashMap<Owner, usize>,
}

/// All that one student handed in.
pub struct Work {
    pub owner: Owner,
    /// The name of the folder that holds the work.
    pub section: String,
    /// Each with its name within the work. Never empty.
    pub files: Vec<(String, Item)>,
    /// The names that a course site gave the files, by their names within the work.
    pub site_names: HashMap<String, String>,
    /// Whether a course site says that these are one student's.
    pub is_certain: bool,
}

/// Whose an item is.
struct Claim {
    owner: Owner,
    /// Which part of the item's path names the owner.
    level: usize,
    /// What a site kept, in that part, of the student's own name for the file.
    own_name: String,
    is_by_site: bool,
    is_certain: bool,
}

impl Grouping {
    pub fn of(downloads: Vec<Download>, group_by: Option<GroupBy>) -> Self {
        let is_alone = downloads.len() == 1;
        let is_shared = |&at: &usize| {
            let parts: HashSet<_> =
                downloads.iter().map(|download| download.path.parts.get(at)).collect();
            parts.len() == 1 && !parts.contains(&None)
        };
        let shared = (0..).take_while(is_shared).count();
        let folders: Vec<_> = downloads
            .iter()
            .map(|download| layout::class_folder(download, is_alone, group_by))
            .collect();
        let each =
            || downloads.iter().zip(&folders).map(|(download, folder)| (download, folder.len()));
        let together = Canvas::of(each().flat_map(|(download, level)| download.paths_from(level)));
        // One of several arguments may be a download from Canvas on its own.
        let canvas_of = |(download, level): (&Download, usize)| match download.items.len() {
            2.. if !is_alone => together.max(Canvas::of(download.paths_from(level))),
            _ => together,
        };
        let canvases: Vec<_> = each().map(canvas_of).collect();

        let mut grouping = Self::default();
        for ((download, folder), canvas) in downloads.into_iter().zip(folders).zip(canvases) {
            let canvas =
                if group_by.is_some() && canvas != Canvas::Certain { Canvas::No } else { canvas };
            grouping.is_like_canvas |= canvas == Canvas::Unlikely;
            let claims = claims(&download, &folder, shared, canvas, group_by);
            for (item, claim) in download.items.into_iter().zip(claims) {
                grouping.add(item, claim);
            }
        }
        grouping
    }

    fn add(&mut self, mut item: Item, claim: Option<Claim>) {
        let is_program = matches!(item.content, Content::Program(_));
        let Some(Claim { owner, level, own_name, is_by_site, is_certain }) = claim else {
            // A file such as `.gitignore` is not worth a note.
            let name = item.path.name();
            if is_program || item.is_folder() || !is_hidden_or_build(name) || is_personal(name) {
                self.unassigned.push(item.path.text);
            }
            return;
        };
        if item.is_left_out(level + 1) {
            if is_program {
                self.left_out.push(item.path.text.clone());
            }
            // It still shows that the student exists.
            item.content = Content::Folder;
        }
        let parts = &item.path.parts;
        let below = [&own_name].into_iter().chain(&parts[level + 1..]);
        let below: Vec<&str> = below.map(String::as_str).filter(|part| !part.is_empty()).collect();
        let file = if below.is_empty() { parts[level].clone() } else { below.join("/") };

        let place = *self.places.entry(owner.clone()).or_insert(self.works.len());
        if place == self.works.len() {
            self.works.push(Work {
                owner,
                section: parts[..level].last().cloned().unwrap_or_default(),
                files: Vec::new(),
                site_names: HashMap::new(),
                is_certain,
            });
        }
        if is_by_site {
            self.works[place].site_names.insert(file.clone(), parts[level].clone());
        }
        self.works[place].files.push((file, item));
    }
}

/// The claim on each item of a download whose students stand in `folder`.
fn claims(
    download: &Download,
    folder: &[String],
    shared: usize,
    canvas: Canvas,
    group_by: Option<GroupBy>,
) -> Vec<Option<Claim>> {
    let by_site = |item: &Item| {
        item.path.parts.iter().enumerate().find_map(|(level, part)| {
            let is_canvas = canvas >= Canvas::Likely && level >= folder.len();
            let is_certain = canvas == Canvas::Certain || sites::moodle(part).is_some();
            let (owner, name) =
                sites::moodle(part).or_else(|| is_canvas.then(|| sites::canvas(part))?)?;
            Some(Claim { owner, level, own_name: name.to_owned(), is_by_site: true, is_certain })
        })
    };
    // By file, the folders only say which files are left out.
    let is_own_student = |item: &Item| {
        group_by == Some(GroupBy::File)
            && !item.is_folder()
            && !item.is_left_out(folder.len() + 1)
            && by_site(item).is_none()
    };
    let mut owners = layout::owners(&layout::candidates(download, folder, group_by), shared);
    if group_by == Some(GroupBy::File) {
        let is_in_class = |item: &&Item| {
            item.path.parts.get(..=folder.len()).is_some_and(|top| owners.contains_key(top))
        };
        let files = download.items.iter().filter(is_in_class).filter(|item| is_own_student(item));
        let files: Vec<Candidate> = files.map(Candidate::of_item).collect();
        owners = layout::owners(&files, shared);
    }
    let by_layout = |item: &Item| {
        let parts = &item.path.parts;
        let level = if is_own_student(item) {
            parts.len() - 1
        } else if group_by == Some(GroupBy::Subfolder) && parts.len() > folder.len() + 1 {
            folder.len() + 1
        } else {
            folder.len()
        };
        let owner = owners.get(parts.get(..=level)?)?.clone();
        Some(Claim { owner, level, own_name: String::new(), is_by_site: false, is_certain: false })
    };
    download.items.iter().map(|item| by_site(item).or_else(|| by_layout(item))).collect()
}

impl Work {
    /// Whether it holds several programs, or files that may be named for different people.
    pub fn may_be_several_students(&self) -> bool {
        let files = || self.files.iter().filter(|(_, item)| !item.is_folder());
        let (programs, others): (Vec<&Item>, Vec<_>) =
            files().map(|(_, item)| item).partition(|item| !matches!(item.content, Content::Other));
        let is_foreign = |name: &&str| !name.starts_with(&self.owner.name);
        let people = files()
            .filter_map(|(file, _)| file.split('/').map(stem).find(|name| is_personal(name)));
        // As with `kim.py` and `lee.png`.
        let has_a_peer = |program: &&Item| {
            let name = stem(program.path.name());
            let naming =
                Naming::of([name].into_iter().filter(|name| is_foreign(name) && !is_generic(name)));
            others
                .iter()
                .map(|other| other.path.name())
                .any(|other| stem(other) != name && naming.fits(other))
        };
        !self.is_certain
            && (programs.len() > 1
                || programs.iter().any(has_a_peer)
                || HashSet::<&str>::from_iter(people.filter(is_foreign)).len() > 1)
    }
}
