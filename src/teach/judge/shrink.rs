//! From a failing board to the smallest that can be found: by side, then by open squares.
//!
//! Edits of the failing board go far, but get stuck; trying every board is sure, but only reaches
//! tiny ones. So the edits come first, and leave fewer boards to try.

use std::io;
use std::time::{Duration, Instant};

use super::boards::{self, only, size, square_board};
use super::session::{Session, Trial};
use crate::{Board, Colour, Kind, Square};

/// The search may take so many runs on each core, and a quick program more, for this long.
const RUNS_PER_CORE: usize = 100;
const QUICK: Duration = Duration::from_millis(1500);

/// A failure past side 3 is harder to read, and worth so many runs more.
const RUNS_FOR_A_LARGE_BOARD: usize = 500;

/// However slow the program, the search ends after this.
const LONGEST: Duration = Duration::from_secs(30);

pub struct Shrunk {
    pub trial: Trial,
    /// Whether every smaller board was tried, and passed.
    pub is_smallest: bool,
    /// Many kinds of program fail a board of side 1, so then a larger one tells more.
    pub second: Option<Trial>,
}

pub fn shrink(session: &Session<'_>, failure: Trial) -> io::Result<Shrunk> {
    let (start, runs) = (Instant::now(), session.runs() + RUNS_PER_CORE * session.threads);
    let may_go_on = |side: usize| {
        let most = runs + if side > 3 { RUNS_FOR_A_LARGE_BOARD } else { 0 };
        start.elapsed() < if session.runs() < most { LONGEST } else { QUICK }
    };
    let is_wrong = |trial: &Trial| session.is_wrong(trial);
    let known = |least_side: usize| {
        session
            .trials()
            .into_iter()
            .find(|trial| is_wrong(trial) && trial.board.rows() >= least_side)
    };

    let smallest_from = |mut best: Trial, least_side: usize| -> io::Result<Trial> {
        while let side = best.board.rows()
            && let edits = edits(&best.board).into_iter().filter(|board| board.rows() >= least_side)
            && let Some(smaller) = session.find(edits.take_while(|_| may_go_on(side)), is_wrong)?
        {
            best = smaller;
        }
        let bound = size(&best.board);
        let smaller =
            boards::ascending().take_while(|board| size(board) < bound && may_go_on(bound.0));
        Ok(session
            .find(smaller.filter(|board| board.rows() >= least_side), is_wrong)?
            .unwrap_or(best))
    };

    let trial = smallest_from(known(1).unwrap_or(failure), 1)?;
    let bound = size(&trial.board);
    let passed = session
        .trials()
        .iter()
        .filter(|other| size(&other.board) < bound && session.is_right(other))
        .count();
    let is_smallest = bound.0 <= 4
        && passed == boards::ascending().take_while(|board| size(board) < bound).count();
    let second =
        known(2).filter(|_| bound.0 == 1).map(|second| smallest_from(second, 2)).transpose()?;
    Ok(Shrunk { trial, is_smallest, second })
}

/// Smaller boards like this one, the boldest edits first.
fn edits(board: &Board) -> Vec<Board> {
    let (side, open): (usize, Vec<Square>) = (board.rows(), board.open_squares().collect());
    let mut edits = vec![square_board(1, |_| false), slide_together(&open)];
    if side > 1 {
        // Without one row and one column: first those at the edges, then empty ones.
        let is_empty =
            |line: usize, of: fn(&Square) -> usize| open.iter().all(|square| of(square) != line);
        let spare =
            |of| [side - 1, 0].into_iter().chain((1..side - 1).find(|&line| is_empty(line, of)));
        for (row, column) in spare(|at| at.row)
            .flat_map(|row| spare(|at| at.column).map(move |column| (row, column)))
        {
            let from = |at: Square| {
                Square::new(
                    at.row + usize::from(at.row >= row),
                    at.column + usize::from(at.column >= column),
                )
            };
            edits.push(square_board(side - 1, |at| board.get(from(at)) == Some(Kind::Open)));
        }
    }
    edits.extend(Colour::BOTH.map(|colour| only(board, |at| at.colour() == colour)));
    for length in [open.len() / 2, open.len() / 4, 1] {
        edits.extend(
            open.chunks(length.max(1)).map(|closed| only(board, |at| !closed.contains(&at))),
        );
    }
    edits.retain(|edit| size(edit) < (side, open.len()));
    edits
}

/// The same attacks, with the empty diagonals between the squares taken out.
fn slide_together(open: &[Square]) -> Board {
    // A gap shrinks to 1 or 2, so that each square keeps its colour.
    let squeeze = |lines: Vec<isize>| -> Vec<isize> {
        let mut sorted = lines.clone();
        sorted.sort_unstable();
        sorted.dedup();
        let saved = |line: isize| -> isize {
            sorted
                .windows(2)
                .filter(|pair| pair[1] <= line)
                .map(|pair| (pair[1] - pair[0] - 1) / 2 * 2)
                .sum()
        };
        lines.iter().map(|&line| line - saved(line)).collect()
    };
    let sums = squeeze(open.iter().map(|at| (at.row + at.column) as isize).collect());
    let differences = squeeze(open.iter().map(|at| at.row as isize - at.column as isize).collect());
    let moved: Vec<[isize; 2]> = sums
        .iter()
        .zip(differences)
        .map(|(sum, difference)| [(sum + difference) / 2, (sum - difference) / 2])
        .collect();
    let [top, left] = [0, 1].map(|axis| moved.iter().map(|at| at[axis]).min().unwrap_or(0));
    let squares: Vec<Square> = moved
        .iter()
        .map(|[row, column]| Square::new((row - top) as usize, (column - left) as usize))
        .collect();
    let side = squares.iter().map(|at| at.row.max(at.column) + 1).max().unwrap_or(1);
    square_board(side, |at| squares.contains(&at))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn squares_far_apart_slide_together_and_keep_their_attacks() {
        let far: Board = "1 0 0 0 1
                          0 0 0 0 0
                          0 0 0 0 0
                          0 0 0 0 0
                          0 0 0 0 1"
            .parse()
            .unwrap();
        let near = slide_together(&far.open_squares().collect::<Vec<_>>());
        assert_eq!(near.to_string(), "3\n1 0 1\n0 0 0\n0 0 1\n");
    }
}
