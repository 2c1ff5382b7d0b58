//! The whole of judging, for every front end: build, examine, report, and search for the line.

use std::cell::OnceCell;
use std::time::Duration;

use super::diagnosis;
use super::edits::{self, Evidence, LineSearch, SearchResult};
use super::examine::{Examination, examine};
use super::fault::unless_it_panics;
use super::finding::Finding;
use super::problem::Problem;
use super::report::Report;
use super::request::Request;
use super::run::runner::{BuildError, BuildMode, Built, Runner};
use super::run::subject::Subject;
use super::run::trial::Trial;
use super::run::{relative_stdin, streams};
use super::source::Source;
use super::summary::Summary;
use super::tracer::{self, Untraced};
use crate::Board;
use crate::locale::Locale;
use crate::teach::document::Document;
use crate::teach::languages::Language;
use crate::teach::trace::Trace;

/// The search for the line at fault takes seconds, so `before_search` gets the report without it.
pub async fn judge(
    runner: &impl Runner,
    source: Source,
    request: Request<'_>,
    before_search: impl FnOnce(&Report),
) -> Result<Report, Problem> {
    guarded(judge_source(runner, source, request, before_search)).await
}

/// A panic becomes this program's problem. A report is put into words only when it is shown, so
/// that is tried here once.
async fn guarded(
    judging: impl Future<Output = Result<Report, Problem>>,
) -> Result<Report, Problem> {
    let worded = async {
        let report = judging.await?;
        Summary::of(&report, Locale::English);
        Ok(report)
    };
    unless_it_panics(worded).await.unwrap_or(Err(Problem::OurFault))
}

async fn judge_source(
    runner: &impl Runner,
    source: Source,
    request: Request<'_>,
    before_search: impl FnOnce(&Report),
) -> Result<Report, Problem> {
    let (source, built) = build(runner, source).await;
    let Built { program, language, standard, .. } = match built {
        Ok(built) => built,
        Err(BuildError::Rejected(message)) => {
            let (name, limits) = (source.name.clone(), request.limits(Some(source.language)));
            let finding = Finding::CompileError(streams::shortened(message));
            return Ok(Report { name, ..Report::new(Some(source), finding, limits) });
        }
        Err(BuildError::Problem(problem)) => return Err(problem),
        Err(BuildError::NotOffered) => return Err(Problem::UnknownLanguage),
    };
    let source = Source { language, ..source };
    let subject = subject(runner, &program, Some(&source), Some(language), request);
    let (report, evidence) = first_report(&subject, request).await?;
    let mut report = Report { name: source.name.clone(), standard, ..report };
    if report.finding.failure().is_some_and(Trial::prints_no_number) {
        report.silence = diagnosis::silence(runner, &source).await.unwrap_or_default();
    }
    if let Some(evidence) = evidence
        && language.study().is_some()
        && !report.explains_its_output()
    {
        before_search(&report);
        add_search(&subject, &source, evidence, &mut report).await;
    }
    if request.traces_failure {
        let own = if request.traces_own { request.own } else { &[] };
        add_traces(&subject, &source, own, &mut report).await;
    }
    Ok(report)
}

async fn add_search(
    subject: &Subject<'_, impl Runner>,
    source: &Source,
    evidence: Evidence,
    report: &mut Report,
) {
    let failed = || Some(LineSearch::from(SearchResult::OurFault));
    report.search = failed();
    subject.runner.keep_fallback(report);
    let search = async {
        report.search = Some(edits::find_line(subject, source, evidence).await);
        report.show_search(&mut Document::new("", Locale::English));
    };
    if unless_it_panics(search).await.is_none() {
        report.search = failed();
    }
}

async fn add_traces(
    subject: &Subject<'_, impl Runner>,
    source: &Source,
    own: &[Board],
    report: &mut Report,
) {
    let failed = || vec![Err(Untraced::OurFault)];
    report.traces = failed();
    subject.runner.keep_fallback(report);
    let tracing = async {
        report.traces = traces(subject, source, report, own).await;
        report.show_traces(&mut Document::new("", Locale::English));
    };
    if unless_it_panics(tracing).await.is_none() {
        report.traces = failed();
    }
}

