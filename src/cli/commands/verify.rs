//! `bishops verify`.

use std::io::BufReader;
use std::path::{Path, PathBuf};

use crate::cli::json::{self, Pair, Record};
use crate::cli::lang::text;
use crate::cli::terminal::error::Failure;
use crate::cli::{Status, input, output};
use crate::locale::Locale;
use crate::read::input::decode;
use crate::{Board, Cover, Square, VerifyError};

#[derive(clap::Args)]
#[command(about = text(
    "Check a solution in JSON, from any program",
    "JSON으로 적은 배치를 검사합니다. 다른 프로그램이 구한 배치도 됩니다"
))]
#[command(after_help = text(
    "Only \"bishops\" is required. Rows and columns count from 1. Exits 1 unless the placement is a best one.",
    "\"bishops\" 항목만 있으면 됩니다. 행과 열은 1부터 셉니다. 최적 배치가 아니면 종료 코드는 1입니다."
) + "

Examples:
  bishops solve board.txt --json | bishops verify board.txt -
  echo '{\"bishops\": [[1, 1], [1, 2]]}' | bishops verify board.txt -")]
pub struct Args {
    #[arg(help = text("The board; `-` is standard input", "체스판 파일. `-`는 표준 입력입니다"))]
    file: PathBuf,
    #[arg(help = text(
        "The solution, as `bishops solve --json` prints it; `-` is standard input",
        "`bishops solve --json` 형식의 배치 파일. `-`는 표준 입력입니다"
    ))]
    solution: PathBuf,
    #[command(flatten)]
    rules: input::Rules,
}

pub fn run(args: &Args, locale: Locale) -> Result<Status, Failure> {
    if input::is_standard_input(&args.file) && input::is_standard_input(&args.solution) {
        return Err(Failure::new(
            "the board and the solution cannot both come from standard input",
        ));
    }
    let board = args.rules.open(&args.file, locale)?.only()?;
    let record = read_record(&args.solution, locale)?;
    match check(&board, &record) {
        Ok(()) => {
            let answer = record.bishops.len();
            output::conclude(
                &format!("ok: the placement is legal, and {answer} is the most that fit\n"),
                Status::Success,
            )
        }
        Err(Rejection::Wrong(reason)) => {
            output::conclude(&format!("wrong: {reason}\n"), Status::Rejected)
        }
        Err(Rejection::OwnFault(error)) => Err(Failure::new(format!(
            "a fault in bishops: its own solution fails the check, as {error}"
        ))),
    }
}

fn read_record(path: &Path, locale: Locale) -> Result<Record, Failure> {
    let (name, file) = input::open(path, locale)?;
    serde_json::from_reader(BufReader::new(decode(file))).map_err(|error| {
        Failure::new(format!("{name} is not a solution: {error}")).with_help(
            "the least that will do is {\"bishops\": [[1, 1], [1, 2]]}, with the row first",
        )
    })
}

enum Rejection {
    Wrong(String),
    OwnFault(VerifyError),
}

impl From<VerifyError> for Rejection {
    fn from(error: VerifyError) -> Self {
        Self::Wrong(error.to_string())
    }
}

fn check(board: &Board, record: &Record) -> Result<(), Rejection> {
    let claims = [
        ("rows", record.rows, "the board has", board.rows()),
        ("columns", record.columns, "the board has", board.columns()),
        ("answer", record.answer, "\"bishops\" lists", record.bishops.len()),
    ];
    for (field, claimed, source, actual) in claims {
        if let Some(claimed) = claimed.filter(|&claimed| claimed != actual) {
            return Err(Rejection::Wrong(format!(
                "\"{field}\" is {claimed}, but {source} {actual}"
            )));
        }
    }

    let bishops = squares(&record.bishops)?;
    if let Some(cover) = &record.cover {
        let cover = Cover::new(squares(&cover.falling)?, squares(&cover.rising)?);
        return Ok(crate::verify(board, &bishops, &cover)?);
    }
    crate::verify_placement(board, &bishops)?;
    let own = crate::solve(board);
    crate::verify(board, own.bishops(), own.cover()).map_err(Rejection::OwnFault)?;
    let (size, answer) = (bishops.len(), own.answer());
    if size < answer {
        return Err(Rejection::Wrong(format!(
            "the placement is legal but not best: it has {size}, and {answer} fit"
        )));
    }
    Ok(())
}

fn squares(pairs: &[Pair]) -> Result<Vec<Square>, Rejection> {
    json::squares(pairs).map_err(|[row, column]| {
        Rejection::Wrong(format!(
            "row {row}, column {column} is off the board; rows and columns count from 1"
        ))
    })
}
