//! The errors of Node.js, and what they mean.

use crate::teach::languages::{CompilerLayout, CrashLayout, Errors, Order, Rule};

pub const ERRORS: Errors = Errors {
    compiler: CompilerLayout {
        start: r"^.*:\d+$",
        end: r"^    at .*node:|^Node\.js v",
        may_curl_quotes: false,
        rules: COMPILE_ERRORS,
    },
    crashes: LAYOUTS,
    takes_any_space: true,
    foreign_dialect: None,
    exits_of_main: None,
    silence: None,
};

const LAYOUTS: &[CrashLayout] = &[
    CrashLayout {
        error: r"^(?<message>(?<name>\w*Error|UnhandledPromiseRejection)\b.*)\n(?:.+\n)*?    at ",
        frame: r"^    (at .*?)(?: \{)?$",
        order: Order::ErrorFirst,
        rules: CRASHES,
    },
    // A thrown value that is no `Error` and so has no frames.
    CrashLayout {
        error: r"^(?<message>.*:\d+\n.*\n.*\^\n.*)\n\(Use `node --trace-uncaught",
        frame: r"^    (at .*)",
        order: Order::ErrorFirst,
        rules: &[],
    },
];

#[rustfmt::skip]
const COMPILE_ERRORS: &[Rule] = &[
    (r"^SyntaxError: Unexpected end of input", |say, _| say.unpaired_bracket()),
    (r"^SyntaxError: Identifier .* already been declared", |say, _| say.declared_twice()),
    (r"^SyntaxError: Invalid left-hand side in assignment", |say, _| say.assignment_for_comparison()),
    (r"^SyntaxError: Illegal (return|break|continue)", |say, found| say.misplaced(&found[1])),
    (r"^SyntaxError: Cannot use import statement", |say, _| say.import_in_script()),
    (r"^SyntaxError", |say, _| say.bad_syntax()),
];

#[rustfmt::skip]
const CRASHES: &[Rule] = &[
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
