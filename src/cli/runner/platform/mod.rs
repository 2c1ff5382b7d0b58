//! What differs between systems: starting a program so that all its processes can be measured and
//! stopped together. Each system provides `Group`, and `Orphans` for processes that leave a group.
#![expect(unsafe_code, reason = "system calls")]

use std::time::Duration;

#[cfg(unix)]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(target_os = "macos"), path = "linux.rs")]
mod kernel;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;
#[cfg(windows)]
mod windows_processes;

#[cfg(windows)]
pub use windows::{Group, Orphans, prepare_for_sanitizers};
#[cfg(unix)]
pub use {kernel::Orphans, unix::Group, unix::prepare_for_sanitizers};

/// Bytes of stack for a program. Contest sites allow deep recursion; the usual few MB would not.
pub const STACK: u32 = 256 << 20;

/// What all the processes of a group use.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// Processor time.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Whether every thread sleeps or waits. One that only lacks a free processor is not asleep.
    pub is_asleep: bool,
}
