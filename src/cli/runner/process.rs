//! One process under limits.
//!
//! Its streams are files, not pipes: a child that it leaves running cannot block our reads, and
//! the program can open `/dev/stdin`.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use super::{End, Exit, Limits, Run};
use crate::cli::interrupt;
use crate::cli::runner::platform::{Group, Usage};

const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// A program that prints more bytes than this is stopped.
const OUTPUT_LIMIT: u64 = 16 << 20;

/// Bytes kept from each end of a stream.
const KEPT_BYTES: u64 = 2048;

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
    let start = Instant::now();
    // We count processor time, which does not grow on a busy machine. A program that sleeps or
    // waits uses almost none, so for such a program we count the elapsed time.
    let spent = |usage: Usage| {
        Some(start.elapsed()).filter(|&wall| usage.time < wall / 5).unwrap_or(usage.time)
    };
    let exceeded_limit = |usage: Usage| match () {
        () if length(&output) > OUTPUT_LIMIT => Some(End::Flooded),
        () if usage.memory > limits.memory => Some(End::OutOfMemory),
        () => (spent(usage) > limits.time).then_some(End::OutOfTime),
    };

    let group = Group::start(command)?;
    let (mut stopped, mut last_usage) = (None, Usage::default());
    while stopped.is_none() && interrupt::check().is_ok() && !group.ends_within(POLL_INTERVAL) {
        last_usage = group.usage();
        stopped = exceeded_limit(last_usage);
        // Standard error is never judged, but must not fill the disk.
        if length(&errors) > OUTPUT_LIMIT {
            let _ = File::create(folder.join("stderr"));
        }
    }
    let (status, mut usage) = group.finish()?;
    interrupt::check()?;
    usage.time = usage.time.max(last_usage.time);
    let own_end = if status.success() { End::Normal } else { End::Crashed(exit(status)) };
    let (end, time) = (stopped.or_else(|| exceeded_limit(usage)).unwrap_or(own_end), spent(usage));
    Ok(Run {
        end,
        time,
        output: head_and_tail(output)?,
        errors: head_and_tail(errors)?,
        written: Vec::new(),
    })
}

fn exit(status: ExitStatus) -> Exit {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Exit::Signal(signal);
    }
    Exit::Code(status.code().unwrap_or(1))
}

fn head_and_tail(mut file: File) -> io::Result<String> {
    let (length, mut bytes) = (file.metadata()?.len(), Vec::new());
    file.rewind()?;
    if length > 2 * KEPT_BYTES {
        (&file).take(KEPT_BYTES).read_to_end(&mut bytes)?;
        bytes.extend(b"\n...\n");
        file.seek(SeekFrom::Start(length - KEPT_BYTES))?;
    }
    file.take(2 * KEPT_BYTES).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
