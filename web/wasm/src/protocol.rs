//! What the judge asks of the page's runners, and what they reply.

use bishops::teach::judge::Caveat;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct BuildOrder {
    /// The usual ending of its files, such as `py`.
    pub language: String,
    pub source: String,
    pub mode: BuildMode,
    /// The number of the learner's own program, unless this is it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub like: Option<u32>,
}

/// The judge's `BuildMode`, without its program.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum BuildMode {
    Contest,
    Like,
    Quick,
    Checked,
}

#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum BuildReply {
    Built {
        /// Programs are numbered from 0 in the order of their builds.
        program: u32,
        /// The C++ standard that built it, if C++17 did not.
        #[tsify(optional)]
        standard: Option<u8>,
        seconds: f64,
    },
    Rejected {
        message: String,
    },
    NotOffered,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Job {
    /// Standard input.
    pub input: String,
    /// The time limit.
    pub seconds: f64,
    /// Relative paths at which the program finds its input too.
    pub files: Vec<String>,
    /// In bytes.
    pub memory_limit: u64,
    /// In bytes.
    pub output_limit: u64,
}

#[derive(Deserialize, Tsify)]
pub struct Run {
    pub end: End,
    /// The exit code or the signal.
    #[serde(default)]
    pub code: i32,
    pub output: String,
    pub errors: String,
    pub seconds: f64,
    /// The name and the text of each file that the program wrote.
    #[serde(default)]
    pub written: Vec<(String, String)>,
    #[tsify(optional)]
    pub caveat: Option<Caveat>,
}

/// A trap in wasm is reported as the signal that Linux would send.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum End {
    Exit,
    Signal,
    OutOfTime,
    OutOfMemory,
    Flooded,
}