/// The report stands without its traces, so an error such as Ctrl-C only ends them.
async fn traces(
    subject: &Subject<'_, impl Runner>,
    source: &Source,
    report: &Report,
    own: &[Board],
) -> Vec<Result<Trace, Untraced>> {
    let (failure, mut mended, mut traces) =
        (report.finding.failure(), report.mended_text(), Vec::new());
    let failing = failure.map(|trial| &trial.board);
    for board in failing.into_iter().chain(own.iter().filter(|&board| Some(board) != failing)) {
        let known =
            failure.into_iter().chain(&report.own_trials).find(|trial| trial.board == *board);
        let traced = tracer::trace(subject, source, board, known, mended.take()).await;
        let Ok(trace) = traced else { break };
        traces.push(trace);
    }
    traces
}

/// What a program does on one board, with no judging. `mended` is from an earlier report.
pub async fn trace(
    runner: &impl Runner,
    source: Source,
    board: &Board,
    mended: Option<String>,
    request: Request<'_>,
) -> Result<Result<Trace, Untraced>, Problem> {
    let (source, Built { program, language, .. }) = match build(runner, source).await {
        (source, Ok(built)) => (source, built),
        (_, Err(BuildError::Problem(problem))) => return Err(problem),
        (_, Err(_)) => return Ok(Err(Untraced::Rejected)),
    };
    let source = Source { language, ..source };
    let subject = subject(runner, &program, Some(&source), Some(language), request);
    Ok(tracer::trace(&subject, &source, board, None, mended).await?)
}

/// Judges a program that has no source. Its `language`, if that is known, sets its limits.
pub async fn judge_command<R: Runner>(
    runner: &R,
    program: &R::Program,
    name: String,
    language: Option<Language>,
    request: Request<'_>,
) -> Result<Report, Problem> {
    let subject = subject(runner, program, None, language, request);
    guarded(async {
        let (report, _) = first_report(&subject, request).await?;
        Ok(Report { name, ..report })
    })
    .await
}

/// A guess at the language is tested: if it does not compile, the other guesses are tried. If
/// none compiles, the one with the fewest errors counts.
async fn build<R: Runner>(
    runner: &R,
    source: Source,
) -> (Source, Result<Built<R::Program>, BuildError>) {
    let build = async |source: Source| {
        let built = runner.build(std::slice::from_ref(&source), BuildMode::Contest).await.remove(0);
        (source, built)
    };
    let errors = |message: &str| message.matches("error").count().max(1);
    let mut others = if source.is_guessed { Language::guesses(&source.text) } else { Vec::new() };
    others.retain(|&other| other != source.language);
    let mut best = build(source).await;
    for language in others {
        let (source, Err(BuildError::Rejected(message))) = &best else { break };
        match build(source.read_as(language)).await {
            (_, Err(BuildError::Rejected(other))) if errors(&other) >= errors(message) => {}
            (_, Err(BuildError::NotOffered)) => {}
            better => best = better,
        }
    }
    best
}

fn subject<'a, R: Runner>(
    runner: &'a R,
    program: &'a R::Program,
    source: Option<&'a Source>,
    language: Option<Language>,
    request: Request<'a>,
) -> Subject<'a, R> {
    let (limits, input_file) = (request.limits(language), request.input_file);
    let has_relative_stdin = source.and_then(relative_stdin::named_in).is_some();
    Subject {
        runner,
        program,
        source,
        limits,
        input_file,
        has_relative_stdin,
        checked: OnceCell::new(),
    }
}

async fn first_report(
    subject: &Subject<'_, impl Runner>,
    request: Request<'_>,
) -> Result<(Report, Option<Evidence>), Problem> {
    let Examination { finding, longest_run, own_trials, evidence, boards_right } =
        examine(subject, request).await?;
    let slowest = match &finding {
        Finding::Accepted { slowest, .. } => slowest.run.time,
        _ => longest_run.max(finding.failure().map_or(Duration::ZERO, |trial| trial.run.time)),
    };
    let report = Report::new(subject.source.cloned(), finding, subject.limits);
    Ok((Report { slowest: Some(slowest), own_trials, boards_right, ..report }, evidence))
}
