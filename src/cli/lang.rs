//! The language that the user chose.
//!
//! Commands get it as a parameter. It is also kept here, for code that cannot take one: `clap`'s
//! attributes and value parsers, the conversion behind `?`, and the allocator.

use std::ffi::OsString;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use clap::ValueEnum;

use crate::locale::Locale;

pub const VARIABLE: &str = "BISHOPS_LANG";

static IS_KOREAN: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, ValueEnum)]
pub enum Lang {
    En,
    Ko,
}

/// The language of the last `--lang`, or else of the variable, or else of the system.
///
/// Help and usage errors need it before `clap` has parsed the arguments, so it reads them itself.
/// It passes over a bad value, which `clap` then reports.
pub fn choose(arguments: &[OsString]) -> Locale {
    let words: Vec<_> = arguments.iter().map(|word| word.to_string_lossy()).collect();
    let options = words.windows(2).take_while(|pair| pair[1] != "--").filter_map(|pair| {
        if pair[0] == "--lang" { Some(&*pair[1]) } else { pair[1].strip_prefix("--lang=") }
    });
    let variable = std::env::var(VARIABLE).ok();
    let names = variable.as_deref().into_iter().chain(options);
    let is_korean_system =
        || sys_locale::get_locale().is_some_and(|tag| tag.split('-').next() == Some("ko"));
    match names.filter_map(|name| Lang::from_str(name, false).ok()).last() {
        Some(Lang::Ko) => Locale::Korean,
        None if is_korean_system() => Locale::Korean,
        _ => Locale::English,
    }
}

pub fn set(locale: Locale) {
    IS_KOREAN.store(locale == Locale::Korean, Relaxed);
}

pub fn current() -> Locale {
    if IS_KOREAN.load(Relaxed) { Locale::Korean } else { Locale::English }
}

/// A text of the help, or a value parser's error, in the current language.
pub fn text(english: &str, korean: &str) -> String {
    if current() == Locale::Korean { korean } else { english }.to_owned()
}
