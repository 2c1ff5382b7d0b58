//! A system on which we cannot confine.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::Role;

pub fn is_available() -> bool {
    false
}

pub fn confine(_: &mut Command, _: Role, _: &[PathBuf], _: &Path, _: u64) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
