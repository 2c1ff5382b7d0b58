//! On a board where some squares are closed, how many bishops fit with no two attacking each other?
//!
//! ```
//! use bishops::Board;
//!
//! let board: Board = "1 1 0
//!                     1 1 1
//!                     0 1 1".parse()?;
//! let solution = bishops::solve(&board);
//! assert_eq!(solution.answer(), 3);
//! bishops::verify(&board, solution.bishops(), solution.cover())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A bishop may stand on an *open* square (`.` or `1`). It attacks through a *closed* one (`#` or
//! `0`), and a *wall* (`*`) stops the attack. Rows and columns count from 0.
//!
//! | To | Use |
//! |---|---|
//! | get a [`Board`] | [`str::parse`], [`Board::from_rows`], [`Board::from_fn`], or a [`Reader`] for files and streams |
//! | look at its squares, or change one | [`Board::squares`], [`Board::open_squares`], `board[square]`, [`Board::set`] |
//! | find the answer, a best placement and the proof | [`solve`] |
//! | check a placement from anywhere | [`verify`], [`verify_placement`] |
//! | go through the best placements, or see which squares they use | [`best_placements`], [`usage`] |
//! | count the placements, by size | [`count`](fn@count), or a [`Counter`] for options |
//! | see what backtracking costs | [`backtrack`] |
//!
//! The library opens no path and prints nothing. The default feature `cli` only builds the
//! `bishops` command: turn it off with `default-features = false`.

#[macro_use]
mod locale;

mod best;
mod bits;
mod board;
#[cfg(feature = "cli")]
mod cli;
mod count;
mod diagonals;
mod read;
mod solve;
#[cfg(feature = "teach")]
#[doc(hidden)]
pub mod teach;
#[cfg(test)]
mod testing;
mod threads;
mod verify;

pub use best::{BestPlacements, Usage, UsageMap, best_placements, usage};
pub use board::{Board, BoardError, Colour, Direction, Kind, SizeError, Square};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::{out_of_memory_message, run as run_command_line};
pub use count::{Count, Counter, OutOfReach, count};
pub use read::{Format, Note, ReadError, Reader};
pub use solve::backtrack::{Backtracking, TooManySteps, backtrack};
pub use solve::{Cover, Solution, solve};
pub use verify::{VerifyError, verify, verify_placement};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
