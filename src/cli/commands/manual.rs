//! `bishops completions` and `bishops man`, both generated from `clap`'s definition.

use std::io;

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::roff::{Roff, roman};

use crate::cli::terminal::error::Failure;
use crate::cli::{Cli, Status, output};

/// Print a script that completes commands and options in a shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bishops completions bash > ~/.local/share/bash-completion/completions/bishops
  bishops completions fish > ~/.config/fish/completions/bishops.fish")]
pub struct Completions {
    shell: Shell,
}

/// Print the man page, or that of one command
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bishops man > bishops.1
  bishops man judge | man -l -")]
pub struct Man {
    /// A command, such as `judge`
    command: Option<String>,
}

pub fn completions(args: &Completions) -> Result<Status, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "bishops", &mut script);
    output::print_exactly(&String::from_utf8_lossy(&script))?;
    Ok(Status::Success)
}

pub fn man(args: &Man) -> Result<Status, Failure> {
    let mut root = Cli::command().disable_help_subcommand(true);
    root.build();
    let command = match &args.command {
        Some(name) => root
            .find_subcommand(name)
            .ok_or_else(|| Failure::new(format!("there is no command {name}")))?,
        None => &root,
    };
    output::print_exactly(&String::from_utf8_lossy(&page(command.clone())?))?;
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
