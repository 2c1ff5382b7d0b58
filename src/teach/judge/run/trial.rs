//! What one run means.

use std::mem;

use super::answer::{self, AnswerPosition};
use super::{End, Exit, Run, Start};
use crate::Board;
use crate::teach::judge::diagnosis::has_uncaught_exception;

/// One run, with its board and the right answer.
#[derive(Clone)]
pub struct Trial {
    pub board: Board,
    pub answer: usize,
    pub run: Run,
    /// The program's answer, among other text or not.
    pub printed: Option<i64>,
    pub start: Start,
}

impl Trial {
    pub fn new(board: Board, mut run: Run, start: Start, position: AnswerPosition) -> Self {
        let (answer, printed) = (crate::solve::answer(&board), position.find(&run.output));
        // An exception in another thread leaves the exit code at 0.
        if run.end == End::Normal
            && printed != Some(answer as i64)
            && has_uncaught_exception(&run.errors)
        {
            run.end = End::Crashed(Exit::Code(0));
        }
        Self { board, answer, run, printed, start }
    }

    pub fn has_extra(&self) -> bool {
        self.run.end == End::Normal && answer::has_extra(&self.run.output)
    }

    pub fn prints_no_number(&self) -> bool {
        self.run.end == End::Normal && self.printed.is_none()
    }

    /// Whether another run on its board would get the same verdict, for the same answer.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let answer = |trial: &Self| {
            (trial.run.end == End::Normal).then(|| (trial.printed, trial.has_extra()))
        };
        mem::discriminant(&self.run.end) == mem::discriminant(&other.run.end)
            && answer(self) == answer(other)
    }

    pub fn is_right(&self) -> bool {
        self.run.end == End::Normal && self.printed == Some(self.answer as i64)
    }

    /// Whether it crashed or answered wrongly: the faults that a smaller board helps with.
    pub fn is_wrong(&self) -> bool {
        matches!(self.run.end, End::Normal | End::Crashed(_)) && !self.is_right()
    }
}
