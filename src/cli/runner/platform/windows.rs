//! A program and its children as a job object, which Windows ends even if the judge is killed.

use std::any::Any;
use std::os::windows::io::{AsHandle, AsRawHandle, RawHandle};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{io, mem, ptr};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, JobObjectChild};
use windows_sys::Win32::System::JobObjects as jobs;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::WaitForSingleObject;

use super::{Usage, windows_processes};

pub struct Group(Box<JobObjectChild>);

impl Group {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let command = mem::replace(command, Command::new(""));
        let child: Box<dyn Any> = CommandWrap::from(command).wrap(JobObject).spawn()?;
        let group = Self(child.downcast().expect("the only wrapper is the job object"));
        // `process-wrap` has no option for the second flag, without which a crash opens a dialog.
        let mut limits = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | jobs::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (jobs::JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the handle is open, and `limits` is the struct, and the size, of its class.
        unsafe {
            jobs::SetInformationJobObject(group.job(), class, (&raw const limits).cast(), size)
        };
        Ok(group)
    }

    fn job(&self) -> RawHandle {
        self.0.job_handle().as_handle().as_raw_handle()
    }

    fn leader(&self) -> RawHandle {
        self.0.process_handle().expect("a job's leader is a process").as_raw_handle()
    }

    /// Whether the leader ends within `time`.
    pub fn ends_within(&self, time: Duration) -> bool {
        // SAFETY: the handle is open.
        unsafe { WaitForSingleObject(self.leader(), time.as_millis() as u32) == 0 }
    }

    /// A job does not know its resident memory, so its processes' peaks are added up.
    pub fn usage(&self) -> Usage {
        let (ids, mut members) = (self.process_ids(), windows_processes::all());
        members.retain(|process| ids.contains(&process.id));
        Usage {
            memory: members.iter().map(|process| process.peak_memory).sum(),
            is_asleep: members.iter().all(|process| process.is_asleep),
            ..self.final_usage()
        }
    }

    fn process_ids(&self) -> Vec<usize> {
        /// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one id.
        #[repr(C)]
        struct List {
            assigned: u32,
            listed: u32,
            ids: [usize; 256],
        }
        let mut list = List { assigned: 0, listed: 0, ids: [0; 256] };
        let (class, size) = (jobs::JobObjectBasicProcessIdList, size_of_val(&list) as u32);
        // SAFETY: the handle is open, and the call writes only to `list`, within its size.
        unsafe {
            let list = (&raw mut list).cast();
            jobs::QueryInformationJobObject(self.job(), class, list, size, ptr::null_mut());
        }
        list.ids.into_iter().take(list.listed as usize).collect()
    }

    /// What is still known when the processes have ended: the job's time, and the leader's peak.
    fn final_usage(&self) -> Usage {
        let mut times = jobs::JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let mut memory = PROCESS_MEMORY_COUNTERS::default();
        // SAFETY: both handles are open, and each call writes only to its struct, within its size.
        unsafe {
            let (class, size) =
                (jobs::JobObjectBasicAccountingInformation, size_of_val(&times) as u32);
            jobs::QueryInformationJobObject(
                self.job(),
                class,
                (&raw mut times).cast(),
                size,
                ptr::null_mut(),
            );
            K32GetProcessMemoryInfo(self.leader(), &raw mut memory, size_of_val(&memory) as u32);
        }
        let time = Duration::from_nanos(100 * (times.TotalUserTime + times.TotalKernelTime) as u64);
        Usage { time, memory: memory.PeakWorkingSetSize as u64, is_asleep: false }
    }

    /// Kills the remaining processes, and returns the leader's status and peak, and the job's time.
    pub fn finish(mut self) -> io::Result<(ExitStatus, Usage)> {
        let usage = self.final_usage();
        self.0.start_kill()?;
        Ok((self.0.wait()?, usage))
    }
}

/// Does nothing: a program's stack is fixed when it is linked.
pub fn prepare_for_sanitizers(_command: &mut Command) {}

/// Does nothing: no process can leave a job.
pub struct Orphans;

impl Orphans {
    pub fn adopt() -> Self {
        Self
    }
}
