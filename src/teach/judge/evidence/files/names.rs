//! The names of files that a program may be using. They are guesses, to be tested by runs.

use std::path::Path;

use crate::teach::judge::run::Run;
use crate::teach::languages::Language;

/// What a run says when a file is not there, or is out of a confined program's reach.
const SIGNS: [&str; 7] = [
    "No such file",
    "FileNotFound",
    "NoSuchFile",
    "ENOENT",
    "Permission denied",
    "AccessDenied",
    "EACCES",
];

/// Far more than a program for this problem has.
const MOST_STRINGS: usize = 1000;

pub fn missing_file_lines(run: &Run) -> impl Iterator<Item = &str> {
    run.errors.lines().filter(|line| SIGNS.iter().any(|sign| line.contains(sign)))
}

/// Whether a run says that it could not open a path that ends in `name`.
pub fn missed(run: &Run, name: &str) -> bool {
    let goes_on = |rest: &str| rest.starts_with(['/', '\\', '.']);
    missing_file_lines(run).any(|line| line.split(name).skip(1).any(|rest| !goes_on(rest)))
}

/// Names from the run's errors and then from the source, the likeliest first.
pub fn candidates(source: &str, run: &Run) -> Vec<String> {
    let quoted = |line: &str| -> Vec<String> {
        let strings = line.split(['"', '\'', '`']).skip(1).step_by(2).take(MOST_STRINGS);
        strings.map(|text| text.replace(r"\\", r"\")).collect()
    };
    let has_ending = |name: &str| Path::new(name).extension().is_some();
    let mut names: Vec<String> = Vec::new();
    for line in missing_file_lines(run) {
        // Java and the shell do not quote the name.
        let bare = line.split(": ").skip(1).filter_map(|part| part.split(" (").next());
        names.extend(
            quoted(line).into_iter().chain(bare.filter(|name| has_ending(name)).map(str::to_owned)),
        );
    }
    let mut in_source = Vec::new();
    for strings in source.lines().map(quoted) {
        if in_source.len() > MOST_STRINGS {
            break;
        }
        // As in `__dirname + "/input.txt"`, `join("data", "in.txt")` and `"1799" + ".in"`.
        in_source
            .extend(strings.iter().filter_map(|text| Some(text.strip_prefix('/')?.to_owned())));
        in_source.extend(strings.iter().cloned());
        in_source.extend(strings.windows(2).flat_map(|pair| [pair.join("/"), pair.concat()]));
    }
    in_source.sort_by_key(|name| !has_ending(name));
    names.extend(in_source);
    // An error names the whole path, of which the learner may have written only the end.
    names.sort_by_cached_key(|name| is_absolute(name) && spelling(source, name).is_none());

    let mut seen = std::collections::HashSet::new();
    names.retain(|name| {
        (2..200).contains(&name.len())
            && name.ends_with(char::is_alphanumeric)
            && !name.contains(['%', '{', '<', '>', '*', '?', '|', '"', '\''])
            && !name.contains("dev/")
            && (!is_absolute(name) || has_ending(name) || name.matches(['/', '\\']).count() > 1)
            && Language::of_file(Path::new(name)).is_none()
            && run.written.iter().all(|(written, _)| written != name)
            && seen.insert(name.clone())
    });
    names
}

/// A path as the source writes it, if it does.
pub fn spelling(source: &str, path: &str) -> Option<String> {
    let spellings = [path.replace('\\', r"\\"), path.to_owned()];
    spellings.into_iter().find(|spelling| source.contains(spelling))
}

/// Whether a path starts from a root or a drive, on any system.
pub fn is_absolute(path: &str) -> bool {
    path.starts_with(['/', '\\']) || path.contains(':')
}
