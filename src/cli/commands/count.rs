//! `bishops count`.

use std::io::{self, BufWriter, Write};
use std::time::{Duration, Instant};

use clap::ArgGroup;
use indicatif::HumanDuration;

use crate::cli::Status;
use crate::cli::input::{self, ColourName};
use crate::cli::terminal::error::Failure;
use crate::cli::terminal::progress::Progress;
use crate::count::MEGABYTE;
use crate::count::plan::Plan;
use crate::locale::Locale;
use crate::{Board, Colour, Count, Counter, OutOfReach};

/// Count the placements of each size, exactly
#[derive(clap::Args)]
#[group(skip)]
#[command(
    group(ArgGroup::new("one number").args(["bishops", "best", "total"])),
    after_help = "\
Prints lines of `size count`, from no bishops up to the answer.

Examples:
  bishops count board.txt
  bishops generate 8 | bishops count --bishops 6"
)]
pub struct Args {
    #[command(flatten)]
    input: input::Args,
    /// Count on the squares of one colour only; the top-left square is light
    #[arg(long, alias = "color")]
    colour: Option<ColourName>,
    /// Print only the count for K bishops, which is less work
    #[arg(long, value_name = "K")]
    bishops: Option<usize>,
    /// Print only the number of best placements
    #[arg(long)]
    best: bool,
    /// Print only the count of all sizes together
    #[arg(long)]
    total: bool,
    /// Print JSON, with each count as a string
    #[arg(long)]
    json: bool,
    /// Refuse a board that would take more memory than this
    #[arg(long, value_name = "MB", default_value_t = 2048)]
    max_memory: u64,
}

pub fn run(args: &Args, locale: Locale) -> Result<Status, Failure> {
    let board = args.input.open(locale)?.only()?;
    let mut counts = count(&board, args).map_err(|error| explain_refusal(error, args))?;
    let single_count = match args.bishops {
        Some(size) => Some(counts.get(size).cloned().unwrap_or_default()),
        None if args.best => counts.pop(),
        None => args.total.then(|| counts.iter().sum()),
    };

    let mut out = BufWriter::new(io::stdout().lock());
    match single_count {
        Some(count) if args.json => writeln!(out, r#"{{"count":"{count}"}}"#)?,
        Some(count) => writeln!(out, "{count}")?,
        None if args.json => {
            for (size, count) in counts.iter().enumerate() {
                write!(out, r#"{}"{count}""#, if size == 0 { r#"{"counts":["# } else { "," })?;
            }
            writeln!(out, "]}}")?;
        }
        None => counts
            .iter()
            .enumerate()
            .try_for_each(|(size, count)| writeln!(out, "{size} {count}"))?,
    }
    out.flush()?;
    Ok(Status::Success)
}

fn count(board: &Board, args: &Args) -> Result<Vec<Count>, OutOfReach> {
    let colour = args.colour.map(Colour::from);
    let mut counter = Counter::new().max_memory(args.max_memory.saturating_mul(MEGABYTE));
    if let Some(colour) = colour {
        counter = counter.colour(colour);
    }
    let counter = counter.up_to(args.bishops.unwrap_or(usize::MAX));
    let progress = Progress::new();
    let planning = |spent: Duration| format!("choosing how to count: {} s", spent.as_secs());
    match Plan::new(board, &counter, || progress.show(planning)) {
        Ok(plan) => {
            let start = Instant::now();
            plan.run(|done| progress.show(|_| progress_line(done, start.elapsed())))
        }
        // With more bishops than fit, the count is 0, even on a board that is too large to count.
        Err(_) if args.bishops.is_some_and(|size| size > crate::solve(board).answer_on(colour)) => {
            Ok(Vec::new())
        }
        Err(error) => Err(error),
    }
}

/// `done` is the fraction of the work that is finished.
fn progress_line(done: f64, spent: Duration) -> String {
    let left = HumanDuration(spent.mul_f64((1.0 - done).max(0.0) / done.max(1e-9)));
    format!("counting: {:.0}%, about {left} left", (100.0 * done).floor())
}

fn explain_refusal(error: OutOfReach, args: &Args) -> Failure {
    let less =
        if args.bishops.is_some() { "a smaller --bishops" } else { "--bishops K, for a small K," };
    let raise = if error.limit().is_none() {
        ""
    } else if error.memory_needed() < u64::MAX {
        "--max-memory MB raises the limit; "
    } else {
        "no --max-memory will do, but "
    };
    Failure::new(error).with_help(format!("{raise}{less} needs less"))
}
