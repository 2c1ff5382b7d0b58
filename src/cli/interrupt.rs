//! Ctrl-C, for commands that have processes to stop or files to remove before they end.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on, Ctrl-C or a termination signal does not end the process, but makes [`check`] fail.
pub fn catch() {
    // If this fails, the handler is set already, or the signal keeps its default effect.
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed));
    // Makes a write past `ulimit -f` return an error instead of ending the process.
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
