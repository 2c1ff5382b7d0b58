//! The encoding of the names in a zip, which is decided once for all of them.
//!
//! A zip may mark a name as UTF-8. Korean Windows writes CP949 with no mark, and macOS UTF-8 with
//! none. One short name cannot tell which: the CP949 of `홍창호` is also the UTF-8 of `ȫâȣ`.

use encoding_rs::{EUC_KR, Encoding};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The name, if it can only be UTF-8. Hangul in UTF-8 is no name in any other encoding.
pub fn as_utf8(name: &[u8], is_marked: bool) -> Option<&str> {
    let is_hangul = |symbol| matches!(symbol, '가'..='힣' | '\u{1100}'..='\u{11ff}');
    str::from_utf8(name)
        .ok()
        .filter(|name| is_marked || name.is_ascii() || name.contains(is_hangul))
}

/// The encoding of the other names, given one after another.
pub fn of_names(names: &[u8]) -> &'static Encoding {
    // Read as UTF-8, such bytes are accented letters. Those would stand beside plain ones.
    let may_be_hangul = names.iter().all(|byte| matches!(byte, ..0x80 | 0xa1..=0xc8));
    let is_in_a_word = |pair: &[u8]| !pair.is_ascii() && pair.iter().any(u8::is_ascii_alphabetic);
    if may_be_hangul && !names.windows(2).any(is_in_a_word) {
        return EUC_KR;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(names, true);
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}
