//! The checker. It shares no code with the solvers, so that one bug cannot hide in both.
//!
//! It knows only the rules, and walks diagonals a square at a time. No square is walked over more
//! than twice for the placement and twice for the cover.

use std::collections::HashSet;

use derive_more::{Display, Error};

use crate::locale::{Locale, Localize};
use crate::{Board, Cover, Direction, Kind, Square, bits};

/// Checks that `bishops` is a placement, and that `cover` proves it a best one.
///
/// ```
/// use bishops::{Board, Square, VerifyError};
///
/// let board: Board = "1 1 0
///                     1 1 1
///                     0 1 1".parse()?;
/// let solution = bishops::solve(&board);
/// assert_eq!(bishops::verify(&board, solution.bishops(), solution.cover()), Ok(()));
///
/// let too_few = bishops::verify(&board, &[Square::new(1, 1)], solution.cover());
/// assert!(matches!(too_few, Err(VerifyError::NotProved { bishops: 1, diagonals: 3, .. })));
/// # Ok::<(), bishops::ReadError>(())
/// ```
///
/// # Errors
/// The first rule that fails, with its square.
pub fn verify(board: &Board, bishops: &[Square], cover: &Cover) -> Result<(), VerifyError> {
    verify_placement(board, bishops)?;
    verify_cover(board, cover)?;
    let (bishops, diagonals) = (bishops.len(), cover.falling().len() + cover.rising().len());
    if bishops == diagonals { Ok(()) } else { Err(VerifyError::NotProved { bishops, diagonals }) }
}

/// Checks that the bishops stand on open squares, no two on one diagonal. They may be few.
///
/// ```
/// use bishops::Square;
///
/// let corners = [Square::new(0, 0), Square::new(2, 2)];
/// let closed = "1 0 0
///               0 0 0
///               0 0 1".parse()?;
/// let walled = "1 0 0
///               0 * 0
///               0 0 1".parse()?;
/// assert!(bishops::verify_placement(&closed, &corners).is_err());
/// assert!(bishops::verify_placement(&walled, &corners).is_ok());
/// # Ok::<(), bishops::ReadError>(())
/// ```
///
/// # Errors
/// The first rule that fails, with its square.
pub fn verify_placement(board: &Board, bishops: &[Square]) -> Result<(), VerifyError> {
    let mut taken = vec![0; board.area().div_ceil(64)];
    for &square in bishops {
        match board.get(square) {
            None => return Err(VerifyError::OffBoard { square }),
            Some(Kind::Open) if bits::get(&taken, board.index(square)) => {
                return Err(VerifyError::SameSquare { square });
            }
            Some(Kind::Open) => bits::set(&mut taken, board.index(square)),
            Some(kind) => return Err(VerifyError::NotOpen { square, kind }),
        }
    }
    let is_taken = |&at: &Square| bits::get(&taken, board.index(at));
    for &upper in bishops {
        for direction in Direction::BOTH {
            if let Some(lower) = down_from(board, upper, direction).skip(1).find(is_taken) {
                return Err(VerifyError::Attack { upper, lower });
            }
        }
    }
    Ok(())
}

fn verify_cover(board: &Board, cover: &Cover) -> Result<(), VerifyError> {
    let mut covered = vec![0; board.area().div_ceil(64)];
    for (direction, tops) in
        [(Direction::Falling, cover.falling()), (Direction::Rising, cover.rising())]
    {
        let mut named = HashSet::new();
        for &square in tops {
            if !is_on_a_diagonal(board, square)
                || is_on_a_diagonal(board, step(square, direction, -1))
            {
                return Err(VerifyError::NotATop { square, direction });
            }
            if !named.insert(square) {
                return Err(VerifyError::SameDiagonal { square, direction });
            }
            down_from(board, square, direction)
                .for_each(|at| bits::set(&mut covered, board.index(at)));
        }
    }
    let is_covered = |at| bits::get(&covered, board.index(at));
    match board.squares().find(|&at| !is_covered(at) && board[at] == Kind::Open) {
        Some(square) => Err(VerifyError::Uncovered { square }),
        None => Ok(()),
    }
}

/// One row down (1) or up (-1). A step over the top or left edge lands far off the board.
fn step(from: Square, direction: Direction, rows: isize) -> Square {
    let columns = if direction == Direction::Falling { rows } else { -rows };
    Square::new(from.row.wrapping_add_signed(rows), from.column.wrapping_add_signed(columns))
}

