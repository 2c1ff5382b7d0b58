//! Whose each file is.
//!
//! Files are one student's only if a site's naming or a folder says so. `main.py` and `main.c` stay
//! apart: an extra row is a small nuisance, but two students in one row would get one verdict.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::content::Content;
use super::item::{Group, Item, ending};
use super::sites::{self, Owner};
use super::{Class, NoSource, Student, Submission};
use crate::locale::Locale;

/// How many folders may wrap a class, as when it is zipped and unzipped by hand.
const MOST_WRAPPERS: usize = 8;

/// What is clearly homework though we cannot run it: other languages, and other archives.
const OTHER_WORK: &str = "cs go kt php rb swift ts exe jar 7z alz egg gz rar tar";

pub fn sort_out(groups: Vec<Group>, locale: Locale) -> Class {
    let is_all_canvas = sites::is_from_canvas(groups.iter().flat_map(Group::paths));
    let shared = (0..)
        .take_while(|&at| are_alike(groups.iter().map(|group| group.place.parts.get(at))))
        .count();
    let is_alone = groups.len() == 1;

    let (mut class, mut works) = (Class { students: Vec::new(), strays: Vec::new() }, Vec::new());
    let mut rows: HashMap<Owner, usize> = HashMap::new();
    for group in groups {
        let is_canvas = is_all_canvas
            || (!is_alone && group.items.len() > 1 && sites::is_from_canvas(group.paths()));
        let level = level_of_students(&group, is_alone);
        let title = shared_title(&group.items, level);
        for item in group.items {
            let by_hand = || by_layout(&item, level, shared, title.as_deref());
            let Some((owner, file)) = by_site(&item, is_canvas).or_else(by_hand) else {
                class.strays.push(item.place.path);
                continue;
            };
            let row = *rows.entry(owner.clone()).or_insert(works.len());
            if row == works.len() {
                works.push((owner, Vec::new()));
            }
            works[row].1.push((file, item));
        }
    }

    let mut namesakes: HashMap<String, usize> = HashMap::new();
    rows.into_keys().for_each(|owner| *namesakes.entry(owner.name).or_default() += 1);
    for (Owner { name, id }, files) in works {
        let id = Some(id).filter(|_| namesakes[&name] > 1);
        class.students.push(Student { name, id, submissions: submissions(files, locale) });
    }
    class
}

fn are_alike<T: PartialEq>(mut values: impl Iterator<Item = Option<T>>) -> bool {
    let first = values.next().flatten();
    first.is_some() && values.all(|value| value == first)
}

/// The owner that a site's name gives, and the file's name within the student's work.
fn by_site(item: &Item, is_canvas: bool) -> Option<(Owner, String)> {
    let parts = &item.place.parts;
    let mut named = parts.iter().enumerate();
    let (at, (owner, file)) =
        named.find_map(|(at, part)| Some((at, sites::parse(part, is_canvas)?)))?;
    let below = [file].into_iter().chain(parts[at + 1..].iter().map(String::as_str));
    let below: Vec<&str> = below.filter(|part| !part.is_empty()).collect();
    let file = if below.is_empty() { parts[at].clone() } else { below.join("/") };
    Some((owner, file))
}

/// The same, going by the folder or the file at `level`. Its id is its path, without the `shared`
/// parts that every path has.
fn by_layout(
    item: &Item,
    level: usize,
    shared: usize,
    title: Option<&str>,
) -> Option<(Owner, String)> {
    let parts = &item.place.parts;
    let part = parts.get(level)?;
    let is_file = level + 1 == parts.len() && !matches!(item.content, Content::Folder);
    let name = if is_file || ending(part) == "zip" { stem(part) } else { part };
    let untitled = title.and_then(|title| name.strip_suffix(title).or(name.strip_prefix(title)));
    if is_stray(item, level) && untitled.is_none() {
        return None;
    }
    let id = match untitled {
        Some(_) => [&parts[shared.min(level)..level], &[name.to_owned()]].concat().join("/"),
        None => parts[shared.min(level)..=level].join("/"),
    };
    let file = parts[(level + 1).min(parts.len() - 1)..].join("/");
    Some((Owner { name: untitled.unwrap_or(name).to_owned(), id }, file))
}

fn stem(name: &str) -> &str {
    Path::new(name).file_stem().and_then(|stem| stem.to_str()).unwrap_or(name)
}

/// Whether it stands among the students at `level` and is no program.
fn is_stray(item: &Item, level: usize) -> bool {
    let ending = ending(item.place.name());
    item.place.parts.len() == level + 1
        && matches!(item.content, Content::Other | Content::Text(_))
        && !OTHER_WORK.split(' ').any(|other| other == ending)
}

/// Which part of a path names the student: the first at which the work branches.
fn level_of_students(group: &Group, is_alone: bool) -> usize {
    let top = group.place.parts.len();
    let branches = |&level: &usize| {
        let work = group.items.iter().filter(|item| !is_stray(item, level));
        work.filter_map(|item| item.place.parts.get(level)).collect::<HashSet<_>>().len() > 1
    };
    // One student, then. As in `bishops judge class/*`, that may be the argument itself.
    let is_named = !is_alone || group.items[0].place.parts.len() == top;
    let lone = if is_named { top.saturating_sub(1) } else { top };
    (top..=top + MOST_WRAPPERS).find(branches).unwrap_or(lone)
}

/// Google Classroom names the copies of a file `STUDENT - TITLE`, and a form names its uploads
/// `TITLE - STUDENT`. This is the side that most files share, with its dash.
fn shared_title(items: &[Item], level: usize) -> Option<String> {
    // Google Drive adds `(1)` to the second file of a name.
    let names = items.iter().filter_map(|item| item.place.parts.get(level));
    let names: HashSet<&str> = names.filter_map(|name| stem(name).split('(').next()).collect();
    let mut sides: HashMap<String, usize> = HashMap::new();
    for (left, right) in names.iter().filter_map(|name| name.split_once(" - ")) {
        for side in [format!("{left} - "), format!(" - {right}")] {
            *sides.entry(side).or_default() += 1;
        }
    }
    let (count, side) = sides.into_iter().map(|(side, count)| (count, side)).max()?;
    (count > 1 && 2 * count > names.len()).then_some(side)
}

/// A student's programs or, if there are none, one submission that says what there is.
fn submissions(files: Vec<(String, Item)>, locale: Locale) -> Vec<Submission> {
    let (first, path) = (files[0].0.clone(), files[0].1.place.path.clone());
    let (mut programs, mut texts, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for (file, Item { place, content }) in files {
        let path = place.path;
        match content {
            Content::Program(source) => programs.push(Submission { path, file, source }),
            Content::Text(source) => texts.push(Submission { path, file, source: Ok(source) }),
            Content::Other => others.push(file),
            Content::Folder => {}
        }
    }
    // Beside a source file, a text that quotes code is only a note.
    if !programs.iter().any(|one| one.source.is_ok() && ending(&one.path) != "html") {
        programs.extend(texts);
    }
    if programs.is_empty() {
        let (file, why) = match &others[..] {
            [] => (String::new(), locale.nothing_handed_in()),
            _ => (first, locale.no_program_among(super::some_of(&others))),
        };
        programs.push(Submission { path, file, source: Err(NoSource::Unusable(why)) });
    }
    programs
}
