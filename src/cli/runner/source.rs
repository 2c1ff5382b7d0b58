//! A source file as text.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::{Obstacle, Problem};
use crate::count::MEGABYTE;

/// A larger file is refused. Programs for this problem have a few kilobytes.
pub const LARGEST_MEGABYTES: u64 = 4;

pub fn read(file: impl Read) -> Result<String, Problem> {
    let (most, mut bytes) = (LARGEST_MEGABYTES * MEGABYTE, Vec::new());
    file.take(most + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most { Err(Obstacle::TooLarge.into()) } else { Ok(decode(&bytes)) }
}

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

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, Encoding, SHIFT_JIS, UTF_8, WINDOWS_1252};

    fn saved_and_read(source: &str, encoding: &'static Encoding) -> String {
        super::decode(&encoding.encode(source).0)
    }

    #[test]
    fn one_short_korean_comment_is_enough_to_tell_the_encoding() {
        for comment in ["가", "같은", "검사", "똠", "ㅋㅋ", "↘"] {
            let source = format!("// {comment}\nint n;\n");
            assert_eq!(saved_and_read(&source, EUC_KR), source);
            assert_eq!(saved_and_read(&source, UTF_8), source);
        }
    }

    #[test]
    fn a_comment_in_another_encoding_may_be_garbled_but_the_code_is_not() {
        for (encoding, comment) in [(SHIFT_JIS, "ビショップの数"), (WINDOWS_1252, "déjà vu")]
        {
            let read =
                saved_and_read(&format!("/* {comment} */ int n; // {comment}\nint m;\n"), encoding);
            assert!(read.starts_with("/* ") && read.contains(" */ int n; // "), "{read}");
            assert!(read.ends_with("\nint m;\n") && read.lines().count() == 2, "{read}");
        }
    }
}
