//! The seam between the judge and whatever runs a program: processes, a browser, or a test's closure.

use std::io;
use std::time::Duration;

use crate::Board;

/// The time limit of a run that is made only to learn something, and so can fail nobody.
pub const PROBE_TIME_LIMIT: Duration = Duration::from_secs(1);

/// Runs one program. An error is the judge's own, never the program's.
///
/// Only `run` is needed for a verdict. The rest make judging faster, or find out more; those that
/// return an `Option` give `None` where a runner cannot do the thing.
#[expect(async_fn_in_trait, reason = "the judge is never sent to another thread")]
pub trait Runner {
    /// Runs the program on a board, alone and from a cold start, and stops it after `time`.
    async fn run(&self, board: &Board, time: Duration) -> io::Result<Run>;

    /// Runs boards until `is_enough` says so, and returns them in order with their runs. A runner
    /// may run several at once, and then returns the few that were under way too.
    async fn run_until(
        &self,
        boards: impl Iterator<Item = Board> + Send,
        time: Duration,
        _start: Start,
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

    /// Runs a build that crashes at once, and names the line, on a stray index or endless
    /// recursion: one with sanitizers, or with a small stack.
    async fn run_checked(&self, _board: &Board, _time: Duration) -> io::Result<Option<Run>> {
        Ok(None)
    }

    /// Runs with the board also in `file`, a relative path. If `source` is given, that text is
    /// built and run in place of the program's own.
    async fn run_with_file(
        &self,
        _board: &Board,
        _time: Duration,
        _file: &str,
        _source: Option<&str>,
    ) -> io::Result<Option<Run>> {
        Ok(None)
    }

    /// Runs a script of ours on `input`, in the Python that runs the program.
    async fn run_python(
        &self,
        _script: &str,
        _input: &str,
        _time: Duration,
    ) -> io::Result<Option<Run>> {
        Ok(None)
    }

    /// Hears that the program looks too slow, and that the next run may take the whole `limit`.
    fn expect_long_run(&self, _limit: Duration) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// A new process, as at the contest.
    Cold,
    /// Fresh state in a process that is already running, if the runner has one. That is much
    /// faster, but not quite the same, so no verdict rests on warm runs alone.
    Warm,
}

#[derive(Clone, Debug, Default)]
pub struct Run {
    pub end: End,
    /// Standard output and standard error, with the middle of a long one left out. They call the
    /// source file by the user's name for it.
    pub output: String,
    pub errors: String,
    /// The run's cost. It counts against the program's limit, and against the judge's budgets.
    pub time: Duration,
    /// The name and the text of each file that a cold run wrote in its folder.
    pub written: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum End {
    #[default]
    Normal,
    Crashed(Exit),
    OutOfTime,
    OutOfMemory,
    /// It was stopped for printing without end.
    Flooded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// On Windows a fault is a code too, such as `0xC0000005`.
    Code(i32),
    Signal(i32),
}
