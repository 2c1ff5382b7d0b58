//! JavaScript, in Node.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use super::{Build, CommandLine, command_line, tool, words};
use crate::cli::runner::confinement::Toolchain;
use crate::teach::judge::{BuildError, Language, Source};

/// The contest site's stack, in kilobytes. On Windows, `node.exe` has 8 MB however it is started,
/// and when it is promised more, even a program that does not recurse can overflow.
const LARGE_STACK: &str = if cfg!(windows) { "--stack-size=7000" } else { "--stack-size=65536" };

static NODE: LazyLock<Toolchain> = LazyLock::new(|| {
    let mut toolchain = Toolchain::of(&["node"]);
    toolchain.locate(|| {
        let path = tool::ask("node --print process.execPath", Language::JavaScript);
        Some(path.lines().next()?.into())
    });
    toolchain
});

pub fn build(source: &Source, folder: &Path) -> Result<Build, BuildError> {
    let file = if source.is_module() { "main.mjs" } else { "main.js" };
    let (copy, check) = (folder.join(file), words(&format!("node --check {file}")));
    fs::write(&copy, &source.text)?;
    let time = tool::compile(&check, &NODE, &copy, source)
        .map_err(|error| tool::blame(error, &check, &NODE, &copy, "", source))?;

    let mut node = command_line([&"node", &LARGE_STACK]);
    if !cfg!(target_os = "linux") {
        let preload = folder.join("as-on-linux.cjs");
        fs::write(&preload, include_str!("as-on-linux.cjs"))?;
        node.extend(command_line([&"--require", &preload]));
    }
    Ok(Build {
        command: [node.clone(), words(file)].concat(),
        language: Some(source.language),
        copy: Some(copy),
        tool: node,
        toolchain: NODE.clone(),
        time,
        ..Build::default()
    })
}

/// Node's own stack is small, and fits in the one that any system gives it.
pub fn with_small_stack(command: &CommandLine) -> CommandLine {
    command.iter().filter(|&word| word != LARGE_STACK).cloned().collect()
}
