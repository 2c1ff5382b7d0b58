//! `bishops generate`.

use std::io::{self, Write};

use crate::Board;
use crate::board::limits;
use crate::board::random::Chances;
use crate::cli::Status;
use crate::cli::terminal::error::Failure;
use crate::teach::judge::boards::SAMPLE;

/// Print a board in the contest's format
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bishops generate sample
  bishops generate 10 --open 0.5 --seed 7
  bishops generate 6x200 --walls 0.1")]
pub struct Args {
    /// The side, or ROWSxCOLUMNS, or `sample` for the contest's sample
    #[arg(value_name = "N", value_parser = parse_board, allow_negative_numbers = true)]
    board: RequestedBoard,
    /// The chance that a square which is no wall is open [default: 1]
    #[arg(long, value_name = "P", value_parser = parse_chance, allow_negative_numbers = true)]
    open: Option<f64>,
    /// The chance that a square is a wall [default: 0]
    #[arg(long, value_name = "P", value_parser = parse_chance, allow_negative_numbers = true)]
    walls: Option<f64>,
    /// One seed always gives the same board [default: 0]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

#[derive(Clone, Copy)]
enum RequestedBoard {
    Sample,
    Random { rows: usize, columns: usize },
}

fn parse_board(text: &str) -> Result<RequestedBoard, &'static str> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match (rows.parse(), columns.parse()) {
        _ if text == "sample" => Ok(RequestedBoard::Sample),
        (Ok(rows), Ok(columns)) => Ok(RequestedBoard::Random { rows, columns }),
        _ => Err("expected a side such as 10, a size such as 6x200, or `sample`"),
    }
}

fn parse_chance(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|chance| (0.0..=1.0).contains(chance))
        .ok_or("expected a chance from 0 to 1, such as 0.5")
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let mut out = io::stdout().lock();
    match args.board {
        RequestedBoard::Sample if args.open.or(args.walls).is_some() || args.seed.is_some() => {
            return Err(Failure::new(
                "the sample is one fixed board, so it takes no --open, --walls or --seed",
            ));
        }
        RequestedBoard::Sample => write!(out, "{SAMPLE}")?,
        RequestedBoard::Random { rows, columns } => {
            let chances =
                Chances { open: args.open.unwrap_or(1.0), walls: args.walls.unwrap_or(0.0) };
            if chances.walls > 0.0 {
                limits::squares_with_walls(rows, columns).map_err(Failure::new)?;
            }
            let board = Board::random(rows, columns, chances, args.seed.unwrap_or(0))
                .map_err(Failure::new)?;
            write!(out, "{board}")?;
        }
    }
    out.flush()?;
    Ok(Status::Success)
}
