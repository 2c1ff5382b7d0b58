//! `bishops solve`, and the bare `bishops`.

use std::io::{self, BufWriter, Write};

use clap::ValueEnum;

use super::json::Record;
use super::picture::{self, Picture, terminal};
use super::report::Failure;
use super::{Verdict, input, output, prose};
use crate::solve::answer;
use crate::text::{Language, grouped};
use crate::{Backtracking, Board, Solution};

/// Print the most bishops that fit (the default command)
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "\
Examples:
  bishops solve board.txt --show
  bishops generate sample | bishops solve --method split --json")]
pub struct Args {
    #[command(flatten)]
    input: input::Args,
    /// `plain` and `split` are the tutorial's backtracking: on the whole board, or on each colour
    #[arg(long, default_value = "matching")]
    method: Method,
    /// Stop a backtracking method that would take more steps than this
    #[arg(long, value_name = "K", default_value_t = 1_000_000_000)]
    max_steps: u64,
    /// Also draw the board with its bishops
    #[arg(long, conflicts_with = "json")]
    show: bool,
    /// Print the answer, a best placement and its proof, a line for each board
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Method {
    Matching,
    Split,
    Plain,
}

pub fn run(args: &Args, language: Language) -> Result<Verdict, Failure> {
    for board in args.input.open(language)? {
        let board = board?;
        if args.show {
            picture::check_size(&board, language)?;
        }
        if let Args { method: Method::Matching, show: false, json: false, .. } = args {
            output::print_exactly(&format!("{}\n", answer(&board)))?;
            continue;
        }
        let solution = solve(&board, args, language)?;
        if args.json {
            let mut out = BufWriter::new(io::stdout().lock());
            serde_json::to_writer(&mut out, &Record::new(&board, &solution))
                .map_err(io::Error::from)?;
            writeln!(out).and_then(|()| out.flush())?;
        } else {
            output::print_exactly(&format!("{}\n", solution.answer()))?;
        }
        if args.show {
            let picture = Picture::of(&board).with_bishops(solution.bishops());
            output::print(&prose::join(&[terminal::draw(&picture)]))?;
        }
    }
    Ok(Verdict::Positive)
}

fn solve(board: &Board, args: &Args, language: Language) -> Result<Solution, Failure> {
    let (method, faster) = match args.method {
        Method::Matching => return Ok(crate::solve(board)),
        Method::Split => (Backtracking::Split, language.faster_than_split()),
        Method::Plain => (Backtracking::Plain, language.faster_than_plain()),
    };
    crate::backtrack(board, method, args.max_steps).map_err(|_| {
        Failure::new(language.too_many_steps(grouped(args.max_steps))).with_help(faster)
    })
}
