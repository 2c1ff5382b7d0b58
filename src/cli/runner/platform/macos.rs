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
    let mut usage = Usage::default();
    for &member in members.iter().filter(|&&member| member > 0) {
        // SAFETY: the struct is valid as zeros, and is the one that this flavour fills.
        let info = unsafe {
            let mut info: libc::rusage_info_v0 = mem::zeroed();
            libc::proc_pid_rusage(member, libc::RUSAGE_INFO_V0, (&raw mut info).cast());
            info
        };
        usage.time +=
            Duration::from_nanos(info.ri_user_time + info.ri_system_time) * rate.numer / rate.denom;
        usage.memory += info.ri_resident_size;
    }
    usage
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
