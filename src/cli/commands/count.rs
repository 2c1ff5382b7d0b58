//! `bishops count`.

use std::cmp::Ordering;
use std::io::{self, BufWriter, Write};
use std::time::{Duration, Instant};

use clap::ArgGroup;

use crate::cli::Status;
use crate::cli::input::{self, ColourName};
use crate::cli::lang::text;
use crate::cli::terminal::error::Failure;
use crate::cli::terminal::progress::Progress;
use crate::count::plan::Plan;
use crate::count::{MEGABYTE, Wanted, formula};
use crate::locale::{Locale, Localize};
use crate::{Board, Colour, Count, Counter, OutOfReach};

#[derive(clap::Args)]
#[group(skip)]
#[command(about = text(
    "Count the placements of each size, exactly",
    "비숍 수마다 배치가 몇 가지인지 정확히 셉니다"
))]
#[command(group(ArgGroup::new("one number").args(["bishops", "best", "total"])))]
#[command(after_help = text(
    "Prints lines of `size count`, from no bishops up to the answer.\n\
     With --bishops, --best, --total or --json, each board of the file gets one line.",
    "비숍 0개부터 정답까지, 한 줄에 비숍 수와 배치의 수를 출력합니다.\n\
     --bishops, --best, --total, --json 옵션을 쓰면 파일에 든 체스판마다 한 줄씩 출력합니다."
) + "

Examples:
  bishops count board.txt
  bishops generate 8 | bishops count --bishops 6")]
pub struct Args {
    #[command(flatten)]
    input: input::Args,
    #[arg(help = text(
        "Count on the squares of one colour only; the top-left square is light",
        "한 가지 색의 칸에서만 셉니다. 맨 왼쪽 위가 흰 칸(light)입니다"
    ))]
    #[arg(long, alias = "color")]
    colour: Option<ColourName>,
    #[arg(help = text(
        "Print only the count for K bishops, which is less work",
        "비숍 K개를 놓는 배치의 수만 출력합니다. 계산량이 줄어듭니다"
    ))]
    #[arg(long, value_name = "K")]
    bishops: Option<usize>,
    #[arg(help = text("Print only the number of best placements", "최적 배치의 수만 출력합니다"))]
    #[arg(long)]
    best: bool,
    #[arg(help = text(
        "Print only the count of all sizes together",
        "모든 배치의 수를 합해서 출력합니다"
    ))]
    #[arg(long)]
    total: bool,
    #[arg(help = text(
        "Print JSON, with each count as a string",
        "JSON으로 출력합니다. 배치의 수는 문자열로 적습니다"
    ))]
    #[arg(long)]
    json: bool,
    #[arg(help = text(
        "Refuse a board that would take more memory than this",
        "메모리가 이보다 많이 필요한 체스판은 세지 않습니다"
    ))]
    #[arg(long, value_name = "MB", default_value_t = 2048)]
    max_memory: u64,
}

pub fn run(args: &Args, locale: Locale) -> Result<Status, Failure> {
    let mut boards = args.input.open(locale)?;
    // The tables of several boards would run together, so only these options take several.
    if args.json || args.best || args.total || args.bishops.is_some() {
        boards.try_for_each(|board| print_counts(&board?, args, locale))?;
    } else {
        print_counts(&boards.only()?, args, locale)?;
    }
    Ok(Status::Success)
}

fn print_counts(board: &Board, args: &Args, locale: Locale) -> Result<(), Failure> {
    let counts =
        count(board, args, locale).map_err(|error| explain_refusal(error, args, locale))?;
    let single_count = counts.first().filter(|_| args.bishops.is_some() || args.best || args.total);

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
    Ok(out.flush()?)
}

/// The count of each size, or the one number that an option asks for.
fn count(board: &Board, args: &Args, locale: Locale) -> Result<Vec<Count>, OutOfReach> {
    let colour = args.colour.map(Colour::from);
    let mut counter = Counter::new().max_memory(args.max_memory.saturating_mul(MEGABYTE));
    if let Some(colour) = colour {
        counter = counter.colour(colour);
    }
    let run = |counter: Counter| {
        let progress = Progress::new();
        let planning = |spent: Duration| locale.planning(spent.as_secs());
        let plan = Plan::new(board, &counter, || progress.show(planning))?;
        let start = Instant::now();
        plan.run(|done| progress.show(|_| progress_line(done, start.elapsed(), locale)))
    };
    let of_size =
        |size| Ok(vec![run(counter.clone().up_to(size))?.get(size).cloned().unwrap_or_default()]);
    // Solving is quick, even on a board that is too large to count.
    let answer = || crate::solve(board).answer_on(colour);
    match args.bishops {
        Some(size @ ..=formula::MAX_BISHOPS) => match of_size(size) {
            Err(_) if size > answer() => Ok(vec![Count::default()]),
            counts => counts,
        },
        Some(size) => match size.cmp(&answer()) {
            Ordering::Less => of_size(size),
            Ordering::Equal => run(counter.only(Wanted::Best)),
            Ordering::Greater => Ok(vec![Count::default()]),
        },
        None if args.best => run(counter.only(Wanted::Best)),
        None if args.total => run(counter.only(Wanted::Total)),
        None => run(counter),
    }
}

/// `done` is the fraction of the work that is finished.
fn progress_line(done: f64, spent: Duration, locale: Locale) -> String {
    let seconds = spent.as_secs_f64() * (1.0 - done).max(0.0) / done.max(1e-9);
    let left = localized_match! { locale, seconds.ceil() as u64;
        seconds @ ..120 => "{seconds} s", "{seconds}초";
        seconds @ ..7200 => let minutes = seconds / 60; "{minutes} minutes", "{minutes}분";
        seconds => let hours = seconds / 3600; "{hours} hours", "{hours}시간";
    };
    locale.counting((100.0 * done).floor(), left)
}

fn explain_refusal(error: OutOfReach, args: &Args, locale: Locale) -> Failure {
    let less = match args.bishops {
        Some(_) => locale.count_fewer_bishops(),
        None => locale.count_a_few_bishops(),
    };
    let help = match error.limit() {
        None => less,
        Some(_) if error.memory_needed() < u64::MAX => locale.raise_the_limit(less),
        Some(_) => locale.no_limit_will_do(less),
    };
    Failure::new(error.localize(locale)).with_help(help)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn progress_gives_the_time_left_in_a_fitting_unit() {
        let line =
            |done, seconds, locale| progress_line(done, Duration::from_secs(seconds), locale);
        assert_eq!(line(0.25, 10, Locale::English), "counting: 25%, about 30 s left");
        assert_eq!(line(0.5, 600, Locale::Korean), "세는 중: 50%, 약 10분 남음");
        assert_eq!(line(0.25, 3600, Locale::Korean), "세는 중: 25%, 약 3시간 남음");
    }
}
