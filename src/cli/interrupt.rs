//! Ctrl-C, for commands that have processes to stop or files to remove before they end.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on, a request to end only makes [`check`] fail.
pub fn catch() {
    // Without a handler, the signal ends the process as it always did.
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed));
    // A write past `ulimit -f` then fails as on a full disk, where it would end the process.
    #[cfg(unix)]
    #[expect(unsafe_code, reason = "a system call")]
    // SAFETY: ignoring a signal runs no code of ours.
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
}

pub fn check() -> io::Result<()> {
    if INTERRUPTED.load(Relaxed) { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
}