fn is_on_a_diagonal(board: &Board, square: Square) -> bool {
    board.get(square).is_some_and(|kind| kind != Kind::Wall)
}

fn down_from(board: &Board, from: Square, direction: Direction) -> impl Iterator<Item = Square> {
    std::iter::successors(Some(from), move |&at| Some(step(at, direction, 1)))
        .take_while(|&at| is_on_a_diagonal(board, at))
}

/// The rule that a placement or a cover breaks.
///
/// Its fields count rows and columns from 0; its message, which is for people, from 1.
#[derive(Clone, Debug, Display, Error, PartialEq, Eq)]
#[display("{}", self.localize(Locale::English))]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum VerifyError {
    /// The bishop on `square` is off the board.
    #[non_exhaustive]
    OffBoard { square: Square },
    /// The bishop on `square` stands on a closed square or a wall, as `kind` says.
    #[non_exhaustive]
    NotOpen { square: Square, kind: Kind },
    /// Two bishops stand on `square`.
    #[non_exhaustive]
    SameSquare { square: Square },
    /// The bishops on `upper` and `lower` attack each other.
    #[non_exhaustive]
    Attack { upper: Square, lower: Square },
    /// The cover names `square`, but no diagonal of that `direction` has it at its top.
    #[non_exhaustive]
    NotATop { square: Square, direction: Direction },
    /// The cover names the diagonal from `square` in that `direction` twice.
    #[non_exhaustive]
    SameDiagonal { square: Square, direction: Direction },
    /// The open `square` is on no diagonal of the cover.
    #[non_exhaustive]
    Uncovered { square: Square },
    /// Placement and cover are sound, but there are fewer `bishops` than `diagonals`.
    #[non_exhaustive]
    NotProved { bishops: usize, diagonals: usize },
}

impl Localize for VerifyError {
    fn localize(&self, locale: Locale) -> String {
        let name = |square: Square| {
            let (row, column) = (square.row as u128 + 1, square.column as u128 + 1);
            localized!(locale, "{square}", "{row}행 {column}열")
        };
        let way = |direction| {
            localized_match! { locale, direction;
                Direction::Falling => "falling", "우하향";
                Direction::Rising => "rising", "우상향";
            }
        };
        localized_match! { locale, *self;
            Self::OffBoard { square } => let at = name(square);
                "the bishop at {at} is off the board", "{at}의 비숍이 체스판을 벗어납니다";
            Self::NotOpen { square, kind: Kind::Wall } => let at = name(square);
                "the bishop at {at} stands on a wall", "{at}은 벽인데 비숍을 놓았습니다";
            Self::NotOpen { square, .. } => let at = name(square);
                "the bishop at {at} stands on a closed square",
                "{at}은 놓을 수 없는 칸인데 비숍을 놓았습니다";
            Self::SameSquare { square } => let at = name(square);
                "two bishops stand at {at}", "{at}에 비숍을 두 개 놓았습니다";
            Self::Attack { upper, lower } => let (upper, lower) = (name(upper), name(lower));
                "the bishops at {upper} and at {lower} attack each other",
                "{upper}의 비숍과 {lower}의 비숍이 서로 공격합니다";
            Self::NotATop { square, direction } => let (at, way) = (name(square), way(direction));
                "the cover names {at}, which is not the top square of a {way} diagonal",
                "덮개에 적은 {at}은 {way} 대각선의 맨 위 칸이 아닙니다";
            Self::SameDiagonal { square, direction } =>
                let (at, way) = (name(square), way(direction));
                "the cover names the {way} diagonal from {at} twice",
                "{at}에서 시작하는 {way} 대각선이 덮개에 두 번 나옵니다";
            Self::Uncovered { square } => let at = name(square);
                "the open square at {at} is on no diagonal of the cover",
                "{at}은 놓을 수 있는 칸인데, 덮개의 어느 대각선도 지나지 않습니다";
            Self::NotProved { bishops, diagonals } =>
                "the placement has size {bishops} and the cover size {diagonals}, \
                 so the placement is not proved best",
                "비숍은 {bishops}개인데 덮개의 대각선은 {diagonals}개이므로, \
                 최적 배치임이 증명되지 않습니다";
        }
    }
}
