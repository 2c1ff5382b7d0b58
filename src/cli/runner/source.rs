//! A source file as text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Decodes a file in whatever encoding an editor saved it. A byte-order mark overrides the guess.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // Without the hint that it is from Korea, a short comment in CP949 often passes for Cyrillic.
    let encoding = detector.guess(Some(b"kr"), Utf8Detection::Allow);
    encoding.decode(bytes).0.into_owned()
}

/// Disables Python's `# coding: cp949`, because our copy is UTF-8. Lines keep their numbers.
pub fn without_coding_line(source: &str) -> String {
    let disable = |(index, line): (usize, &str)| {
        if index < 2 && line.trim_start().starts_with('#') {
            line.replace("coding", "")
        } else {
            line.to_owned()
        }
    };
    source.split_inclusive('\n').enumerate().map(disable).collect()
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

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, SHIFT_JIS, UTF_8, WINDOWS_1252};

    #[test]
    fn one_short_comment_is_enough_to_tell_the_encoding() {
        let korean = ["가", "같은", "검사", "똠", "ㅋㅋ", "↘"].map(|comment| (EUC_KR, comment));
        let others = [(UTF_8, "가"), (SHIFT_JIS, "ビショップの数"), (WINDOWS_1252, "déjà vu")];
        for (encoding, comment) in korean.into_iter().chain(others) {
            let source = format!("// {comment}\nint n;\n");
            assert_eq!(super::decode(&encoding.encode(&source).0), source);
        }
    }
}
