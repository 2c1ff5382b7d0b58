//! Processes as `/proc` shows them.

use std::fs;
use std::time::Duration;

use super::Usage;
use super::unix::retry;

/// The bytes in a unit of `ru_maxrss`.
pub const PEAK_UNIT: u64 = 1024;

struct Process {
    id: libc::pid_t,
    parent: libc::pid_t,
    group: libc::pid_t,
    /// Its own, and those of the children that it has waited for.
    ticks: u64,
    pages: u64,
}

fn processes() -> impl Iterator<Item = Process> {
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(|entry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let line = fs::read(entry.path().join("stat")).ok()?;
        // The program's name comes second, in brackets, and may hold anything.
        let rest = str::from_utf8(line.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<u64> =
            rest.split_whitespace().map(|field| field.parse().unwrap_or(0)).collect();
        let (pages, ticks) = (*fields.get(21)?, fields[11..15].iter().sum());
        Some(Process {
            id,
            parent: fields[1] as libc::pid_t,
            group: fields[2] as libc::pid_t,
            ticks,
            pages,
        })
    })
}

pub fn usage_of_group(group: libc::pid_t) -> Usage {
    // SAFETY: `sysconf` only reads a setting.
    let [tick_rate, page] = [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE]
        .map(|name| unsafe { libc::sysconf(name) }.max(1) as u64);
    let members = processes().filter(|process| process.group == group);
    let (ticks, pages) =
        members.fold((0, 0), |sum, process| (sum.0 + process.ticks, sum.1 + process.pages));
    Usage { time: Duration::from_millis(1000 * ticks / tick_rate), memory: pages * page }
}

/// In a new child: it is killed if the judge is, even with no chance to tidy up.
pub fn end_with_parent() {
    // SAFETY: this sets a flag of the calling process, and touches no memory.
    unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong) };
}

/// While this lives, processes that lose their parent become our children. Then they are killed.
pub struct Orphans {
    /// Children that a shell had before it became this process. They are not ours to end.
    inherited: Vec<libc::pid_t>,
}

fn children() -> impl Iterator<Item = libc::pid_t> {
    let us = std::process::id() as libc::pid_t;
    processes().filter(move |process| process.parent == us).map(|process| process.id)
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
        // SAFETY: each is our unreaped child, so the number is no other's; no status is written.
        let end = |&child: &libc::pid_t| unsafe {
            libc::kill(child, libc::SIGKILL) == 0
                && retry(|| libc::waitpid(child, std::ptr::null_mut(), 0)) > 0
        };
        // Each that ends may leave us children of its own.
        while children().filter(|child| !self.inherited.contains(child)).filter(end).count() > 0 {}
    }
}
