//! One process under limits.
//!
//! Its streams are files, not pipes: a child that it leaves running cannot block our reads, and
//! the program can open `/dev/stdin`.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use super::{End, Exit, Limits, Run};
use crate::cli::interrupt;
use crate::cli::runner::platform::{Group, Usage};

pub const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// A program that prints more bytes than this is stopped.
pub const OUTPUT_LIMIT: u64 = 16 << 20;

/// Bytes kept from each end of a stream.
const KEPT_BYTES: u64 = 8192;

/// Runs `command`, with its streams in `folder`.
pub fn run(command: &mut Command, input: Stdio, folder: &Path, limits: Limits) -> io::Result<Run> {
    interrupt::check()?;
    let create =
        |name| File::options().read(true).append(true).create(true).open(folder.join(name));
    let (output, errors) = (create("stdout")?, create("stderr")?);
    command
        .stdin(input)
        .stdout(output.try_clone()?)
        .stderr(errors.try_clone()?)
        .env("NO_COLOR", "1");

    let length = |file: &File| file.metadata().map_or(0, |metadata| metadata.len());
    let exceeded_limit = |usage: Usage, time: Duration| match () {
        () if length(&output) > OUTPUT_LIMIT => Some(End::Flooded),
        () if usage.memory > limits.memory => Some(End::OutOfMemory),
        () => (time > limits.time).then_some(End::OutOfTime),
    };

    let group = Group::start(command)?;
    let (mut stopped, mut clock) = (None, Clock::default());
    while stopped.is_none() && interrupt::check().is_ok() && !group.ends_within(POLL_INTERVAL) {
        let usage = group.usage();
        stopped = exceeded_limit(usage, clock.tick(usage));
        // Standard error is never judged, but must not fill the disk.
        if length(&errors) > OUTPUT_LIMIT {
            let _ = File::create(folder.join("stderr"));
        }
    }
    let (status, usage) = group.finish()?;
    interrupt::check()?;
    let time = clock.time().max(usage.time);
    let own_end = if status.success() { End::Normal } else { End::Crashed(exit(status)) };
    Ok(Run {
        end: stopped.or_else(|| exceeded_limit(usage, time)).unwrap_or(own_end),
        time,
        output: read_output(output)?,
        errors: head_and_tail(errors)?,
        written: Vec::new(),
    })
}

/// A run's time, which does not grow on a busy machine: its processor time, or the time that it
/// spent asleep if that is more. Waiting for a free processor is neither.
#[derive(Default)]
pub struct Clock {
    processor: Duration,
    asleep: Duration,
}

impl Clock {
    /// Takes the usage seen after one more `POLL_INTERVAL`, and returns the time so far.
    pub fn tick(&mut self, usage: Usage) -> Duration {
        let idle = POLL_INTERVAL.saturating_sub(usage.time.saturating_sub(self.processor));
        // A little always counts, so that even a program stuck in the kernel runs out of time.
        self.asleep += if usage.is_asleep { idle } else { idle / 200 };
        self.processor = self.processor.max(usage.time);
        self.time()
    }

    pub fn time(&self) -> Duration {
        self.processor.max(self.asleep)
    }
}

fn exit(status: ExitStatus) -> Exit {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Exit::Signal(signal);
    }
    Exit::Code(status.code().unwrap_or(1))
}

/// Standard output. In a long one, each stretch of white space shrinks to one character first, so
/// that padding never pushes the answer out.
pub fn read_output(mut stream: impl Read + Seek) -> io::Result<String> {
    let mut bytes = Vec::new();
    stream.rewind()?;
    stream.take(OUTPUT_LIMIT).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > 2 * KEPT_BYTES {
        bytes.dedup_by(|next, kept| {
            let is_repeat = next.is_ascii_whitespace() && kept.is_ascii_whitespace();
            if is_repeat && *next == b'\n' {
                *kept = b'\n';
            }
            is_repeat
        });
    }
    head_and_tail(Cursor::new(bytes))
}

pub fn head_and_tail(mut stream: impl Read + Seek) -> io::Result<String> {
    let (length, mut bytes) = (stream.seek(SeekFrom::End(0))?, Vec::new());
    stream.rewind()?;
    if length > 2 * KEPT_BYTES {
        stream.by_ref().take(KEPT_BYTES).read_to_end(&mut bytes)?;
        bytes.extend(b"\n...\n");
        stream.seek(SeekFrom::Start(length - KEPT_BYTES))?;
    }
    stream.take(2 * KEPT_BYTES).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
