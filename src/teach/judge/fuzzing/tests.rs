//! No source makes the outline, the edits, the bundles or the probes panic. The sources are real
//! programs with seeded damage. `BISHOPS_MUTANTS` sets how many are made of each.

use std::panic::catch_unwind;
use std::{env, fs};

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::*;

const FOLDERS: [&str; 4] =
    ["benches/lines/wrong", "tests/programs", "tests/programs/learners", "tests/programs/ordinary"];
const LANGUAGES: [Language; 5] =
    [Language::Python, Language::C, Language::Cpp, Language::Java, Language::JavaScript];

const PIECES: &str = "() [] {} (a) [0] {a;} ; , : . = => -> ? * + - < > ++ ! not in if else for \
                      while do return def function class new main global self this static let int \
                      case try catch lambda push max range 0 1 2 a 크기 '' \n #define #";

fn real_programs() -> Vec<Source> {
    let mut sources = Vec::new();
    for folder in FOLDERS {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if let Some(language) = Language::of_file(&path) {
                let text = fs::read_to_string(&path).unwrap();
                sources.push(Source::new(&path.display().to_string(), text, language));
            }
        }
    }
    // The long sum is slow to edit, and is the test of another limit.
    sources.retain(|source| source.language != Language::Rust && !source.name.contains("long-sum"));
    sources.sort_by(|a, b| a.name.cmp(&b.name));
    sources
}

fn below(random: &mut Pcg64, limit: usize) -> usize {
    random.next_u32() as usize % limit
}

/// Deletes, replaces or adds a token, or cuts off the start or the end.
fn damaged(text: &str, language: Language, random: &mut Pcg64) -> String {
    let code = language.code(text);
    let tokens: Vec<_> = code.words().map(|word| word.bytes()).collect();
    if tokens.is_empty() {
        return text.to_owned();
    }
    let token = tokens[below(random, tokens.len())].clone();
    let (before, after) = (&text[..token.start], &text[token.end..]);
    let pieces: Vec<&str> = PIECES.split(' ').collect();
    let piece = pieces[below(random, pieces.len())];
    match below(random, 6) {
        0 => format!("{before}{after}"),
        1 => format!("{before}{piece}{after}"),
        2 | 3 => format!("{before}{piece} {}{after}", &text[token]),
        4 => before.to_owned(),
        _ => after.to_owned(),
    }
}

#[test]
fn no_damaged_program_makes_us_panic() {
    let mutants: usize = env::var("BISHOPS_MUTANTS").map_or(4, |count| count.parse().unwrap());
    let mut random = Pcg64::seed_from_u64(1799);
    let (mut tried, mut read, mut panicked) = (0, 0, Vec::new());
    for source in real_programs() {
        for mutant in 0..mutants {
            let mut language = source.language;
            if mutant % 4 == 3 {
                language = LANGUAGES[below(&mut random, LANGUAGES.len())];
            }
            let mut text = source.text.clone();
            for _ in 0..mutant % 5 {
                text = damaged(&text, language, &mut random);
            }
            tried += 1;
            match catch_unwind(|| read_in_every_way(&text, language)) {
                Ok(is_whole) => read += usize::from(is_whole),
                Err(_) => panicked.push(format!("{language:?}: {text:?}")),
            }
        }
    }
    panicked.sort_by_key(String::len);
    assert!(panicked.is_empty(), "{} panicked, such as {}", panicked.len(), panicked[0]);
    assert!(5 * read > tried, "only {read} of {tried} were read whole");
}

#[test]
fn a_real_program_has_room_for_all_its_edits() {
    for source in real_programs() {
        if let Ok(tree) = source.language.parse(&source.text, grammars::parse) {
            let dialect = source.language.study().unwrap().dialect;
            let edits = Editor { outline: &Outline::new(&tree), dialect }.edits();
            assert!(!edits.is_cut_short, "{}", source.name);
        }
    }
}

#[test]
fn no_jumble_of_tokens_makes_us_panic() {
    let mutants: usize = env::var("BISHOPS_MUTANTS").map_or(4, |count| count.parse().unwrap());
    let mut random = Pcg64::seed_from_u64(1799);
    let pieces: Vec<&str> =
        PIECES.split(' ').chain("( ( ) ) [ ] { { } } a a a(a)".split(' ')).collect();
    let mut panicked = Vec::new();
    for round in 0..1000 * mutants {
        let words: Vec<&str> =
            (0..=round % 13).map(|_| pieces[below(&mut random, pieces.len())]).collect();
        let language = LANGUAGES[round % LANGUAGES.len()];
        let frames = [
            ("", ""),
            ("void a(int a) { ", "; }"),
            ("def a(a):\n ", ""),
            ("class A { int a() { ", "; } }"),
        ];
        let (start, end) = frames[below(&mut random, frames.len())];
        let text = format!("{start}{}{end}", words.join(" "));
        if catch_unwind(|| read_in_every_way(&text, language)).is_err() {
            panicked.push(format!("{language:?}: {text:?}"));
        }
    }
    panicked.sort_by_key(String::len);
    assert!(
        panicked.is_empty(),
        "{} panicked: {:#?}",
        panicked.len(),
        &panicked[..panicked.len().min(20)]
    );
}
