//! Ctrl-C, for commands that have processes to stop or files to remove before they end.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on, a request to end only makes [`check`] fail.
pub fn catch() {
    // Without a handler, the signal ends the process as it always did.
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed));
}

pub fn check() -> io::Result<()> {
    if INTERRUPTED.load(Relaxed) { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
}
