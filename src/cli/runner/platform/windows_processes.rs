//! Processes as `NtQuerySystemInformation` lists them. No other call gives the state of a thread.

use std::ptr;

use windows_sys::Wdk::System::SystemInformation::{
    NtQuerySystemInformation, SystemProcessInformation,
};
use windows_sys::Win32::Foundation::STATUS_INFO_LENGTH_MISMATCH;
use windows_sys::Win32::System::WindowsProgramming::{
    SYSTEM_PROCESS_INFORMATION, SYSTEM_THREAD_INFORMATION,
};

/// The thread states Ready, Running, Standby, Transition (its stack is being paged in) and
/// DeferredReady.
const AWAKE: [u32; 5] = [1, 2, 3, 6, 7];

pub struct Process {
    pub id: usize,
    /// Resident bytes, at their most.
    pub peak_memory: u64,
    pub is_asleep: bool,
}

/// Every process, or none if Windows will not say.
pub fn all() -> Vec<Process> {
    let Some(list) = query() else { return Vec::new() };
    let (mut processes, mut entry) = (Vec::new(), list.as_ptr().cast::<u8>());
    loop {
        // SAFETY: Windows has filled the list with entries, each of them a process followed by its
        // threads, and `entry` is at the start of one.
        unsafe {
            let process = entry.cast::<SYSTEM_PROCESS_INFORMATION>().read_unaligned();
            let threads = entry.add(size_of_val(&process)).cast::<SYSTEM_THREAD_INFORMATION>();
            let is_awake = |at| AWAKE.contains(&threads.add(at).read_unaligned().ThreadState);
            processes.push(Process {
                id: process.UniqueProcessId.addr(),
                peak_memory: process.PeakWorkingSetSize as u64,
                is_asleep: !(0..process.NumberOfThreads as usize).any(is_awake),
            });
            if process.NextEntryOffset == 0 {
                return processes;
            }
            entry = entry.add(process.NextEntryOffset as usize);
        }
    }
}

/// The list, in words so that it is aligned.
fn query() -> Option<Vec<u64>> {
    let mut list = vec![0u64; 1 << 16];
    loop {
        let (start, size) = (list.as_mut_ptr().cast(), size_of_val(&list[..]) as u32);
        // SAFETY: the call writes only to `list`, within the size that it is told.
        let status = unsafe {
            NtQuerySystemInformation(SystemProcessInformation, start, size, ptr::null_mut())
        };
        match status {
            0 => return Some(list),
            STATUS_INFO_LENGTH_MISMATCH => list.resize(2 * list.len(), 0),
            _ => return None,
        }
    }
}
