//! What compilers' errors mean. In each table the first row that matches is taken.
//!
//! A row sees one error, with the code that it quotes and its notes.

use super::Rule;

#[rustfmt::skip]
pub const PYTHON: &[Rule] = &[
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

/// C and C++: GCC's wording, and then Clang's.
#[rustfmt::skip]
pub const NATIVE: &[Rule] = &[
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
pub const JAVA: &[Rule] = &[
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
pub const JAVASCRIPT: &[Rule] = &[
    (r"^SyntaxError: Unexpected end of input", |say, _| say.unpaired_bracket()),
    (r"^SyntaxError: Identifier .* already been declared", |say, _| say.declared_twice()),
    (r"^SyntaxError: Invalid left-hand side in assignment", |say, _| say.assignment_for_comparison()),
    (r"^SyntaxError: Illegal (return|break|continue)", |say, found| say.misplaced(&found[1])),
    (r"^SyntaxError: Cannot use import statement", |say, _| say.import_in_script()),
    (r"^SyntaxError", |say, _| say.bad_syntax()),
];

/// Few, because this compiler explains itself well.
#[rustfmt::skip]
pub const RUST: &[Rule] = &[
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
