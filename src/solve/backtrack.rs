//! The tutorial's search: place or skip each open square in reading order.
//!
//! It never prunes, so it reaches every placement exactly once. A step costs at most one look at
//! each open square.

use derive_more::{Display, Error};

use super::Solution;
use crate::diagonals::{Graph, OpenSquare};
use crate::locale::grouped;
use crate::{Board, Colour, Square};

/// The two ways to backtrack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backtracking {
    /// Search the whole board: a step for each placement.
    Plain,
    /// Search the light and the dark squares apart: their steps add up instead of multiplying.
    Split,
}

impl Backtracking {
    /// The colours that it searches in turn; `None` is both at once.
    pub(crate) fn colours(self) -> &'static [Option<Colour>] {
        match self {
            Self::Plain => &[None],
            Self::Split => &[Some(Colour::Light), Some(Colour::Dark)],
        }
    }
}

/// Solves a board as the tutorial does, to compare the costs. [`solve`](crate::solve) is far faster.
///
/// A step is one placement that the search reaches, the empty one included.
///
/// ```
/// use bishops::{Backtracking, Board, backtrack};
///
/// let board: Board = "1 1 0 1 1
///                     0 1 0 0 0
///                     1 0 1 0 1
///                     1 0 0 0 0
///                     1 0 1 1 1".parse()?;
/// assert_eq!(backtrack(&board, Backtracking::Plain, 1_000)?.steps(), Some(708));
/// assert_eq!(backtrack(&board, Backtracking::Split, 1_000)?.steps(), Some(71));
/// assert!(backtrack(&board, Backtracking::Split, 70).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the search would take more than `max_steps`.
pub fn backtrack(
    board: &Board,
    method: Backtracking,
    max_steps: u64,
) -> Result<Solution, TooManySteps> {
    let too_many = || TooManySteps { max_steps };
    // Every subset of a best placement is a placement, so the search takes at least 2^answer steps.
    // If that is already too many, refuse at once.
    let best = super::solve(board);
    let deepest = max_steps.checked_ilog2().unwrap_or(0) as usize;
    if method.colours().iter().any(|&colour| best.answer_on(colour) > deepest) {
        return Err(too_many());
    }

    let (mut steps_left, mut bishops) = (max_steps, Vec::new());
    for &colour in method.colours() {
        let mut moves = Moves::new(&Graph::new(board, colour));
        steps_left = steps_left.checked_sub(1).ok_or_else(too_many)?;
        for _ in moves.by_ref().filter(|next| matches!(next, Move::Place(_))) {
            steps_left = steps_left.checked_sub(1).ok_or_else(too_many)?;
        }
        bishops.extend(moves.best());
    }
    // One cover proves every best placement.
    Ok(Solution { bishops, steps: Some(max_steps - steps_left), ..best })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A bishop goes down, which makes a placement not seen before.
    Place(Square),
    /// The last bishop comes up again, and the search goes on without it.
    Lift(Square),
}

/// The moves of the search, from the empty board back to the empty board.
pub struct Moves {
    squares: Vec<OpenSquare>,
    /// The bishops, as indices into `squares`.
    placed: Vec<usize>,
    /// The first index that the next bishop may take.
    next: usize,
    best: Vec<usize>,
    falling_taken: Vec<bool>,
    rising_taken: Vec<bool>,
}

impl Moves {
    pub fn new(graph: &Graph) -> Self {
        Self {
            squares: graph.open_squares(),
            placed: Vec::new(),
            next: 0,
            best: Vec::new(),
            falling_taken: vec![false; graph.lists.falling.len()],
            rising_taken: vec![false; graph.lists.rising.len()],
        }
    }

    /// The first of the largest placements so far.
    pub fn best(&self) -> impl Iterator<Item = Square> {
        self.best.iter().map(|&at| self.squares[at].square)
    }

    /// Puts a bishop on a square or takes it off, and goes on after that square.
    #[inline]
    fn toggle(&mut self, at: usize) -> Square {
        let open = &self.squares[at];
        self.falling_taken[open.falling] ^= true;
        self.rising_taken[open.rising] ^= true;
        self.next = at + 1;
        open.square
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let safe = |open: &OpenSquare| {
            !(self.falling_taken[open.falling] | self.rising_taken[open.rising])
        };
        if let Some(skipped) = self.squares[self.next..].iter().position(safe) {
            self.placed.push(self.next + skipped);
            if self.placed.len() > self.best.len() {
                self.best.clone_from(&self.placed);
            }
            return Some(Move::Place(self.toggle(self.next + skipped)));
        }
        let last = self.placed.pop()?;
        Some(Move::Lift(self.toggle(last)))
    }
}

/// A backtracking search would pass its limit of steps.
#[derive(Clone, Debug, Display, Error, PartialEq, Eq)]
#[display("the search would take more than {} steps", grouped(max_steps))]
pub struct TooManySteps {
    max_steps: u64,
}

#[cfg(test)]
mod tests {
    use super::Move::{Lift, Place};
    use super::*;

    #[test]
    fn the_search_places_before_it_skips_in_reading_order() {
        let board = ". .
                     # ."
        .parse()
        .unwrap();
        let [a, b, c] = [Square::new(0, 0), Square::new(0, 1), Square::new(1, 1)];
        let moves: Vec<Move> = Moves::new(&Graph::new(&board, None)).collect();
        let with_a = [Place(a), Place(b), Lift(b), Lift(a)];
        let without_a = [Place(b), Place(c), Lift(c), Lift(b), Place(c), Lift(c)];
        assert_eq!(moves, [&with_a[..], &without_a[..]].concat());
    }
}
