//! Each program runs cold once, and then warm several times, with the same result every time.

use std::fs;
use std::time::Duration;

use tempfile::TempDir;

use super::Pool;
use crate::cli::runner::build::Build;
use crate::cli::runner::folder::RunFolder;
use crate::cli::runner::languages::{Order, builder};
use crate::cli::runner::process;
use crate::teach::judge::{End, Language, Limits, Source};

const LIMITS: Limits = Limits { time: Duration::from_secs(10), memory: 256 << 20 };
const INPUT: &str = "2\n1 0\n0 1\n";

fn files() -> [String; 1] {
    ["../in/put.txt".to_owned()]
}

struct Fixture {
    build: Build,
    scratch: TempDir,
}

impl Fixture {
    /// `None` if the language is not installed, which CI does not allow.
    fn new(language: Language, text: &str) -> Option<Self> {
        let source = Source::new("program", text, language);
        let scratch = tempfile::tempdir().unwrap();
        let order =
            Order { source: &source, folder: scratch.path(), memory: LIMITS.memory, python: None };
        let build = builder(language).build(order).ok();
        let may_skip = std::env::var_os("BISHOPS_SKIP_NOTHING").is_none();
        assert!(build.is_some() || may_skip, "{language:?} does not build");
        Some(Self { build: build?, scratch })
    }

    /// Replaces a script's text.
    fn with(&self, text: &str) -> &Self {
        fs::write(self.build.copy.as_ref().unwrap(), text).unwrap();
        self
    }

    fn pool(&self) -> Pool {
        Pool::new(&self.build, self.scratch.path()).unwrap().unwrap()
    }

    fn cold(&self, input: &str) -> (End, String) {
        let mut folder = RunFolder::new(self.scratch.path(), input, &files()).unwrap();
        if let Some(script) = self.build.script() {
            folder.add_copy(script).unwrap();
        }
        let mut command = self.build.confined(&self.build.command, &folder).unwrap();
        let input = folder.input().unwrap().into();
        let run = process::run(&mut command, input, folder.root.path(), LIMITS, u64::MAX).unwrap();
        (run.end, self.build.in_users_terms(run.output, "program", &folder.place))
    }

    #[track_caller]
    fn assert_same(&self, pool: &Pool, input: &str, name: &str) {
        let cold = self.cold(input);
        assert_ne!(cold.1, "", "{name} prints nothing");
        for _ in 0..3 {
            let warm = pool
                .run(input, &files(), "program", LIMITS)
                .unwrap()
                .map(|run| (run.end, run.output));
            assert_eq!(warm.as_ref(), Some(&cold), "{name}");
        }
    }
}

/// The programs of a file, each of which starts with a comment.
fn programs<'a>(file: &'a str, comment: &str) -> impl Iterator<Item = &'a str> {
    let starts_well = move |program: &&str| assert!(program.starts_with(comment), "{program}");
    file.split("\n\n").inspect(starts_well)
}

#[test]
#[cfg(unix)]
fn python_runs_as_it_does_cold() {
    let Some(python) = Fixture::new(Language::Python, "") else { return };
    for program in programs(include_str!("../../../../tests/programs/warm/python.txt"), "#") {
        python.with(program).assert_same(&python.pool(), INPUT, program);
    }
    let largest_limit =
        include_str!("../../../../tests/programs/learners/largest-recursion-limit.py");
    python.with(largest_limit).assert_same(&python.pool(), INPUT, "the largest recursion limit");
}

#[test]
fn javascript_runs_as_it_does_cold() {
    let Some(node) = Fixture::new(Language::JavaScript, "") else { return };
    for program in programs(include_str!("../../../../tests/programs/warm/javascript.txt"), "//") {
        node.with(program).assert_same(&node.pool(), INPUT, program);
    }
    for beyond in ["require('os')", "require('fs').statSync('.')", "URL", "process.pid"] {
        let pool = node.with(&format!("try {{ {beyond} }} catch {{}}")).pool();
        assert!(pool.run(INPUT, &files(), "program", LIMITS).unwrap().is_none(), "{beyond}");
    }
}

#[test]
fn java_runs_as_it_does_cold() {
    let source = include_str!("../../../../tests/programs/warm/Habits.java");
    let Some(java) = Fixture::new(Language::Java, source) else { return };
    let pool = java.pool();
    let devices = cfg!(unix).then_some("devices");
    let habits = "state exit exit-in-thread descriptors close threads unflushed crash";
    for habit in habits.split(' ').chain(devices) {
        java.assert_same(&pool, habit, habit);
    }
    for beyond in ["hook", "halt"] {
        assert!(
            java.pool().run(beyond, &files(), "program", LIMITS).unwrap().is_none(),
            "{beyond}"
        );
    }
}

#[test]
fn a_worker_that_passes_a_limit_is_replaced() {
    let program = "const kept = [], habit = require('fs').readFileSync(0, 'utf8');
        while (habit === 'loop');
        while (habit === 'flood') console.log('7'.repeat(1e5));
        while (habit === 'hoard') kept.push(new Array(1e6).fill(7));
        setTimeout(() => console.log(7), habit === 'sleep' ? 1e6 : 0);";
    let Some(node) = Fixture::new(Language::JavaScript, program) else { return };
    let (pool, short) = (node.pool(), Limits { time: Duration::from_millis(100), ..LIMITS });
    for (habit, limits, end) in [
        ("loop", short, Some(End::OutOfTime)),
        ("sleep", short, Some(End::OutOfTime)),
        ("flood", LIMITS, Some(End::Flooded)),
        ("hoard", LIMITS, None),
    ] {
        assert_eq!(
            pool.run(habit, &files(), "program", limits).unwrap().map(|run| run.end),
            end,
            "{habit}"
        );
        assert_eq!(pool.run("", &files(), "program", LIMITS).unwrap().unwrap().output, "7\n");
    }
}
