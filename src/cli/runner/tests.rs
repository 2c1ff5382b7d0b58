//! The runs that only gather evidence, on real programs. `tests/command/` has the plain ones.
#![cfg(target_os = "linux")]

use std::time::Duration;

use pollster::block_on;

use super::{End, Obstacle, Options, Problem, Program, Run};
use crate::Board;
use crate::teach::judge::{Language, Runner, Source};

const TIME: Duration = Duration::from_secs(10);
const OPTIONS: Options = Options { time: None, memory: None, input_file: None, python: None };

fn board() -> Board {
    "1\n1\n".parse().unwrap()
}

fn with_program(name: &str, text: &str, test: impl FnOnce(&Program)) {
    let language = Language::of_file(name.as_ref()).unwrap();
    let source = Source { name: name.to_owned(), text: text.to_owned(), language };
    match Program::of_source(source, &OPTIONS) {
        Ok(program) => test(&program),
        Err(Problem::CannotJudge(Obstacle::Missing { tool, .. })) => {
            assert!(std::env::var_os("BISHOPS_SKIP_NOTHING").is_none(), "{tool} is not installed");
            eprintln!("skipped {name}: {tool} is not installed");
        }
        Err(_) => panic!("{name} was not built"),
    }
}

fn checked(program: &Program) -> Run {
    block_on(program.run_checked(&board(), TIME)).unwrap().unwrap()
}

#[test]
fn a_checked_run_names_the_fault_and_its_line() {
    let programs = [
        ("a.c", "int a[10], n = 10;\nint main() { return a[n]; }", "index 10 out of bounds"),
        ("b.c", "\nint go(int n) { return go(n + 1); }\nint main() { go(0); }", "stack-overflow"),
        ("c.cpp", "#include <vector>\nint main() { std::vector<int> v; v[0] = 1; }", "Assertion"),
        (
            "d.java",
            "class D { public static void main(String[] a) {\nmain(a); } }",
            "StackOverflowError",
        ),
        ("g.cpp", "\nint go() {}\nint main() { go(); }", "without returning a value"),
        ("e.js", "\nconst go = () => 1 + go();\ngo();", "Maximum call stack"),
        ("f.rs", "fn main() {\nvec![0; 0].remove(0); }", "stack backtrace"),
    ];
    for (name, text, fault) in programs {
        with_program(name, text, |program| {
            let Run { end, errors, .. } = checked(program);
            assert!(matches!(end, End::Crashed(_)), "{name}: {end:?}");
            assert!(errors.contains(fault) && errors.contains(&format!("{name}:2")), "{errors}");
        });
    }
}

#[test]
fn a_checked_run_lets_harmless_faults_pass() {
    let text = "int big = 2147483647; int main() { new int; delete new int[2]; big++; }";
    with_program("a.cpp", text, |program| assert_eq!(checked(program).end, End::Normal));
}

#[test]
fn a_file_can_be_supplied_and_written_files_are_read() {
    let copies = "open('output.txt', 'w').write(open('a/input').read())";
    with_program("a.py", copies, |program| {
        let with = |file, source| block_on(program.run_with_file(&board(), TIME, file, source));
        let written = with("a/input", None).unwrap().unwrap().written;
        assert_eq!(written, [("output.txt".to_owned(), "1\n1\n".to_owned())]);
        let replaced = with("../in", Some("print(len(open('../in').read()))")).unwrap().unwrap();
        assert_eq!((&*replaced.output, replaced.written.len()), ("4\n", 0));
        let too_long = "long".repeat(100);
        for file in ["/input.txt", "", "..", "a\0b", &too_long] {
            assert!(with(file, None).unwrap().is_none(), "{file}");
        }
        assert!(with("in", Some("print(")).unwrap().is_none());
    });
}

#[test]
fn a_command_can_be_given_a_file_but_no_other_source() {
    let program = Program::of_command(&["cat".into(), "board.in".into()], &OPTIONS).unwrap();
    let with = |source| block_on(program.run_with_file(&board(), TIME, "board.in", source));
    assert_eq!(with(None).unwrap().unwrap().output, "1\n1\n");
    assert!(with(Some("")).unwrap().is_none());
    assert!(block_on(program.run_python("", "", TIME)).unwrap().is_none());
}

#[test]
fn our_script_runs_in_the_programs_python() {
    with_program("a.py", "", |program| {
        let run = block_on(program.run_python("print(input()[::-1])", "숍비", TIME));
        assert_eq!(run.unwrap().unwrap().output, "비숍\n");
    });
}

#[test]
fn another_standard_is_noted_only_when_it_is_needed() {
    for (line, standard) in [
        ("", None),
        ("void f() throw(int);", Some(14)),
        ("template <class T> concept Any = true;", Some(20)),
    ] {
        let text = format!("{line} int main() {{}}");
        with_program("a.cpp", &text, |program| assert_eq!(program.standard(), standard));
    }
}
