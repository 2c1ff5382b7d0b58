//! Processes as `libproc` shows them.

use std::mem;
use std::time::Duration;

use super::Usage;

/// The bytes in a unit of `ru_maxrss`.
pub const MAXRSS_UNIT: u64 = 1;

#[expect(deprecated, reason = "`libc` would have us take a crate for one call")]
pub fn usage_of_group(group: libc::pid_t) -> Usage {
    let mut members: [libc::pid_t; 256] = [0; 256];
    let mut rate = libc::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: each call writes only to the local that it is given, within the size that it is told.
    unsafe {
        libc::proc_listpgrppids(
            group,
            members.as_mut_ptr().cast(),
            size_of_val(&members) as libc::c_int,
        );
        libc::mach_timebase_info(&raw mut rate);
    }
    let tasks: Vec<_> = members.into_iter().filter(|&id| id > 0).filter_map(task_info).collect();
    let ticks = tasks.iter().map(|task| task.pti_total_user + task.pti_total_system).sum();
    Usage {
        time: Duration::from_nanos(ticks) * rate.numer / rate.denom,
        memory: tasks.iter().map(|task| task.pti_resident_size).sum(),
        // A thread that waits for a processor counts as running.
        is_asleep: !tasks.is_empty() && tasks.iter().all(|task| task.pti_numrunning == 0),
    }
}

/// `None` if the process has ended.
fn task_info(process: libc::pid_t) -> Option<libc::proc_taskinfo> {
    let size = size_of::<libc::proc_taskinfo>() as libc::c_int;
    // SAFETY: the struct is valid as zeros, and is the one that this flavour fills.
    unsafe {
        let mut info: libc::proc_taskinfo = mem::zeroed();
        let filled =
            libc::proc_pidinfo(process, libc::PROC_PIDTASKINFO, 0, (&raw mut info).cast(), size);
        (filled == size).then_some(info)
    }
}

/// Does nothing: macOS cannot kill a child when its parent is killed.
pub fn end_with_parent() {}

/// Does nothing: macOS cannot make us the parent of processes that leave their group.
pub struct Orphans;

impl Orphans {
    pub fn adopt() -> Self {
        Self
    }
}
