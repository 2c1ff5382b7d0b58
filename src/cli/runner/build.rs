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

const HEADERS: &str = "algorithm array bitset cassert cctype climits cmath cstdint cstdio cstdlib cstring deque \
    functional iomanip iostream list map numeric queue set sstream stack string tuple unordered_map \
    unordered_set utility vector";

type Words = Vec<OsString>;

fn words<const N: usize>(words: [&dyn AsRef<OsStr>; N]) -> Words {
    words.iter().map(|word| word.as_ref().to_owned()).collect()
}

impl Builder<'_> {
    pub fn native(&mut self, language: Language) -> Result<Words, Problem> {
        let program = format!("main{}", env::consts::EXE_SUFFIX);
        // On Windows the stack's size is fixed in the program.
        let stack = if cfg!(windows) { format!(" -Wl,--stack,{STACK}") } else { String::new() };
        // The contest site defines these, and programs test them before opening a file.
        let like_the_site = format!("-O2 -w -DONLINE_JUDGE -DBOJ{stack} -o {program}");
        match language {
            Language::Rust => {
                let options = format!("-O --edition 2021 -A warnings main.rs -o {program}");
                self.compile("main.rs", &["rustc"], &options)?;
            }
            Language::C => {
                let options = format!("{like_the_site} -std=gnu11 main.c -lm");
                self.compile("main.c", &["gcc", "clang", "cc"], &options)?;
            }
            _ => {
                // For compilers that lack this header of GCC's, such as Apple's.
                fs::create_dir_all(self.folder.join("spare/bits"))?;
                let includes =
                    HEADERS.split_whitespace().flat_map(|header| ["#include <", header, ">\n"]);
                fs::write(self.folder.join("spare/bits/stdc++.h"), includes.collect::<String>())?;
                let mut compile = |standard: &str| {
                    let options = format!("{like_the_site} {standard} -idirafter spare main.cpp");
                    self.compile("main.cpp", &["g++", "clang++", "c++"], &options)
                };
                compile("-std=gnu++17")
                    .or_else(|first| compile("-std=gnu++20").map_err(|_| first))?;
            }
        }
        Ok(words([&self.folder.join(program)]))
    }

    pub fn java(&mut self, limits: Limits) -> Result<Words, Problem> {
        let names = java::names(self.source);
        self.compile(
            &names.file,
            &["javac"],
            &format!("-encoding UTF-8 -nowarn -d classes {}", names.file),
        )?;
        // Garbage must be collected well below the limit, but a real need must be able to pass it.
        let megabytes = (limits.memory / MEGABYTE).clamp(16, 4096);
        let (young, heap) = (format!("-Xmn{}m", megabytes / 4), format!("-Xmx{}m", 2 * megabytes));
        let classes = self.folder.join("classes");
        Ok(words([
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

    pub fn javascript(&mut self, is_module: bool) -> Result<Words, Problem> {
        let file = if is_module { "main.mjs" } else { "main.js" };
        self.compile(file, &["node"], &format!("--check {file}"))?;
        Ok(words([&"node", &file]))
    }

    /// With the user's `interpreter`, or else the first that works.
    pub fn python(&mut self, interpreter: Option<&Words>) -> Result<(Words, Language), Problem> {
        const WHO: &str = "import sys; print(sys.implementation.name); print(sys.executable)";
        let usual = ["python3", "python", "py"].map(|name| words([&name]));
        let candidates = interpreter.map_or(&usual[..], std::slice::from_ref);
        for candidate in candidates {
            // Asked in the user's folder, where a version manager makes its choice.
            let answer =
                self.tool(&[candidate.clone(), words([&"-c", &WHO])].concat(), Path::new("."))?;
            let Some(Run { end: End::Normal, output, .. }) = answer else { continue };
            let [kind, executable] = output.lines().collect::<Vec<_>>()[..] else { continue };
            // Going past such a manager's script saves most of each run's time.
            let python = interpreter.cloned().unwrap_or_else(|| words([&executable]));

            self.write("main.py", &source::without_coding_line(self.source))?;
            let check = self.tool(
                &[python.clone(), words([&"-m", &"py_compile", &"main.py"])].concat(),
                self.folder,
            )?;
            check.map_or(Ok(()), compiled)?;
            let language = if kind == "pypy" { Language::PyPy } else { Language::Python };
            return Ok(([python, words([&"main.py"])].concat(), language));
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
            let command: Words =
                [*compiler].into_iter().chain(arguments.split(' ')).map(OsString::from).collect();
            // macOS has a stand-in for `javac` that only says this.
            let is_real = |run: &Run| !run.errors.contains("Unable to locate a Java Runtime");
            if let Some(run) = self.tool(&command, self.folder)?.filter(is_real) {
                return compiled(run);
            }
        }
        Err(Problem::Missing(compilers[0].to_owned()))
    }

    /// Runs a tool in `place`, unless it is not installed.
    fn tool(&self, words: &[OsString], place: &Path) -> io::Result<Option<Run>> {
        const LIMITS: Limits = Limits { time: Duration::from_secs(60), memory: 4096 * MEGABYTE };
        let streams = tempfile::tempdir_in(self.folder)?;
        match process::run(
            command(words).current_dir(place).env("TMPDIR", streams.path()),
            Stdio::null(),
            streams.path(),
            LIMITS,
        ) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            run => run.map(Some),
        }
    }
}

fn compiled(run: Run) -> Result<(), Problem> {
    if run.end == End::Normal {
        Ok(())
    } else {
        Err(Problem::DoesNotCompile(run.errors + &run.output))
    }
}

/// A command that speaks UTF-8, as Korean names and output need.
pub fn command(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).env("PYTHONUTF8", "1");
    if cfg!(target_os = "linux") {
        command.env("LC_ALL", "C.UTF-8");
    }
    command
}
