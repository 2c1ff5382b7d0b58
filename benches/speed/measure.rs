//! Times whole processes side by side, and checks what each prints.

use std::ffi::OsStr;
use std::fs::File;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

/// A command, and the first word that it must print.
pub struct Job {
    command: Command,
    input: Option<PathBuf>,
    expected: String,
}

impl Job {
    pub fn new(
        program: impl AsRef<OsStr>,
        arguments: &[&dyn AsRef<OsStr>],
        expected: impl ToString,
    ) -> Self {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::null()).stderr(Stdio::inherit());
        Self { command, input: None, expected: expected.to_string() }
    }

    /// Gives it a file as standard input.
    pub fn reading(self, input: PathBuf) -> Self {
        Self { input: Some(input), ..self }
    }

    /// Runs it once, and returns the seconds that it took.
    pub fn time(&mut self) -> f64 {
        if let Some(input) = &self.input {
            self.command.stdin(File::open(input).unwrap());
        }
        let start = Instant::now();
        let output = self.command.output().expect("the program starts");
        let seconds = start.elapsed().as_secs_f64();
        assert!(output.status.success(), "{:?} failed", self.command);
        let printed = String::from_utf8_lossy(&output.stdout);
        assert_eq!(printed.split_whitespace().next(), Some(&*self.expected), "{:?}", self.command);
        seconds
    }

    /// Its peak resident memory, in MB. A child inherits its parent's peak, so a fresh copy of
    /// this program starts it.
    pub fn megabytes(&self) -> f64 {
        let mut launcher = Command::new(std::env::current_exe().unwrap());
        launcher.arg(LAUNCH).arg(self.command.get_program()).args(self.command.get_args());
        String::from_utf8_lossy(&launcher.output().unwrap().stdout).trim().parse().unwrap()
    }
}

/// The median seconds of each job. They take turns, so that a busy moment slows them alike.
pub fn side_by_side<const N: usize>(rounds: usize, mut jobs: [&mut Job; N]) -> [f64; N] {
    let times: Vec<[f64; N]> = (0..rounds).map(|_| jobs.each_mut().map(|job| job.time())).collect();
    std::array::from_fn(|job| {
        let mut column: Vec<f64> = times.iter().map(|round| round[job]).collect();
        column.sort_by(f64::total_cmp);
        column[rounds / 2]
    })
}

pub const LAUNCH: &str = "--launch";

/// Runs a command, and prints its peak resident memory in MB.
pub fn launch(command: &[String]) {
    assert!(Command::new(&command[0]).args(&command[1..]).output().unwrap().status.success());
    println!("{}", peak_bytes_of_children() / 1e6);
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "a system call")]
fn peak_bytes_of_children() -> f64 {
    // SAFETY: `rusage` holds only integers, and `getrusage` writes nothing but that one struct.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &raw mut usage);
        usage
    };
    usage.ru_maxrss as f64 * if cfg!(target_os = "macos") { 1.0 } else { 1024.0 }
}

#[cfg(not(unix))]
fn peak_bytes_of_children() -> f64 {
    f64::NAN
}
