//! One file that a student handed in, with its result.

use std::panic::catch_unwind;
use std::sync::{Arc, OnceLock};

use super::likeness::{self, fingerprint};
use crate::locale::Locale;
use crate::teach::document::printable;
use crate::teach::judge::{Problem, Report, Source, Summary, Trial};
use crate::teach::syntax::Parser;

#[derive(Default)]
pub struct Submission {
    /// As the teacher would type it, with a zip as a folder.
    pub path: String,
    /// Its name within the student's work.
    pub file: String,
    /// `None` if there is nothing to run, or if it is a command.
    pub source: Option<Source>,
    /// The command sets it by judging. Identical programs share one.
    pub result: Arc<OnceLock<Result<Report, Problem>>>,
    /// All that the workbook and the feedback know of the result. `Class::summarize` sets it.
    pub summary: Arc<Summary>,
    /// Whether it has no result yet. `Class::summarize` sets this too.
    pub is_waiting: bool,
    shape: OnceLock<Option<String>>,
}

impl Submission {
    pub fn new(path: String, file: String, source: Result<Source, Problem>) -> Self {
        let (source, result) = match source {
            Ok(source) => (Some(source), OnceLock::new()),
            Err(problem) => (None, OnceLock::from(Err(problem))),
        };
        Self { path, file, source, result: Arc::new(result), ..Self::default() }
    }

    pub fn of_command(command: String) -> Self {
        Self { file: command.clone(), path: command, ..Self::default() }
    }

    /// It is the same for programs that must get the same result.
    pub fn key(&self) -> Option<String> {
        let Source { name, text, is_guessed, .. } = self.source.as_ref()?;
        Some(fingerprint([name.as_str(), text, if *is_guessed { "guessed" } else { "" }]))
    }

    /// It is the same for programs that differ only in names, comments and layout. `None` until
    /// `compare` has been called.
    pub(super) fn shape(&self) -> Option<&str> {
        self.shape.get()?.as_deref()
    }

    /// Reads its code, so that it can be compared with others.
    pub fn compare(&self, parser: Parser) {
        self.shape.get_or_init(|| {
            let source = self.source.as_ref()?;
            catch_unwind(|| likeness::shape(source, parser))
                .unwrap_or_else(|_| likeness::by_lines(source))
        });
    }

    /// Compares it with others only by its exact lines, since reading its code has panicked.
    pub fn compare_by_lines(&self) {
        self.shape.get_or_init(|| likeness::by_lines(self.source.as_ref()?));
    }

    pub fn report(&self) -> Option<&Report> {
        self.result.get()?.as_ref().ok()
    }

    pub fn problem(&self) -> Option<&Problem> {
        self.result.get()?.as_ref().err()
    }

    pub fn why_not_judged(&self, locale: Locale) -> Option<String> {
        Some(self.problem()?.message(&printable(&self.file), locale))
    }

    /// The verdict in words, or "not judged".
    pub fn verdict(&self, locale: Locale) -> String {
        self.report().map_or(locale.not_judged(), |report| report.finding.verdict().words(locale))
    }

    /// Why it fails, or why it was not judged.
    pub fn cause(&self, locale: Locale) -> Option<String> {
        self.why_not_judged(locale).or_else(|| self.report()?.cause(locale))
    }

    /// The run that shows the fault.
    pub fn failure(&self) -> Option<&Trial> {
        self.report()?.finding.failure()
    }

    pub fn finished_failure(&self) -> Option<&Trial> {
        self.report()?.finding.finished_failure()
    }

    /// The answer that it printed on the board where it failed.
    pub fn printed_number(&self) -> Option<i64> {
        self.finished_failure()?.printed
    }

    pub(super) fn summary_of_result(&self, locale: Locale) -> Option<Summary> {
        Some(match self.result.get()? {
            Ok(report) => Summary::of(report, locale),
            Err(problem) => Summary {
                verdict: locale.not_judged(),
                cause: self.why_not_judged(locale)?,
                is_our_fault: matches!(
                    problem,
                    Problem::MissingTool { .. }
                        | Problem::BrokenTool { .. }
                        | Problem::Io(_)
                        | Problem::OurFault
                ),
                ..Summary::default()
            },
        })
    }
}
