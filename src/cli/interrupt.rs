//! Ctrl-C, for commands that have processes to stop or files to remove before they end.

use std::io;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on, Ctrl-C or a termination signal does not end the process, but makes [`check`] fail.
pub fn catch() {
    static CAUGHT: Once = Once::new();
    CAUGHT.call_once(|| {
        #[cfg(unix)]
        let is_under_nohup = ignore(libc::SIGHUP);
        // If this fails, the signals keep their effect.
        let _ = ctrlc::set_handler(raise);
        #[cfg(unix)]
        {
            if is_under_nohup {
                ignore(libc::SIGHUP);
            }
            // Makes a write past `ulimit -f` return an error instead of ending the process.
            ignore(libc::SIGXFSZ);
        }
    });
}

/// Ignores a signal, and returns whether it was ignored already.
#[cfg(unix)]
#[expect(unsafe_code, reason = "a system call")]
fn ignore(signal: libc::c_int) -> bool {
    // SAFETY: ignoring a signal runs no code of ours.
    unsafe { libc::signal(signal, libc::SIG_IGN) == libc::SIG_IGN }
}

/// Stops all work as Ctrl-C does.
pub fn raise() {
    INTERRUPTED.store(true, Relaxed);
}

pub fn check() -> io::Result<()> {
    if INTERRUPTED.load(Relaxed) { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
}
