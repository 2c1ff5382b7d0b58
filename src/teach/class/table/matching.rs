//! Which earlier row is whose.
//!
//! 1. A student is known by the site's id, else by their student number, else by their name.
//! 2. Those who are alike in that are told apart by their code, else their label, else their folder.
//! 3. Code that is unchanged follows a file to a new name, if the two names agree.
//! 4. A name alone is not enough between two folders whose other names mostly differ.
//!
//! A rule pairs two rows only if it fits no third. A wrong pair could still come of namesakes who
//! have both changed their code, and then the mark is held like any that was given for other code.

use std::collections::{HashMap, HashSet};

use super::identity::{Identity, names_agree};
use super::row::Row;

#[derive(Clone, Copy)]
enum KnownBy {
    SiteId,
    Number,
    TitledFile,
    Name,
}

#[derive(Clone, Copy)]
enum Clue {
    MarkedCode,
    LatestCode,
    Label,
    Section,
}

/// What must be the same too, the surest first.
const CLUES: [&[Clue]; 8] = [
    &[Clue::MarkedCode, Clue::Label],
    &[Clue::MarkedCode, Clue::Section],
    &[Clue::MarkedCode],
    &[Clue::LatestCode, Clue::Label],
    &[Clue::LatestCode],
    &[Clue::Section],
    &[Clue::Label],
    &[],
];

struct Side<'a> {
    row: &'a Row,
    identity: Identity,
    /// The place of its partner on the other side.
    partner: Option<usize>,
}

/// For each of the `new` rows, the place of the same student's among the `old`.
pub fn pair(new: &[Row], old: &[Row]) -> Vec<Option<usize>> {
    let (mut new, mut old) = (sides(new), sides(old));
    forget_shared_numbers(&mut new, &mut old);
    let one_class = folders_of_one_class(&new, &old);
    for known_by in [KnownBy::SiteId, KnownBy::Number, KnownBy::TitledFile, KnownBy::Name] {
        for clues in CLUES {
            let is_by_name_alone = matches!((known_by, clues), (KnownBy::Name, [] | [Clue::Label]));
            let agree = |new: &Side, old: &Side| {
                !is_by_name_alone || one_class.contains(&(&new.row.section, &old.row.section))
            };
            pair_by(&mut new, &mut old, |side| key(side, known_by, clues), agree);
        }
    }
    let code = |side: &Side| Some(vec![clue(side.row, Clue::LatestCode)?]);
    let agree = |new: &Side, old: &Side| {
        names_agree(&new.identity.plain_name(), &old.identity.plain_name())
    };
    pair_by(&mut new, &mut old, code, agree);
    new.iter().map(|side| side.partner).collect()
}

fn sides(rows: &[Row]) -> Vec<Side<'_>> {
    rows.iter().map(|row| Side { row, identity: Identity::of(row), partner: None }).collect()
}

/// Each new folder and old folder that may be one class: over half the names of the smaller are in
/// both, or one of them is not known.
fn folders_of_one_class<'a>(new: &[Side<'a>], old: &[Side<'a>]) -> HashSet<(&'a str, &'a str)> {
    let (new, old) = (names_by_folder(new), names_by_folder(old));
    let mut pairs = HashSet::new();
    for (&this, these) in &new {
        for (&that, those) in &old {
            let shared = these.intersection(those).count();
            if this.is_empty() || that.is_empty() || 2 * shared > these.len().min(those.len()) {
                pairs.insert((this, that));
            }
        }
    }
    pairs
}

fn names_by_folder<'a>(sides: &[Side<'a>]) -> HashMap<&'a str, HashSet<String>> {
    let mut names: HashMap<&str, HashSet<String>> = HashMap::new();
    for side in sides {
        names.entry(&side.row.section).or_default().insert(side.identity.plain_name());
    }
    names
}

/// A number that several students have, such as a date, is nobody's student number.
fn forget_shared_numbers<'a>(new: &mut [Side<'a>], old: &mut [Side<'a>]) {
    let mut shared = HashMap::new();
    for sides in [&*new, &*old] {
        let mut names = HashMap::new();
        for Side { identity, .. } in sides {
            let name = identity.plain_name();
            let first = names.entry(identity.number.clone()).or_insert(name.clone());
            *shared.entry(identity.number.clone()).or_insert(false) |= *first != name;
        }
    }
    for side in new.iter_mut().chain(old) {
        if shared[&side.identity.number] {
            side.identity.number = None;
        }
    }
}

/// `None` if a part of it is not known.
fn key(side: &Side, known_by: KnownBy, clues: &[Clue]) -> Option<Vec<String>> {
    let mut key = vec![match known_by {
        KnownBy::SiteId => side.identity.site_id.clone()?,
        KnownBy::Number => side.identity.number.clone()?,
        KnownBy::TitledFile => side.identity.titled_file.clone()?,
        KnownBy::Name => side.identity.plain_name(),
    }];
    for &kind in clues {
        key.push(clue(side.row, kind)?);
    }
    Some(key)
}

fn clue(row: &Row, kind: Clue) -> Option<String> {
    let text = match kind {
        Clue::MarkedCode => row.marked.clone(),
        Clue::LatestCode => row.program.clone(),
        Clue::Label => row.label(),
        Clue::Section => row.section.clone(),
    };
    if text.is_empty() { None } else { Some(text) }
}

/// Pairs the rows that are alone on their side with their key.
fn pair_by(
    new: &mut [Side],
    old: &mut [Side],
    key: impl Fn(&Side) -> Option<Vec<String>>,
    agree: impl Fn(&Side, &Side) -> bool,
) {
    let (new_places, old_places) = (unpaired(new, &key), unpaired(old, &key));
    for (key, places) in &new_places {
        let (&[one], Some(&[other])) = (&places[..], old_places.get(key).map(Vec::as_slice)) else {
            continue;
        };
        let (this, that) = (&new[one], &old[other]);
        if !this.identity.differs_from(&that.identity) && agree(this, that) {
            new[one].partner = Some(other);
            old[other].partner = Some(one);
        }
    }
}

fn unpaired(
    sides: &[Side],
    key: impl Fn(&Side) -> Option<Vec<String>>,
) -> HashMap<Vec<String>, Vec<usize>> {
    let mut places: HashMap<_, Vec<usize>> = HashMap::new();
    for (place, side) in sides.iter().enumerate() {
        if side.partner.is_none()
            && let Some(key) = key(side)
        {
            places.entry(key).or_default().push(place);
        }
    }
    places
}
