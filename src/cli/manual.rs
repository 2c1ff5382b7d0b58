//! `bishops completions` and `bishops man`, both from the one definition of the command.

use clap::CommandFactory;
use clap_complete::Shell;

use super::report::Failure;
use super::{Cli, Verdict, output};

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
    command: Option<String>,
}

pub fn completions(args: &Completions) -> Result<Verdict, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "bishops", &mut script);
    output::print_exactly(&String::from_utf8_lossy(&script))?;
    Ok(Verdict::Positive)
}

pub fn man(args: &Man) -> Result<Verdict, Failure> {
    let mut all = Cli::command().disable_help_subcommand(true);
    all.build();
    let command = match &args.command {
        Some(name) => all
            .find_subcommand(name)
            .ok_or_else(|| Failure::new(format!("there is no command {name}")))?,
        None => &all,
    };
    let mut page = Vec::new();
    clap_mangen::Man::new(command.clone()).render(&mut page)?;
    output::print_exactly(&String::from_utf8_lossy(&page))?;
    Ok(Verdict::Positive)
}
