//! The errors of C and C++, and what they mean.

use super::source_faults;
use crate::teach::languages::{CompilerLayout, CrashLayout, Errors, Order, Rule};

pub const ERRORS: Errors = Errors {
    compiler: CompilerLayout {
        start: r"^.*(?:: (?:fatal )?error: |undefined reference|relocation trunc)|^Undefined sym",
        end: r"^\S.*(?:error: |: In |: At |undefined reference|/include/)|^In file|^\d+ error|^compilation term",
        may_curl_quotes: true,
        rules: COMPILE_ERRORS,
    },
    crashes: LAYOUTS,
    takes_any_space: false,
    foreign_dialect: Some(source_faults::visual_studio),
    exits_of_main: Some(source_faults::exits_of_main),
    silence: None,
};

const SANITIZER_FRAME: &str = r"^ +#\d+ 0x\w+( .*)";

const LAYOUTS: &[CrashLayout] = &[
    // UndefinedBehaviorSanitizer. It may carry on, so the match takes in its later errors.
    CrashLayout {
        error: r"^(?<message>.*:\d+: runtime error: .*)(?s:.*)",
        frame: SANITIZER_FRAME,
        order: Order::ErrorFirst,
        rules: CRASHES,
    },
    // An exception in C++, as GCC's library and Clang's report it.
    CrashLayout {
        error: r"(?<message>terminat(?:e called after throwing an instance of '|ing (?:with|due to) uncaught exception of type )(?<name>\w+(?:::\w+)*).*(?:\n  what.*)?)",
        frame: SANITIZER_FRAME,
        order: Order::ErrorFirst,
        rules: CRASHES,
    },
    // An assertion: the program's own, or one of the library's checks.
    CrashLayout {
        error: r"^(?:.*/include/.*: )?(?<message>.*[Aa]ssertion .*failed.*)",
        frame: SANITIZER_FRAME,
        order: Order::ErrorFirst,
        rules: CRASHES,
    },
    // AddressSanitizer.
    CrashLayout {
        error: r"ERROR: (?<message>AddressSanitizer: (?:attempting )?(?<name>[\w-]+))",
        frame: SANITIZER_FRAME,
        order: Order::ErrorFirst,
        rules: CRASHES,
    },
];

#[rustfmt::skip]
const COMPILE_ERRORS: &[Rule] = &[
    (r"fatal error: (.+): No such file", |say, found| say.missing_module(&found[1])),
    (r"fatal error: (.+: Permission denied|cannot open file)", |say, _| say.one_file_only()),
    (r"fatal error: '(.+)' file not found", |say, found| say.missing_module(&found[1])),
    (r#"undefined (reference to [`']|symbol: )(main|WinMain)\b|"_main", referenced"#, |say, _| say.missing_main()),
    (r#"(?:undefined reference to [`']|undefined symbol: |^  "_?)([\w:]+)"#, |say, found| say.missing_body(&found[1])),
    (r"relocation truncated|error: (size of array .*(too large|exceeds)|array is too large)", |say, _| say.array_too_large()),
    (r"error: expected .*at end of input|error: (expected '\}'$|extraneous closing brace)", |say, _| say.unpaired_bracket()),
    (r"error: (expected (declaration|identifier or '\(') before '\}'|(a )?function.definition is not allowed)", |say, _| say.unpaired_bracket()),
    (r"error: expected .*';'.* before '[)\]]'|error: extraneous '[)\]]'", |say, _| say.unpaired_bracket()),
    (r"error: expected (initializer before|('.', )*('.' or )?';')", |say, _| say.missing_semicolon()),
    (r"error: expected '[)\]}]'", |say, _| say.unpaired_bracket()),
    (r"error: missing terminating", |say, _| say.unclosed_quote()),
    (r"error: '(?:std::)?(\w+)'(?s:.*)did you forget to '#include (<.+>)'", |say, found| say.missing_include(&found[1], &found[2])),
    (r"error: .*?'(\w+)'.*did you mean 'std::", |say, found| say.missing_std(&found[1])),
    (r"error: (?:use of undeclared identifier |no template named |unknown type name )?'(cin|cout|endl|vector|pair|queue|stack)'(?: was not declared| does not name|$)", |say, found| say.missing_std(&found[1])),
    (r"error: '(.+?)' (?:was not declared|undeclared|has not been declared|does not name a type|is not a member of 'std')", |say, found| say.undeclared_name(&found[1])),
    (r"error: (?:use of undeclared identifier|unknown type name|no template named|implicit declaration of function|call to undeclared \w* ?function) '(.+?)'", |say, found| say.undeclared_name(&found[1])),
    (r"error: no \w+ named '(.+?)' in namespace", |say, found| say.undeclared_name(&found[1])),
    (r"error: .*no member named '(.+?)'", |say, found| say.missing_member(&found[1])),
    (r"error: reference to '(.+?)' is ambiguous", |say, found| say.name_clash(&found[1])),
    (r"error: '(?:.*? )?(\w+)[^ ]*' redeclared as different kind|error: redefinition of '(\w+)' as different kind", |say, found| say.name_clash(found.get(1).or(found.get(2)).map_or("", |name| name.as_str()))),
    (r"error: (redefinition|redeclaration|conflicting declaration)", |say, _| say.declared_twice()),
    (r"error: (too (few|many) arguments|no matching (member )?function for call)", |say, _| say.wrong_arguments()),
    (r"error: (lvalue required as left|expression is not assignable)", |say, _| say.assignment_for_comparison()),
    (r"error: (assignment of read-only|cannot assign to variable .* const)", |say, _| say.assigned_constant()),
    (r"error: (array bound is not an integer constant|variably modified|size of array .* not an integral constant|variable length array declaration not allowed)", |say, _| say.size_not_constant()),
    (r"error: (invalid (conversion|operands|types)|cannot (convert|initialize)|no match for 'operator|no viable|incompatible|subscripted value)", |say, _| say.wrong_type()),
    (r"error: expected ", |say, _| say.bad_syntax()),
];

#[rustfmt::skip]
const CRASHES: &[Rule] = &[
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
