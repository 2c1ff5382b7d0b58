//! Processes as `/proc` shows them.

use std::time::Duration;

use procfs::process::{Process, Stat, all_processes};

use super::Usage;
use super::unix::retry;

/// The bytes in a unit of `ru_maxrss`.
pub const MAXRSS_UNIT: u64 = 1024;

/// Every process, except any that ends while the list is being read.
fn processes() -> impl Iterator<Item = Stat> {
    all_processes().into_iter().flatten().filter_map(|process| process.ok()?.stat().ok())
}

pub fn usage_of_group(group: libc::pid_t) -> Usage {
    let (mut usage, mut states) = (Usage::default(), String::new());
    for process in processes().filter(|process| process.pgrp == group) {
        // The last two are the times of the children that it has waited for.
        let ticks = process.utime + process.stime + (process.cutime + process.cstime) as u64;
        usage.time += Duration::from_millis(1000 * ticks / procfs::ticks_per_second());
        usage.memory += process.rss * procfs::page_size();
        states.extend(thread_states(process.pid));
    }
    // `R` is running or ready to, `D` waits for the disk, and `Z` and `X` have ended.
    usage.is_asleep = !states.contains(['R', 'D']) && !states.trim_matches(['Z', 'X']).is_empty();
    usage
}

fn thread_states(process: libc::pid_t) -> impl Iterator<Item = char> {
    let threads = Process::new(process).and_then(|process| process.tasks());
    threads.into_iter().flatten().filter_map(|thread| Some(thread.ok()?.stat().ok()?.state))
}

/// Called in a new child, so that the kernel kills it if the judge is killed.
pub fn end_with_parent() {
    // SAFETY: this sets a flag of the calling process, and touches no memory.
    unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong) };
}

/// While this lives, processes that lose their parent become our children. Then they are killed.
pub struct Orphans {
    /// Children of a shell that started us with `exec`. We must not kill those.
    inherited: Vec<libc::pid_t>,
}

fn children() -> impl Iterator<Item = libc::pid_t> {
    let us = std::process::id() as libc::pid_t;
    processes().filter(move |process| process.ppid == us).map(|process| process.pid)
}

impl Orphans {
    pub fn adopt() -> Self {
        // SAFETY: this sets a flag of the calling process, and touches no memory.
        unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
        Self { inherited: children().collect() }
    }
}

impl Drop for Orphans {
    fn drop(&mut self) {
        // SAFETY: each is our unreaped child, so its id cannot have been reused.
        let kill = |&child: &libc::pid_t| unsafe {
            libc::kill(child, libc::SIGKILL) == 0
                && retry(|| libc::waitpid(child, std::ptr::null_mut(), 0)) > 0
        };
        // Repeat, because the children of a killed process become ours.
        while children().filter(|child| !self.inherited.contains(child)).filter(kill).count() > 0 {}
    }
}
