//! What the judge found out about a program.

use super::mistakes::{Mistake, NO_COLOUR_SPLIT, Tendency};
use super::runner::End;
use super::session::Trial;
use super::shrink::Counterexample;
use super::slow::ColourTimes;
use crate::locale::Locale;

/// In each case, `extra` is a run that printed more than its answer, beside the graver fault.
pub enum Finding {
    /// With the compiler's message.
    CompileError(String),
    Accepted {
        boards: usize,
        slowest: Trial,
    },
    /// Every answer was right, but it stood among other text.
    ExtraOutput {
        boards: usize,
        trial: Trial,
    },
    /// A wrong answer or a crash.
    Wrong {
        example: Box<Counterexample>,
        cause: Cause,
        extra: Option<Trial>,
    },
    /// Out of time, with the times of growing open boards, and those that show a missing split.
    Slow {
        trial: Trial,
        growth: Vec<Trial>,
        unsplit: Option<ColourTimes>,
        extra: Option<Trial>,
    },
    /// Stopped at a limit, and not looked into further.
    Stopped {
        trial: Trial,
        extra: Option<Trial>,
    },
}

/// Why a program is wrong.
pub enum Cause {
    /// It reads this file, in place of standard input.
    MissingFile(String),
    Mistake(Mistake),
    /// Not known. This much was seen.
    Unknown(Vec<Tendency>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    ExtraOutput,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    CompileError,
}

impl Finding {
    /// The run that shows the fault.
    pub fn failure(&self) -> Option<&Trial> {
        match self {
            Self::CompileError(_) | Self::Accepted { .. } => None,
            Self::Wrong { example, .. } => Some(&example.trial),
            Self::ExtraOutput { trial, .. }
            | Self::Slow { trial, .. }
            | Self::Stopped { trial, .. } => Some(trial),
        }
    }

    pub fn verdict(&self) -> Verdict {
        match (self, self.failure().map(|trial| &trial.run.end)) {
            (Self::CompileError(_), _) => Verdict::CompileError,
            (_, None) => Verdict::Accepted,
            (Self::ExtraOutput { .. }, _) | (_, Some(End::Flooded)) => Verdict::ExtraOutput,
            (_, Some(End::Normal)) => Verdict::WrongAnswer,
            (_, Some(End::Crashed(_))) => Verdict::RuntimeError,
            (_, Some(End::OutOfTime)) => Verdict::TimeLimit,
            (_, Some(End::OutOfMemory)) => Verdict::MemoryLimit,
        }
    }

    pub fn mistake(&self) -> Option<Mistake> {
        match self {
            Self::Wrong { cause: Cause::Mistake(mistake), .. } => Some(*mistake),
            Self::Slow { unsplit: Some(_), .. } => Some(NO_COLOUR_SPLIT),
            _ => None,
        }
    }
}

impl Verdict {
    /// Its name in JSON and CSV.
    pub fn key(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::ExtraOutput => "extra-output",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::RuntimeError => "runtime-error",
            Self::CompileError => "compile-error",
        }
    }

    pub fn words(self, locale: Locale) -> String {
        match self {
            Self::Accepted => locale.accepted(),
            Self::WrongAnswer => locale.wrong_answer(),
            Self::ExtraOutput => locale.extra_output(),
            Self::TimeLimit => locale.time_limit(),
            Self::MemoryLimit => locale.memory_limit(),
            Self::RuntimeError => locale.runtime_error(),
            Self::CompileError => locale.compile_error(),
        }
    }
}
