//! Rust.

use std::path::Path;
use std::sync::LazyLock;

use super::executable::{HELPERS, compile};
use super::{Builder, Order, tool};
use crate::cli::runner::build::{Build, words};
use crate::cli::runner::confinement::Toolchain;
use crate::locale::Locale;
use crate::teach::judge::{BuildError, Language};

/// `rustc` is usually rustup's stand-in for the real one.
static TOOLCHAIN: LazyLock<Toolchain> = LazyLock::new(|| {
    let mut toolchain = Toolchain::of(&["rustc"]);
    toolchain.add_programs(&HELPERS);
    toolchain.locate(|| {
        let sysroot = tool::ask("rustc --print sysroot", Language::Rust);
        Some(Path::new(sysroot.lines().next()?).join("bin/rustc"))
    });
    toolchain
});

pub struct Rust;

impl Builder for Rust {
    fn build(&self, order: Order) -> Result<Build, BuildError> {
        let rustc = words("rustc -O --edition 2021 -A warnings main.rs");
        compile(rustc.clone(), &TOOLCHAIN, order).map_err(|error| {
            let copy = order.folder.join("main.rs");
            tool::blame(error, &rustc, &TOOLCHAIN, &copy, "fn main() {}", order.source)
        })
    }

    fn like(&self, own: &Build, order: Order) -> Result<Build, BuildError> {
        compile(own.tool.clone(), &own.toolchain, order)
    }

    fn checked(&self, own: &Build, order: Order) -> Result<Build, BuildError> {
        let build = compile([own.tool.clone(), words("-g")].concat(), &own.toolchain, order)?;
        Ok(Build { check_settings: &[("RUST_BACKTRACE", "1")], ..build })
    }

    fn how_to_install(&self, locale: Locale) -> String {
        locale.install_from("Rust", "https://rustup.rs")
    }
}
