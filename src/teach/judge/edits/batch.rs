//! Builds copies of a program in bundles, and runs them on boards.

use std::cell::Cell;
use std::collections::{BTreeMap, HashMap};
use std::io;
use std::time::Duration;

use super::bundle::{self, Bundle, END, START};
use crate::Board;
use crate::teach::judge::answer::AnswerPosition;
use crate::teach::judge::run::{End, Exit, Job, Run};
use crate::teach::judge::runner::{BuildError, BuildMode, Runner};
use crate::teach::judge::subject::Subject;
use crate::teach::judge::{Language, Problem, Source, relative_stdin};
use crate::teach::syntax::Tree;

/// The most cases for one run of a harness, and its time. The steps keep most cases far below that.
const CASES_IN_A_RUN: usize = 2000;
const TIME_OF_A_RUN: Duration = Duration::from_secs(1);

/// A start of the harness costs about as much as so many cases.
const WORTH_A_START: usize = 200;

/// Cases of one copy stay together, so that a harness loads it once.
const DEALT_TOGETHER: usize = 24;

/// Runs keep their whole output, so they are read once it comes to so many bytes.
const MOST_UNREAD_OUTPUT: usize = 16 << 20;

/// A round's budget is looked at between its waves. Steps do not bound a copy that is slow inside a
/// library's call, so at this cost the search ends even within a wave.
const HARD_LIMIT: Duration = Duration::from_secs(90);

/// About what it costs us to make a copy, for each of its tokens.
const COST_OF_A_TOKEN: Duration = Duration::from_nanos(250);

/// A compiler may find more errors once the first are gone.
const MOST_COMPILES: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Crashed,
    /// A wrong answer, or more steps than any search of that board takes.
    Wrong,
    /// The board is too large for the fixed number of steps, so nothing is known.
    Unfinished,
    Right,
}

impl Outcome {
    pub fn is_a_failure(self) -> bool {
        self <= Self::Wrong
    }
}

/// What all the batches of one search share.
pub struct Workshop<'a, R: Runner> {
    pub subject: &'a Subject<'a, R>,
    pub source: &'a Source,
    pub tree: &'a Tree<'a>,
    pub position: AnswerPosition,
    /// Whether the program takes many steps before it looks at the board, as to fill a table.
    pub has_a_long_start: Cell<bool>,
    /// The processor time of all builds and runs so far.
    pub spent: Cell<Duration>,
}

/// Copies that are built, known by their numbers.
pub struct Batch<Program> {
    programs: Vec<Option<Program>>,
    bundle_size: usize,
    pub is_built: Vec<bool>,
}

#[derive(Clone, Copy)]
struct Case<'a> {
    copy: usize,
    board: &'a Board,
}

/// Some cases, with the text that asks a harness for them.
#[derive(derive_more::Display)]
#[display("{text}")]
struct Input<'a> {
    cases: Vec<Case<'a>>,
    text: String,
}

