//! The moves of `plain` and `split`, recorded for the page to replay.

use serde::Serialize;

use crate::diagonals::Graph;
use crate::solve::backtrack::{Move, Moves};
use crate::{Backtracking, Board, Colour};

/// A method is cut off after this many moves, which keeps the page small.
pub const MOST_MOVES: usize = 20_000;

/// One search from the empty board. Squares are numbered from 0 in reading order.
#[derive(Serialize)]
pub struct Search {
    /// `"light"` or `"dark"`, if it takes one colour only.
    pub colour: Option<&'static str>,
    /// One more than the square for a bishop placed, and 0 for the last one lifted.
    moves: Vec<usize>,
    /// The best placement that it found, unless it was cut off.
    best: Option<Vec<usize>>,
}

impl Search {
    pub fn is_cut(&self) -> bool {
        self.best.is_none()
    }
}

/// The method's searches, up to the one that is cut off.
pub fn record(board: &Board, method: Backtracking) -> Vec<Search> {
    let mut searches: Vec<Search> = Vec::new();
    let mut moves_left = MOST_MOVES;
    for &colour in method.colours() {
        if searches.last().is_some_and(Search::is_cut) {
            break;
        }
        let mut search = Moves::new(&Graph::new(board, colour));
        let number = |next| match next {
            Move::Place(square) => board.index(square) + 1,
            Move::Lift(_) => 0,
        };
        let moves: Vec<usize> = search.by_ref().take(moves_left).map(number).collect();
        moves_left -= moves.len();
        let is_whole = search.next().is_none();
        searches.push(Search {
            colour: colour.map(|colour| if colour == Colour::Light { "light" } else { "dark" }),
            moves,
            best: is_whole.then(|| search.best().map(|(square, _)| board.index(square)).collect()),
        });
    }
    searches
}
