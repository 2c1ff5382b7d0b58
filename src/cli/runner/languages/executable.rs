//! What the languages share that compile to a program of their own.

use std::env::consts::EXE_SUFFIX;
use std::fs;

use super::{Order, tool};
use crate::cli::runner::build::{Build, CommandLine, command_line};
use crate::cli::runner::confinement::Toolchain;
use crate::teach::judge::{BuildError, Source};

/// The programs that a compiler starts to assemble and to link.
pub const HELPERS: [&str; 3] = ["cc", "as", "ld"];

pub fn file_name(source: &Source) -> String {
    format!("main.{}", source.language.ending())
}

pub fn compile(
    compiler: CommandLine,
    toolchain: &Toolchain,
    order: Order,
) -> Result<Build, BuildError> {
    let Order { source, folder, .. } = order;
    let (copy, program) = (folder.join(file_name(source)), format!("main{EXE_SUFFIX}"));
    fs::write(&copy, &source.text)?;
    let words = [compiler.clone(), command_line([&"-o", &program])].concat();
    let time = tool::compile(&words, toolchain, &copy, source)?;
    Ok(Build {
        command: command_line([&folder.join(program)]),
        language: Some(source.language),
        copy: Some(copy),
        tool: compiler,
        toolchain: toolchain.clone(),
        time,
        ..Build::default()
    })
}
