//! `bishops explain`.

use std::path::PathBuf;

use crate::cli::lang::text;
use crate::cli::terminal::error::Failure;
use crate::cli::{Status, input, output, terminal};
use crate::locale::Locale;
use crate::teach::document::html;
use crate::teach::lesson;

#[derive(clap::Args)]
#[group(skip)]
#[command(about = text(
    "Teach the colour split, and the matching beyond it, on your own board",
    "흑백 분리부터 이분 매칭까지, 직접 입력한 체스판으로 원리를 설명합니다"
))]
#[command(after_help = text(
    "Takes boards of up to 32 a side.",
    "한 변이 32칸 이하인 체스판을 설명합니다."
) + "

Examples:
  bishops explain board.txt
  bishops explain board.txt --lang ko -o lesson.html")]
pub struct Args {
    #[command(flatten)]
    input: input::Args,
    #[arg(help = text(
        "Write a page that works offline, on which the searches move",
        "탐색 과정을 재생할 수 있는 웹 페이지로 저장합니다. 인터넷 없이 열립니다"
    ))]
    #[arg(short, long, value_name = "OUT.html")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args, locale: Locale) -> Result<Status, Failure> {
    if let Some(path) = &args.output {
        output::check_name(path, &["html", "htm"], &args.input.file, locale)?;
    }
    let board = args.input.open(locale)?.up_to(lesson::LONGEST_SIDE).only()?;
    let mut lesson = lesson::document(&board, args.input.title().as_deref(), locale);
    match &args.output {
        Some(path) => output::save(path, html::page(&lesson), locale)?,
        None => {
            lesson.say(locale.see_the_page());
            output::print(&terminal::document::render(&lesson))?;
        }
    }
    Ok(Status::Success)
}
