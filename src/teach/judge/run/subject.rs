//! The program that is being judged, and the other builds that the judge makes of it.

use std::cell::OnceCell;
use std::io;
use std::time::Duration;

use super::relative_stdin;
use super::runner::{BuildError, BuildMode, Runner};
use super::{Job, Run, Start};
use crate::Board;
use crate::teach::judge::problem::Problem;
use crate::teach::judge::source::Source;
use crate::teach::languages::Limits;

pub struct Subject<'a, R: Runner> {
    pub runner: &'a R,
    pub program: &'a R::Program,
    /// `None` for a program that is only a command.
    pub source: Option<&'a Source>,
    pub limits: Limits,
    /// A file in which the program finds each board too.
    pub input_file: Option<&'a str>,
    /// Whether it finds each board in the file `dev/stdin` too.
    pub has_relative_stdin: bool,
    pub checked: OnceCell<Option<R::Program>>,
}

impl<R: Runner> Subject<'_, R> {
    /// A cold run that is stopped after `time`.
    pub fn job<Input>(&self, input: Input, time: Duration) -> Job<Input> {
        let mut files: Vec<String> = self.input_file.into_iter().map(str::to_owned).collect();
        if self.has_relative_stdin {
            files.push(relative_stdin::FILE.to_owned());
        }
        Job {
            input,
            files,
            limits: Limits { time, ..self.limits },
            start: Start::Cold,
            keeps_whole_output: false,
        }
    }

    pub async fn run(&self, board: &Board, time: Duration) -> io::Result<Run> {
        self.runner.run(self.program, &self.job(board, time)).await
    }

    /// The checked build, which is made when it is first needed.
    pub async fn checked(&self) -> io::Result<Option<&R::Program>> {
        if let (None, Some(source)) = (self.checked.get(), self.source) {
            let program = self.try_build(source.clone(), BuildMode::Checked(self.program)).await?;
            self.checked.get_or_init(|| program);
        }
        Ok(self.checked.get().and_then(Option::as_ref))
    }

    /// Builds `text` in place of the source. `None` if it does not compile.
    pub async fn build_instead(
        &self,
        text: &str,
        mode: BuildMode<&R::Program>,
    ) -> io::Result<Option<R::Program>> {
        let Some(source) = self.source else { return Ok(None) };
        self.try_build(Source { text: text.to_owned(), ..source.clone() }, mode).await
    }

    /// The judge can do without these builds, so only an error such as Ctrl-C is passed on.
    async fn try_build(
        &self,
        source: Source,
        mode: BuildMode<&R::Program>,
    ) -> io::Result<Option<R::Program>> {
        match self.runner.build(&[source], mode).await.remove(0) {
            Err(BuildError::Problem(Problem::Io(error))) => Err(error),
            built => Ok(built.ok().map(|built| built.program)),
        }
    }
}
