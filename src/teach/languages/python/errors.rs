//! The errors of Python, and what they mean.

use crate::teach::languages::{CompilerLayout, CrashLayout, Errors, Order, Rule};

pub const ERRORS: Errors = Errors {
    compiler: CompilerLayout {
        start: r#"^  File "|\b(?:Syntax|Indentation|Tab)Error: "#,
        end: r"\z",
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
    error: r#"(?:^  File ".*\n(?: .*\n)*)+(?<message>(?:\w+\.)*(?<name>\w+)(?::.*)?)$"#,
    frame: r#"^(  File ".*(?:\n    .*)*)"#,
    order: Order::ErrorLast,
    rules: CRASHES,
}];

#[rustfmt::skip]
const COMPILE_ERRORS: &[Rule] = &[
    (r"^TabError", |say, _| say.tabs_and_spaces()),
    (r"^IndentationError: expected an indented block", |say, _| say.missing_indentation()),
    (r"^IndentationError", |say, _| say.uneven_indentation()),
    (r"^SyntaxError: .*null bytes", |say, _| say.invisible_symbol("U+0000")),
    (r"^SyntaxError: expected ':'", |say, _| say.missing_colon()),
    (r"^SyntaxError: ('.' was never closed|unmatched|closing paren|unexpected EOF)", |say, _| say.unpaired_bracket()),
    (r"^SyntaxError: (unterminated|EO[LF] while scanning) .*string", |say, _| say.unclosed_quote()),
    (r"^SyntaxError: Missing parentheses in call to 'print'", |say, _| say.old_print()),
    (r"^SyntaxError: .*Maybe you meant '=='", |say, _| say.assignment_for_comparison()),
    (r"^SyntaxError: '(return|break|continue)' (outside|not properly)", |say, found| say.misplaced(&found[1])),
    (r"^SyntaxError: name '(.+)' is .* (?:before|prior to) global", |say, found| say.late_global(&found[1])),
    (r"^SyntaxError: no binding for nonlocal '(.+)'", |say, found| say.bad_nonlocal(&found[1])),
    (r"^SyntaxError", |say, _| say.bad_syntax()),
];

#[rustfmt::skip]
const CRASHES: &[Rule] = &[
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
