//! Tries edits in waves, the likeliest first, until one makes the program right on every board.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::time::Duration;

use super::baseline::Baseline;
use super::mutants::{MutantRunner, Mutants};
use super::outcome::Outcome;
use crate::Board;
use crate::teach::judge::boards;
use crate::teach::judge::edits::rules::{Edit, EditList};
use crate::teach::judge::run::runner::{BuildMode, Runner};
use crate::teach::syntax;

/// The tokens in all the copies of a first wave. Later waves are as large as the budget allows.
const FIRST_WAVE: usize = 80_000;

/// A copy costs at least as much as so many tokens.
const SMALLEST_COPY: usize = 100;

/// A later wave is at most so many times the last, so that a likely mend does not wait long.
const GROWTH: usize = 3;

/// The bytes of source in all the copies of any wave. A bundle takes several times that to make.
const LARGEST_WAVE: usize = 8 << 20;

/// The bytes of source in the copies of all the edits that are kept. No budget reaches further.
const LARGEST_ROUND: usize = 64 * LARGEST_WAVE;

/// The copy that has no edit of the wave.
const CONTROL: usize = 0;

pub enum Round {
    Mended(Vec<Edit>),
    /// With the edits that mend many boards, the best first.
    Failed(Vec<Edit>),
    /// A copy does not behave as the program does, so edited copies would prove nothing.
    NoControl,
}

pub struct Rounds<'a, R: Runner> {
    pub runner: MutantRunner<'a, R>,
    /// Quick boards, the counterexample first. Each board that stops an edit is added.
    pub boards: Vec<Board>,
    /// Those of them that the real program was seen to pass.
    pub passed: Vec<Board>,
    /// Whether the budget has left an edit untried.
    pub is_cut_short: bool,
}

