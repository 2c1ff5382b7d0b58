//! What in a source works on the learner's computer, and not at the contest.

use super::{Rule, Source, explain};
use crate::locale::Locale;

pub struct Snag {
    pub line: usize,
    pub advice: String,
}

const VISUAL_STUDIO: &[Rule] = &[(r"\b(scanf)_s\b", |say, found| say.secure_function(&found[1]))];

pub fn find(source: &Source, _error_line: Option<usize>, locale: Locale) -> Vec<Snag> {
    let snag = |(text, line)| Some(Snag { line, advice: explain(VISUAL_STUDIO, text, locale)? });
    source.text.lines().zip(1..).filter_map(snag).take(1).collect()
}
