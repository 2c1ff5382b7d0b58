//! The messages are the tools' own, shortened. `@` stands for the source's name.

use super::Language::{C, Cpp, Java, JavaScript, Python, Rust};
use super::*;

const NAME: &str = "내 풀이/a (1)+.x";

fn source(language: Language, text: &str) -> Source {
    Source::new(NAME, text, language)
}

fn crash(language: Language, errors: &str) -> Diagnosis {
    let source = source(language, &"x\n".repeat(20));
    of_crash(Some(&source), Exit::Code(1), &errors.replace('@', NAME), Locale::English)
}

fn compile(language: Language, text: &str, message: &str) -> Diagnosis {
    of_compile_error(&source(language, text), &message.replace('@', NAME), Locale::English)
}

impl Diagnosis {
    #[track_caller]
    fn says(&self, phrase: &str, lines: &[usize]) -> &Self {
        assert!(self.meaning.concat().contains(phrase) && self.lines == lines, "{self:#?}");
        self
    }

    #[track_caller]
    fn is_named(&self, name: &str) {
        assert!(self.name.as_deref() == Some(name) && self.excerpt.concat().contains(name));
    }
}

#[test]
fn every_pattern_compiles() {
    let mut tables = vec![crashes::UNTRACED];
    let mut patterns = vec![compiler::NAME, compiler::UNDEFINED, compiler::NOTICED_LATE];
    for language in Language::ALL {
        let errors = &language.description().errors;
        for layout in errors.crashes {
            tables.push(layout.rules);
            patterns.extend([layout.error, layout.frame]);
        }
        tables.push(errors.compiler.rules);
        patterns.extend([errors.compiler.start, errors.compiler.end]);
    }
    for pattern in patterns.into_iter().chain(tables.concat().iter().map(|rule| rule.0)) {
        assert!(!regex(pattern).is_match("") || pattern == r"\z", "{pattern}");
    }
}

const PYTHON_THREAD: &str = r#"Exception in thread Thread-1 (m):
Traceback (most recent call last):
  File "/usr/lib/python3.11/threading.py", line 9, in run
    self._target(*self._args, **self._kwargs)
  File "@", line 7, in main
    side = read()
  File "@", line 3, in read
    return int(input())
           ^^^^^^^^^^^^
ValueError: invalid literal for int() with base 10: '1 0 1'
"#;

#[test]
fn python_gives_the_innermost_own_line_first() {
    for errors in [PYTHON_THREAD.to_owned(), PYTHON_THREAD.replace('\n', "\r\n")] {
        crash(Python, &errors).says("Split the line", &[3, 7]).is_named("ValueError");
    }
}

#[test]
fn library_frames_are_left_out_whatever_the_source_is_called() {
    let namesake = Source { name: "threading.py".to_owned(), ..source(Python, &"x\n".repeat(20)) };
    let errors = PYTHON_THREAD.replace('@', "threading.py");
    for (source, lines) in [(Some(&namesake), &[3, 7][..]), (None, &[])] {
        let found = of_crash(source, Exit::Code(0), &errors, Locale::English);
        assert_eq!(found.says("Split the line", lines).excerpt.len(), 6);
    }
}

#[test]
fn a_printed_exception_is_not_an_uncaught_one() {
    let java = "java.lang.ArithmeticException: / by zero\n\tat Main.main(Main.java:5)\n";
    assert!(has_uncaught_exception(PYTHON_THREAD));
    assert!(has_uncaught_exception(&format!("Exception in thread \"Thread-0\" {java}")));
    assert!(has_uncaught_exception("\nthread '<unnamed>' (1341) panicked at a.rs:3:35:\n"));
    assert!(!has_uncaught_exception(PYTHON_THREAD.split_once('\n').unwrap().1));
    assert!(!has_uncaught_exception(java));
}

#[test]
fn repeated_frames_are_folded() {
    let errors = format!(
        "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: \
         Index 30 out of bounds for length 30\n\tat Main.f(@:5)\n{}\tat Main.main(@:99)\n",
        "\tat Main.f(@:6)\n".repeat(30)
    );
    let found = crash(Java, &errors);
    found.says("index 30 of an array with 30", &[5, 6]).is_named("ArrayIndexOutOfBoundsException");
    assert_eq!(found.excerpt.len(), 5);
}

#[test]
fn a_stack_overflow_is_blamed_on_the_call_that_repeats() {
    let start = "==1==ERROR: AddressSanitizer: stack-overflow on address 0x7ffc5dcc0ff8\n    \
                 #0 0x55f7b48e11f1 in f @:5\n";
    let frames: String = (1..99).map(|at| format!("    #{at} 0x55f7b48e11f5 in f @:7\n")).collect();
    crash(C, &(start.to_owned() + &frames)).says("never ends", &[7, 5]).is_named("stack-overflow");
    crash(C, start).says("too large", &[5]);
    crash(C, &format!("{start}    #1 0x55f7b48e11f5 in f @:1\n...\n")).says("too large", &[5]);
}

