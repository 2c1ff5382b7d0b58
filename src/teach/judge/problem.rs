//! Why a program gets no verdict.

use std::io;

use super::run::{End, Exit, Run};
use super::source::LARGEST_MEGABYTES;
use crate::locale::{Locale, Localize};
use crate::teach::languages::Language;

#[derive(derive_more::From)]
pub enum Problem {
    UnknownLanguage,
    /// A pipe or a device.
    NotAFile,
    TooLarge,
    /// A student handed in nothing that we can run, for this reason. It is no error of the run.
    NothingToRun(String),
    MissingTool {
        tool: String,
        language: Language,
    },
    /// The tool crashed, or failed at a job that a working one cannot fail.
    BrokenTool {
        tool: String,
        language: Language,
        run: Box<Run>,
    },
    /// The judge panicked.
    OurFault,
    #[from]
    Io(io::Error),
}

impl Problem {
    /// The error for the program called `name`.
    pub fn message(&self, name: &str, locale: Locale) -> String {
        match self {
            Self::UnknownLanguage => locale.unknown_language(name),
            Self::NotAFile => locale.not_a_source_file(name),
            Self::TooLarge => locale.source_too_large(name, LARGEST_MEGABYTES),
            Self::NothingToRun(why) => why.clone(),
            Self::MissingTool { tool, .. } => locale.missing_tool(name, tool),
            Self::BrokenTool { tool, run, .. } => {
                locale.broken_tool(name, tool, symptom(run, locale))
            }
            Self::OurFault => locale.judge_has_a_bug(name),
            Self::Io(error) if error.kind() == io::ErrorKind::Interrupted => locale.interrupted(),
            Self::Io(error) => locale.cannot_judge(name, error.localize(locale)),
        }
    }
}

/// The start of what a broken tool said, or else how it ended.
fn symptom(run: &Run, locale: Locale) -> String {
    let said = [&run.errors, &run.output].into_iter().flat_map(|text| text.split_whitespace());
    let said: String = said.collect::<Vec<_>>().join(" ").chars().take(400).collect();
    match run.end {
        End::OutOfTime | End::OutOfMemory | End::Flooded | End::OutOfRoom => {
            locale.tool_was_stopped()
        }
        _ if !said.is_empty() => said,
        End::Crashed(Exit::Signal(signal)) => locale.tool_got_signal(signal),
        End::Crashed(Exit::Code(code)) => locale.tool_said_nothing(code),
        End::Normal => locale.tool_said_nothing(0),
    }
}
