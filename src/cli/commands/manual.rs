//! `bishops completions` and `bishops man`, both generated from `clap`'s definition.

use std::io;

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::roff::{Roff, roman};

use crate::cli::lang::{self, text};
use crate::cli::terminal::error::Failure;
use crate::cli::{Cli, Status, help, output};
use crate::locale::Locale;

#[derive(clap::Args)]
#[command(about = text(
    "Print a script that completes commands and options in a shell",
    "셸에서 명령과 옵션을 자동 완성하는 스크립트를 출력합니다"
))]
#[command(after_help = "\
Examples:
  bishops completions bash > ~/.local/share/bash-completion/completions/bishops
  bishops completions fish > ~/.config/fish/completions/bishops.fish")]
pub struct Completions {
    #[arg(help = text("The shell", "사용하는 셸"))]
    shell: Shell,
}

#[derive(clap::Args)]
#[command(about = text(
    "Print the man page, or that of one command",
    "전체 또는 명령 하나의 man 페이지를 출력합니다"
))]
#[command(after_help = "\
Examples:
  bishops man > bishops.1
  bishops man judge | man -l -")]
pub struct Man {
    #[arg(help = text("A command, such as `judge`", "명령 이름(예: `judge`)"))]
    command: Option<String>,
}

pub fn completions(args: &Completions, locale: Locale) -> Result<Status, Failure> {
    // PowerShell reads a command's output in the console's code page, which would garble Korean.
    lang::set(Locale::English);
    let mut root = Cli::command();
    lang::set(locale);
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut root, "bishops", &mut script);
    output::print_exactly(script)?;
    Ok(Status::Success)
}

pub fn man(args: &Man, locale: Locale) -> Result<Status, Failure> {
    let mut root = Cli::command().disable_help_subcommand(true);
    root.build();
    let command = match &args.command {
        Some(name) => {
            root.find_subcommand(name).ok_or_else(|| Failure::new(locale.no_such_command(name)))?
        }
        None => &root,
    };
    let page = page(command.clone())?;
    output::print_exactly(help::translate(&String::from_utf8_lossy(&page), locale))?;
    Ok(Status::Success)
}

/// The usage and the examples are copied from `--help`, because `clap_mangen` would leave out the
/// options' values and break the examples' alignment.
fn page(mut command: clap::Command) -> io::Result<Vec<u8>> {
    let verbatim_section = |title: &str, text: &str| {
        let mut section = Roff::new();
        section.control("SH", [title]).control("nf", []).text([roman(text)]).control("fi", []);
        section
    };
    let usage = command.render_usage().to_string();
    let forms: Vec<&str> = usage.trim_start_matches("Usage:").lines().map(str::trim).collect();
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();

    let (mut page, man) = (Vec::new(), clap_mangen::Man::new(command.clone()));
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    verbatim_section("SYNOPSIS", &forms.join("\n")).to_writer(&mut page)?;
    man.render_options_section(&mut page)?;
    if command.has_subcommands() {
        man.render_subcommands_section(&mut page)?;
    }
    verbatim_section("USE", &examples).to_writer(&mut page)?;
    Ok(page)
}
