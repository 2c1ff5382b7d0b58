//! The seam between the judge and whatever runs a program: processes, a browser, or a test's closure.

use std::io;
use std::time::Duration;

use crate::Board;

/// The time limit of a run that is made only to learn something, and so can fail nobody.
pub const PROBE_TIME_LIMIT: Duration = Duration::from_secs(1);

/// Runs one program. An error is the judge's own, never the program's.
#[expect(async_fn_in_trait, reason = "the judge is never sent to another thread")]
pub trait Runner {
    /// Runs the program alone on a board, and stops it after `time`.
    async fn run(&self, board: &Board, time: Duration) -> io::Result<Run>;

    /// Runs boards until `is_enough` says so, and returns them in order with their runs. A runner
    /// may run several at once, and then returns the few that were under way too.
    async fn run_until(
        &self,
        boards: impl Iterator<Item = Board> + Send,
        time: Duration,
        mut is_enough: impl FnMut(&Board, &Run) -> bool + Send,
    ) -> io::Result<Vec<(Board, Run)>> {
        let mut runs = Vec::new();
        for board in boards {
            let run = self.run(&board, time).await?;
            let is_last = is_enough(&board, &run);
            runs.push((board, run));
            if is_last {
                break;
            }
        }
        Ok(runs)
    }
}

#[derive(Clone, Debug)]
pub struct Run {
    pub end: End,
    /// Standard output and standard error, with the middle of a long one left out.
    pub output: String,
    pub errors: String,
    /// The run's cost. It counts against the program's limit, and against the judge's budgets.
    pub time: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    Normal,
    /// With this exit status or signal.
    Crashed(String),
    OutOfTime,
    OutOfMemory,
    /// It was stopped for printing without end.
    Flooded,
}
