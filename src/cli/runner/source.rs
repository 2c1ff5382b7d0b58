//! A source file as text.

/// As the contest site would get it pasted: UTF-8, from whatever an editor saved. Text that is
/// neither UTF-8 nor marked is taken for CP949, which Korean Windows writes.
pub fn decode(bytes: &[u8]) -> String {
    let guess =
        if str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::EUC_KR };
    guess.decode(bytes).0.into_owned()
}

/// Blunts Python's `# coding: cp949`, which is no longer true. Lines keep their numbers.
pub fn without_coding_line(source: &str) -> String {
    let blunt = |(at, line): (usize, &str)| {
        if at < 2 && line.trim_start().starts_with('#') {
            line.replace("coding", "")
        } else {
            line.to_owned()
        }
    };
    source.split_inclusive('\n').enumerate().map(blunt).collect()
}

/// The first quoted name of what may be an input file, outside comment lines.
pub fn input_file_in(text: &str) -> Option<String> {
    let code = text
        .lines()
        .filter(|line| !["#", "//"].iter().any(|mark| line.trim_start().starts_with(mark)));
    let mut quoted = code.flat_map(|line| line.split(['"', '\'', '`']).skip(1).step_by(2));
    let name = quoted.find(|name| {
        (name.ends_with(".txt") || name.ends_with(".in")) && !name.contains("output")
    })?;
    Some(name.replace("\\\\", "\\"))
}

/// Whether a path starts from a root or a drive, on any system.
pub fn is_absolute(path: &str) -> bool {
    path.starts_with(['/', '\\']) || path.contains(':')
}
