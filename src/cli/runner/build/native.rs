//! C, C++ and Rust, which compile to a program of their own.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::{fs, io};

use super::{Build, CommandLine, checked_command, command_line, tool, words};
use crate::cli::runner::platform::STACK;
use crate::cli::runner::{End, Language, Problem};
use crate::teach::judge::Source;

/// The contest site defines these two names, and programs test them before opening a file.
const SITE_OPTIONS: &str = "-O2 -w -DONLINE_JUDGE -DBOJ";

/// The C++ standards that the site offers besides C++17, in the order that we try them.
const OTHER_STANDARDS: [u8; 2] = [20, 14];

/// They catch faults of memory and a missing `return`. Unoptimised code keeps its lines and calls.
const SANITIZERS: &str =
    "-O0 -g -fsanitize=address,bounds,return -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";

/// The environment of a checked run. Leaks and a `delete` of the wrong kind harm no answer.
pub const REPORT_OPTIONS: [(&str, &str); 3] = [
    (
        "ASAN_OPTIONS",
        "handle_abort=1:handle_sigill=1:detect_leaks=0:alloc_dealloc_mismatch=0:\
         new_delete_type_mismatch=0:detect_stack_use_after_return=0:print_legend=0",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
    ("RUST_BACKTRACE", "1"),
];

const TRIVIAL_C: &str = "#include <stdio.h>\nint main(void) { return 0; }\n";
const TRIVIAL_CPP: &str = "#include <cstdio>\nint main() { return 0; }\n";

pub fn build_c(source: &Source, folder: &Path) -> Result<Build, Problem> {
    let is_cpp = source.language == Language::Cpp;
    let (file, usual, trivial) = match is_cpp {
        true => ("main.cpp", "-std=gnu++17", TRIVIAL_CPP),
        false => ("main.c", "-std=gnu11", TRIVIAL_C),
    };
    // For compilers that lack this header of GCC's, such as Apple's.
    fs::create_dir_all(folder.join("fallback/bits"))?;
    let header = include_str!("../../../teach/judge/stdc++.h");
    fs::write(folder.join("fallback/bits/stdc++.h"), header)?;

    let copy = folder.join(file);
    tool::first_working(&compilers(is_cpp, file), |compiler| {
        fs::write(&copy, &source.text)?;
        let with = |standard: &str| [compiler.clone(), words(standard)].concat();
        let problem = match compile(with(usual), &copy, source) {
            Err(problem @ Problem::DoesNotCompile { .. }) => problem,
            built => return built,
        };
        for year in OTHER_STANDARDS.into_iter().filter(|_| is_cpp) {
            if let Ok(build) = compile(with(&format!("-std=gnu++{year}")), &copy, source) {
                return Ok(Build { standard: Some(year), ..build });
            }
        }
        Err(tool::blame(problem, &with(usual), &copy, trivial))
    })
}

/// Each way to compile `file` that may work on this system.
fn compilers(is_cpp: bool, file: &str) -> Vec<CommandLine> {
    let [gcc, clang, other] =
        if is_cpp { ["g++", "clang++", "c++"] } else { ["gcc", "clang", "cc"] };
    // Windows fixes the stack's size in the program, and macOS lets it pass 64 MB only in that way.
    let link = match std::env::consts::OS {
        "windows" => format!("-lm -Wl,--stack,{STACK}"),
        "macos" => format!("-lm -Wl,-stack_size,{STACK:#x}"),
        _ => "-lm".to_owned(),
    };
    let line = |compiler: &str, link: &str| {
        words(&format!("{compiler} {SITE_OPTIONS} -idirafter fallback {file} {link}"))
    };
    let mut lines = vec![line(gcc, &link), line(clang, &link), line(other, &link)];
    if cfg!(windows) {
        // A clang that uses Microsoft's linker.
        lines.push(line(clang, &format!("-Wl,/STACK:{STACK}")));
    }
    lines
}

pub fn build_rust(source: &Source, folder: &Path) -> Result<Build, Problem> {
    let (rustc, copy) =
        (words("rustc -O --edition 2021 -A warnings main.rs"), folder.join("main.rs"));
    fs::write(&copy, &source.text)?;
    compile(rustc.clone(), &copy, source)
        .map_err(|problem| tool::blame(problem, &rustc, &copy, "fn main() {}"))
}

fn compile(compiler: CommandLine, copy: &Path, source: &Source) -> Result<Build, Problem> {
    let program = format!("main{EXE_SUFFIX}");
    tool::compile(&[compiler.clone(), command_line([&"-o", &program])].concat(), copy, source)?;
    Ok(Build {
        command: command_line([&copy.with_file_name(program)]),
        language: Some(source.language),
        copy: Some(copy.to_owned()),
        standard: None,
        tool: compiler,
    })
}

/// `None` if the compiler has no sanitizers, or if they cannot start, as under `ulimit -v`.
pub fn with_sanitizers(build: &Build, copy: &Path) -> io::Result<Option<CommandLine>> {
    let folder = copy.parent().unwrap_or(copy);
    let trial = tempfile::tempdir_in(folder)?;
    let trivial = trial.path().join(copy.file_name().unwrap_or_default());
    fs::write(&trivial, TRIVIAL_C)?;
    let Some(program) = rebuild(build, &trivial, SANITIZERS)? else { return Ok(None) };
    match Problem::ignore(tool::run(&mut checked_command(&program), folder, Language::C))? {
        Some(run) if run.end == End::Normal => rebuild(build, copy, SANITIZERS),
        _ => Ok(None),
    }
}

pub fn with_debug_info(build: &Build, copy: &Path) -> io::Result<Option<CommandLine>> {
    rebuild(build, copy, "-g")
}

/// Compiles `copy` as `build` was compiled, but with more `options`.
fn rebuild(build: &Build, copy: &Path, options: &str) -> io::Result<Option<CommandLine>> {
    let (folder, program) = (copy.parent().unwrap_or(copy), format!("checked{EXE_SUFFIX}"));
    let compiler = [build.tool.clone(), words(&format!("{options} -o {program}"))].concat();
    let built = Problem::ignore(tool::must_succeed(&compiler, folder, Language::C))?;
    Ok(built.map(|()| command_line([&folder.join(program)])))
}
