//! Confinement by Linux: Landlock for files and signals, and seccomp for the other system calls.
//! Neither needs any rights, and a process can never lift them.

mod files;
mod system_calls;

use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{io, thread};

use super::Role;

pub fn is_available() -> bool {
    // Both restrict only the thread that asks, so a thread of its own can try them.
    static WORKS: LazyLock<bool> = LazyLock::new(|| {
        let trial = || {
            files::ruleset(&[], Path::new("/")).is_ok_and(|rules| rules.restrict_self().is_ok())
                && seccompiler::apply_filter(system_calls::filter(Role::Program)).is_ok()
        };
        thread::scope(|scope| scope.spawn(trial).join().unwrap_or(false))
    });
    *WORKS
}

#[expect(unsafe_code, reason = "system calls")]
pub fn confine(
    command: &mut Command,
    role: Role,
    readable: &[PathBuf],
    writable: &Path,
    largest_file: u64,
) -> io::Result<()> {
    let ruleset = files::ruleset(readable, writable).map_err(io::Error::other)?;
    let filter = system_calls::filter(role);
    let restrict = move || {
        limit_file_size(largest_file)?;
        drop_capabilities()?;
        ruleset.try_clone()?.restrict_self().map_err(|_| io::Error::last_os_error())?;
        seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())
    };
    // SAFETY: between fork and exec the closure only makes system calls, and allocates nothing.
    unsafe { command.pre_exec(restrict) };
    Ok(())
}

#[expect(unsafe_code, reason = "system calls")]
fn limit_file_size(bytes: u64) -> io::Result<()> {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: each call uses only the local that it is given.
    let result = unsafe {
        libc::getrlimit(libc::RLIMIT_FSIZE, &raw mut limit);
        limit.rlim_cur = limit.rlim_cur.min(bytes);
        limit.rlim_max = limit.rlim_cur;
        libc::setrlimit(libc::RLIMIT_FSIZE, &raw const limit)
    };
    if result == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}

/// Root could otherwise raise its limits, set the clock or load a module. Under Landlock's
/// `no_new_privs`, starting a program gives nothing back.
#[expect(unsafe_code, reason = "a system call")]
fn drop_capabilities() -> io::Result<()> {
    // The layouts are those of capset(2): a version and a process, and then the effective,
    // permitted and inheritable sets, for the low and the high 32 capabilities.
    const VERSION_3: u32 = 0x2008_0522;
    /// Root keeps `CAP_DAC_READ_SEARCH`, since under `sudo` the toolchain is another user's.
    const KEPT: u32 = 1 << 2;

    let mut header = [VERSION_3, 0];
    let mut sets = [0u32; 6];
    // SAFETY: both arrays have the sizes that this version of the calls reads and writes.
    let result = unsafe {
        libc::syscall(libc::SYS_capget, header.as_mut_ptr(), sets.as_mut_ptr());
        let kept = [sets[0] & KEPT, sets[1] & KEPT, 0, 0, 0, 0];
        libc::syscall(libc::SYS_capset, header.as_mut_ptr(), kept.as_ptr())
    };
    if result == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}
