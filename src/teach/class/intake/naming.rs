//! What the name that a person gave a file says about whose it is.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use regex_lite::Regex;

use super::paths::{ending, is_among, stem};
use crate::teach::class::regex;

/// What a browser or Google Drive adds to the second file of a name.
static COPY_MARK: LazyLock<Regex> = LazyLock::new(|| regex(r" ?\(\d\d?\)$"));
/// A student number has five digits or more, so that 1799 and a year are none.
static NUMBER_AND_WORD: LazyLock<Regex> = LazyLock::new(|| regex(r"^.*?\d{5,}[ _-]*[^ _(-]*"));
static NUMBER: LazyLock<Regex> = LazyLock::new(|| regex(r"\d{5,}"));
static WORD: LazyLock<Regex> = LazyLock::new(|| regex(r"\d+|[A-Za-z]+|[^\x00-\x7f]+"));

pub fn without_copy_mark(stem: &str) -> &str {
    COPY_MARK.find(stem).map_or(stem, |mark| &stem[..mark.start()])
}

pub fn student_number(name: &str) -> Option<&str> {
    Some(NUMBER.find(name)?.as_str())
}

/// If there is a student number, the name up to the word after it: `10201_김하늘`.
pub fn numbered_start(stem: &str) -> Option<&str> {
    Some(NUMBER_AND_WORD.find(stem)?.as_str())
}

/// Whether it has a student number, or is three syllables of Hangul as most Korean names are.
pub fn is_personal(stem: &str) -> bool {
    let is_syllable = |symbol| ('가'..='힣').contains(&symbol);
    numbered_start(stem).is_some() || (stem.chars().count() == 3 && stem.chars().all(is_syllable))
}

/// Whether it is a name that any student might give a program.
pub fn is_generic(stem: &str) -> bool {
    const WORDS: [&str; 8] = ["main", "solution", "bishop", "1799", "비숍", "풀이", "과제", "코드"];
    stem.len() == 1 || WORDS.iter().any(|word| stem.to_lowercase().contains(word))
}

#[derive(PartialEq, Eq, Hash)]
enum Word {
    /// With its length. All of up to three digits count as alike.
    Number(usize),
    Latin,
    OtherScript,
}

/// The kinds of the first few words, which `10201_김하늘_비숍` and `10203 박서준` have in common.
fn pattern(stem: &str) -> Vec<Word> {
    let kind = |word: &str| match word.as_bytes()[0] {
        b'0'..=b'9' => Word::Number(word.len().max(3)),
        first if first.is_ascii() => Word::Latin,
        _ => Word::OtherScript,
    };
    let words = if numbered_start(stem).is_some() { 2 } else { 3 };
    WORD.find_iter(stem).take(words).map(|word| kind(word.as_str())).collect()
}

/// How the students of a class named their files.
pub struct Naming {
    patterns: HashSet<Vec<Word>>,
}

impl Naming {
    pub fn of<'a>(stems: impl Iterator<Item = &'a str>) -> Self {
        Self { patterns: stems.map(pattern).collect() }
    }

    /// Whether a file is named that way too. Without a number in it, the kind of file must help.
    pub fn fits(&self, file: &str) -> bool {
        let (pattern, ending) = (pattern(stem(file)), ending(file));
        let has_a_number = pattern.iter().any(|word| matches!(word, Word::Number(_)));
        let is_a_list = is_among(&ending, "csv md xls xlsx");
        let is_a_picture = is_among(&ending, "bmp gif heic jpeg jpg png webp");
        let is_telling = pattern.len() > 1 || is_personal(stem(file));
        self.patterns.contains(&pattern)
            && (has_a_number || is_a_picture || (is_telling && !is_a_list))
    }
}

/// Google Classroom names the copies of a file `STUDENT - TITLE`, and a form names its uploads
/// `TITLE - STUDENT`. This is the side that most files share, with its dash.
pub fn shared_title<'a>(stems: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let (mut names, mut sides) = (HashSet::new(), HashMap::<_, HashSet<_>>::new());
    for stem in stems {
        // Copies count once. What looks like a copy's mark may also be part of the title.
        let name = without_copy_mark(stem);
        names.insert(name);
        for (at, dash) in name.match_indices(" - ") {
            for side in [&name[..at + dash.len()], &name[at..], &stem[at..]] {
                sides.entry(side).or_default().insert(name);
            }
        }
    }
    let (count, _, side) =
        sides.iter().map(|(side, names)| (names.len(), side.len(), *side)).max()?;
    (count > 1 && 2 * count > names.len()).then_some(side)
}
