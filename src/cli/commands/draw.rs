//! `bishops draw`.

use std::path::PathBuf;

use crate::cli::input::{self, ColourName};
use crate::cli::lang::text;
use crate::cli::terminal::error::Failure;
use crate::cli::terminal::layout;
use crate::cli::terminal::picture as terminal;
use crate::cli::{Status, output};
use crate::locale::Locale;
use crate::teach::picture::{Picture, svg};
use crate::{Colour, Kind, Square};

#[derive(clap::Args)]
#[group(skip)]
#[command(about = text(
    "Draw one picture of a board, in the terminal or as SVG",
    "체스판을 터미널이나 SVG 파일에 그립니다"
))]
#[command(after_help = text(
    "Takes boards of up to 200 a side. In the terminal, . is open, # closed, * a wall, B a bishop and\n\
     x attacked; \\ and / are open squares on a diagonal of the cover, and X those on two.",
    "한 변이 200칸 이하인 체스판을 그립니다. 터미널에서 .은 놓을 수 있는 칸, #은 놓을 수 없는 칸,\n\
     *는 벽, B는 비숍, x는 공격받는 칸입니다. \\, / 표시는 덮개가 지나는 칸, X는 두 번 지나는 칸입니다."
) + "

Examples:
  bishops draw board.txt --attacks 3,3
  bishops draw board.txt --placement --cover -o board.svg")]
pub struct Args {
    #[command(flatten)]
    input: input::Args,
    #[arg(help = text("Write an SVG file", "SVG 파일로 저장합니다"))]
    #[arg(short, long, value_name = "OUT.svg")]
    output: Option<PathBuf>,
    #[arg(help = text("Show a best placement", "최적 배치 하나를 표시합니다"))]
    #[arg(long)]
    placement: bool,
    #[arg(help = text(
        "Show the diagonals that prove that no more fit",
        "비숍을 더 놓을 수 없음을 증명하는 대각선(덮개)을 표시합니다"
    ))]
    #[arg(long)]
    cover: bool,
    #[arg(help = text(
        "Show the squares of one colour only; the top-left square is light",
        "한 가지 색의 칸만 표시합니다. 맨 왼쪽 위가 흰 칸(light)입니다"
    ))]
    #[arg(long, alias = "color")]
    colour: Option<ColourName>,
    #[arg(help = text(
        "Show a bishop on this square, counted from 1, and what it attacks",
        "이 칸에 놓은 비숍이 공격하는 칸을 표시합니다. 행과 열은 1부터 셉니다"
    ))]
    #[arg(long, value_name = "ROW,COLUMN", value_parser = square)]
    attacks: Option<Square>,
}

fn square(value: &str) -> Result<Square, String> {
    let from_one = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
    let square = value
        .split_once(',')
        .and_then(|(row, column)| Some(Square::new(from_one(row)?, from_one(column)?)));
    square.ok_or_else(|| {
        text(
            "expected a row and a column that count from 1, such as 3,4",
            "3,4처럼 행과 열을 적으세요. 행과 열은 1부터 셉니다",
        )
    })
}

pub fn run(args: &Args, locale: Locale) -> Result<Status, Failure> {
    if let Some(path) = &args.output {
        output::check_name(path, &["svg"], &args.input.file, locale)?;
    }
    let board = args.input.open(locale)?.only()?;
    terminal::check_size(&board, locale)?;

    let solution = crate::solve(&board);
    let mut picture = Picture {
        colour: args.colour.map(Colour::from),
        attacker: args.attacks,
        ..Picture::of(&board)
    };
    if args.placement {
        picture = picture.with_bishops(solution.bishops());
    }
    if args.cover {
        picture = picture.with_cover(solution.cover());
    }
    check_attacker(&picture, locale).map_err(Failure::new)?;

    match &args.output {
        Some(path) => {
            let title = args
                .input
                .title()
                .unwrap_or_else(|| format!("{} × {}", board.rows(), board.columns()));
            output::save(path, svg::document(&picture, &title), locale)?;
        }
        None => output::print(&layout::join(&[terminal::draw(&picture)]))?,
    }
    Ok(Status::Success)
}

fn check_attacker(picture: &Picture, locale: Locale) -> Result<(), String> {
    let Some(square) = picture.attacker else { return Ok(()) };
    let (board, name) = (&picture.board, locale.square(square.row + 1, square.column + 1));
    match board.get(square) {
        Some(Kind::Open) if picture.shows(square) => Ok(()),
        Some(Kind::Open) => Err(locale.not_of_the_colour(name)),
        Some(_) => Err(locale.not_open(name)),
        None => Err(locale.off_the_board(name, board.rows(), board.columns())),
    }
}
