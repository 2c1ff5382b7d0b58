//! JSON, and a solution in it: what `solve --json` writes and `verify` reads. Squares count from 1.

use serde::{Deserialize, Serialize};

use crate::{Board, Solution, Square};

/// `[row, column]`. Signed, so that a square off any side of the board gets a verdict.
pub type Pair = [i64; 2];

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with \"bishops\", as `bishops solve --json` prints")]
pub struct Record {
    pub rows: Option<usize>,
    pub columns: Option<usize>,
    pub answer: Option<usize>,
    pub bishops: Vec<Pair>,
    pub cover: Option<Diagonals>,
    #[serde(skip_serializing_if = "Option::is_none", skip_deserializing)]
    steps: Option<u64>,
    /// Makes serde insist on an object, where it would also take the fields in an array.
    #[serde(flatten)]
    others: Others,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with \"falling\" and \"rising\"")]
pub struct Diagonals {
    pub falling: Vec<Pair>,
    pub rising: Vec<Pair>,
}

#[derive(Serialize, Deserialize)]
struct Others {}

impl Record {
    pub fn new(board: &Board, solution: &Solution) -> Self {
        let cover = solution.cover();
        Self {
            rows: Some(board.rows()),
            columns: Some(board.columns()),
            answer: Some(solution.answer()),
            bishops: pairs(solution.bishops()),
            cover: Some(Diagonals {
                falling: pairs(cover.falling()),
                rising: pairs(cover.rising()),
            }),
            steps: solution.steps(),
            others: Others {},
        }
    }
}

pub fn text(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("plain data has a JSON form")
}

fn pairs(squares: &[Square]) -> Vec<Pair> {
    let mut pairs: Vec<Pair> =
        squares.iter().map(|at| [at.row as i64 + 1, at.column as i64 + 1]).collect();
    pairs.sort_unstable();
    pairs
}

/// The squares, or the first pair that is none on any board.
pub fn squares(pairs: &[Pair]) -> Result<Vec<Square>, Pair> {
    let from_one = |number: i64| usize::try_from(number).ok()?.checked_sub(1);
    let square = |[row, column]: Pair| Some(Square::new(from_one(row)?, from_one(column)?));
    pairs.iter().map(|&pair| square(pair).ok_or(pair)).collect()
}
