//! The runs of one program so far. Each board is run once, and what the runs cost is added up.

use std::collections::HashMap;
use std::time::Duration;
use std::{io, iter};

use super::answer::AnswerPosition;
use super::runner::Runner;
use super::subject::Subject;
use super::trial::Trial;
use super::{End, Job, Run, Start};
use crate::Board;
use crate::teach::judge::boards::size;

/// The time limit of a run that is made only to learn something, and so can fail nobody.
pub const PROBE_TIME_LIMIT: Duration = Duration::from_secs(1);

/// How many runs were made, and what they cost together.
#[derive(Clone, Copy, Default)]
pub struct Spent {
    pub runs: usize,
    pub cost: Duration,
}

impl Spent {
    pub fn add(&mut self, run: &Run) {
        self.runs += 1;
        // Starting a run takes the judge about this long, however quick the program is.
        self.cost += run.time + Duration::from_millis(1);
    }
}

pub struct Session<'a, R: Runner> {
    pub subject: &'a Subject<'a, R>,
    /// How boards that run side by side are started. While it is cold, warm trials are run again.
    pub start: Start,
    /// The time limit, which only a run alone can break.
    pub limit: Duration,
    /// How long a run gets while others run beside it.
    pub short_limit: Duration,
    pub spent: Spent,
    /// The time of the slowest run that was not stopped for its time.
    pub longest_run: Duration,
    pub position: AnswerPosition,
    trials: HashMap<Board, Trial>,
}

impl<'a, R: Runner> Session<'a, R> {
    pub fn new(subject: &'a Subject<'a, R>, start: Start) -> Self {
        let limit = subject.limits.time;
        Self {
            subject,
            start,
            limit,
            short_limit: limit.min(PROBE_TIME_LIMIT),
            spent: Spent::default(),
            longest_run: Duration::ZERO,
            position: AnswerPosition::default(),
            trials: HashMap::new(),
        }
    }

    fn record(&mut self, board: Board, run: Run, start: Start) -> Trial {
        self.spent.add(&run);
        if run.end != End::OutOfTime {
            self.longest_run = self.longest_run.max(run.time);
        }
        let trial = Trial::new(board.clone(), run, start, self.position);
        self.trials.insert(board, trial.clone());
        trial
    }

    /// Runs a board afresh, alone and cold, for at most `time`.
    pub async fn run(&mut self, board: &Board, time: Duration) -> io::Result<Trial> {
        let run = self.subject.run(board, time).await?;
        Ok(self.record(board.clone(), run, Start::Cold))
    }

    /// Runs boards side by side, at the short limit.
    async fn run_until(
        &self,
        boards: impl Iterator<Item = Board> + Send,
        is_enough: impl FnMut(&Board, &Run) -> bool + Send,
    ) -> io::Result<Vec<(Board, Run)>> {
        let (Job { files, limits, keeps_whole_output, .. }, start) =
            (self.subject.job((), self.short_limit), self.start);
        let jobs = boards.map(|input| Job {
            input,
            files: files.clone(),
            limits,
            start,
            keeps_whole_output,
        });
        self.subject.runner.run_until(self.subject.program, jobs, is_enough).await
    }

    /// A board's trial, which is run now if it has not been.
    pub async fn trial(&mut self, board: &Board) -> io::Result<Trial> {
        let trial = self.find([board.clone()], |_| true).await?;
        trial.ok_or_else(|| io::Error::other("the runner skipped a board"))
    }

    /// Repeats a trial a few times, and returns a run that disagrees with it, if there is one.
    pub async fn repeat(&mut self, trial: &Trial) -> io::Result<Option<Trial>> {
        const MOST_RUNS: usize = 24;
        const MOST_COST: Duration = Duration::from_millis(400);

        let (start, position, mut spent) = (self.start, self.position, Spent::default());
        let again = |run: &Run| Trial::new(trial.board.clone(), run.clone(), start, position);
        let differs = |again: &Trial| again.run.end != End::OutOfTime && !again.agrees_with(trial);
        let is_enough = |_: &Board, run: &Run| {
            spent.add(run);
            differs(&again(run)) || spent.cost > MOST_COST
        };
        let boards = iter::repeat_n(trial.board.clone(), MOST_RUNS);
        let runs = self.run_until(boards, is_enough).await?;
        Ok(runs.iter().map(|(_, run)| again(run)).find(differs))
    }

    /// The first of `boards` whose trial is `wanted`. Few after it are run.
    pub async fn find(
        &mut self,
        boards: impl IntoIterator<Item = Board, IntoIter: Send>,
        wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> io::Result<Option<Trial>> {
        self.find_while(boards, wanted, |_| true).await
    }

    /// The same, but it gives up once the budget does not allow what has been spent.
    pub async fn find_while(
        &mut self,
        boards: impl IntoIterator<Item = Board, IntoIter: Send>,
        wanted: impl Fn(&Trial) -> bool + Sync,
        budget_allows: impl Fn(Spent) -> bool + Sync,
    ) -> io::Result<Option<Trial>> {
        let (start, position, mut spent) = (self.start, self.position, self.spent);
        let trials = &self.trials;
        let earlier = |board: &Board| {
            trials.get(board).filter(|trial| trial.start == Start::Cold || start == Start::Warm)
        };
        if !budget_allows(spent) {
            return Ok(None);
        }
        let mut known = None;
        let new = boards
            .into_iter()
            .take_while(|board| {
                known = earlier(board).filter(|trial| wanted(trial)).cloned();
                known.is_none()
            })
            .filter(|board| earlier(board).is_none());
        let is_enough = |board: &Board, run: &Run| {
            spent.add(run);
            wanted(&Trial::new(board.clone(), run.clone(), start, position))
                || !budget_allows(spent)
        };
        let runs = self.run_until(new, is_enough).await?;
        let new: Vec<Trial> =
            runs.into_iter().map(|(board, run)| self.record(board, run, start)).collect();
        Ok(new.into_iter().find(wanted).or(known))
    }

    pub fn known(&self, board: &Board) -> Option<&Trial> {
        self.trials.get(board)
    }

    /// Every trial so far, smallest board first.
    pub fn trials(&self) -> Vec<&Trial> {
        let mut trials: Vec<&Trial> = self.trials.values().collect();
        trials.sort_by_key(|trial| (size(&trial.board), trial.board.open_bits()));
        trials
    }

    /// What the program printed on each board that it finished.
    pub fn outputs(&self) -> Vec<(&Board, &str)> {
        let finished = self.trials().into_iter().filter(|trial| trial.run.end == End::Normal);
        finished.map(|trial| (&trial.board, &*trial.run.output)).collect()
    }

    /// Learns from the trials so far where the answer stands in the output.
    pub fn locate_answer(&mut self) {
        self.position = AnswerPosition::best_for(&self.outputs());
        for trial in self.trials.values_mut() {
            trial.printed = self.position.find(&trial.run.output);
        }
    }
}
