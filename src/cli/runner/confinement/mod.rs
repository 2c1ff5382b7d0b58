//! Confines a compiler or a program: it writes only in its scratch folder, reads only that, the
//! system and its toolchain, and reaches no network. `docs/confinement.md` says what holds where.
//!
//! Either all of it holds or, where [`is_available`] is false, none of it.

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[path = "linux/mod.rs"]
mod kernel;
#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
#[path = "elsewhere.rs"]
mod kernel;
mod toolchain;

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;

use crate::count::MEGABYTE;
use crate::teach::judge::streams::FILES_LIMIT;
pub use kernel::is_available;
pub use toolchain::Toolchain;

/// The bytes that a compiler may write. A large array with a first value is stored whole.
pub const COMPILERS_ROOM: u64 = 1024 * MEGABYTE;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It runs no code of the learner's, and must be able to make a file executable.
    Compiler,
    Program,
}

pub struct Confinement<'a> {
    pub role: Role,
    pub toolchain: &'a Toolchain,
    /// The folder of the build.
    pub reads: &'a Path,
    pub writes: &'a Path,
}

impl Confinement<'_> {
    /// The process that `command` starts is confined, and so are all that it starts in turn.
    pub fn apply(&self, command: &mut Command) -> io::Result<()> {
        if !is_available() {
            return Ok(());
        }
        self.replace_environment(command);
        let mut readable = self.toolchain.readable();
        readable.push(self.reads.to_owned());
        kernel::confine(command, self.role, &readable, self.writes, self.largest_file())
    }

    /// The user's environment may hold passwords, and what a program prints goes back to a student.
    fn replace_environment(&self, command: &mut Command) {
        let mut ours: Vec<(OsString, OsString)> = Vec::new();
        for (name, value) in command.get_envs() {
            if let Some(value) = value {
                ours.push((name.to_owned(), value.to_owned()));
            }
        }
        command.env_clear().envs(self.toolchain.variables()).envs(ours);
    }

    /// A run's folder is measured only at each poll, so the kernel caps each file in between. A
    /// program's cap is far above its limit, since its error output is such a file and may be long.
    fn largest_file(&self) -> u64 {
        match self.role {
            Role::Compiler => COMPILERS_ROOM,
            Role::Program => 4 * FILES_LIMIT,
        }
    }
}
