//! Tries edits in waves, the likeliest first, until one makes the program right on every board.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::time::Duration;

use super::batch::{Batch, Outcome, Workshop};
use super::edit::Edit;
use super::list::EditList;
use super::screen::Screen;
use crate::Board;
use crate::teach::judge::boards;
use crate::teach::judge::runner::{BuildMode, Runner};
use crate::teach::syntax;

/// The tokens in all the copies of a first wave. Later waves are as large as the budget allows.
const FIRST_WAVE: usize = 80_000;

/// A later wave is at most so many times the last, so that a likely mend does not wait long.
const GROWTH: usize = 3;

/// The bytes of source in all the copies of any wave. A bundle takes several times that to make.
const LARGEST_WAVE: usize = 8 << 20;

/// The bytes of source in the copies of all the edits that are kept. No budget reaches further.
const LARGEST_ROUND: usize = 64 * LARGEST_WAVE;

pub enum Round {
    Mended(Vec<Edit>),
    /// With the edits that mend many boards, the best first.
    Failed(Vec<Edit>),
    /// A copy does not behave as the program does, so edited copies would prove nothing.
    NoControl,
}

pub struct Search<'a, R: Runner> {
    pub workshop: Workshop<'a, R>,
    /// Quick boards, the counterexample first. Each board that stops an edit is added.
    pub boards: Vec<Board>,
    /// Those of them that the real program was seen to pass.
    pub passed: Vec<Board>,
    /// Whether the budget has left an edit untried.
    pub is_cut_short: bool,
}

impl<R: Runner> Search<'_, R> {
    pub fn text(&self, edits: &[&Edit]) -> Option<String> {
        syntax::apply(&self.workshop.source.text, edits.iter().flat_map(|edit| &edit.splices))
    }

    /// How many copies may be built together.
    pub fn most_copies(&self) -> usize {
        LARGEST_WAVE / self.workshop.source.text.len()
    }

    /// Sorts the edits by their cost, and drops those that give the same text as an earlier one.
    pub fn keep_distinct(&self, list: &mut EditList) {
        let edits = &mut list.edits;
        let digest =
            |text: Option<String>| BuildHasherDefault::<DefaultHasher>::new().hash_one(text);
        let mut seen = HashSet::from([self.text(&[]), None].map(digest));
        edits.sort_by_key(|edit| edit.cost);
        let most = LARGEST_ROUND / self.workshop.source.text.len();
        list.is_cut_short |= edits.len() > most;
        edits.truncate(most);
        edits.retain(|edit| seen.insert(digest(self.text(&[edit]))));
    }

    /// Tries each edit on top of `base`, until the search has cost `budget` in all.
    pub async fn round(
        &mut self,
        base: Option<&Edit>,
        mut edits: &[Edit],
        budget: Duration,
    ) -> io::Result<Round> {
        let (mut screen, mut partial) = (None, Vec::new());
        let mut count = FIRST_WAVE / self.workshop.tree.tokens.len().max(100);
        loop {
            count = count.min(self.most_copies());
            let before = self.workshop.spent.get();
            let wave = edits.split_off(..count.min(edits.len())).unwrap_or_default();
            // Copy 0 is the control.
            let with_base = |edit| Vec::from_iter(base.into_iter().chain(edit));
            let copies =
                Vec::from_iter([None].into_iter().chain(wave.iter().map(Some)).map(with_base));
            let texts = Vec::from_iter(copies.iter().map(|edits| self.text(edits)));
            let batch = self
                .workshop
                .build(&texts, BuildMode::Quick(self.workshop.subject.program))
                .await?;
            if screen.is_none() {
                screen = self.control(&batch, base.is_some()).await?;
            }
            let Some(screen) = &screen else { return Ok(Round::NoControl) };

            let scores = screen.sift(&self.workshop, &batch).await?;
            let perfect = scores.iter().filter(|score| score.failed == 0).map(|score| score.copy);
            let candidates = if screen.failing.is_empty() { vec![0] } else { perfect.collect() };
            if let Some(copy) = self.first_mend(&batch, candidates, budget).await? {
                return Ok(Round::Mended(copies[copy].iter().copied().cloned().collect()));
            }
            partial.extend(scores.iter().map(|score| (score.failed, &wave[score.copy - 1])));

            let spent = self.workshop.spent.get();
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

    /// Runs copy 0. Unless it `is_edited`, it must fail somewhere, and mostly pass where the real
    /// program does. A program that reads outside its arrays may not do so in a bundle.
    async fn control(
        &self,
        batch: &Batch<R::Program>,
        is_edited: bool,
    ) -> io::Result<Option<Screen>> {
        let workshop = &self.workshop;
        for has_a_long_start in
            [workshop.has_a_long_start.get(), true].into_iter().filter(|_| batch.is_built[0])
        {
            workshop.has_a_long_start.set(has_a_long_start);
            let screen =
                Screen::new(&self.boards, &workshop.run(batch, &[0], &self.boards).await?[0]);
            let lost = self.passed.iter().filter(|board| screen.failing.contains(board)).count();
            if is_edited || (!screen.failing.is_empty() && 2 * lost <= self.passed.len()) {
                return Ok(Some(screen));
            }
        }
        Ok(None)
    }

    /// The first of the copies that fails no board.
    async fn first_mend(
        &mut self,
        batch: &Batch<R::Program>,
        mut copies: Vec<usize>,
        budget: Duration,
    ) -> io::Result<Option<usize>> {
        while !copies.is_empty() {
            let copy = copies.remove(0);
            let Some(board) = self.failing_board(batch, copy).await? else { return Ok(Some(copy)) };
            // The board that stopped this copy is likely to stop the others.
            let outcomes = self.workshop.run(batch, &copies, std::slice::from_ref(&board)).await?;
            let mut outcomes = outcomes.into_iter();
            copies.retain(|_| outcomes.next().is_some_and(|it| !it[0].is_a_failure()));
            if !copies.is_empty() && self.workshop.spent.get() > budget {
                self.is_cut_short = true;
                break;
            }
            if !self.boards.contains(&board) {
                self.boards.push(board);
            }
        }
        Ok(None)
    }

    /// Tries the quick boards, and then the whole test set and further random boards.
    async fn failing_board(
        &self,
        batch: &Batch<R::Program>,
        copy: usize,
    ) -> io::Result<Option<Board>> {
        let mut rest = boards::distinct(boards::test_set().into_iter().chain(boards::further()));
        rest.retain(|board| !self.boards.contains(board));
        for boards in [&self.boards, &rest] {
            let outcomes = self.workshop.run(batch, &[copy], boards).await?.remove(0);
            // A copy that finishes few boards has not been shown to be right.
            let is_unproven =
                2 * outcomes.iter().filter(|&&it| it == Outcome::Right).count() < boards.len();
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
