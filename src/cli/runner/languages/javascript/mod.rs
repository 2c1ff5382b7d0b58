//! JavaScript, in Node.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{fs, io};

use super::{Builder, Order, tool};
use crate::cli::runner::build::{Build, command_line, words};
use crate::cli::runner::confinement::Toolchain;
use crate::locale::Locale;
use crate::teach::judge::{BuildError, Language};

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

pub struct JavaScript;

impl Builder for JavaScript {
    fn build(&self, order: Order) -> Result<Build, BuildError> {
        let Order { source, folder, .. } = order;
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

    fn like(&self, _: &Build, order: Order) -> Result<Build, BuildError> {
        self.build(order)
    }

    /// Node's own stack is small, and fits in the one that any system gives it.
    fn checked(&self, own: &Build, _: Order) -> Result<Build, BuildError> {
        let mut build = own.clone();
        build.command.retain(|word| word != LARGE_STACK);
        Ok(build)
    }

    /// A module cannot be run again with fresh state.
    fn driver(&self, build: &Build, folder: &Path) -> io::Result<Option<PathBuf>> {
        if build.script().is_some_and(|script| script.ends_with("main.mjs")) {
            return Ok(None);
        }
        let driver = folder.join("driver.mjs");
        fs::write(
            folder.join("node.mjs"),
            include_str!("../../../../teach/languages/javascript/node.js"),
        )?;
        fs::write(&driver, include_str!("driver.js"))?;
        Ok(Some(driver))
    }

    fn how_to_install(&self, locale: Locale) -> String {
        locale.install_from("Node.js", "https://nodejs.org")
    }
}
