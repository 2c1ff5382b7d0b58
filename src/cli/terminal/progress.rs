//! A line of progress on standard error, only on a terminal, and only once the work is slow.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use unicode_width::UnicodeWidthStr;

const QUIET_START: Duration = Duration::from_secs(1);
const BETWEEN_LINES: Duration = Duration::from_millis(200);

/// The line is wiped when this is dropped.
pub struct Progress {
    start: Instant,
    /// When to write next; never, off a terminal.
    due: Option<Duration>,
    /// The columns that the line takes now.
    width: usize,
}

impl Progress {
    pub fn new() -> Self {
        Self {
            start: Instant::now(),
            due: io::stderr().is_terminal().then_some(QUIET_START),
            width: 0,
        }
    }

    /// Shows what `line` makes of the time spent, if a line is due.
    pub fn show(&mut self, line: impl FnOnce(Duration) -> String) {
        if let Some(due) = self.due
            && let spent = self.start.elapsed()
            && spent >= due
        {
            self.due = Some(spent + BETWEEN_LINES);
            self.write(&line(spent));
        }
    }

    fn write(&mut self, line: &str) {
        let wipe = " ".repeat(std::mem::replace(&mut self.width, line.width()));
        let _ = io::stderr().write_all(format!("\r{wipe}\r{line}").as_bytes());
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.width > 0 {
            self.write("");
        }
    }
}
