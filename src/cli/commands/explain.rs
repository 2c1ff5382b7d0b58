//! `bishops explain`.

use std::path::PathBuf;

use crate::cli::terminal::error::Failure;
use crate::cli::{Status, input, output};
use crate::locale::Locale;
use crate::teach::lesson::{self, Lesson};

/// Teach the colour split, and the matching beyond it, on your own board
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "\
Takes boards of up to 32 a side.

Examples:
  bishops explain board.txt
  bishops explain board.txt --lang ko -o lesson.html")]
pub struct Args {
    #[command(flatten)]
    input: input::Args,
    /// Write a page that works offline, on which the searches move
    #[arg(short, long, value_name = "OUT.html")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args, locale: Locale) -> Result<Status, Failure> {
    if let Some(path) = &args.output {
        output::check_name(path, &["html", "htm"], &args.input.file, locale)?;
    }
    let board = args.input.open(locale)?.only()?;
    let (rows, columns) = (board.rows(), board.columns());
    if rows.max(columns) > Lesson::LONGEST_SIDE {
        return Err(Failure::new(locale.too_large_to_explain(rows, columns, Lesson::LONGEST_SIDE)));
    }
    let lesson = Lesson::new(&board, locale);
    match &args.output {
        Some(path) => output::save(
            path,
            &lesson::page::write(&lesson, args.input.title().as_deref()),
            locale,
        )?,
        None => output::print(&crate::cli::terminal::document::write(&lesson))?,
    }
    Ok(Status::Success)
}
