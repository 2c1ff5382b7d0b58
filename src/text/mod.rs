//! Every text that a learner reads, in English and in Korean.
//!
//! The two stand side by side in [`say!`], so a missing translation does not compile.

/// `format!` in one language: `say!(language, "row {row}", "{row}행")`.
macro_rules! say {
    ($language:expr, $english:literal, $korean:literal $(,)?) => {
        match $language {
            $crate::text::Language::English => format!($english),
            $crate::text::Language::Korean => format!($korean),
        }
    };
}

/// Gives [`Language`] a method for each text: `in_row(row) { "row {row}", "{row}행" }`.
#[cfg(feature = "cli")]
macro_rules! texts {
    ($($name:ident($($value:ident),*) { $english:literal, $korean:literal })*) => {
        impl $crate::text::Language {
            $(pub fn $name(self, $($value: impl std::fmt::Display),*) -> String {
                say!(self, $english, $korean)
            })*
        }
    };
}

#[cfg(feature = "cli")]
mod command;
mod input;
#[cfg(feature = "cli")]
mod judge;
#[cfg(feature = "cli")]
mod lesson;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "the library speaks English"))]
    Korean,
}

/// Something that has words in both languages.
pub trait Say {
    fn say(&self, language: Language) -> String;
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