#[test]
fn each_runtime_is_read() {
    let node =
        "@:2\na[1][0];\n    ^\n\nTypeError: Cannot read properties of undefined (reading '0')
    at Object.<anonymous> (@:2:5)\n    at Module._compile (node:internal/modules/cjs/loader:15:14)";
    crash(JavaScript, node).says("`undefined`", &[2]).is_named("TypeError");
    let java = "Exception in thread \"main\" java.lang.ExceptionInInitializerError
Caused by: java.lang.NegativeArraySizeException: -1\n\tat Main.<clinit>(@:2)";
    crash(Java, java).says("negative", &[2]).is_named("NegativeArraySizeException");
    let rust = "\nthread 'main' (1341) panicked at @:3:35:
index out of bounds: the len is 1 but the index is 4";
    crash(Rust, rust).says("index 4 where the length is 1", &[3]).is_named("panic");
    let bounds = "@:5:6: runtime error: index 10 out of bounds for type 'int [10][3]'";
    crash(C, bounds).says("index 10 of an array with 10 slots", &[5]);
    let heap = "==2==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x602000000018
    #0 0x56550630a2cd in main @:5\n\nallocated by thread T0 here:\n    #1 0x56550630a254 in main @:4";
    crash(C, heap).says("outside an array", &[5]).is_named("heap-buffer-overflow");
}

#[test]
fn an_end_without_a_message_is_put_into_words() {
    for (exit, phrase) in [
        (Exit::Signal(11), "not its own"),
        (Exit::Code(0xC000_0005_u32.cast_signed()), "not its own"),
        (Exit::Code(0xC000_00FD_u32.cast_signed()), "recursion"),
        (Exit::Code(0xC000_0094_u32.cast_signed()), "by zero"),
        (Exit::Code(1), "must be 0"),
    ] {
        of_crash(None, exit, "", Locale::English).says(phrase, &[]);
    }
    assert!(of_crash(None, Exit::Code(139), "", Locale::English).meaning.is_empty());
    let ends = |text| of_crash(Some(&source(C, text)), Exit::Code(1), "", Locale::English);
    ends("int f() { return 1; }\nint main() {\n  return 1;\n}").says("must be 0", &[3]);
    ends("\nvoid main() {}").says("`int main`", &[2]);
}

#[test]
fn each_compiler_is_read() {
    let text = "int a = 1\n\nint b;\n";
    let gcc = "@: In function ‘main’:\n@:3:1: error: expected ‘,’ or ‘;’ before ‘int’";
    compile(C, text, gcc).says("`;`", &[1, 3]);
    compile(C, text, "@:1:10: error: expected ';' at end of declaration").says("`;`", &[1]);
    compile(Cpp, text, "@:3:5: error: use of undeclared identifier 'cout'").says("std::", &[3]);
    compile(Cpp, text, "(.text+0xa): undefined reference to `b(int)'").says("never defined", &[3]);
    let template = "In file included from /usr/include/c++/12/vector:60,\n   from @:1:
@:3:45:   required from here
/usr/include/c++/12/bits/stl_algobase.h:1325:29: error: no match for ‘operator<’";
    compile(Cpp, text, template).says("type", &[3]);
    let javac = "@:1: error: package org.foo does not exist\nimport org.foo.Bar;\n1 error";
    compile(Java, text, javac).says("one file and the standard library", &[1]);
    let python = "Sorry: IndentationError: unexpected indent (@, line 3)";
    compile(Python, text, python).says("indentation", &[3]).is_named("IndentationError");
    let node = "@:4\n\n\n\nSyntaxError: Unexpected end of input\n    at wrapSafe (node:internal)";
    compile(JavaScript, text, node).says("brace", &[3]).is_named("SyntaxError");
    let rustc = "error[E0425]: cannot find value `c` in this scope\n --> @:3:5";
    compile(Rust, text, rustc).says("`c` is not declared", &[3]).is_named("E0425");
}

#[test]
fn all_of_a_dialect_is_named_unless_it_is_guarded() {
    let text = "#include \"stdafx.h\"\n#ifdef _WIN32\n#include <conio.h>\n#endif
#define __int64 long\nvoid main() { // gets_s\n__int64 a; scanf_s(\"fopen_s\");\n}";
    let found = compile(Cpp, text, "@:1:10: fatal error: stdafx.h: No such file or directory");
    found.says("`stdafx.h`", &[1, 6, 7]).says("`int main`", &[1, 6, 7]).says("`scanf`", &[1, 6, 7]);
    assert_eq!(found.meaning.len(), 3);
}

#[test]
fn a_pasted_character_is_named_unless_it_is_in_a_string() {
    let message = "@:1:8: error: expected expression";
    compile(C, "\u{a0}int a;", message).says("U+00A0", &[1]);
    compile(C, "int a；", message).says("only looks like `;`", &[1]);
    compile(C, "puts(\"；\") // “", message).says("grammar", &[1]);
}