impl<R: Runner> Workshop<'_, R> {
    /// Builds each text that compiles.
    pub async fn build(
        &self,
        texts: &[Option<String>],
        mode: BuildMode<&R::Program>,
    ) -> io::Result<Batch<R::Program>> {
        // Compiling is most of the work, so two bundles are compiled side by side.
        let is_compiled =
            matches!(self.source.language, Language::C | Language::Cpp | Language::Java);
        let bundles = if is_compiled && texts.len() > 20 { 2 } else { 1 };
        let copy = |text: &Option<String>| bundle::copy(text.as_ref()?, self.source.language);
        let (mut copies, bundle_size) =
            (Vec::from_iter(texts.iter().map(copy)), texts.len().div_ceil(bundles));
        self.spend(COST_OF_A_TOKEN * (texts.len() * self.tree.tokens.len()) as u32);
        let mut programs = Vec::from_iter(copies.chunks(bundle_size).map(|_| None));
        let mut waiting = Vec::from_iter(0..programs.len());
        let file = match self.subject.input_file {
            Some(file) => file,
            None if self.subject.has_relative_stdin => relative_stdin::FILE,
            None => "board.txt",
        };
        for rejections in 0..MOST_COMPILES {
            let parts = Vec::from_iter(copies.chunks(bundle_size));
            let made =
                Vec::from_iter(waiting.iter().map(|&at| Bundle::new(self.tree, parts[at], file)));
            // The page's compiler gives every source this name.
            let name = format!("main.{}", self.source.language.ending());
            let source = |bundle: &Bundle| Source::new(&name, &*bundle.text, self.source.language);
            let results =
                self.subject.runner.build(&Vec::from_iter(made.iter().map(source)), mode).await;
            for ((at, bundle), result) in
                std::mem::take(&mut waiting).into_iter().zip(made).zip(results)
            {
                match result {
                    Ok(built) => {
                        // A compile that is rejected takes about two thirds of one that is not.
                        self.spend(built.time + built.time * 2 * rejections / 3);
                        programs[at] = Some(built.program);
                    }
                    Err(BuildError::Rejected(message)) => {
                        let rejected = bundle.rejected(&message, &name);
                        waiting.extend((!rejected.is_empty()).then_some(at));
                        rejected.iter().for_each(|copy| copies[at * bundle_size + copy] = None);
                    }
                    Err(BuildError::Problem(Problem::Io(error))) => return Err(error),
                    Err(_) => {}
                }
            }
        }
        let is_built = |at: usize| copies[at].is_some() && programs[at / bundle_size].is_some();
        Ok(Batch { is_built: (0..copies.len()).map(is_built).collect(), programs, bundle_size })
    }

    /// For each of `copies`, its outcome on each board. They must be built.
    pub async fn run(
        &self,
        batch: &Batch<R::Program>,
        copies: &[usize],
        boards: &[Board],
    ) -> io::Result<Vec<Vec<Outcome>>> {
        let mut outcomes = HashMap::new();
        let mut by_bundle: BTreeMap<usize, Vec<Case>> = BTreeMap::new();
        for &copy in copies {
            let cases = boards.iter().map(|board| Case { copy, board });
            by_bundle.entry(copy / batch.bundle_size).or_default().extend(cases);
        }
        for (bundle, cases) in by_bundle {
            let program = batch.programs[bundle].as_ref().expect("the copy is built");
            // Cases are dealt out in turn, so that runs side by side take equally long.
            let runs = cases.len().div_ceil(WORTH_A_START).min(self.subject.runner.threads());
            let runs = runs.max(cases.len().div_ceil(CASES_IN_A_RUN));
            let hands = (0..runs).map(|run| {
                Vec::from_iter(
                    cases.chunks(DEALT_TOGETHER).skip(run).step_by(runs).flatten().copied(),
                )
            });
            let mut waiting = Vec::from_iter(hands.filter(|cases| !cases.is_empty()));
            while !waiting.is_empty() {
                let runs = self.run_some(program, &waiting, batch.bundle_size).await?;
                waiting.drain(..runs.len());
                for (Input { mut cases, .. }, run) in runs {
                    self.spend(run.time + Duration::from_millis(2));
                    let known = self.read(&cases, &run);
                    let rest = cases.split_off(known.len());
                    outcomes.extend(cases.iter().map(|case| (case.copy, case.board)).zip(known));
                    // With no word from the harness, the case that stopped it is found by halves.
                    let size = if cases.is_empty() { rest.len().div_ceil(2) } else { rest.len() };
                    waiting.extend(rest.chunks(size.max(1)).map(<[Case]>::to_vec));
                }
            }
        }
        let of_copy = |&copy: &usize| boards.iter().map(|board| outcomes[&(copy, board)]).collect();
        Ok(copies.iter().map(of_copy).collect())
    }

    /// Runs the first lists of cases, as many as memory and time allow, and at least one.
    async fn run_some<'b>(
        &self,
        program: &R::Program,
        waiting: &[Vec<Case<'b>>],
        bundle_size: usize,
    ) -> io::Result<Vec<(Input<'b>, Run)>> {
        let mut spent = self.spent.get();
        if spent > HARD_LIMIT {
            return Err(io::ErrorKind::TimedOut.into());
        }
        let jobs: Vec<Job<Input>> =
            waiting.iter().map(|cases| self.job(cases.clone(), bundle_size)).collect();
        let mut unread = 0;
        let is_enough = |_: &Input, run: &Run| {
            spent += run.time;
            unread += run.output.len();
            spent > HARD_LIMIT || unread > MOST_UNREAD_OUTPUT
        };
        self.subject.runner.run_until(program, jobs.into_iter(), is_enough).await
    }

    fn spend(&self, time: Duration) {
        self.spent.set(self.spent.get() + time);
    }

    fn job<'b>(&self, cases: Vec<Case<'b>>, bundle_size: usize) -> Job<Input<'b>> {
        let line = |Case { copy, board }: &Case| {
            let text = board.to_string();
            format!("{} {} {}\n{text}", copy % bundle_size, self.steps(board), text.len())
        };
        let input = Input { text: cases.iter().map(line).collect(), cases };
        let mut job = Job { keeps_whole_output: true, ..self.subject.job(input, TIME_OF_A_RUN) };
        job.limits.memory = 2 * Language::limits(Some(self.source.language)).memory;
        job
    }

    /// The outcomes of as many of the first cases as a run tells.
    fn read(&self, cases: &[Case], run: &Run) -> Vec<Outcome> {
        let printed: Vec<&str> = run.output.split(START).skip(1).take(cases.len()).collect();
        let mut outcomes = Vec::new();
        for (case, text) in cases.iter().zip(&printed) {
            let (output, status) = match (text.rsplit_once(END), run.end) {
                (Some((output, digit)), _) => (output, digit.chars().next()),
                (None, End::Normal) => (*text, Some(bundle::FINISHED)),
                (None, End::Crashed(Exit::Code(bundle::OUT_OF_STEPS_CODE))) => {
                    ("", Some(bundle::OUT_OF_STEPS))
                }
                (None, End::Crashed(_) | End::OutOfMemory) => ("", None),
                // The cases before it may have used up the time, or the room for output.
                (None, _) if !outcomes.is_empty() => break,
                (None, _) => ("", Some(bundle::OUT_OF_STEPS)),
            };
            let answer = || Some(crate::solve::answer(case.board) as i64);
            outcomes.push(match status {
                Some(bundle::FINISHED) if self.position.find(output) == answer() => Outcome::Right,
                Some(bundle::OUT_OF_STEPS) if wasteful_steps(case.board) > self.most_steps() => {
                    Outcome::Unfinished
                }
                Some(bundle::FINISHED | bundle::OUT_OF_STEPS) => Outcome::Wrong,
                _ => Outcome::Crashed,
            });
        }
        if printed.is_empty()
            && (cases.len() == 1 || matches!(run.end, End::Normal | End::Crashed(_)))
        {
            outcomes.resize(cases.len(), Outcome::Crashed);
        }
        outcomes
    }

    /// The fixed number of steps, which take a few milliseconds.
    fn most_steps(&self) -> u64 {
        if self.source.language.is_python() { 20_000 } else { 200_000 }
    }

    fn steps(&self, board: &Board) -> u64 {
        let start = if self.has_a_long_start.get() { 10 * self.most_steps() } else { 0 };
        start + wasteful_steps(board).min(self.most_steps())
    }
}

/// More than even a wasteful search takes: it may scan the whole board for each order of the open
/// squares.
fn wasteful_steps(board: &Board) -> u64 {
    let orders: u64 = (1..=board.open_count().min(12) as u64 + 1).product();
    3000 + 60 * board.area() as u64 * orders
}
