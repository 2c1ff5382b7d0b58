//! Commands that we suggest to the user, ready to paste.

use std::sync::OnceLock;

/// The `--lang` that the user gave, which a suggested command keeps.
pub static LANG: OnceLock<&'static str> = OnceLock::new();

/// `bishops NAME REST`, with the user's `--lang`.
pub fn command(name: &str, rest: &str) -> String {
    let lang = LANG.get().map(|lang| format!(" --lang {lang}")).unwrap_or_default();
    format!("bishops {name}{lang} {rest}").trim_end().to_owned()
}

/// Any text as one word of a command.
pub fn word(text: &str) -> String {
    let is_plain = |symbol: char| {
        symbol.is_alphanumeric()
            || "._/-".contains(symbol)
            || (cfg!(windows) && r"\:".contains(symbol))
    };
    match text.chars().all(is_plain) {
        true => text.to_owned(),
        // `cmd` knows no single quotes, and a file's name there holds no double one.
        false if cfg!(windows) => format!("\"{text}\""),
        false => format!("'{}'", text.replace('\'', r"'\''")),
    }
}
