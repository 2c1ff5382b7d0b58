//! The `bishops` command. Nothing else in the crate imports from here.

mod batch;
mod commands;
mod help;
mod input;
mod interrupt;
mod json;
mod lang;
mod output;
mod pairs;
mod runner;
mod suggest;
mod terminal;
mod texts;
mod usage;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use clap::error::{ContextKind, ContextValue};
use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::locale::Locale;
use commands::{
    count, draw, explain, export, generate, judge, list, manual, solve, squares, verify,
};
use lang::{Lang, text};
use terminal::error::Failure;

#[derive(Parser)]
#[command(about = text(
    "How many bishops fit on a board with closed squares, no two attacking each other",
    "놓을 수 없는 칸이 있는 체스판에 서로 공격하지 않게 비숍을 최대 몇 개 놓을 수 있는지 구합니다"
))]
#[command(version, override_usage = text(
    "bishops [OPTIONS] [FILE]\n       bishops <COMMAND> ...",
    "bishops [OPTIONS] [FILE]\n        bishops <COMMAND> ..."
))]
#[command(after_help = text(
    "\
Examples:
  bishops judge my.py                       why a program for problem 1799 fails
  bishops board.txt                         the answer
  bishops solve board.txt --show            and where the bishops stand
  bishops solve board.txt --json > a.json   and the proof
  bishops verify board.txt a.json           check a solution
  bishops generate 10 --open 0.5            a random board
  bishops count board.txt                   how many placements of each size
  bishops squares board.txt                 the squares that best placements use
  bishops list board.txt --limit 3 --show   the best placements, one by one
  bishops explain board.txt -o lesson.html  the lesson on that board
  bishops draw board.txt --placement        one picture
  bishops export bishops1799.zip            the judge's boards as a problem package
  bishops completions bash                  shell completion
  bishops man > bishops.1                   the man page

A board is its size, then rows of 1 (open) and 0 (closed): see `bishops generate sample`.
Exit codes: 0 for success, 1 for a negative verdict, 2 for an error.",
    "\
Examples:
  bishops judge my.py                       1799번 문제를 푼 프로그램이 틀리는 이유
  bishops board.txt                         정답
  bishops solve board.txt --show            정답과 비숍의 위치
  bishops solve board.txt --json > a.json   정답과 증명
  bishops verify board.txt a.json           배치 검사
  bishops generate 10 --open 0.5            무작위 체스판
  bishops count board.txt                   비숍 수별 배치의 수
  bishops squares board.txt                 최적 배치에 쓰이는 칸
  bishops list board.txt --limit 3 --show   최적 배치 목록
  bishops explain board.txt -o lesson.html  체스판에 맞춘 원리 설명
  bishops draw board.txt --placement        최적 배치 그림
  bishops export bishops1799.zip            채점 데이터를 담은 문제 패키지
  bishops completions bash                  셸 자동 완성
  bishops man > bishops.1                   man 페이지

체스판은 첫째 줄에 크기를, 둘째 줄부터 놓을 수 있는 칸은 1, 놓을 수 없는 칸은 0으로 적습니다.
예제는 `bishops generate sample` 명령으로 볼 수 있습니다.
종료 코드는 성공이면 0, 채점이나 검사에서 틀리면 1, 오류이면 2입니다."
))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Args,
    #[arg(help = text(
        "The language of texts and messages [default: from the locale]",
        "메시지와 설명에 쓸 언어 [기본값: 운영 체제의 언어]"
    ))]
    #[arg(long, global = true, env = lang::VARIABLE, hide_env_values = true, display_order = 100)]
    lang: Option<Lang>,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Verify(verify::Args),
    Generate(generate::Args),
    Count(count::Args),
    Squares(squares::Args),
    List(list::Args),
    Explain(explain::Args),
    Draw(draw::Args),
    Judge(judge::Args),
    Export(export::Args),
    Completions(manual::Completions),
    Man(manual::Man),
}

/// The judge's boards are small, so they are never why memory runs out.
static IS_JUDGING: AtomicBool = AtomicBool::new(false);

/// How a command ends when nothing has gone wrong.
enum Status {
    Success,
    Rejected,
}

