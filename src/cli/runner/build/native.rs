//! C, C++ and Rust, which compile to a program of their own.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use super::{Build, CommandLine, command_line, prepare_for_checks, tool, words};
use crate::cli::runner::confinement::Toolchain;
use crate::cli::runner::platform::STACK;
use crate::teach::judge::{BuildError, End, Language, Source};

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

/// The programs that a compiler starts to assemble and to link.
const HELPERS: [&str; 3] = ["cc", "as", "ld"];

/// `rustc` is usually rustup's stand-in for the real one.
static RUST: LazyLock<Toolchain> = LazyLock::new(|| {
    let mut toolchain = Toolchain::of(&["rustc"]);
    toolchain.add_programs(&HELPERS);
    toolchain.locate(|| {
        let sysroot = tool::ask("rustc --print sysroot", Language::Rust);
        Some(Path::new(sysroot.lines().next()?).join("bin/rustc"))
    });
    toolchain
});

pub fn build_c(source: &Source, folder: &Path) -> Result<Build, BuildError> {
    let is_cpp = source.language == Language::Cpp;
    let (usual, trivial) =
        if is_cpp { ("-std=gnu++17", TRIVIAL_CPP) } else { ("-std=gnu11", TRIVIAL_C) };
    tool::first_working(&compilers(is_cpp, &file_name(source)), |compiler| {
        let mut toolchain = Toolchain::of(&compiler[..1]);
        toolchain.add_programs(&HELPERS);
        let with = |standard: &str| [compiler.clone(), words(standard)].concat();
        let error = match compile(with(usual), &toolchain, source, folder) {
            Err(error @ BuildError::Rejected(_)) => error,
            built => return built,
        };
        for year in OTHER_STANDARDS.into_iter().filter(|_| is_cpp) {
            if let Ok(build) =
                compile(with(&format!("-std=gnu++{year}")), &toolchain, source, folder)
            {
                return Ok(Build { standard: Some(year), ..build });
            }
        }
        let copy = folder.join(file_name(source));
        Err(tool::blame(error, &with(usual), &toolchain, &copy, trivial, source))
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

pub fn build_rust(source: &Source, folder: &Path) -> Result<Build, BuildError> {
    let rustc = words("rustc -O --edition 2021 -A warnings main.rs");
    compile(rustc.clone(), &RUST, source, folder).map_err(|error| {
        tool::blame(error, &rustc, &RUST, &folder.join("main.rs"), "fn main() {}", source)
    })
}

fn file_name(source: &Source) -> String {
    format!("main.{}", source.language.ending())
}

pub fn compile(
    compiler: CommandLine,
    toolchain: &Toolchain,
    source: &Source,
    folder: &Path,
) -> Result<Build, BuildError> {
    // For compilers that lack this header of GCC's, such as Apple's.
    fs::create_dir_all(folder.join("fallback/bits"))?;
    let header = include_str!("../../../teach/judge/stdc++.h");
    fs::write(folder.join("fallback/bits/stdc++.h"), header)?;

    let (copy, program) = (folder.join(file_name(source)), format!("main{EXE_SUFFIX}"));
    fs::write(&copy, &source.text)?;
    let time = tool::compile(
        &[compiler.clone(), command_line([&"-o", &program])].concat(),
        toolchain,
        &copy,
        source,
    )?;
    Ok(Build {
        command: command_line([&folder.join(program)]),
        language: Some(source.language),
        copy: Some(copy),
        tool: compiler,
        toolchain: toolchain.clone(),
        time,
        ..Build::default()
    })
}

/// It fails if the compiler has no sanitizers, or if they cannot start, as under `ulimit -v`.
pub fn with_sanitizers(own: &Build, source: &Source, folder: &Path) -> Result<Build, BuildError> {
    let compiler = [own.tool.clone(), words(SANITIZERS)].concat();
    let trivial = Source { text: TRIVIAL_C.to_owned(), ..source.clone() };
    let trial = compile(compiler.clone(), &own.toolchain, &trivial, folder)?;
    let mut trial = tool::confined(&trial.command, &own.toolchain, folder)?;
    prepare_for_checks(&mut trial);
    match tool::run(&mut trial, folder, source.language)?.end {
        End::Normal => compile(compiler, &own.toolchain, source, folder),
        _ => Err(BuildError::NotOffered),
    }
}

pub fn compile_quickly(own: &Build, source: &Source, folder: &Path) -> Result<Build, BuildError> {
    // Clang, which macOS also calls `g++`, stops after 20 errors.
    let is_clang = cfg!(target_os = "macos") || own.tool[0].to_string_lossy().starts_with("clang");
    let errors = if is_clang { "-ferror-limit=0" } else { "-fno-diagnostics-show-caret" };
    let compiler = [own.tool.clone(), words(&format!("-O0 -pipe {errors}"))].concat();
    compile(compiler, &own.toolchain, source, folder)
}

pub fn with_debug_info(own: &Build, source: &Source, folder: &Path) -> Result<Build, BuildError> {
    compile([own.tool.clone(), words("-g")].concat(), &own.toolchain, source, folder)
}