impl<R: Runner> Rounds<'_, R> {
    pub fn text(&self, edits: &[&Edit]) -> Option<String> {
        syntax::apply(&self.runner.source.text, edits.iter().flat_map(|edit| &edit.splices))
    }

    /// How many copies may be built together.
    pub fn most_copies(&self) -> usize {
        LARGEST_WAVE / self.runner.source.text.len().max(1)
    }

    /// Sorts the edits by their cost, and drops those that give the same text as an earlier one.
    pub fn keep_distinct(&self, list: &mut EditList) {
        let digest =
            |text: Option<String>| BuildHasherDefault::<DefaultHasher>::new().hash_one(text);
        let mut seen = HashSet::from([self.text(&[]), None].map(digest));
        let most = LARGEST_ROUND / self.runner.source.text.len().max(1);
        list.is_cut_short |= list.edits.len() > most;
        list.edits.sort_by_key(|edit| edit.cost);
        list.edits.truncate(most);
        list.edits.retain(|edit| seen.insert(digest(self.text(&[edit]))));
    }

    /// Tries each edit on top of `base`, until the search has cost `budget` in all.
    pub async fn round(
        &mut self,
        base: Option<&Edit>,
        mut edits: &[Edit],
        budget: Duration,
    ) -> io::Result<Round> {
        let (mut baseline, mut partial) = (None, Vec::new());
        let mut count = FIRST_WAVE / self.runner.tokens().max(SMALLEST_COPY);
        loop {
            count = count.min(self.most_copies());
            let before = self.runner.spent.get();
            let wave = edits.split_off(..count.min(edits.len())).unwrap_or_default();
            let mut copies: Vec<Vec<&Edit>> = vec![base.into_iter().collect()];
            copies.extend(wave.iter().map(|edit| base.into_iter().chain([edit]).collect()));
            let texts: Vec<Option<String>> = copies.iter().map(|edits| self.text(edits)).collect();
            let mutants =
                self.runner.build(&texts, BuildMode::Quick(self.runner.subject.program)).await?;
            if baseline.is_none() {
                baseline = self.baseline(&mutants, base).await?;
            }
            let Some(baseline) = &baseline else { return Ok(Round::NoControl) };

            let scores = baseline.score(&self.runner, &mutants).await?;
            let perfect = scores.iter().filter(|score| score.failed == 0).map(|score| score.copy);
            let candidates =
                if baseline.failing.is_empty() { vec![CONTROL] } else { perfect.collect() };
            if let Some(copy) = self.first_mend(&mutants, candidates, budget).await? {
                return Ok(Round::Mended(copies[copy].iter().copied().cloned().collect()));
            }
            partial.extend(scores.iter().map(|score| (score.failed, &wave[score.copy - 1])));

            let spent = self.runner.spent.get();
            let affordable =
                budget.saturating_sub(spent).div_duration_f64(spent - before) * count as f64;
            count = (affordable as usize).min(GROWTH * count);
            if edits.is_empty() || 2 * count < wave.len() {
                break;
            }
        }
        partial.sort_by_key(|&(failed, _)| failed);
        let mut lines = HashSet::new();
        partial.retain(|(_, edit)| lines.insert(&edit.lines));
        self.is_cut_short |= !edits.is_empty();
        Ok(Round::Failed(partial.into_iter().map(|(_, edit)| edit.clone()).collect()))
    }

    /// How the control does. `None` if it does not behave as the program does.
    async fn baseline(
        &self,
        mutants: &Mutants<R::Program>,
        base: Option<&Edit>,
    ) -> io::Result<Option<Baseline>> {
        if !mutants.is_built[CONTROL] {
            return Ok(None);
        }
        let baseline = self.run_control(mutants).await?;
        if base.is_some() || self.is_like_the_program(&baseline) {
            return Ok(Some(baseline));
        }
        self.runner.has_a_long_start.set(true);
        let baseline = self.run_control(mutants).await?;
        Ok(if self.is_like_the_program(&baseline) { Some(baseline) } else { None })
    }

    async fn run_control(&self, mutants: &Mutants<R::Program>) -> io::Result<Baseline> {
        let outcomes = self.runner.run(mutants, &[CONTROL], &self.boards).await?;
        Ok(Baseline::new(&self.boards, &outcomes[0]))
    }

    /// It must fail somewhere, and mostly pass where the real program does. A program that reads
    /// outside its arrays may not do so in a bundle.
    fn is_like_the_program(&self, control: &Baseline) -> bool {
        let lost = self.passed.iter().filter(|board| control.failing.contains(board)).count();
        !control.failing.is_empty() && 2 * lost <= self.passed.len()
    }

    /// The first of the copies that fails no board.
    async fn first_mend(
        &mut self,
        mutants: &Mutants<R::Program>,
        mut copies: Vec<usize>,
        budget: Duration,
    ) -> io::Result<Option<usize>> {
        while !copies.is_empty() {
            let copy = copies.remove(0);
            let Some(board) = self.failing_board(mutants, copy).await? else {
                return Ok(Some(copy));
            };
            // The board that stopped this copy is likely to stop the others.
            let outcomes = self.runner.run(mutants, &copies, std::slice::from_ref(&board)).await?;
            let passing =
                copies.iter().zip(outcomes).filter(|(_, outcome)| !outcome[0].is_a_failure());
            copies = passing.map(|(&copy, _)| copy).collect();
            if !copies.is_empty() && self.runner.spent.get() > budget {
                self.is_cut_short = true;
                break;
            }
            if !self.boards.contains(&board) {
                self.boards.push(board);
            }
        }
        Ok(None)
    }

    /// The smallest board that a copy fails: of the quick ones, or else of all the others.
    async fn failing_board(
        &self,
        mutants: &Mutants<R::Program>,
        copy: usize,
    ) -> io::Result<Option<Board>> {
        let mut rest = boards::distinct(boards::test_set().into_iter().chain(boards::further()));
        rest.retain(|board| !self.boards.contains(board));
        for boards in [&self.boards, &rest] {
            let outcomes = self.runner.run(mutants, &[copy], boards).await?.remove(0);
            // A copy that finishes few boards has not been shown to be right.
            let right = outcomes.iter().filter(|&&outcome| outcome == Outcome::Right).count();
            let is_unproven = 2 * right < boards.len();
            let failing = boards.iter().zip(outcomes).filter(|&(_, outcome)| {
                outcome.is_a_failure() || (is_unproven && outcome != Outcome::Right)
            });
            if let Some(board) =
                failing.map(|(board, _)| board).min_by_key(|board| board.open_count())
            {
                return Ok(Some(board.clone()));
            }
        }
        Ok(None)
    }
}
