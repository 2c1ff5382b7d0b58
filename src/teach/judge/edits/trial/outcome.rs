//! What a harness's output says of each case.

use super::bundle::{self, END, START};
use crate::Board;
use crate::teach::judge::run::answer::AnswerPosition;
use crate::teach::judge::run::{End, Exit, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        matches!(self, Self::Crashed | Self::Wrong)
    }
}

/// The outcomes on as many of the first `boards` as a run tells. Each had at most `most_steps`.
pub fn read(
    run: &Run,
    boards: &[&Board],
    position: AnswerPosition,
    most_steps: u64,
) -> Vec<Outcome> {
    let printed: Vec<&str> = run.output.split(START).skip(1).take(boards.len()).collect();
    let has_ended = matches!(run.end, End::Normal | End::Crashed(_));
    if printed.is_empty() && (boards.len() == 1 || has_ended) {
        return vec![Outcome::Crashed; boards.len()];
    }
    let mut outcomes = Vec::new();
    for (board, text) in boards.iter().zip(printed) {
        let (output, status) = match (text.rsplit_once(END), run.end) {
            (Some((output, digit)), _) => (output, digit.chars().next()),
            (None, End::Normal) => (text, Some(bundle::FINISHED)),
            (None, End::Crashed(Exit::Code(bundle::OUT_OF_STEPS_CODE))) => {
                ("", Some(bundle::OUT_OF_STEPS))
            }
            (None, End::Crashed(_) | End::OutOfMemory) => ("", None),
            // The cases before it may have used up the time, or the room for output.
            (None, _) if !outcomes.is_empty() => break,
            (None, _) => ("", Some(bundle::OUT_OF_STEPS)),
        };
        let is_right = || position.find(output) == Some(crate::solve::answer(board) as i64);
        outcomes.push(match status {
            Some(bundle::FINISHED) if is_right() => Outcome::Right,
            Some(bundle::OUT_OF_STEPS) if wasteful_steps(board) > most_steps => Outcome::Unfinished,
            Some(bundle::FINISHED | bundle::OUT_OF_STEPS) => Outcome::Wrong,
            _ => Outcome::Crashed,
        });
    }
    outcomes
}

/// More than even a wasteful search takes: it may scan the whole board for each order of the open
/// squares.
pub fn wasteful_steps(board: &Board) -> u64 {
    let orders: u64 = (1..=board.open_count().min(12) as u64 + 1).product();
    3000 + 60 * board.area() as u64 * orders
}
