//! `bishops draw`.

use std::path::PathBuf;

use crate::cli::input::{self, ColourName};
use crate::cli::terminal::error::Failure;
use crate::cli::terminal::layout;
use crate::cli::terminal::picture as terminal;
use crate::cli::{Status, output};
use crate::locale::Locale;
use crate::teach::picture::{Picture, svg};
use crate::{Colour, Kind, Square};

/// Draw one picture of a board, in the terminal or as SVG
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "\
Takes boards of up to 200 a side. In the terminal, . is open, # closed, * a wall, B a bishop and
x attacked; \\ and / are open squares on a diagonal of the cover, and X those on two.

Examples:
  bishops draw board.txt --attacks 3,3
  bishops draw board.txt --placement --cover -o board.svg")]
pub struct Args {
    #[command(flatten)]
    input: input::Args,
    /// Write an SVG file
    #[arg(short, long, value_name = "OUT.svg")]
    output: Option<PathBuf>,
    /// Show a best placement
    #[arg(long)]
    placement: bool,
    /// Show the diagonals that prove that no more fit
    #[arg(long)]
    cover: bool,
    /// Show the squares of one colour only; the top-left square is light
    #[arg(long, alias = "color")]
    colour: Option<ColourName>,
    /// Show a bishop on this square, counted from 1, and what it attacks
    #[arg(long, value_name = "ROW,COLUMN", value_parser = square)]
    attacks: Option<Square>,
}

fn square(text: &str) -> Result<Square, &'static str> {
    let from_one = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
    let square = text
        .split_once(',')
        .and_then(|(row, column)| Some(Square::new(from_one(row)?, from_one(column)?)));
    square.ok_or("expected a row and a column that count from 1, such as 3,4")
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
            output::save(path, &svg::document(&picture, &title), locale)?;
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
