//! A panic of ours costs only its own part of a report.

use std::cell::RefCell;
use std::fmt::Display;
use std::io;
use std::rc::Rc;
use std::time::Duration;

use super::{
    BuildError, BuildMode, Built, Job, Language, Problem, Report, Request, Run, Runner, Source,
    Summary, Verdict, judge,
};
use crate::locale::Locale;
use crate::teach::syntax::{Parser, grammars};

const SEARCH_FAILED: &str = "The search for the line at fault failed, because of a bug in bishops";
const TRACE_FAILED: &str = "We could not record the steps, because of a bug in bishops";

/// Its program always prints 7. It panics when it runs a source that has `trigger` in it.
struct Panicking {
    trigger: &'static str,
    /// Each program that is alive holds a share of it, as a real one holds a scratch folder.
    scratch: Rc<()>,
    fallbacks: RefCell<Vec<String>>,
}

struct Program {
    text: String,
    _scratch: Rc<()>,
}

impl Runner for Panicking {
    type Program = Program;

    async fn parser(&self) -> io::Result<Parser> {
        Ok(grammars::parse)
    }

    async fn build(
        &self,
        sources: &[Source],
        _: BuildMode<&Program>,
    ) -> Vec<Result<Built<Program>, BuildError>> {
        let build = |source: &Source| {
            let program = Program { text: source.text.clone(), _scratch: self.scratch.clone() };
            Ok(Built { program, language: source.language, standard: None, time: Duration::ZERO })
        };
        sources.iter().map(build).collect()
    }

    async fn run(&self, program: &Program, _: &Job<impl Display>) -> io::Result<Run> {
        // As in the command, the panic starts in another thread.
        let is_triggered = program.text.contains(self.trigger);
        std::thread::scope(|scope| {
            scope.spawn(|| assert!(!is_triggered, "a planted bug"));
        });
        Ok(Run { output: "7".to_owned(), time: Duration::from_millis(20), ..Run::default() })
    }

    fn keep_fallback(&self, report: &Report) {
        self.fallbacks.borrow_mut().push(Summary::of(report, Locale::English).html);
    }
}

/// The result, and the fallbacks that the runner was given.
fn judge_with_a_bug_at(trigger: &'static str) -> (Result<Report, Problem>, Vec<String>) {
    let runner = Panicking { trigger, scratch: Rc::default(), fallbacks: RefCell::default() };
    let source = Source::new("a.py", "print(7)", Language::Python);
    let request = Request { traces_failure: true, ..Request::default() };
    let result = pollster::block_on(judge(&runner, source, request, |_| {}));
    assert_eq!(Rc::strong_count(&runner.scratch), 1, "a program is left behind");
    (result, runner.fallbacks.into_inner())
}

#[test]
fn a_panic_in_the_search_leaves_the_verdict() {
    let (result, fallbacks) = judge_with_a_bug_at("run_cases");
    let report = result.ok().unwrap();
    assert_eq!(report.finding.verdict(), Verdict::WrongAnswer);
    let html = Summary::of(&report, Locale::English).html;
    assert!(html.contains(SEARCH_FAILED) && !html.contains(TRACE_FAILED), "{html}");
    assert!(report.lacks_a_part() && fallbacks[0].contains(SEARCH_FAILED));
}

#[test]
fn a_panic_in_the_trace_leaves_the_verdict_and_the_search() {
    let (result, fallbacks) = judge_with_a_bug_at("Bishops_");
    let report = result.ok().unwrap();
    assert_eq!(report.finding.verdict(), Verdict::WrongAnswer);
    let html = Summary::of(&report, Locale::English).html;
    assert!(html.contains(TRACE_FAILED) && !html.contains(SEARCH_FAILED), "{html}");
    assert!(report.lacks_a_part());
    assert_eq!(fallbacks.last(), Some(&html));
}

#[test]
fn any_other_panic_is_a_problem_of_that_program_alone() {
    let (Err(problem), _) = judge_with_a_bug_at("print") else { panic!("it was judged") };
    let message = problem.message("a.py", Locale::English);
    assert!(message.starts_with("a.py was not judged") && message.contains("The fault is ours"));
}
