//! `bishops squares`.

use std::io::{self, Write};

use crate::cli::lang::text;
use crate::cli::pairs::PairWriter;
use crate::cli::terminal::error::Failure;
use crate::cli::terminal::layout;
use crate::cli::terminal::picture as terminal;
use crate::cli::{Status, input, output};
use crate::locale::Locale;
use crate::teach::picture::Picture;
use crate::{Board, Usage};

#[derive(clap::Args)]
#[group(skip)]
#[command(about = text(
    "Show which squares the best placements use always, sometimes or never",
    "최적 배치에서 항상 쓰이는 칸, 일부에만 쓰이는 칸, 전혀 안 쓰이는 칸을 보여 줍니다"
))]
#[command(after_help = "\
Examples:
  bishops squares board.txt
  bishops squares board.txt --json
  bishops draw board.txt --squares -o squares.svg")]
pub struct Args {
    #[command(flatten)]
    input: input::Args,
    #[arg(help = text(
        "Print the three lists of squares, a line for each board, of any size",
        "세 가지 칸의 목록을 체스판마다 한 줄로 출력합니다. 큰 체스판에도 쓸 수 있습니다"
    ))]
    #[arg(long)]
    json: bool,
}

texts! {
    squares_as_json() {
        "with `--json` it lists the squares of a larger board",
        "더 큰 체스판은 `--json` 옵션으로 칸의 목록을 출력하세요"
    }
}

pub fn run(args: &Args, locale: Locale) -> Result<Status, Failure> {
    let mut boards = args.input.open(locale)?;
    if !args.json {
        boards = boards.up_to(Picture::LONGEST_SIDE).if_too_large(locale.squares_as_json());
    }
    for (number, board) in boards.enumerate() {
        let board = board?;
        if args.json {
            print_json(&board)?;
            continue;
        }
        let picture = Picture::of(&board).with_usage();
        let gap = if number == 0 { "" } else { "\n" };
        let lines = layout::join(&[terminal::draw(&picture), terminal::key(&picture, locale)]);
        output::print(&format!("{gap}{lines}"))?;
    }
    Ok(Status::Success)
}

fn print_json(board: &Board) -> io::Result<()> {
    let map = crate::usage(board);
    let mut pairs = PairWriter::new(board);
    let mut out = output::stream()?;
    for (before, usage) in [
        (r#"{"always":"#, Usage::Always),
        (r#","sometimes":"#, Usage::Sometimes),
        (r#","never":"#, Usage::Never),
    ] {
        out.write_all(before.as_bytes())?;
        pairs.write(&mut out, map.squares(usage))?;
    }
    out.write_all(b"}\n")?;
    out.flush()
}
