//! One description of a picture, which is drawn both as [`svg`] and for the terminal.

pub mod diagram;
pub mod svg;
pub mod usage;

use crate::{Board, Colour, Cover, Direction, Kind, Square, UsageMap, diagonals};

#[derive(Clone)]
pub struct Picture {
    pub board: Board,
    /// The one colour to show. The other is hidden, with all that stands on it.
    pub colour: Option<Colour>,
    pub bishops: Vec<Square>,
    pub cover: Vec<Diagonal>,
    /// A bishop that is drawn with its attacks.
    pub attacker: Option<Square>,
    pub path: Option<Path>,
    /// Writes in each square the number of its diagonal that runs this way.
    pub numbers: Option<Direction>,
    /// Marks each open square as used by every best placement, by some or by none.
    pub usage: Option<UsageMap>,
}

/// An augmenting path: bishops slide in turn, `[from, to]`, and that frees `room` for one more.
#[derive(Clone)]
pub struct Path {
    pub slides: Vec<[Square; 2]>,
    pub room: Square,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Diagonal {
    pub direction: Direction,
    pub top: Square,
    pub bottom: Square,
}

impl Picture {
    pub const LONGEST_SIDE: usize = 200;

    /// Whether a board is small enough to draw.
    pub fn fits(board: &Board) -> bool {
        board.rows().max(board.columns()) <= Self::LONGEST_SIDE
    }

    /// The bare board.
    pub fn of(board: &Board) -> Self {
        Self {
            board: board.clone(),
            colour: None,
            bishops: Vec::new(),
            cover: Vec::new(),
            attacker: None,
            path: None,
            numbers: None,
            usage: None,
        }
    }

    pub fn with_bishops(self, bishops: &[Square]) -> Self {
        Self { bishops: bishops.to_vec(), ..self }
    }

    pub fn with_cover(self, cover: &Cover) -> Self {
        let falling = cover.falling().iter().map(|&top| (top, Direction::Falling));
        let rising = cover.rising().iter().map(|&top| (top, Direction::Rising));
        let cover =
            falling.chain(rising).map(|(top, way)| Diagonal::through(&self.board, top, way));
        Self { cover: cover.collect(), ..self }
    }

    pub fn with_usage(self) -> Self {
        Self { usage: Some(crate::usage(&self.board)), ..self }
    }

    pub fn shows(&self, square: Square) -> bool {
        self.colour.is_none_or(|colour| square.colour() == colour)
    }

    /// The attacker, if it must be told from the bishops of a placement.
    pub fn attacker_beside_placement(&self) -> Option<Square> {
        self.attacker.filter(|_| !self.bishops.is_empty())
    }

    /// The two diagonals of the attacker.
    pub fn attacks(&self) -> Vec<Diagonal> {
        self.attacker.into_iter().flat_map(|at| Diagonal::both(&self.board, at)).collect()
    }
}

impl Diagonal {
    pub fn through(board: &Board, square: Square, direction: Direction) -> Self {
        let [top, bottom] = diagonals::ends(board, square, direction);
        Self { direction, top, bottom }
    }

    pub fn both(board: &Board, square: Square) -> [Self; 2] {
        Direction::BOTH.map(|direction| Self::through(board, square, direction))
    }

    pub fn open_squares(self, board: &Board) -> impl Iterator<Item = Square> {
        let Self { top, bottom, direction } = self;
        let square = move |down| match direction {
            Direction::Falling => Square::new(top.row + down, top.column + down),
            Direction::Rising => Square::new(top.row + down, top.column - down),
        };
        (0..=bottom.row - top.row).map(square).filter(|&at| board[at] == Kind::Open)
    }
}

/// `r - c` or `r + c`, with both counted from 1.
pub fn number(square: Square, direction: Direction) -> isize {
    let (row, column) = (square.row as isize + 1, square.column as isize + 1);
    if direction == Direction::Falling { row - column } else { row + column }
}