/// Runs the command on this process's arguments. It is for `main`, and no part of the library.
pub fn run() -> ExitCode {
    let arguments: Vec<OsString> = arguments().collect();
    let locale = lang::choose(&arguments);
    lang::set(locale);
    match parse_and_run(arguments, locale) {
        Ok(Status::Success) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Ok(Status::Rejected) => ExitCode::from(1),
        Err(Failure::Error(error)) => {
            error.print(locale);
            ExitCode::from(2)
        }
    }
}

fn parse_and_run(arguments: Vec<OsString>, locale: Locale) -> Result<Status, Failure> {
    check_spelling(&arguments, locale)?;
    let matches = Cli::command().try_get_matches_from(arguments);
    let (cli, matches) = match matches.and_then(|it| Ok((Cli::from_arg_matches(&it)?, it))) {
        Ok(parsed) => parsed,
        Err(error) => return usage::report(&error, locale),
    };
    check_order(&matches, locale)?;
    if cli.lang.is_some() {
        suggest::LANG.get_or_init(|| locale.tag());
    }
    match cli.command.unwrap_or(Command::Solve(cli.solve)) {
        Command::Solve(args) => solve::run(&args, locale),
        Command::Verify(args) => verify::run(&args, locale),
        Command::Generate(args) => generate::run(&args, locale),
        Command::Count(args) => count::run(&args, locale),
        Command::Squares(args) => squares::run(&args, locale),
        Command::List(args) => list::run(&args, locale),
        Command::Explain(args) => explain::run(&args, locale),
        Command::Draw(args) => draw::run(&args, locale),
        Command::Judge(args) => {
            IS_JUDGING.store(true, Relaxed);
            judge::run(&args, locale)
        }
        Command::Export(args) => export::run(&args, locale),
        Command::Completions(args) => manual::completions(&args, locale),
        Command::Man(args) => manual::man(&args, locale),
    }
}

/// What the binary's allocator prints. It allocates nothing, and is no part of the library.
pub fn out_of_memory_message() -> &'static str {
    match (lang::current(), IS_JUDGING.load(Relaxed)) {
        (Locale::English, false) => "error: there is not enough memory for this board\n",
        (Locale::Korean, false) => "오류: 이 체스판을 처리하기에는 메모리가 부족합니다\n",
        (Locale::English, true) => "error: the judge itself ran out of memory\n",
        (Locale::Korean, true) => "오류: 채점기가 사용할 메모리가 부족합니다\n",
    }
}

/// The arguments with `*.py` expanded, which the shells of Windows leave to the program.
/// What follows `--` is another program's command, and stays as it was typed.
fn arguments() -> impl Iterator<Item = OsString> {
    let is_ours = |word: &OsString| word != "--";
    wild::args_os().take_while(is_ours).chain(std::env::args_os().skip_while(is_ours))
}

/// The bare `bishops` takes a file, so a misspelt command would be taken for one.
fn check_spelling(arguments: &[OsString], locale: Locale) -> Result<(), Failure> {
    let words =
        Vec::from_iter(arguments.iter().take(4).map(|word| word.to_str().unwrap_or_default()));
    let word = match words[..] {
        [_, "--lang", _, word] => word,
        [_, option, word, ..] if option.starts_with("--lang=") => word,
        [_, word, ..] => word,
        _ => return Ok(()),
    };
    let is_a_word = word.chars().all(char::is_alphabetic);
    if !is_a_word || Command::has_subcommand(word) || Path::new(word).exists() {
        return Ok(());
    }
    let commands = Command::augment_subcommands(clap::Command::new("bishops"));
    let error = commands.try_get_matches_from(["bishops", word]).err();
    match error.as_ref().and_then(|error| error.get(ContextKind::SuggestedSubcommand)) {
        // The most similar comes last.
        Some(ContextValue::Strings(similar)) if !similar.is_empty() => {
            let help = locale.did_you_mean(&similar[similar.len() - 1]);
            Err(Failure::new(locale.no_such_command_or_file(word)).with_help(help))
        }
        _ => Ok(()),
    }
}

/// Before a command, the options of the bare `bishops` would be taken and then ignored.
fn check_order(matches: &ArgMatches, locale: Locale) -> Result<(), Failure> {
    let given =
        |id: &str| id != "lang" && matches.value_source(id) == Some(ValueSource::CommandLine);
    match matches.subcommand_name() {
        Some(name) if matches.ids().any(|id| given(id.as_str())) => {
            Err(Failure::new(locale.command_comes_first(name)))
        }
        _ => Ok(()),
    }
}
