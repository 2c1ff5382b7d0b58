//! The runs of one program: each board once, on all cores, and what each run means.

use std::collections::HashMap;
use std::io;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::boards::size;
use super::reading::Reading;
use super::run::{End, PATIENCE, Run, Runner};
use crate::{Board, threads};

/// One run, with its board and the right answer.
#[derive(Clone)]
pub struct Trial {
    pub board: Board,
    pub answer: usize,
    pub run: Run,
}

pub struct Session<'a> {
    runner: &'a dyn Runner,
    /// Hears how many boards have been run.
    progress: &'a (dyn Fn(usize) + Sync),
    pub threads: usize,
    /// The time limit, which only a run alone can break.
    pub limit: Duration,
    /// How long a run gets while others run beside it.
    pub patience: Duration,
    pub reading: Reading,
    trials: Mutex<HashMap<Board, Trial>>,
}

impl<'a> Session<'a> {
    pub fn new(
        runner: &'a dyn Runner,
        limit: Duration,
        threads: usize,
        progress: &'a (dyn Fn(usize) + Sync),
    ) -> Self {
        let patience = limit.min(PATIENCE);
        Self {
            runner,
            progress,
            threads,
            limit,
            patience,
            reading: Reading::default(),
            trials: Mutex::default(),
        }
    }

    fn known<T>(&self, look: impl FnOnce(&mut HashMap<Board, Trial>) -> T) -> T {
        look(&mut threads::lock(&self.trials))
    }

    /// Runs a board afresh, for at most `time`.
    pub fn run(&self, board: &Board, time: Duration) -> io::Result<Trial> {
        (self.progress)(self.runs());
        let run = self.runner.run(board, time)?;
        let trial = Trial { board: board.clone(), answer: crate::solve::answer(board), run };
        self.known(|trials| trials.insert(board.clone(), trial.clone()));
        Ok(trial)
    }

    /// A board's trial, which is run now if it has not been.
    pub fn trial(&self, board: &Board) -> io::Result<Trial> {
        self.known(|trials| trials.get(board).cloned())
            .map_or_else(|| self.run(board, self.patience), Ok)
    }

    /// The first of `boards` whose trial is `wanted`. Few after it are run.
    pub fn find(
        &self,
        boards: impl Iterator<Item = Board> + Send,
        wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> io::Result<Option<Trial>> {
        let (found, enough) = (Mutex::new(Vec::new()), AtomicBool::new(false));
        let jobs = boards.enumerate().take_while(|_| !enough.load(Relaxed));
        threads::share(self.threads, jobs, |(place, board), (): &mut ()| {
            let trial = self.trial(&board);
            if trial.as_ref().map_or(true, &wanted) {
                enough.store(true, Relaxed);
                threads::lock(&found).push((place, trial));
            }
        });
        let found = std::mem::take(&mut *threads::lock(&found));
        found.into_iter().min_by_key(|entry| entry.0).map(|entry| entry.1).transpose()
    }

    pub fn runs(&self) -> usize {
        self.known(|trials| trials.len())
    }

    /// Every trial so far, smallest board first.
    pub fn trials(&self) -> Vec<Trial> {
        let mut trials: Vec<Trial> = self.known(|trials| trials.values().cloned().collect());
        trials.sort_by_cached_key(|trial| (size(&trial.board), trial.board.open_bits().to_vec()));
        trials
    }

    pub fn printed(&self, trial: &Trial) -> Option<i64> {
        self.reading.answer(&trial.run.output)
    }

    /// Whether it ended well, with the right answer, among other text or not.
    pub fn is_right(&self, trial: &Trial) -> bool {
        trial.run.end == End::Normal && self.printed(trial) == Some(trial.answer as i64)
    }

    /// Whether it crashed or answered wrongly: the faults that a smaller board helps with.
    pub fn is_wrong(&self, trial: &Trial) -> bool {
        matches!(trial.run.end, End::Normal | End::Crashed(_)) && !self.is_right(trial)
    }
}
