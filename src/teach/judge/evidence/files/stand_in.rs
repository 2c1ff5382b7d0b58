//! The program, or a copy of it that has files in its own folder in place of its absolute paths.
//! We must never write at such a path, and a confined program cannot open one.

use std::cmp::Reverse;
use std::io;

use super::names::{is_absolute, spelling};
use crate::Board;
use crate::teach::judge::harm;
use crate::teach::judge::run::runner::{BuildMode, Runner};
use crate::teach::judge::run::session::Session;
use crate::teach::judge::run::subject::Subject;
use crate::teach::judge::run::{Job, Run};

pub struct StandIn<'a, R: Runner> {
    subject: &'a Subject<'a, R>,
    job: Job<&'a Board>,
    copy: Option<R::Program>,
    moved: Vec<Moved>,
}

struct Moved {
    path: String,
    local: String,
}

impl<'a, R: Runner> StandIn<'a, R> {
    pub fn itself(session: &Session<'a, R>, board: &'a Board) -> Self {
        let subject = session.subject;
        let job = subject.job(board, session.short_limit);
        Self { subject, job, copy: None, moved: Vec::new() }
    }

    /// The copy for those of `names` that are absolute, if there are any and it can be built.
    pub async fn with_local_paths(self, names: &[String]) -> io::Result<Option<Self>> {
        let subject = self.subject;
        let Some(source) = subject.source else { return Ok(None) };

        // One path may be the start of another.
        let mut paths: Vec<&String> = names.iter().filter(|name| is_absolute(name)).collect();
        paths.sort_by_key(|path| Reverse(path.len()));
        let (mut text, mut moved) = (source.text.clone(), Vec::new());
        // A digit in a name could be taken for an answer, if the "path" is a text that is printed.
        for (path, letter) in paths.into_iter().zip('a'..) {
            if let Some(spelling) = spelling(&text, path) {
                let local = format!("file_{letter}.txt");
                text = text.replace(&spelling, &local);
                moved.push(Moved { path: path.clone(), local });
            }
        }
        if moved.is_empty() || !harm::may_run_copies(subject.runner, source).await? {
            return Ok(None);
        }
        let copy = subject.build_instead(&text, BuildMode::Like(subject.program)).await?;
        Ok(copy.map(|copy| Self { copy: Some(copy), moved, ..self }))
    }

    /// What it calls the program's file `name`. `None` for an absolute path that was not moved.
    pub fn local_name<'b>(&'b self, name: &'b str) -> Option<&'b str> {
        if !is_absolute(name) {
            return Some(name);
        }
        self.moved.iter().find(|moved| moved.path == name).map(|moved| &*moved.local)
    }

    pub fn real_name<'b>(&'b self, local: &'b str) -> &'b str {
        self.moved.iter().find(|moved| moved.local == local).map_or(local, |moved| &moved.path)
    }

    /// Runs it, with the board in `file` too.
    pub async fn run(&self, file: Option<&str>) -> io::Result<Run> {
        let mut job = self.job.clone();
        job.files.extend(file.map(str::to_owned));
        self.subject.runner.run(self.copy.as_ref().unwrap_or(self.subject.program), &job).await
    }
}
