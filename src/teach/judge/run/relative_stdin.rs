//! Programs that open `dev/stdin`, without the first slash. Many published solutions do, so each
//! run of such a program has its input in a file at that path too.

use crate::teach::judge::source::Source;

pub const FILE: &str = "dev/stdin";

const SPELLINGS: [&str; 2] = [FILE, "./dev/stdin"];

/// The relative path to standard input, as a string of the source spells it.
pub fn named_in(source: &Source) -> Option<&'static str> {
    SPELLINGS.into_iter().find(|path| has_string(source, path))
}

/// The same, unless the source has `/dev/stdin` too. The relative path is then for the learner's
/// own computer, as in `isLinux ? "/dev/stdin" : "./dev/stdin"`.
pub fn relied_on(source: &Source) -> Option<&'static str> {
    let path = named_in(source)?;
    if has_string(source, "/dev/stdin") { None } else { Some(path) }
}

fn has_string(source: &Source, text: &str) -> bool {
    source.text.contains(text) && source.strings().iter().any(|(_, string)| *string == text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::teach::judge::Language;

    #[test]
    fn only_a_whole_string_names_it_and_only_alone_is_it_relied_on() {
        for (code, named, relied) in [
            ("read('dev/stdin')", Some("dev/stdin"), Some("dev/stdin")),
            ("read(`./dev/stdin`)", Some("./dev/stdin"), Some("./dev/stdin")),
            ("read(linux ? '/dev/stdin' : './dev/stdin')", Some("./dev/stdin"), None),
            ("read('/dev/stdin') // or 'dev/stdin'", None, None),
            ("read('dev/stdin.txt')", None, None),
        ] {
            let source = Source::new("a.js", code, Language::JavaScript);
            assert_eq!((named_in(&source), relied_on(&source)), (named, relied), "{code}");
        }
    }
}
