//! Runs the command.

use std::io::Write;
use std::process::{Command, Stdio};

pub const BISHOPS: &str = env!("CARGO_BIN_EXE_bishops");
pub const SAMPLE: &str = "examples/sample.txt";

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// A program that will speak English, whatever the machine's locale.
pub fn in_english(program: &str) -> Command {
    let mut command = Command::new(program);
    command.env("BISHOPS_LANG", "en").env("LC_ALL", "C.UTF-8").env_remove("CLICOLOR_FORCE");
    command
}

pub fn bishops(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    finish(in_english(BISHOPS).args(arguments), input)
}

pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut pipe, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // The command may well end without reading it.
        scope.spawn(move || pipe.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        code: output.status.code().unwrap_or(-1),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

impl Ran {
    /// What it printed, having succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, 0, "{self:?}");
        self.out
    }

    /// Asserts an error that mentions `cause`, and no result.
    #[track_caller]
    pub fn fails(self, cause: &str) {
        assert!(self.code == 2 && self.out.is_empty() && self.err.contains(cause), "{self:?}");
    }
}

/// Whether a test that needs `tool` can run. If not, it says so past the harness's capture.
/// With `BISHOPS_SKIP_NOTHING` set, as in CI, a missing tool fails the test instead.
pub fn is_installed(tool: &str) -> bool {
    let found =
        Command::new(tool).arg("--version").output().is_ok_and(|output| output.status.success());
    if !found {
        assert!(std::env::var_os("BISHOPS_SKIP_NOTHING").is_none(), "{tool} is not installed");
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        let _ = writeln!(std::io::stderr(), "skipped in {test}: {tool} is not installed");
    }
    found
}
