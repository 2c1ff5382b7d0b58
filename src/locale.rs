//! English or Korean.
//!
//! Each table of texts stands beside the code that uses it. A text holds both languages side by
//! side, so a missing translation does not compile.

use std::io::{self, ErrorKind};

/// The language that we speak to the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locale {
    /// English, which is all that the library's own errors speak.
    English,
    /// Korean.
    #[cfg_attr(not(feature = "teach"), expect(dead_code))]
    Korean,
}

#[cfg(feature = "teach")]
impl Locale {
    /// Its language tag: `en` or `ko`.
    pub fn tag(self) -> &'static str {
        if self == Self::Korean { "ko" } else { "en" }
    }
}

/// A value that can be put into words.
pub trait Localize {
    /// The value in the words of `locale`.
    fn localize(&self, locale: Locale) -> String;
}

/// The system words its errors in English, except on Windows. The usual ones get Korean here.
impl Localize for io::Error {
    fn localize(&self, locale: Locale) -> String {
        let korean = match self.kind() {
            _ if locale == Locale::English => return self.to_string(),
            ErrorKind::NotFound => "파일이나 폴더가 없습니다",
            ErrorKind::PermissionDenied => "권한이 없습니다",
            ErrorKind::AlreadyExists => "같은 이름의 파일이나 폴더가 이미 있습니다",
            ErrorKind::IsADirectory => "파일이 아니라 폴더입니다",
            ErrorKind::NotADirectory => "경로에 폴더가 아닌 것이 있습니다",
            ErrorKind::InvalidFilename => "이름이 너무 길거나 쓸 수 없는 문자가 있습니다",
            ErrorKind::ReadOnlyFilesystem => "읽기 전용 디스크입니다",
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "디스크 공간이 부족합니다",
            ErrorKind::FileTooLarge => "파일이 너무 큽니다",
            ErrorKind::OutOfMemory => "메모리가 부족합니다",
            ErrorKind::Interrupted => "중단했습니다",
            _ => return self.to_string(),
        };
        // An error that wraps another may name a file, which must not be lost.
        self.get_ref().map_or(korean.to_owned(), |details| format!("{korean}({details})"))
    }
}

/// `format!` in the locale's language: `localized!(locale, "row {row}", "{row}행")`.
macro_rules! localized {
    ($locale:expr, $english:literal, $korean:literal $(,)?) => {
        match $locale {
            $crate::locale::Locale::English => format!($english),
            $crate::locale::Locale::Korean => format!($korean),
        }
    };
}

/// A `match` whose arms are texts: `pattern => "English", "Korean";`. An arm may start with `let`s.
macro_rules! localized_match {
    ($locale:expr, $value:expr; $(
        $pattern:pat $(if $guard:expr)? =>
            $(let $name:pat = $bound:expr;)* $english:literal, $korean:literal;
    )*) => {
        match $value {
            $($pattern $(if $guard)? => {
                $(let $name = $bound;)*
                localized!($locale, $english, $korean)
            })*
        }
    };
}

/// A table of texts. The entry `in_row(row) { "row {row}", "{row}행" }` is used as
/// `locale.in_row(3)`.
#[cfg(feature = "teach")]
macro_rules! texts {
    ($($name:ident($($value:ident),*) { $english:literal, $korean:literal })*) => {
        impl $crate::locale::Locale {
            $(pub(crate) fn $name(self, $($value: impl std::fmt::Display),*) -> String {
                localized!(self, $english, $korean)
            })*
        }
    };
}

/// A whole number with its thousands marked: `545,894`.
pub fn grouped(number: impl ToString) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (at, digit) in digits.char_indices() {
        if at > 0 && (digits.len() - at).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 square`, `2 squares`. Korean needs no such thing.
pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
