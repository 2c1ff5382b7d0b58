//! The runs of one program so far. Each board is run once, and what the runs cost is added up.

use std::collections::HashMap;
use std::io;
use std::time::Duration;

use super::answer::AnswerPosition;
use super::boards::size;
use super::runner::{End, PROBE_TIME_LIMIT, Run, Runner, Start};
use crate::Board;

/// One run, with its board and the right answer.
#[derive(Clone)]
pub struct Trial {
    pub board: Board,
    pub answer: usize,
    pub run: Run,
    /// The program's answer, among other text or not.
    pub printed: Option<i64>,
}

impl Trial {
    fn new(board: Board, run: Run, position: AnswerPosition) -> Self {
        let (answer, printed) = (crate::solve::answer(&board), position.find(&run.output));
        Self { board, answer, run, printed }
    }

    pub fn is_right(&self) -> bool {
        self.run.end == End::Normal && self.printed == Some(self.answer as i64)
    }

    /// Whether it crashed or answered wrongly: the faults that a smaller board helps with.
    pub fn is_wrong(&self) -> bool {
        matches!(self.run.end, End::Normal | End::Crashed(_)) && !self.is_right()
    }
}

/// How many runs were made, and what they cost together.
#[derive(Clone, Copy, Default)]
pub struct Spent {
    pub runs: usize,
    pub cost: Duration,
}

impl Spent {
    fn add(&mut self, run: &Run) {
        self.runs += 1;
        // Starting a run takes the judge about this long, however quick the program is.
        self.cost += run.time + Duration::from_millis(1);
    }
}

pub struct Session<'a, R> {
    runner: &'a R,
    /// The time limit, which only a run alone can break.
    pub limit: Duration,
    /// How long a run gets while others run beside it.
    pub short_limit: Duration,
    pub spent: Spent,
    position: AnswerPosition,
    trials: HashMap<Board, Trial>,
}

impl<'a, R: Runner> Session<'a, R> {
    pub fn new(runner: &'a R, limit: Duration) -> Self {
        Self {
            runner,
            limit,
            short_limit: limit.min(PROBE_TIME_LIMIT),
            spent: Spent::default(),
            position: AnswerPosition::default(),
            trials: HashMap::new(),
        }
    }

    fn record(&mut self, board: Board, run: Run) -> Trial {
        self.spent.add(&run);
        let trial = Trial::new(board.clone(), run, self.position);
        self.trials.insert(board, trial.clone());
        trial
    }

    /// Runs a board afresh and alone, for at most `time`.
    pub async fn run(&mut self, board: &Board, time: Duration) -> io::Result<Trial> {
        let run = self.runner.run(board, time).await?;
        Ok(self.record(board.clone(), run))
    }

    /// A board's trial, which is run now if it has not been.
    pub async fn trial(&mut self, board: &Board) -> io::Result<Trial> {
        match self.trials.get(board) {
            Some(trial) => Ok(trial.clone()),
            None => self.run(board, self.short_limit).await,
        }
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
        let (trials, position, mut spent) = (&self.trials, self.position, self.spent);
        if !budget_allows(spent) {
            return Ok(None);
        }
        let mut known = None;
        let new = boards
            .into_iter()
            .take_while(|board| {
                known = trials.get(board).filter(|trial| wanted(trial)).cloned();
                known.is_none()
            })
            .filter(|board| !trials.contains_key(board));
        let is_enough = |board: &Board, run: &Run| {
            spent.add(run);
            wanted(&Trial::new(board.clone(), run.clone(), position)) || !budget_allows(spent)
        };
        let runs = self.runner.run_until(new, self.short_limit, Start::Cold, is_enough).await?;
        let new: Vec<Trial> =
            runs.into_iter().map(|(board, run)| self.record(board, run)).collect();
        Ok(new.into_iter().find(wanted).or(known))
    }

    /// Every trial so far, smallest board first.
    pub fn trials(&self) -> Vec<&Trial> {
        let mut trials: Vec<&Trial> = self.trials.values().collect();
        trials.sort_by_key(|trial| (size(&trial.board), trial.board.open_bits()));
        trials
    }

    /// Learns from the trials so far where the answer stands in the output.
    pub fn locate_answer(&mut self) {
        let outputs = self.trials.values().map(|trial| (&trial.board, &*trial.run.output));
        self.position = AnswerPosition::best_for(&outputs.collect::<Vec<_>>());
        for trial in self.trials.values_mut() {
            trial.printed = self.position.find(&trial.run.output);
        }
    }
}
