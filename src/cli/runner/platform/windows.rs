//! A program and its children as a job, which ends with its handle even if the judge is killed.

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{io, ptr};

use windows_sys::Win32::System::JobObjects as jobs;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::WaitForSingleObject;

use super::Usage;

pub struct Group {
    job: OwnedHandle,
    leader: Child,
}

impl Group {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        // SAFETY: null asks for the defaults, and the result is null or a handle that is ours alone.
        let job = unsafe {
            HandleOrNull::from_raw_handle(jobs::CreateJobObjectW(ptr::null(), ptr::null()))
        };
        let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
        let mut limits = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | jobs::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let leader = command.spawn()?;
        // SAFETY: both handles are open, and `limits` is the struct, and the size, of its class.
        // Joining fails only if the leader has ended already.
        unsafe {
            let (class, size) =
                (jobs::JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
            jobs::SetInformationJobObject(
                job.as_raw_handle(),
                class,
                (&raw const limits).cast(),
                size,
            );
            jobs::AssignProcessToJobObject(job.as_raw_handle(), leader.as_raw_handle());
        }
        Ok(Self { job, leader })
    }

    /// Whether the leader ends within `time`.
    pub fn ends_within(&self, time: Duration) -> bool {
        // SAFETY: the handle is open.
        unsafe { WaitForSingleObject(self.leader.as_raw_handle(), time.as_millis() as u32) == 0 }
    }

    /// The time of the whole job, and the leader's peak: a job does not know its resident memory.
    pub fn usage(&self) -> Usage {
        let mut times = jobs::JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let mut memory = PROCESS_MEMORY_COUNTERS::default();
        // SAFETY: both handles are open, and each call writes only to its struct, within its size.
        unsafe {
            let (class, size) =
                (jobs::JobObjectBasicAccountingInformation, size_of_val(&times) as u32);
            jobs::QueryInformationJobObject(
                self.job.as_raw_handle(),
                class,
                (&raw mut times).cast(),
                size,
                ptr::null_mut(),
            );
            K32GetProcessMemoryInfo(
                self.leader.as_raw_handle(),
                &raw mut memory,
                size_of_val(&memory) as u32,
            );
        }
        let time = Duration::from_nanos(100 * (times.TotalUserTime + times.TotalKernelTime) as u64);
        Usage { time, memory: memory.PeakWorkingSetSize as u64 }
    }

    /// Stops whatever is left, and tells how the leader ended and the most that it used.
    pub fn finish(mut self) -> io::Result<(ExitStatus, Usage)> {
        let usage = self.usage();
        // SAFETY: the handle is open.
        unsafe { jobs::TerminateJobObject(self.job.as_raw_handle(), 1) };
        let _ = self.leader.kill();
        Ok((self.leader.wait()?, usage))
    }
}

/// No process can leave a job.
pub struct Orphans;

impl Orphans {
    pub fn adopt() -> Self {
        Self
    }
}
