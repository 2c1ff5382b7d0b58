//! Work shared between cores. Where no thread can start, the caller does it all.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;

/// Below this many squares, starting a thread costs more than it saves.
const WORTH_A_THREAD: usize = 1 << 16;

/// Memory bandwidth is spent long before more cores than this could help.
const MOST: usize = 8;

/// How many threads are of use.
pub fn cores() -> usize {
    static CORES: OnceLock<usize> = OnceLock::new();
    *CORES.get_or_init(|| thread::available_parallelism().map_or(1, |n| n.get().min(MOST)))
}

/// How many threads to use for work on `squares` squares.
pub fn for_squares(squares: usize) -> usize {
    if squares < WORTH_A_THREAD { 1 } else { cores() }
}

/// Locks a mutex. Poison is ignored: a thread that panicked with it passes its panic on to
/// whoever shared out the work.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Does every job, in order of starting. Each thread keeps one `Scratch` between its jobs.
pub fn share<Job, Scratch: Default>(
    threads: usize,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job, &mut Scratch) + Sync,
) {
    let threads = threads.min(jobs.size_hint().1.unwrap_or(usize::MAX));
    let jobs = Mutex::new(jobs);
    let next = || lock(&jobs).next();
    let worker = || {
        let mut scratch = Scratch::default();
        while let Some(job) = next() {
            work(job, &mut scratch);
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // A thread that fails to start leaves its share to the others.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
}

/// `jobs.map(work)`, side by side.
pub fn map<Job: Send, Out: Send, const N: usize>(
    threads: usize,
    jobs: [Job; N],
    work: impl Fn(Job) -> Out + Sync,
) -> [Out; N] {
    let mut results = [const { None }; N];
    share(threads, jobs.into_iter().zip(&mut results), |(job, result), (): &mut ()| {
        *result = Some(work(job));
    });
    results.map(|result| result.expect("every job is done"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_board_of_65_536_squares_or_more_gets_the_cores() {
        let machine = thread::available_parallelism().unwrap().get().min(MOST);
        assert_eq!([65_535, 65_536, 1 << 30].map(for_squares), [1, machine, machine]);
    }
}
