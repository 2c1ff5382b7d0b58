//! The moves of `plain` and `split`, recorded for the page to replay.

use crate::diagonals::Graph;
use crate::solve::backtrack::{Move, Moves};
use crate::teach::document::widgets::Recording;
use crate::{Backtracking, Board, Colour};

/// A method is cut off after this many moves, which keeps the page small.
const MOST_MOVES: usize = 20_000;

/// The method's searches, up to the one that is cut off.
pub fn record(board: &Board, method: Backtracking) -> Vec<Recording> {
    let mut searches: Vec<Recording> = Vec::new();
    let mut moves_left = MOST_MOVES;
    for &colour in method.colours() {
        if searches.last().is_some_and(|search| search.best.is_none()) {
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
        searches.push(Recording {
            colour: colour.map(|colour| if colour == Colour::Light { "light" } else { "dark" }),
            moves,
            best: is_whole.then(|| search.best().map(|square| board.index(square)).collect()),
        });
    }
    searches
}
