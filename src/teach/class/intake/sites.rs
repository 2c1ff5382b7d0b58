//! How course sites name what a student hands in.
//!
//! | Site | Name | Made by |
//! |---|---|---|
//! | Moodle | `NAME_ID_assignsubmission_file`, a folder or the start of a file's name | `mod/assign/classes/downloader.php` |
//! | Canvas | `NAME_[LATE_]ID_FILEID_FILE` and `NAME_[LATE_]ID_text.html` | `lib/content_zipper.rb` |

use std::collections::HashSet;
use std::hash::Hash;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::teach::class::regex;

/// Whose a file is.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Owner {
    pub name: String,
    pub id: String,
}

/// Where a file was downloaded from, as its name tells.
#[derive(Clone, Copy)]
pub enum Site<'a> {
    Moodle,
    /// Online text has no `file_id`. `file` is the student's own name for what they uploaded.
    Canvas {
        is_late: bool,
        file_id: Option<&'a str>,
        file: &'a str,
    },
}

impl<'a> Site<'a> {
    /// `part` is a name that [`moodle`] or [`canvas`] has read.
    pub fn of(part: &'a str) -> Option<Self> {
        if moodle(part).is_some() {
            return Some(Self::Moodle);
        }
        let found = CANVAS.captures(part)?;
        let [file_id, file] =
            ["file_id", "file"].map(|group| found.name(group).map(|text| text.as_str()));
        let is_late = part[..found.name("id")?.start()].ends_with("LATE_");
        Some(Self::Canvas { is_late, file_id, file: file.unwrap_or_default() })
    }
}

/// Moodle's default team has no id, and Canvas gives no name when marking is anonymous.
static MOODLE: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"^(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+(?:_(?<file>.*))?$")
});
static CANVAS: LazyLock<Regex> = LazyLock::new(|| {
    // A group's name may end in a number, as in `team_1`, which is too short for a user's id.
    let name = r"(?<name>(?i:team|group|조|팀|모둠|그룹)_\d\d|[^_]+_\d|.+?)";
    let owner = format!(r"(?:LATE_|{name}_(?:LATE_)?)?(?<id>[1-9]\d*|anon_\w{{5}})");
    regex(&format!(r"^{owner}_(?:(?<file_id>[1-9]\d*)_(?<file>.+)|(?:text|link)\.html)$"))
});

/// The student that Moodle's name for a file gives, and the student's own name for it.
pub fn moodle(part: &str) -> Option<(Owner, &str)> {
    // Most names are not Moodle's, and this is much faster than the pattern.
    part.contains("_assignsubmission_").then(|| owner_and_file(&MOODLE, part))?
}

/// The same for Canvas.
pub fn canvas(part: &str) -> Option<(Owner, &str)> {
    owner_and_file(&CANVAS, part)
}

fn owner_and_file<'a>(pattern: &Regex, part: &'a str) -> Option<(Owner, &'a str)> {
    let found = pattern.captures(part)?;
    let [name, id, file] =
        ["name", "id", "file"].map(|group| found.name(group).map_or("", |text| text.as_str()));
    let name = if name.is_empty() { id } else { name };
    Some((Owner { name: name.to_owned(), id: id.to_owned() }, file))
}

/// Whether some files are a download from Canvas. People name files like that too, as in
/// `boj_1799_20261234_kim.py`, and then the first two parts do not tell them apart.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Canvas {
    No,
    /// The names have its form but not its numbers, and the two readings give different students.
    Unlikely,
    Likely,
    /// Some name has a word that only Canvas adds.
    Certain,
}

