//! Any text, as any language: reading it, editing it and probing it never panic.
#![no_main]

use bishops::teach::judge::{Language, fuzzing};

libfuzzer_sys::fuzz_target!(|text: &str| {
    fuzzing::read_in_every_way(text, Language::ALL[text.len() % Language::ALL.len()]);
});
