//! How course sites name what a student hands in.
//!
//! | Site | Name | Made by |
//! |---|---|---|
//! | Moodle | `NAME_ID_assignsubmission_file`, a folder or the start of a file's name | `mod/assign/classes/downloader.php` |
//! | Canvas | `NAME_[LATE_]ID_FILEID_FILE` and `NAME_[LATE_]ID_text.html` | `lib/content_zipper.rb` |

use std::collections::HashSet;
use std::sync::LazyLock;

use regex_lite::Regex;

/// A student as a site names one.
#[derive(PartialEq, Eq, Hash)]
pub struct Account<'a> {
    pub name: &'a str,
    pub id: &'a str,
}

/// Each captures the name, the id, and what the student called the file. Moodle's default team has
/// no id, and Canvas gives no name when marking is anonymous.
static MOODLE: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^(.+?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_(.*))?$"));
static CANVAS: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"^(?:(.+?)_)??(?:LATE_)?(\d+|anon_\w{5})_(?:\d+_(.+)|(?:text|link)\.html)$")
});

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// The student that a name gives, and the rest of that name.
pub fn parse(part: &str, with_canvas: bool) -> Option<(Account<'_>, &str)> {
    let found = MOODLE.captures(part).or_else(|| CANVAS.captures(part).filter(|_| with_canvas))?;
    let [name, id, file] = [1, 2, 3].map(|group| found.get(group).map_or("", |text| text.as_str()));
    Some((Account { name: if name.is_empty() { id } else { name }, id }, file))
}

/// Whether these paths are a download from Canvas. People name files like that too, as in
/// `boj_1799_20261234_kim.py`, but then the first number does not tell them apart.
pub fn is_from_canvas(paths: &[&[String]]) -> bool {
    let accounts: Vec<Account> = paths
        .iter()
        .filter_map(|parts| parts.iter().find(|part| CANVAS.is_match(part)))
        .filter_map(|part| Some(parse(part, true)?.0))
        .collect();
    let people: HashSet<&Account> = accounts.iter().collect();
    let ids: HashSet<&str> = accounts.iter().map(|account| account.id).collect();
    2 * accounts.len() > paths.len() && ids.len() == people.len() && ids.len() >= paths.len().min(2)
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
            ("ab2026_12_text.html", ["ab2026", "12", ""]),
            ("LATE_anon_x1Y2z_345_c.py", ["anon_x1Y2z", "anon_x1Y2z", "c.py"]),
        ] {
            let (account, file) = super::parse(part, true).expect(part);
            assert_eq!([account.name, account.id, file], expected);
        }
        assert!(super::parse("boj_1799_kim.py", true).is_none());
    }
}
