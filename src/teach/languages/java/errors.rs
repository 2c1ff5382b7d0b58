//! The errors of Java, and what they mean.

use super::silence;
use crate::teach::languages::{CompilerLayout, CrashLayout, Errors, Order, Rule};

pub const ERRORS: Errors = Errors {
    compiler: CompilerLayout {
        start: r"^(?:.*: )?error: ",
        end: r"^.*:\d+: error: |^Note: |^\d+ error",
        may_curl_quotes: false,
        rules: COMPILE_ERRORS,
    },
    crashes: LAYOUTS,
    takes_any_space: false,
    foreign_dialect: None,
    exits_of_main: None,
    silence: Some(silence::find),
};

const FRAME: &str = r"^\t(at .*\))$";

const LAYOUTS: &[CrashLayout] = &[
    // The last cause is the one that started it all.
    CrashLayout {
        error: r#"(?:^Caused by: |Exception in thread ".*?" )(?<message>(?:[^\s:]+\.)?(?<name>[^\s:.]+).*)"#,
        frame: FRAME,
        order: Order::ErrorFirst,
        rules: CRASHES,
    },
    // An exception that the program printed before it gave up.
    CrashLayout {
        error: r"^(?<message>java\.[\w.]+\.(?<name>\w+).*)\n\tat ",
        frame: FRAME,
        order: Order::ErrorFirst,
        rules: CRASHES,
    },
];

#[rustfmt::skip]
const COMPILE_ERRORS: &[Rule] = &[
    (r"error: ';' expected", |say, _| say.missing_semicolon()),
    (r"error: (reached end of file|'[)\]}]'.* expected)", |say, _| say.unpaired_bracket()),
    (r"error: class, interface,.* expected", |say, _| say.outside_the_class()),
    (r"error: unclosed (string|character) literal", |say, _| say.unclosed_quote()),
    (r"error: package (\S+) does not exist\n\s*import ", |say, found| say.missing_module(&found[1])),
    (r"error: package (\S+) does not exist", |say, found| say.undeclared_name(&found[1])),
    (r"^ +symbol: +(?:class|variable) ([A-Z][a-z]\S*)", |say, found| say.unknown_class(&found[1])),
    (r"^ +symbol: +\w+ ([^\s(]+).*\n +location: variable", |say, found| say.missing_member(&found[1])),
    (r"^ +symbol: +\w+ ([^\s(]+)", |say, found| say.undeclared_name(&found[1])),
    (r"error: unreported exception (\S+);", |say, found| say.unreported_exception(&found[1])),
    (r"error: non-static \w+ ([^\s(]+)", |say, found| say.not_static(&found[1])),
    (r"error: variable (\S+) might not have been init", |say, found| say.used_too_early(&found[1])),
    (r"error: .* is already defined|error: duplicate class", |say, _| say.declared_twice()),
    (r"error: missing return statement", |say, _| say.missing_return()),
    (r"error: cannot assign a value to .*final", |say, _| say.assigned_constant()),
    (r"error: (.* cannot be applied to given types|no suitable (method|constructor))", |say, _| say.wrong_arguments()),
    (r"error: (incompatible types|incomparable types|bad operand|array required)", |say, _| say.wrong_type()),
    (r"error: (illegal start of|not a statement|.* expected$)", |say, _| say.bad_syntax()),
];

#[rustfmt::skip]
const CRASHES: &[Rule] = &[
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
