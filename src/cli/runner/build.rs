//! From a source file to a command, for each language that the judge knows.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, io};

use super::{End, Language, Limits, Run, java, process, source};
use crate::cli::runner::platform::STACK;
use crate::count::MEGABYTE;

/// Why there is nothing to run.
pub enum Problem {
    /// The compiler said this.
    DoesNotCompile(String),
    /// None of these programs is installed.
    Missing(String),
    UnknownLanguage,
    Io(io::Error),
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Builds one source text in a scratch folder.
pub struct Builder<'a> {
    pub folder: &'a Path,
    pub source: &'a str,
    /// What the source's file is called in `folder`, once it is written.
    pub file: String,
}

/// What our substitute for `bits/stdc++.h` includes.
const HEADERS: &str = "algorithm array bitset cassert cctype climits cmath cstdint cstdio cstdlib cstring deque \
    functional iomanip iostream list map numeric queue set sstream stack string tuple unordered_map \
    unordered_set utility vector";

/// A program and its arguments.
type CommandLine = Vec<OsString>;

fn command_line<const N: usize>(words: [&dyn AsRef<OsStr>; N]) -> CommandLine {
    words.iter().map(|word| word.as_ref().to_owned()).collect()
}

impl Builder<'_> {
    pub fn native(&mut self, language: Language) -> Result<CommandLine, Problem> {
        let program = format!("main{}", env::consts::EXE_SUFFIX);
        // On Windows the stack's size is fixed in the program.
        let stack = if cfg!(windows) { format!(" -Wl,--stack,{STACK}") } else { String::new() };
        // The contest site defines these, and programs test them before opening a file.
        let site_options = format!("-O2 -w -DONLINE_JUDGE -DBOJ{stack} -o {program}");
        match language {
            Language::Rust => {
                let options = format!("-O --edition 2021 -A warnings main.rs -o {program}");
                self.compile("main.rs", &["rustc"], &options)?;
            }
            Language::C => {
                let options = format!("{site_options} -std=gnu11 main.c -lm");
                self.compile("main.c", &["gcc", "clang", "cc"], &options)?;
            }
            _ => {
                // For compilers that lack this header of GCC's, such as Apple's.
                fs::create_dir_all(self.folder.join("fallback/bits"))?;
                let includes =
                    HEADERS.split_whitespace().flat_map(|header| ["#include <", header, ">\n"]);
                fs::write(
                    self.folder.join("fallback/bits/stdc++.h"),
                    includes.collect::<String>(),
                )?;
                let mut compile = |standard: &str| {
                    let options = format!("{site_options} {standard} -idirafter fallback main.cpp");
                    self.compile("main.cpp", &["g++", "clang++", "c++"], &options)
                };
                compile("-std=gnu++17")
                    .or_else(|first| compile("-std=gnu++20").map_err(|_| first))?;
            }
        }
        Ok(command_line([&self.folder.join(program)]))
    }

    pub fn java(&mut self, limits: Limits) -> Result<CommandLine, Problem> {
        let names = java::names(self.source);
        self.compile(
            &names.file,
            &["javac"],
            &format!("-encoding UTF-8 -nowarn -d classes {}", names.file),
        )?;
        // A small young generation keeps garbage from counting against the memory limit. The heap
        // is larger than the limit, so that a program which needs too much is seen to exceed it.
        let megabytes = (limits.memory / MEGABYTE).clamp(16, 4096);
        let (young, heap) = (format!("-Xmn{}m", megabytes / 4), format!("-Xmx{}m", 2 * megabytes));
        let classes = self.folder.join("classes");
        Ok(command_line([
            &"java",
            &"-XX:+UseSerialGC",
            &"-XX:-UsePerfData",
            &"-Xss64m",
            &young,
            &heap,
            &"-cp",
            &classes,
            &names.main,
        ]))
    }

    pub fn javascript(&mut self, is_module: bool) -> Result<CommandLine, Problem> {
        let file = if is_module { "main.mjs" } else { "main.js" };
        self.compile(file, &["node"], &format!("--check {file}"))?;
        Ok(command_line([&"node", &file]))
    }

    /// With the user's `interpreter`, or else the first that works.
    pub fn python(
        &mut self,
        interpreter: Option<&CommandLine>,
    ) -> Result<(CommandLine, Language), Problem> {
        const IDENTIFY: &str = "import sys; print(sys.implementation.name); print(sys.executable)";
        let usual = ["python3", "python", "py"].map(|name| command_line([&name]));
        let candidates = interpreter.map_or(&usual[..], std::slice::from_ref);
        for candidate in candidates {
            // Run in the user's folder, because a version manager such as pyenv chooses by folder.
            let answer = self.run_tool(
                &[candidate.clone(), command_line([&"-c", &IDENTIFY])].concat(),
                Path::new("."),
            )?;
            let Some(Run { end: End::Normal, output, .. }) = answer else { continue };
            let [kind, executable] = output.lines().collect::<Vec<_>>()[..] else { continue };
            // Calling the interpreter directly skips the manager's script, most of a run's time.
            let python = interpreter.cloned().unwrap_or_else(|| command_line([&executable]));

            self.write("main.py", &source::without_coding_line(self.source))?;
            let check = self.run_tool(
                &[python.clone(), command_line([&"-m", &"py_compile", &"main.py"])].concat(),
                self.folder,
            )?;
            check.map_or(Ok(()), check_compiled)?;
            let language = if kind == "pypy" { Language::PyPy } else { Language::Python };
            return Ok(([python, command_line([&"main.py"])].concat(), language));
        }
        Err(Problem::Missing(candidates[0][0].to_string_lossy().into_owned()))
    }

    fn write(&mut self, file: &str, text: &str) -> io::Result<()> {
        self.file = file.to_owned();
        fs::write(self.folder.join(file), text)
    }

    /// Writes the source as `file`, and runs the first of `compilers` that is installed.
    fn compile(&mut self, file: &str, compilers: &[&str], arguments: &str) -> Result<(), Problem> {
        self.write(file, self.source)?;
        for compiler in compilers {
            let command: CommandLine =
                [*compiler].into_iter().chain(arguments.split(' ')).map(OsString::from).collect();
            // macOS has a stand-in for `javac` that only says this.
            let is_real = |run: &Run| !run.errors.contains("Unable to locate a Java Runtime");
            if let Some(run) = self.run_tool(&command, self.folder)?.filter(is_real) {
                return check_compiled(run);
            }
        }
        Err(Problem::Missing(compilers[0].to_owned()))
    }

    /// Runs a tool in `directory`. Returns `None` if it is not installed.
    fn run_tool(&self, words: &[OsString], directory: &Path) -> io::Result<Option<Run>> {
        const LIMITS: Limits = Limits { time: Duration::from_secs(60), memory: 4096 * MEGABYTE };
        let streams = tempfile::tempdir_in(self.folder)?;
        match process::run(
            command(words).current_dir(directory).env("TMPDIR", streams.path()),
            Stdio::null(),
            streams.path(),
            LIMITS,
        ) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            run => run.map(Some),
        }
    }
}

fn check_compiled(run: Run) -> Result<(), Problem> {
    if run.end == End::Normal {
        Ok(())
    } else {
        Err(Problem::DoesNotCompile(run.errors + &run.output))
    }
}

/// A command that is told to use UTF-8, which Korean names and output need.
pub fn command(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).env("PYTHONUTF8", "1");
    if cfg!(target_os = "linux") {
        command.env("LC_ALL", "C.UTF-8");
    }
    command
}