impl Canvas {
    pub fn of<'a>(paths: impl Iterator<Item = &'a [String]>) -> Self {
        // The files of one zip count as one.
        let (mut files, mut others) = (HashSet::new(), HashSet::new());
        for path in paths {
            match path.iter().position(|part| CANVAS.is_match(part)) {
                Some(at) => files.insert(&path[..=at]),
                None => others.insert(path),
            };
        }
        let names: Vec<&str> = files.iter().map(|path| &*path[path.len() - 1]).collect();
        if names.len() <= others.len() {
            return Self::No;
        }
        let owners: Vec<Owner> = names.iter().filter_map(|name| Some(canvas(name)?.0)).collect();
        let file_id = |name| Some(CANVAS.captures(name)?.name("file_id")?.as_str());
        let file_ids: Vec<&str> = names.iter().copied().filter_map(file_id).collect();
        let people = distinct(&owners);
        let joins_files = people < owners.len();
        let has_a_word = |name: &&str| {
            let own_name = canvas(name).map_or("", |(_, file)| file);
            name[..name.len() - own_name.len()]
                .split('_')
                .any(|word| ["LATE", "anon"].contains(&word))
        };

        if distinct(owners.iter().map(|owner| &owner.id)) == people {
            if file_ids.len() < names.len() || names.iter().any(has_a_word) {
                return Self::Certain;
            }
            let names = distinct(owners.iter().map(|owner| &owner.name));
            let are_people = !joins_files || (names > 1 && 2 * names > people);
            if are_people && are_canvas_numbers(&owners, &file_ids) {
                return Self::Likely;
            }
        }
        if joins_files { Self::Unlikely } else { Self::No }
    }
}

/// Canvas numbers all the users of a school, and all their files. Class numbers are shorter.
fn are_canvas_numbers(owners: &[Owner], file_ids: &[&str]) -> bool {
    let lengths = || file_ids.iter().map(|id| id.len());
    let (shortest, longest) = (lengths().min().unwrap_or(0), lengths().max().unwrap_or(0));
    // A group may be called `1`.
    let is_a_name = |name: &str| name.contains(char::is_alphabetic) || name.len() <= 2;
    let with_names = owners.iter().filter(|owner| is_a_name(&owner.name));
    2 * with_names.count() > owners.len()
        && owners.iter().all(|owner| owner.id.len() > 1 && owner.id != "1799")
        && distinct(file_ids) == file_ids.len()
        && shortest > 2
        && longest <= shortest + 1
}

fn distinct<T: Eq + Hash>(values: impl IntoIterator<Item = T>) -> usize {
    HashSet::<T>::from_iter(values).len()
}

/// Whether a page by this name, or in this folder, was typed into the site's editor.
pub fn is_online_text(part: &str) -> bool {
    part.contains("onlinetext") || (part.ends_with("_text.html") && CANVAS.is_match(part))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_gives_the_student_and_the_file() {
        for (part, expected) in [
            ("김 하늘_12_assignsubmission_file_", ["김 하늘", "12", ""]),
            ("김하늘_12_assignsubmission_onlinetext", ["김하늘", "12", ""]),
            ("A B_12_assignsubmission_file_c_1_2_d.py", ["A B", "12", "c_1_2_d.py"]),
            ("Default group_assignsubmission_file", ["Default group", "", ""]),
            ("김하늘_12_345_a_6_7_b.py", ["김하늘", "12", "a_6_7_b.py"]),
            ("a_b_LATE_12_345_c.py", ["a_b", "12", "c.py"]),
            ("team_1_502_9002_c.py", ["team_1", "502", "c.py"]),
            ("team_12_502_9002_1799_c.py", ["team_12", "502", "1799_c.py"]),
            ("kim_5_9002_c.py", ["kim", "5", "c.py"]),
            ("2026_12_345_c.py", ["2026", "12", "c.py"]),
            ("ab2026_12_text.html", ["ab2026", "12", ""]),
            ("LATE_anon_x1Y2z_345_c.py", ["anon_x1Y2z", "anon_x1Y2z", "c.py"]),
        ] {
            let (owner, file) = super::moodle(part).or(super::canvas(part)).expect(part);
            assert_eq!([&*owner.name, &*owner.id, file], expected);
        }
        assert!(super::canvas("boj_1799_kim.py").is_none());
    }
}
