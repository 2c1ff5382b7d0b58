//! A program and its children as a process group.
//!
//! `process-wrap` is not used here: it reaps with `waitpid`, which discards the time and peak
//! memory that `wait4` reports.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{io, mem, thread};

use super::{STACK, Usage, kernel};

pub struct Group {
    leader: libc::pid_t,
    /// Its sender is dropped when the leader ends.
    running: Receiver<()>,
}

impl Group {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        // SAFETY: between fork and exec the closure only makes system calls, on its own locals.
        unsafe {
            command.process_group(0).pre_exec(|| {
                let mut stack = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
                libc::getrlimit(libc::RLIMIT_STACK, &raw mut stack);
                stack.rlim_cur = libc::rlim_t::from(STACK).min(stack.rlim_max);
                libc::setrlimit(libc::RLIMIT_STACK, &raw const stack);
                libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
                kernel::end_with_parent();
                Ok(())
            });
        }
        let leader = command.spawn()?.id() as libc::pid_t;
        let (sender, running) = mpsc::channel();
        let group = Self { leader, running };
        let watcher = thread::Builder::new().spawn(move || {
            // The leader is left unreaped, so that its id cannot be reused before `finish`.
            let (id, flags) = (leader as libc::id_t, libc::WEXITED | libc::WNOWAIT);
            // SAFETY: `siginfo_t` is valid as zeros, and `waitid` writes only to that one.
            retry(|| unsafe { libc::waitid(libc::P_PID, id, &mut mem::zeroed(), flags) });
            drop(sender);
        });
        match watcher {
            Ok(_) => Ok(group),
            Err(error) => group.finish().and(Err(error)),
        }
    }

    /// Whether the leader ends within `time`.
    pub fn ends_within(&self, time: Duration) -> bool {
        self.running.recv_timeout(time) != Err(RecvTimeoutError::Timeout)
    }

    pub fn usage(&self) -> Usage {
        kernel::usage_of_group(self.leader)
    }

    /// Kills the remaining processes, and returns the leader's status, time and peak memory.
    pub fn finish(self) -> io::Result<(ExitStatus, Usage)> {
        let mut status = 0;
        // SAFETY: the leader is our unreaped child, so its id names only our own processes.
        // `rusage` is valid as zeros, and each call writes only to the locals that it is given.
        let (reaped, theirs, ours) = unsafe {
            let (mut theirs, mut ours): (libc::rusage, libc::rusage) = mem::zeroed();
            libc::killpg(self.leader, libc::SIGKILL);
            libc::kill(self.leader, libc::SIGKILL);
            let reaped = retry(|| libc::wait4(self.leader, &raw mut status, 0, &raw mut theirs));
            libc::getrusage(libc::RUSAGE_SELF, &raw mut ours);
            (reaped, theirs, ours)
        };
        if reaped < 0 {
            return Err(io::Error::last_os_error());
        }
        let time =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        // A child's peak starts at ours, so it says something about the child only if it is higher.
        let peak = if theirs.ru_maxrss > ours.ru_maxrss { theirs.ru_maxrss as u64 } else { 0 };
        let usage = Usage {
            time: time(theirs.ru_utime) + time(theirs.ru_stime),
            memory: peak * kernel::MAXRSS_UNIT,
            is_asleep: false,
        };
        Ok((ExitStatus::from_raw(status), usage))
    }
}

/// Gives the command a small stack, which endless recursion fills at once, and fixed addresses.
pub fn prepare_for_sanitizers(command: &mut Command) {
    const SMALL_STACK: libc::rlim_t = 16 << 20;
    // SAFETY: between fork and exec the closure only makes system calls, on its own locals.
    unsafe {
        command.pre_exec(|| {
            // `Group::start` raises the stack only as far as this hard limit.
            let stack = libc::rlimit { rlim_cur: SMALL_STACK, rlim_max: SMALL_STACK };
            libc::setrlimit(libc::RLIMIT_STACK, &raw const stack);
            // Older sanitizers crash at random under the wide randomisation of newer kernels.
            #[cfg(target_os = "linux")]
            libc::personality(libc::ADDR_NO_RANDOMIZE as libc::c_ulong);
            Ok(())
        });
    }
}

/// Repeats a system call for as long as a signal interrupts it.
pub fn retry(mut call: impl FnMut() -> libc::c_int) -> libc::c_int {
    loop {
        let result = call();
        if result >= 0 || io::Error::last_os_error().kind() != io::ErrorKind::Interrupted {
            return result;
        }
    }
}
