//! What crashes mean. In each table the first row that matches is taken.
//!
//! A row sees the error's message, and the frames that follow it. `\A` ties it to the message.

use super::{Exit, Rule};
use crate::locale::Locale;

#[rustfmt::skip]
pub const PYTHON: &[Rule] = &[
    (r"^IndexError: pop from (an )?empty", |say, _| say.empty_container()),
    (r"^IndexError", |say, _| say.bad_index()),
    (r"^KeyError: '(pop from an empty set|popitem)", |say, _| say.empty_container()),
    (r"^KeyError: (.+)", |say, found| say.missing_key(&found[1])),
    (r"^RecursionError", |say, _| say.endless_recursion()),
    (r"^ZeroDivisionError", |say, _| say.division_by_zero()),
    (r"^MemoryError", |say, _| say.asked_for_too_much()),
    (r"^AssertionError", |say, _| say.failed_assertion()),
    (r"^EOFError", |say, _| say.read_past_the_end()),
    (r"^PermissionError: \[Errno 13\].*: '", |say, _| say.file_is_refused()),
    (r"^PermissionError|Operation not permitted", |say, _| say.request_is_refused()),
    (r"^FileNotFoundError", |say, _| say.file_not_found()),
    (r"^ValueError: invalid literal for int.*: b?'(\\n)?'$", |say, _| say.empty_number()),
    (r"^ValueError: invalid literal for int.*: b?'\d+( \d+)+", |say, _| say.row_as_number()),
    (r"^ValueError: invalid literal for int.*: ' '$", |say, _| say.space_as_number()),
    (r"^ValueError: invalid literal for int", |say, _| say.not_a_number()),
    (r"^ValueError: (not enough|too many) values to unpack", |say, _| say.bad_unpacking()),
    (r"^ValueError: (max|min)\(\) .* empty", |say, found| say.nothing_to_compare(&found[1])),
    (r"^ValueError: .*not in (list|deque)", |say, _| say.missing_item()),
    (r"^UnboundLocalError: .*?'(.+?)'", |say, found| say.unbound_local(&found[1])),
    (r"^NameError: name '(.+?)' is not defined", |say, found| say.undefined_name(&found[1])),
    (r"^ModuleNotFoundError: No module named '(.+?)'", |say, found| say.missing_module(&found[1])),
    (r"^ImportError: attempted relative import", |say, _| say.one_file_only()),
    (r"^ImportError: cannot import name '(.+?)'", |say, found| say.missing_member(&found[1])),
    (r"^(TypeError: |AttributeError: ').*NoneType", |say, _| say.none_value()),
    (r"^AttributeError: .* has no attribute '(.+?)'", |say, found| say.missing_member(&found[1])),
    (r"^TypeError: 'map' object is not subscriptable|^TypeError: .*'map' has no len", |say, _| say.map_is_no_list()),
    (r"^TypeError: '(\w+)' object (is not subscriptable|does not support item)", |say, found| say.not_indexable(&found[1])),
    (r"^TypeError: '(\w+)' object is not callable", |say, found| say.not_callable(&found[1])),
    (r"^TypeError: (?:cannot unpack non-iterable |')(\w+)(?: object$|' object is not iterable)", |say, found| say.not_iterable(&found[1])),
    (r"^TypeError: ('float' object cannot be interpreted|.*indices must be integers.*float)", |say, _| say.float_for_integer()),
    (r"^TypeError: .*indices must be integers", |say, _| say.index_type()),
    (r"^TypeError: ('str' object cannot be interpreted|.*('str' and 'int'|'int' and 'str'|non-int of type 'str'|str \(not .int.\)))", |say, _| say.text_for_number()),
    (r"^TypeError: .*\(\) (missing \d+ required|takes .* given)", |say, _| say.wrong_arguments()),
    (r"^TypeError: .*unhashable type: 'list'", |say, _| say.list_as_key()),
    (r"^TypeError", |say, _| say.wrong_type()),
    (r"^RuntimeError: .*(changed size|mutated) during iteration", |say, _| say.changed_in_loop()),
    (r"^(Syntax|Indentation|Tab)Error", |say, _| say.bad_syntax()),
];

