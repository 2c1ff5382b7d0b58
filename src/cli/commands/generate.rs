//! `bishops generate`.

use std::io::{self, Write};

use crate::board::limits;
use crate::board::random::Chances;
use crate::cli::Status;
use crate::cli::lang::text;
use crate::cli::terminal::error::Failure;
use crate::locale::{Locale, Localize};
use crate::teach::judge::boards::SAMPLE;
use crate::{Board, SizeError};

#[derive(clap::Args)]
#[command(about = text(
    "Print a board in the contest's format",
    "문제의 입력 형식으로 체스판을 만들어 출력합니다"
))]
#[command(after_help = "\
Examples:
  bishops generate sample
  bishops generate 10 --open 0.5 --seed 7
  bishops generate 6x200 --walls 0.1")]
pub struct Args {
    #[arg(help = text(
        "The side, or ROWSxCOLUMNS, or `sample` for the contest's sample",
        "한 변의 칸 수나 행x열(예: 6x200). `sample`을 적으면 문제의 예제가 나옵니다"
    ))]
    #[arg(value_name = "N", value_parser = parse_board, allow_negative_numbers = true)]
    board: RequestedBoard,
    #[arg(help = text(
        "The chance that a square which is no wall is open [default: 1]",
        "벽이 아닌 칸이 놓을 수 있는 칸이 될 확률 [기본값: 1]"
    ))]
    #[arg(long, value_name = "P", value_parser = parse_chance, allow_negative_numbers = true)]
    open: Option<f64>,
    #[arg(help = text(
        "The chance that a square is a wall [default: 0]",
        "칸이 벽이 될 확률 [기본값: 0]"
    ))]
    #[arg(long, value_name = "P", value_parser = parse_chance, allow_negative_numbers = true)]
    walls: Option<f64>,
    #[arg(help = text(
        "One seed always gives the same board [default: 0]",
        "난수의 시드. 시드가 같으면 항상 같은 체스판이 나옵니다 [기본값: 0]"
    ))]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

#[derive(Clone, Copy)]
enum RequestedBoard {
    Sample,
    Random { rows: usize, columns: usize },
}

fn parse_board(value: &str) -> Result<RequestedBoard, String> {
    let (rows, columns) = value.split_once(['x', 'X', '×']).unwrap_or((value, value));
    match (rows.parse(), columns.parse()) {
        _ if value == "sample" => Ok(RequestedBoard::Sample),
        (Ok(rows), Ok(columns)) => Ok(RequestedBoard::Random { rows, columns }),
        _ => Err(text(
            "expected a side such as 10, a size such as 6x200, or `sample`",
            "10처럼 한 변의 칸 수를 적거나, 6x200처럼 크기를 적거나, `sample`을 적으세요",
        )),
    }
}

fn parse_chance(value: &str) -> Result<f64, String> {
    value.parse().ok().filter(|chance| (0.0..=1.0).contains(chance)).ok_or_else(|| {
        text(
            "expected a chance from 0 to 1, such as 0.5",
            "0.5처럼 0 이상 1 이하의 확률을 적으세요",
        )
    })
}

pub fn run(args: &Args, locale: Locale) -> Result<Status, Failure> {
    let bad_size = |error: SizeError| Failure::new(error.localize(locale));
    let mut out = io::stdout().lock();
    match args.board {
        RequestedBoard::Sample if args.open.or(args.walls).is_some() || args.seed.is_some() => {
            return Err(Failure::new(locale.sample_is_fixed()));
        }
        RequestedBoard::Sample => write!(out, "{SAMPLE}")?,
        RequestedBoard::Random { rows, columns } => {
            let chances =
                Chances { open: args.open.unwrap_or(1.0), walls: args.walls.unwrap_or(0.0) };
            if chances.walls > 0.0 {
                limits::squares_with_walls(rows, columns).map_err(bad_size)?;
            }
            let board =
                Board::random(rows, columns, chances, args.seed.unwrap_or(0)).map_err(bad_size)?;
            write!(out, "{board}")?;
        }
    }
    out.flush()?;
    Ok(Status::Success)
}
