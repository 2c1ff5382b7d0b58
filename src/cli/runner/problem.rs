//! Why there is nothing to run.

use std::io;

use super::source::LARGEST_MEGABYTES;
use super::{End, Exit, Language, Run};
use crate::cli::terminal::error::Failure;
use crate::locale::Locale;
use crate::teach::judge::Source;

pub enum Problem {
    /// A working compiler rejected the source. This is the learner's verdict; the rest are errors.
    DoesNotCompile {
        source: Source,
        message: String,
    },
    CannotJudge(Obstacle),
    UnknownLanguage,
    Io(io::Error),
}

pub enum Obstacle {
    Missing {
        tool: String,
        language: Language,
    },
    /// The tool crashed, or failed at a job that a working one cannot fail.
    Broken {
        tool: String,
        language: Language,
        run: Box<Run>,
    },
    /// A pipe or a device.
    NotAFile,
    TooLarge,
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<Obstacle> for Problem {
    fn from(obstacle: Obstacle) -> Self {
        Self::CannotJudge(obstacle)
    }
}

impl Problem {
    /// For a build that the judge can do without. Only an error such as Ctrl-C is passed on.
    pub(super) fn ignore<T>(result: Result<T, Self>) -> io::Result<Option<T>> {
        match result {
            Err(Self::Io(error)) => Err(error),
            result => Ok(result.ok()),
        }
    }
}

impl Obstacle {
    /// The error for the program called `name`.
    pub fn failure(&self, name: &str, locale: Locale) -> Failure {
        match self {
            Self::Missing { tool, language } => Failure::new(locale.missing_tool(name, tool))
                .with_help(how_to_install(*language, locale)),
            Self::Broken { tool, language, run } => {
                Failure::new(locale.broken_tool(name, tool, symptom(run, locale)))
                    .with_help(how_to_install(*language, locale))
            }
            Self::NotAFile => Failure::new(locale.not_a_source_file(name)),
            Self::TooLarge => Failure::new(locale.source_too_large(name, LARGEST_MEGABYTES)),
        }
    }
}

/// The start of what a broken tool said, or else how it ended.
fn symptom(run: &Run, locale: Locale) -> String {
    let said = [&run.errors, &run.output].into_iter().flat_map(|text| text.split_whitespace());
    let said: String = said.collect::<Vec<_>>().join(" ").chars().take(400).collect();
    match run.end {
        End::OutOfTime | End::OutOfMemory | End::Flooded => locale.tool_was_stopped(),
        _ if !said.is_empty() => said,
        End::Crashed(Exit::Signal(signal)) => locale.tool_got_signal(signal),
        End::Crashed(Exit::Code(code)) => locale.tool_said_nothing(code),
        End::Normal => locale.tool_said_nothing(0),
    }
}

fn how_to_install(language: Language, locale: Locale) -> String {
    match language {
        Language::C | Language::Cpp => match std::env::consts::OS {
            "windows" => locale.install_gcc_on_windows(),
            "macos" => locale.install_clang_on_macos(),
            _ => locale.install_gcc_on_linux(),
        },
        Language::Java => locale.install_from("JDK", "https://adoptium.net"),
        Language::JavaScript => locale.install_from("Node.js", "https://nodejs.org"),
        Language::Python | Language::PyPy => locale.install_python(),
        Language::Rust => locale.install_from("Rust", "https://rustup.rs"),
    }
}
