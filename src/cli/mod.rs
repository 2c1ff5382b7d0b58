//! The `bishops` command. Nothing else in the crate imports from here.

mod commands;
mod input;
mod interrupt;
mod json;
mod output;
mod runner;
mod suggest;
mod terminal;
mod texts;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};

use crate::locale::Locale;
use commands::{count, draw, explain, export, generate, judge, manual, solve, verify};
use terminal::error::Failure;

/// How many bishops fit on a board with closed squares, no two attacking each other
#[derive(Parser)]
#[command(
    version,
    override_usage = "bishops [OPTIONS] [FILE]\n       bishops <COMMAND> ...",
    after_help = "\
Examples:
  bishops judge my.py                       why a program for problem 1799 fails
  bishops board.txt                         the answer
  bishops solve board.txt --show            and where the bishops stand
  bishops solve board.txt --json > a.json   and the proof
  bishops verify board.txt a.json           check a solution
  bishops generate 10 --open 0.5            a random board
  bishops count board.txt                   how many placements of each size
  bishops explain board.txt -o lesson.html  the lesson on that board
  bishops draw board.txt --placement        one picture
  bishops export bishops1799                the judge's boards as a problem package
  bishops completions bash                  shell completion
  bishops man > bishops.1                   the man page

A board is its size, then rows of 1 (open) and 0 (closed): see `bishops generate sample`.
Exit codes: 0 for success, 1 for a negative verdict, 2 for an error."
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Args,
    /// The language of texts for learners [default: from the locale]
    #[arg(long, global = true, env = "BISHOPS_LANG", hide_env_values = true, display_order = 100)]
    lang: Option<Lang>,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Verify(verify::Args),
    Generate(generate::Args),
    Count(count::Args),
    Explain(explain::Args),
    Draw(draw::Args),
    Judge(judge::Args),
    Export(export::Args),
    Completions(manual::Completions),
    Man(manual::Man),
}

#[derive(Clone, Copy, ValueEnum)]
enum Lang {
    En,
    Ko,
}

/// How a command ends when nothing has gone wrong.
enum Status {
    Success,
    Rejected,
}

/// Runs the command on this process's arguments. It is for `main`, and no part of the library.
pub fn run() -> ExitCode {
    let cli = parse();
    let locale = locale(cli.lang);
    if cli.lang.is_some() {
        suggest::LANG.get_or_init(|| locale.tag());
    }
    let outcome = match cli.command.unwrap_or(Command::Solve(cli.solve)) {
        Command::Solve(args) => solve::run(&args, locale),
        Command::Verify(args) => verify::run(&args, locale),
        Command::Generate(args) => generate::run(&args),
        Command::Count(args) => count::run(&args, locale),
        Command::Explain(args) => explain::run(&args, locale),
        Command::Draw(args) => draw::run(&args, locale),
        Command::Judge(args) => judge::run(&args, locale),
        Command::Export(args) => export::run(&args, locale),
        Command::Completions(args) => manual::completions(&args),
        Command::Man(args) => manual::man(&args),
    };
    match outcome {
        Ok(Status::Success) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Ok(Status::Rejected) => ExitCode::from(1),
        Err(Failure::Error(error)) => {
            error.print(locale);
            ExitCode::from(2)
        }
    }
}

/// The arguments with `*.py` expanded, which the shells of Windows leave to the program.
/// What follows `--` is another program's command, and stays as it was typed.
fn arguments() -> impl Iterator<Item = OsString> {
    let is_ours = |word: &OsString| word != "--";
    wild::args_os().take_while(is_ours).chain(std::env::args_os().skip_while(is_ours))
}

fn parse() -> Cli {
    let mut definition = Cli::command();
    let matches =
        definition.try_get_matches_from_mut(arguments()).unwrap_or_else(|error| error.exit());
    // Before a command, the options of the bare `bishops` would be taken and then ignored.
    let given =
        |id: &str| id != "lang" && matches.value_source(id) == Some(ValueSource::CommandLine);
    if let Some(name) = matches.subcommand_name()
        && matches.ids().any(|id| given(id.as_str()))
    {
        let message = format!("files and options go after the command: bishops {name} ...");
        definition.error(ErrorKind::ArgumentConflict, message).exit();
    }
    Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

fn locale(chosen: Option<Lang>) -> Locale {
    let korean_locale =
        || sys_locale::get_locale().is_some_and(|tag| tag.split('-').next() == Some("ko"));
    match chosen {
        Some(Lang::Ko) => Locale::Korean,
        None if korean_locale() => Locale::Korean,
        _ => Locale::English,
    }
}
