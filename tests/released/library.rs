//! Every public item of the released library. The test is that this file compiles.
#![allow(dead_code, clippy::type_complexity, reason = "nothing here runs, and types are spelt out")]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::fs::File;
use std::hash::Hash;
use std::io::Read;
use std::iter::Sum;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use bishops::{
    Backtracking, Board, Colour, Count, Counter, Cover, Direction, Format, Kind, Note, OutOfReach,
    ReadError, Reader, SizeError, Solution, Square, TooManySteps, VerifyError,
};

fn functions<'a>(input: impl Read + 'a, kind: impl FnMut(Square) -> Kind) {
    let _: fn(&Board) -> Solution = bishops::solve;
    let _: fn(&Board, Backtracking, u64) -> Result<Solution, TooManySteps> = bishops::backtrack;
    let _: fn(&Board, &[Square], &Cover) -> Result<(), VerifyError> = bishops::verify;
    let _: fn(&Board, &[Square]) -> Result<(), VerifyError> = bishops::verify_placement;
    let _: fn(&Board) -> Result<Vec<Count>, OutOfReach> = bishops::count;

    const _: Colour = Square::new(0usize, 0usize).colour();
    let _: Result<Board, SizeError> = Board::from_fn(1usize, 1usize, kind);
    let _: [fn(&Board) -> usize; 2] = [Board::rows, Board::columns];
    let _: fn(&Board, Square) -> Option<Kind> = Board::get;

    let _: fn(&Solution) -> usize = Solution::answer;
    let _: fn(&Solution) -> &[Square] = Solution::bishops;
    let _: fn(&Solution) -> &Cover = Solution::cover;
    let _: fn(&Solution) -> Option<u64> = Solution::steps;
    let _: fn(Vec<Square>, Vec<Square>) -> Cover = Cover::new;
    let _: [fn(&Cover) -> &[Square]; 2] = [Cover::falling, Cover::rising];

    let _: fn() -> Counter = Counter::new;
    let _: fn(Counter, Colour) -> Counter = Counter::colour;
    let _: fn(Counter, usize) -> Counter = Counter::up_to;
    let _: fn(Counter, u64) -> Counter = Counter::max_memory;
    let _: fn(&Counter, &Board) -> Result<Vec<Count>, OutOfReach> = Counter::count;
    let _: fn(&Count) -> Option<u128> = Count::to_u128;
    let _: fn(&Count) -> Vec<u8> = Count::to_le_bytes;
    let _: fn(&OutOfReach) -> u64 = OutOfReach::memory_needed;
    let _: fn(&OutOfReach) -> Option<u64> = OutOfReach::limit;

    let _: Reader<'a> = Reader::new(input);
    let _: fn(File) -> Reader<'a> = Reader::from_file;
    let _: fn(Reader<'a>, Format) -> Reader<'a> = Reader::format;
    let _: fn(Reader<'a>) -> Reader<'a> = Reader::closed_are_walls;
    let _: fn(&mut Reader<'a>) -> Result<Board, ReadError> = Reader::only_board;
    let _: fn(&mut Reader<'a>) -> Vec<Note> = Reader::take_notes;
    let _: [fn(&ReadError) -> Option<usize>; 2] = [ReadError::line, ReadError::column];
}

/// These patterns are exhaustive, so a new field or variant would break a user's `match`.
fn exhaustive_types(square: Square, kind: Kind, colour: Colour, direction: Direction) {
    let Square { row, column } = square;
    let _: [usize; 2] = [row, column];
    let (Kind::Open | Kind::Closed | Kind::Wall) = kind;
    let (Colour::Light | Colour::Dark) = colour;
    let (Direction::Falling | Direction::Rising) = direction;
}

fn non_exhaustive_types(error: VerifyError) {
    let _ = [Format::Grid, Format::Boj2570, Format::Algospot];
    let _ = [Backtracking::Plain, Backtracking::Split];
    let _ = [SizeError::Empty, SizeError::TooLarge, SizeError::TooLargeForWalls];
    match error {
        VerifyError::OffBoard { square, .. }
        | VerifyError::SameSquare { square, .. }
        | VerifyError::Uncovered { square, .. } => is::<Square>(square),
        VerifyError::NotOpen { square, kind, .. } => is::<(Square, Kind)>((square, kind)),
        VerifyError::Attack { upper, lower, .. } => is::<[Square; 2]>([upper, lower]),
        VerifyError::NotATop { square, direction, .. }
        | VerifyError::SameDiagonal { square, direction, .. } => {
            is::<(Square, Direction)>((square, direction))
        }
        VerifyError::NotProved { bishops, diagonals, .. } => is::<[usize; 2]>([bishops, diagonals]),
        _ => {}
    }
}

fn is<T>(_: T) {}

/// The compiler rejects a bound here that does not hold.
fn traits()
where
    Square: Data + Copy + Ord + Hash + Display,
    Kind: Data + Copy + Eq + Hash,
    Colour: Data + Copy + Eq + Hash,
    Direction: Data + Copy + Eq + Hash + Display,
    Board: Data + Eq + Hash + Display + FromStr<Err = ReadError>,
    Solution: Data,
    Cover: Data + Eq + Default,
    Backtracking: Data + Copy + Eq + Hash,
    Counter: Data + Default,
    Count: Data + Ord + Hash + Default + Display + From<u128> + Sum + for<'a> Sum<&'a Count>,
    Format: Data + Copy + Eq + Hash + Default,
    Note: Data + Eq + Display,
    Reader<'static>: Debug + Unpin + Iterator<Item = Result<Board, ReadError>>,
    ReadError: Error + Send + Sync + Unpin,
    SizeError: Data + Copy + Eq + Error,
    TooManySteps: Data + Eq + Error,
    OutOfReach: Data + Eq + Error,
    VerifyError: Data + Eq + Error,
{
}
const _: fn() = traits;

trait Data: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Data for T {}
