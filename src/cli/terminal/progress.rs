//! A line of progress on standard error, only on a terminal, and only once the work is slow.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

/// Work that ends sooner than this shows no progress.
const DELAY: Duration = Duration::from_secs(1);

/// The line is wiped when this is dropped. Threads may share it.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{msg}").expect("the template is valid");
        Self(ProgressBar::no_length().with_style(style))
    }

    /// Lets `print` write above the line.
    pub fn above<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }

    /// Shows the text that `line` returns, given the time spent so far.
    pub fn show(&self, line: impl FnOnce(Duration) -> String) {
        let spent = self.0.elapsed();
        if spent >= DELAY && !self.0.is_hidden() {
            self.0.set_message(line(spent));
        }
    }
}
