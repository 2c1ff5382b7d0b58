//! What a crash means when no runtime reports it. Each language's folder has the rest.

use super::{Exit, Rule};
use crate::locale::Locale;

/// Last words that come with no trace.
#[rustfmt::skip]
pub const UNTRACED: &[Rule] = &[
    (r"^\*\*\* (stack smashing|buffer overflow) detected", |say, _| say.outside_an_array()),
    (r"^(double free or|corrupted (size|double)|(free|malloc|realloc|munmap_chunk)\(\): )", |say, _| say.damaged_memory()),
    (r"^Error: Main method (not found|is not static)|^Error: Could not find or load main class", |say, _| say.java_main()),
    (r"^memory allocation of \d+ bytes failed|heap out of memory|^MemoryError", |say, _| say.asked_for_too_much()),
    (r"^Error: ParseIntError \{ kind: InvalidDigit", |say, _| say.untrimmed_number()),
    (r"^Error: ParseIntError \{ kind: Empty", |say, _| say.empty_number()),
];

type Sentence = fn(Locale) -> String;

/// Only the signals that Linux and macOS number alike, and Windows' `NTSTATUS` codes.
#[rustfmt::skip]
const EXITS: &[(Exit, &str, Sentence)] = &[
    (Exit::Signal(4), "SIGILL", Locale::trapped),
    (Exit::Signal(5), "SIGTRAP", Locale::trapped),
    (Exit::Signal(6), "SIGABRT", Locale::aborted),
    (Exit::Signal(8), "SIGFPE", Locale::division_by_zero),
    (Exit::Signal(9), "SIGKILL", Locale::killed),
    (Exit::Signal(11), "SIGSEGV", Locale::bad_memory),
    (status(0xC000_0005), "STATUS_ACCESS_VIOLATION", Locale::bad_memory),
    (status(0xC000_001D), "STATUS_ILLEGAL_INSTRUCTION", Locale::trapped),
    (status(0xC000_0094), "STATUS_INTEGER_DIVIDE_BY_ZERO", Locale::division_by_zero),
    (status(0xC000_00FD), "STATUS_STACK_OVERFLOW", Locale::stack_overflow),
    (status(0xC000_0374), "STATUS_HEAP_CORRUPTION", Locale::damaged_memory),
    // Despite its name, this is also how `abort` ends a program.
    (status(0xC000_0409), "STATUS_STACK_BUFFER_OVERRUN", Locale::aborted),
];

const fn status(code: u32) -> Exit {
    Exit::Code(code.cast_signed())
}

/// The name and the meaning of an end that the system forced.
pub fn of_exit(exit: Exit, locale: Locale) -> Option<(&'static str, String)> {
    EXITS.iter().find(|row| row.0 == exit).map(|&(_, name, say)| (name, say(locale)))
}
