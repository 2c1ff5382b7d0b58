//! Who a row's student is, as far as its cells tell.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

use super::cell::Column;
use super::row::Row;
use crate::teach::class::intake::naming::{student_number, without_copy_mark};
use crate::teach::class::intake::paths::stem;
use crate::teach::class::regex;

/// What people add to the name of a file's later version.
static VERSION: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"^(v\d+|ver\d+|draft|final|fix|fixed|new|old|최종|수정|수정본|재제출)$")
});

pub struct Identity {
    pub site_id: Option<String>,
    pub number: Option<String>,
    /// The label without what tells namesakes apart.
    pub name: String,
    /// Classroom's `NAME - TITLE`. A namesake's file gets a copy's mark, and then keeps its title
    /// in the label.
    pub titled_file: Option<String>,
}

impl Identity {
    pub fn of(row: &Row) -> Self {
        let label = row.label();
        let mut site_id = row.cells.get(&Column::Id).map(ToString::to_string);
        let mut name = &*label;
        if let Some((start, added)) = split_label(&label, site_id.as_deref()) {
            name = start;
            // A workbook of version 1 has a namesake's id only there.
            if site_id.is_none() && is_digits(added) {
                site_id = Some(added.to_owned());
            }
        }
        let number = student_number(&label).map(str::to_owned);
        let file = row.text(Column::Program);
        let is_titled = file.contains(" - ") && file.contains(name);
        let titled_file = is_titled.then(|| without_copy_mark(stem(&file)).to_owned());
        Self { site_id, number, name: name.to_owned(), titled_file }
    }

    /// The name as it is compared: `Kim`, `kim (1)` and `kim_v2` have the same.
    pub fn plain_name(&self) -> String {
        let words = telling_words(without_copy_mark(&self.name));
        if words.is_empty() { self.name.clone() } else { words.join(" ") }
    }

    /// Whether an id or a number shows them to be two people.
    pub fn differs_from(&self, other: &Self) -> bool {
        match (&self.site_id, &other.site_id, &self.number, &other.number) {
            (Some(id), Some(other), _, _) => id != other,
            (_, _, Some(number), Some(other)) => number != other,
            _ => false,
        }
    }
}

/// A namesake's label ends in brackets, which hold their id or the path that has their name.
fn split_label<'a>(label: &'a str, site_id: Option<&str>) -> Option<(&'a str, &'a str)> {
    // A kept row may have a copy's mark after those brackets.
    for label in [label, without_copy_mark(label)] {
        let Some(open) = label.strip_suffix(')') else { continue };
        for (at, bracket) in open.match_indices(" (") {
            let (name, added) = (&open[..at], &open[at + bracket.len()..]);
            let is_the_id = site_id.map_or(is_digits(added), |id| added.starts_with(id));
            if is_the_id || added.contains(name) {
                return Some((name, added));
            }
        }
    }
    None
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The words of a name, in lower case.
pub fn words(name: &str) -> Vec<String> {
    let name = name.nfc().collect::<String>().to_lowercase();
    let words = name.split(|symbol: char| !symbol.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn telling_words(name: &str) -> Vec<String> {
    words(name).into_iter().filter(|word| !VERSION.is_match(word)).collect()
}

/// Whether two names can be one person's. One has all the words of the other, as `kim_v2` and
/// `10201_kim` have those of `kim`; or they are run together, as Canvas writes `Ji Ahn` as `ahnji`.
pub fn names_agree(one: &str, other: &str) -> bool {
    let (one, other) = (telling_words(one), telling_words(other));
    if one.is_empty() || other.is_empty() {
        return false;
    }
    let (these, those): (BTreeSet<_>, BTreeSet<_>) = (one.iter().collect(), other.iter().collect());
    these.is_subset(&those)
        || those.is_subset(&these)
        || runs_together(&one, &other.concat())
        || runs_together(&other, &one.concat())
}

/// Whether the words spell `joined`, from any of them round to the one before it.
fn runs_together(words: &[String], joined: &str) -> bool {
    (0..words.len()).any(|first| words[first..].concat() + &words[..first].concat() == joined)
}

#[cfg(test)]
mod tests {
    use super::names_agree;

    #[test]
    fn names_agree_in_any_order_but_not_by_one_shared_word() {
        for (one, other) in [
            ("ahnji", "Ahn, Ji"),
            ("민준 김", "김민준"),
            ("kim", "10201_Kim"),
            ("kim_draft", "kim_final"),
        ] {
            assert!(names_agree(one, other), "{one}");
        }
        for (one, other) in [
            ("Kim Minjun", "Kim Seoyeon"),
            ("이준", "이준호"),
            ("김민준", "김준민"),
            ("Team 1", "Team 10"),
            ("final", "kim_final"),
        ] {
            assert!(!names_agree(one, other), "{one}");
        }
    }
}