#[rustfmt::skip]
pub const JAVA: &[Rule] = &[
    (r"\A\S+ArrayIndexOutOf\w+: Index (-?\d+) out of bounds for length (\d+)", |say, found| say.index_of_array(&found[1], &found[2])),
    (r"\A\S+IndexOutOf\w+: Index:? (-?\d+)(?: out of bounds for length|, Size:) (\d+)", |say, found| say.index_of_length(&found[1], &found[2])),
    (r"\A\S+IndexOutOfBounds", |say, _| say.bad_index()),
    (r"\A\S+StackOverflowError", |say, _| say.endless_recursion()),
    (r"\A\S+OutOfMemoryError", |say, _| say.asked_for_too_much()),
    (r"\A\S+ArithmeticException: / by zero", |say, _| say.division_by_zero()),
    (r"\A\S+NegativeArraySize", |say, _| say.bad_size()),
    (r"\A\S+NullPointerException.*(readLine\(\). is null|\n.*StringTokenizer.<init>)", |say, _| say.null_line()),
    (r"\A\S+NullPointerException", |say, _| say.null_value()),
    (r#"\A\S+NumberFormatException: For input string: "\d+( \d+)+"#, |say, _| say.row_as_number()),
    (r#"\A\S+NumberFormatException: For input string: " ""#, |say, _| say.space_as_number()),
    (r#"\A\S+NumberFormatException: (For input string: ""|.*null)"#, |say, _| say.empty_number()),
    (r"\A\S+(NumberFormat|InputMismatch)Exception", |say, _| say.not_a_number()),
    (r"\A\S+NoSuchElementException.*\n.*StringTokenizer", |say, _| say.no_more_tokens()),
    (r"\A\S+NoSuchElementException.*\n.*Scanner", |say, _| say.scanner_at_end()),
    (r"\A\S+(EmptyStackException|NoSuchElementException\n.*(Deque|LinkedList|Queue)\.)", |say, _| say.empty_container()),
    (r"\A\S+ConcurrentModification", |say, _| say.changed_in_loop()),
    (r"\A\S+ClassCastException", |say, _| say.wrong_type()),
    (r"\A\S+(AccessDeniedException|FileNotFoundException.*Permission denied)", |say, _| say.file_is_refused()),
    (r"\A.*Operation not permitted", |say, _| say.request_is_refused()),
    (r"\A\S+(FileNotFound|NoSuchFile)Exception", |say, _| say.file_not_found()),
];

#[rustfmt::skip]
pub const JAVASCRIPT: &[Rule] = &[
    (r"\ATypeError: (Cannot (read|set|destructure) propert.*(undefined|null)|undefined is not iterable)", |say, _| say.undefined_value()),
    (r"\ATypeError: Assignment to constant", |say, _| say.assigned_constant()),
    (r"\ATypeError: (.+) is not a function$", |say, found| say.not_a_function(&found[1])),
    (r"\ATypeError", |say, _| say.wrong_type()),
    (r"\ARangeError: Maximum call stack", |say, _| say.endless_recursion()),
    (r"\ARangeError: Invalid (typed )?array length", |say, _| say.bad_size()),
    (r"\AReferenceError: require is not defined in ES module", |say, _| say.require_in_module()),
    (r"\AReferenceError: (prompt|alert|document|window) is not defined", |say, found| say.browser_only(&found[1])),
    (r"\AReferenceError: (\S+) is not defined", |say, found| say.undefined_name(&found[1])),
    (r"\AReferenceError: Cannot access '(.+)' before init", |say, found| say.used_too_early(&found[1])),
    (r"\AError.*: Cannot find (?:module|package) '(.+?)'", |say, found| say.missing_module(&found[1])),
    (r"\AError: EACCES", |say, _| say.file_is_refused()),
    (r"\AError: .*EPERM", |say, _| say.request_is_refused()),
    (r"\AError: ENOENT", |say, _| say.file_not_found()),
];

#[rustfmt::skip]
pub const RUST: &[Rule] = &[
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

/// C and C++: sanitizers, the library's checks, and exceptions.
#[rustfmt::skip]
pub const NATIVE: &[Rule] = &[
    (r"\A.*index (-?\d+) out of bounds for type '[^\[]*\[(\d+)\]", |say, found| say.index_of_array(&found[1], &found[2])),
    (r"\A.*(index -?\d+ out of bounds|with insufficient space)", |say, _| say.bad_index()),
    (r"\A.*(buffer-(over|under)flow|container-overflow)", |say, _| say.outside_an_array()),
    (r"\A.*(division by zero|Sanitizer: (FPE|int-divide-by-zero))", |say, _| say.division_by_zero()),
    (r"\A.*signed integer overflow", |say, _| say.number_overflow()),
    (r"\A.*reached the end of a value-returning function", |say, _| say.missing_return()),
    (r"\A.*Sanitizer: ILL", |say, _| say.trapped()),
    (r"\A.*null pointer", |say, _| say.null_pointer()),
    // Without many frames, a large local array is as likely.
    (r"\A.*stack-overflow(?s:.*)#20 ", |say, _| say.endless_recursion()),
    (r"\A.*stack-overflow", |say, _| say.stack_overflow()),
    (r"\A.*(use-after-|double-free)", |say, _| say.memory_gone()),
    (r"\A.*Sanitizer: SEGV(?s:.*)#[0-3] .* in _\w*scanf", |say, _| say.scanf_address()),
    (r"\A.*Sanitizer: (SEGV|BUS|access-violation)", |say, _| say.bad_memory()),
    (r"\A.*(std::bad_alloc|Sanitizer: (out-of-memory|allocator|requested))", |say, _| say.asked_for_too_much()),
    (r"\A.*std::(length_error|bad_array_new_length)", |say, _| say.bad_size()),
    (r"\A.*\n?.*_M_range_check: __n \(which is (\d{1,18})\) >= .*\(which is (\d+)\)", |say, found| say.index_of_length(&found[1], &found[2])),
    (r"\A.*std::out_of_range.*\n?.*(vector|array|deque|basic_string)", |say, _| say.bad_index()),
    (r"\A.*std::invalid_argument.*\n?.*sto[il]", |say, _| say.not_a_number()),
    (r"\A.*ssertion .*(__n < (this->)?size\(\)|index out of bounds)", |say, _| say.short_vector()),
    (r"\A.*ssertion .*__pos <=? (this->)?size\(\)", |say, _| say.bad_index()),
    (r"\A.*ssertion '?!(this->)?empty\(\)", |say, _| say.empty_container()),
    (r"\A.*malloc.*ssertion", |say, _| say.damaged_memory()),
    (r"\A.*ssertion ", |say, _| say.failed_assertion()),
];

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
