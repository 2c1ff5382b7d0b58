//! A learner's source code, and its text from a file's bytes.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::problem::Problem;
use crate::count::MEGABYTE;
use crate::teach::languages::Language;

/// A larger file is refused. Programs for this problem have a few kilobytes.
pub const LARGEST_MEGABYTES: u64 = 4;

/// A learner's source code.
#[derive(Clone)]
pub struct Source {
    /// What the user calls the file.
    pub name: String,
    pub text: String,
    pub language: Language,
    /// Whether we only guessed the language, because no file's name gave it.
    pub is_guessed: bool,
}

impl Source {
    pub fn new(name: &str, text: impl Into<String>, language: Language) -> Self {
        Self { name: name.to_owned(), text: text.into(), language, is_guessed: false }
    }

    /// Code that was pasted or handed in as text. `None` if it looks like none of our languages.
    pub fn pasted(name: &str, text: String) -> Option<Self> {
        let language = Language::of_code(&text)?;
        Some(Self { is_guessed: true, ..Self::new(name, text, language) })
    }

    /// The same code as another language. A name with the ending of the old one gets the new one's.
    pub(super) fn read_as(&self, language: Language) -> Self {
        let stem = self.name.strip_suffix(&format!(".{}", self.language.ending()));
        let name = stem.map_or(self.name.clone(), |stem| format!("{stem}.{}", language.ending()));
        Self { name, language, ..self.clone() }
    }

    /// What stands between the quotes of each of its strings, with the line on which that starts.
    pub(super) fn strings(&self) -> Vec<(usize, &str)> {
        let (mut strings, mut line, mut done) = (Vec::new(), 1, 0);
        for bytes in self.language.code(&self.text).strings {
            line += self.text[done..bytes.start].matches('\n').count();
            done = bytes.start;
            strings.push((line, self.text.get(bytes).unwrap_or_default()));
        }
        strings
    }

    /// Whether it is a JavaScript module, which Node tells by the ending.
    pub fn is_module(&self) -> bool {
        self.name.to_ascii_lowercase().ends_with(".mjs")
    }
}

pub fn read(file: impl Read) -> Result<String, Problem> {
    let (most, mut bytes) = (LARGEST_MEGABYTES * MEGABYTE, Vec::new());
    file.take(most + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most { Err(Problem::TooLarge) } else { Ok(decode(&bytes)) }
}

/// Decodes a file in whatever encoding an editor saved it. A byte-order mark overrides the guess.
pub fn decode(bytes: &[u8]) -> String {
    encoding_of(bytes).decode(bytes).0.into_owned()
}

pub fn encoding_of(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // Without the hint that it is from Korea, a short comment in CP949 often passes for Cyrillic.
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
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
