//! Rust. Its programs are judged, but neither edited nor traced.

use super::{CompilerLayout, CrashLayout, Description, Errors, Limits, Order, Rule};
use crate::teach::syntax::{Lexicon, Quote};

pub static RUST: Description = Description {
    title: "Rust",
    endings: &["rs"],
    interpreters: "",
    limits: Limits::CONTEST,
    // A single quote may start a lifetime.
    lexicon: Lexicon {
        line_comments: &["//"],
        has_block_comments: true,
        quotes: &[Quote::over_lines("\"", "\"")],
    },
    signs: r"\bfn\s+main\s*\(",
    errors: ERRORS,
    other_version: None,
    hides_bad_indexes: false,
    needs_byte_order_mark: false,
    study: None,
};

const ERRORS: Errors = Errors {
    compiler: CompilerLayout {
        start: r"^error",
        end: r"^error|^help: the following|^ *--> /rustc/",
        may_curl_quotes: false,
        rules: COMPILE_ERRORS,
    },
    crashes: LAYOUTS,
    takes_any_space: false,
    foreign_dialect: None,
    exits_of_main: None,
    silence: None,
};

const LAYOUTS: &[CrashLayout] = &[CrashLayout {
    error: r"^(?<message>thread '.*' (?:\(\d+\) )?(?:(?<name>panic)ked at .*\n.*|has overflowed its stack))",
    frame: r"^ +(at .*)",
    order: Order::ErrorFirst,
    rules: CRASHES,
}];

#[rustfmt::skip]
const COMPILE_ERRORS: &[Rule] = &[
    (r"\Aerror: expected `;`", |say, _| say.missing_semicolon()),
    (r"\Aerror: .*(unclosed|closing) delimiter", |say, _| say.unpaired_bracket()),
    (r"\Aerror: expected ", |say, _| say.bad_syntax()),
    (r"(?:a crate named|can't find crate for|file not found for module) `(.+?)`", |say, found| say.missing_module(&found[1])),
    (r"\Aerror.*: cannot find .*?`(.+?)` in this scope", |say, found| say.undeclared_name(&found[1])),
    (r"\Aerror.*: no (?:method named|field) `(.+?)`", |say, found| say.missing_member(&found[1])),
    (r"\Aerror\[E0(384|596)\](?s:.*)\bmut ", |say, _| say.not_mutable()),
    (r"\Aerror\[E0382\]", |say, _| say.moved_value()),
    (r"\Aerror\[E0277\].* cannot be indexed by `[iu]\w+`", |say, _| say.index_not_usize()),
    (r"\Aerror\[E0308\]", |say, _| say.wrong_type()),
    (r"\Aerror\[E0061\]", |say, _| say.wrong_arguments()),
    (r"\Aerror\[E0601\]", |say, _| say.missing_main()),
];

#[rustfmt::skip]
const CRASHES: &[Rule] = &[
    (r"^index out of bounds: the len is \d+ but the index is \d{19,}", |say, _| say.below_zero()),
    (r"^index out of bounds: the len is (\d+) but the index is (\d+)", |say, found| say.index_of_length(&found[2], &found[1])),
    (r"^range \w+ index \d+ out of range", |say, _| say.bad_index()),
    (r"has overflowed its stack", |say, _| say.stack_overflow()),
    (r"^attempt to .*(by|divisor of) zero", |say, _| say.division_by_zero()),
    (r"^attempt to .* with overflow", |say, _| say.number_overflow()),
    (r"^capacity overflow", |say, _| say.bad_size()),
    (r"ParseIntError \{ kind: Empty", |say, _| say.empty_number()),
    (r"ParseIntError \{ kind: InvalidDigit", |say, _| say.untrimmed_number()),
    (r"^called `Option::unwrap\(\)` on a `None`", |say, _| say.unwrapped_none()),
    (r"code: 13, kind: PermissionDenied", |say, _| say.file_is_refused()),
    (r"kind: PermissionDenied", |say, _| say.request_is_refused()),
    (r"kind: NotFound", |say, _| say.file_not_found()),
    (r"^assertion .*failed", |say, _| say.failed_assertion()),
];
