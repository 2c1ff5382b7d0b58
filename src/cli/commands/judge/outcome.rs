//! Judging one program, and many on all cores.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Once, OnceLock};
use std::time::Duration;
use std::{io, thread};

use super::{Args, advice};
use crate::cli::interrupt;
use crate::cli::runner::{Problem, Program};
use crate::cli::terminal::error::{Failure, note};
use crate::cli::terminal::progress::Progress;
use crate::locale::{Locale, Localize};
use crate::teach::judge::{Finding, Language, Report, Request, Source, examine};
use crate::{Board, threads};

pub struct Outcome {
    pub report: Report,
    /// The longest run on a board. `None` if nothing ran.
    slowest: Option<Duration>,
}

impl Outcome {
    /// The slowest time, to the millisecond.
    pub fn seconds(&self) -> Option<f64> {
        self.slowest.map(|time| time.as_millis() as f64 / 1000.0)
    }
}

/// One program to judge.
pub struct Job {
    /// `None` for the command.
    pub source: Option<Source>,
    /// What notes call it.
    pub name: String,
    pub result: OnceLock<Result<Outcome, Problem>>,
}

pub struct Judge<'a> {
    pub args: &'a Args,
    pub own_boards: &'a [Board],
    pub progress: &'a Progress,
    pub locale: Locale,
}

impl Judge<'_> {
    /// Gives each job its result, and calls `after_each`.
    pub fn all(&self, jobs: &[Job], after_each: impl Fn() + Sync) {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let (done, runs) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let show = |runs| {
            self.progress.show(|_| match jobs.len() {
                1 => self.locale.judging(runs),
                all => self.locale.judging_a_class(done.load(Relaxed), all, runs),
            });
        };
        let on_run = || show(runs.fetch_add(1, Relaxed));
        // The last programs share out the cores that the others have left.
        let share = || (cores / (jobs.len() - done.load(Relaxed))).clamp(1, threads::cores());
        threads::share(cores, jobs.iter(), |job, (): &mut ()| {
            job.result.get_or_init(|| self.one(job, &on_run, &share));
            done.fetch_add(1, Relaxed);
            show(runs.load(Relaxed));
            self.progress.above(&after_each);
        });
    }

    fn one(
        &self,
        job: &Job,
        on_run: &(dyn Fn() + Sync),
        threads: &(dyn Fn() -> usize + Sync),
    ) -> Result<Outcome, Problem> {
        interrupt::check()?;
        let (args, locale, options) = (self.args, self.locale, self.args.options());
        let warning = Once::new();
        let warn = |limit: Duration| {
            let text = locale.looks_slow(&job.name, limit.as_secs_f64());
            warning.call_once(|| self.progress.above(|| note(&text, locale)));
        };
        let name = job.source.as_ref().map_or(&job.name, |source| &source.name).clone();
        let program = match &job.source {
            Some(source) => Program::of_source(source.clone(), &options),
            None => Ok(Program::of_command(&args.command, &options)?),
        };
        let mut program = match program {
            Err(Problem::DoesNotCompile { source, message }) => {
                let (finding, limits) = (Finding::CompileError(message), Language::limits(None));
                let report = Report { name, source: Some(source), finding, limits, standard: None };
                return Ok(Outcome { report, slowest: None });
            }
            program => program?,
        };

        (program.on_run, program.on_long_run, program.threads) = (on_run, &warn, threads);
        let request = Request {
            source: program.source(),
            time_limit: program.limits.time,
            own: self.own_boards,
            first: &[],
            input_file: args.input_file.as_deref().and_then(|file| file.to_str()),
            hints: !args.no_hints,
        };
        let finding = pollster::block_on(examine(&program, request))?;
        let slowest = match &finding {
            Finding::Accepted { slowest, .. } => slowest.run.time,
            _ => program
                .longest_run()
                .max(finding.failure().map_or(Duration::ZERO, |it| it.run.time)),
        };
        let (source, limits, standard) =
            (program.source().cloned(), program.limits, program.standard());
        Ok(Outcome {
            report: Report { name, source, finding, limits, standard },
            slowest: Some(slowest),
        })
    }
}

/// The error for a program called `name` that could not be judged.
pub fn failure(problem: &Problem, name: &str, locale: Locale) -> Failure {
    match problem {
        Problem::CannotJudge(obstacle) => obstacle.failure(name, locale),
        Problem::UnknownLanguage => Failure::new(locale.unknown_language(name))
            .with_help(advice::for_unknown_language(name, locale)),
        Problem::Io(error) if error.kind() == io::ErrorKind::Interrupted => {
            Failure::new(locale.interrupted())
        }
        Problem::Io(error) => Failure::new(locale.cannot_judge(name, error.localize(locale))),
        Problem::DoesNotCompile { .. } => unreachable!("that is a verdict"),
    }
}
