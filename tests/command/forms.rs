//! Boards as people save and type them: every row of `tests/forms/expected.tsv`.

use crate::run::bishops;

/// The table says what a message must mean. These are our words for it.
fn words_for(meaning: &str) -> Vec<&str> {
    match meaning {
        "a board needs a square" => vec!["a board needs at least one square"],
        "past the limit, with the limit" => vec!["past the limit", "32,768 × 32,768"],
        "4 squares where 5 are expected" => vec!["has 4 squares", "is 5 wide"],
        "6 squares where 5 are expected" => vec!["has 6 squares", "is 5 wide"],
        "5 squares where 4 are expected" => vec!["has 5 squares", "is 4 wide"],
        "4 rows where 5 are expected" => vec!["has 4 rows", "says 5"],
        "unknown symbol O, with the known ones" => vec!["unknown symbol `O`", "`1`", "`0`"],
        "unknown symbol 2, with the known ones" => vec!["unknown symbol `2`", "`1`", "`0`"],
        "unknown symbol, with the known ones" => vec!["unknown symbol", "`1`", "`0`"],
        "a blank line in a board with no size" => vec!["a blank line", "a board with no size"],
        "not a grid; names --format" => vec!["not a grid", "--format"],
        _ => meaning.split("; ").collect(),
    }
}

#[test]
fn every_form_gives_its_answers_or_names_its_fault() {
    let table = include_str!("../forms/expected.tsv");
    assert_eq!(table.lines().count(), std::fs::read_dir("tests/forms").unwrap().count());
    for row in table.lines().skip(1) {
        let [file, flags, code, answers, line, meaning] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row:?} is not a row of the table");
        };
        let path = format!("tests/forms/{file}");
        let flags: Vec<&str> = flags.split_whitespace().collect();
        let ran = bishops(&[&flags[..], &[&path]].concat(), "");
        assert_eq!(ran.code.to_string(), code, "{file}: {ran:?}");
        assert_eq!(ran.out.lines().collect::<Vec<_>>().join(" "), answers, "{file}");
        assert!(line.is_empty() || ran.err.contains(&format!("{file}:{line}:")), "{ran:?}");
        assert!(
            words_for(meaning).iter().all(|words| ran.err.contains(words)),
            "{meaning}: {ran:?}"
        );
        assert!(!meaning.is_empty() || ran.err.is_empty() || ran.err.contains('#'), "{ran:?}");

        let piped =
            bishops(&[&flags[..], &["--lang", "ko"]].concat(), std::fs::read(&path).unwrap());
        assert_eq!((piped.code, &piped.out), (ran.code, &ran.out), "{file}");
        let is_korean = |line: &str| line.contains(|symbol| ('가'..='힣').contains(&symbol));
        assert!(piped.err.lines().next().is_none_or(is_korean), "{piped:?}");
    }
}
