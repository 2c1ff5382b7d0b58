//! One process under limits.
//!
//! Its streams are files, not pipes: a child that it leaves behind can then hold nothing up, and
//! `/dev/stdin` opens.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::{End, Limits, Run};
use crate::cli::interrupt;
use crate::cli::runner::platform::{Group, Usage};

const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// Bytes of standard output that end the run.
const FLOOD: u64 = 16 << 20;

/// Bytes kept from each end of a stream.
const KEPT: u64 = 2048;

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

    let length = |file: &File| file.metadata().map_or(0, |about| about.len());
    let start = Instant::now();
    // Processor time is what a busy machine does not stretch. But a program that sleeps or waits
    // uses next to none, and then the clock counts.
    let spent = |usage: Usage| {
        Some(start.elapsed()).filter(|&wall| usage.time < wall / 5).unwrap_or(usage.time)
    };
    let breach = |usage: Usage| match () {
        () if length(&output) > FLOOD => Some(End::Flooded),
        () if usage.memory > limits.memory => Some(End::OutOfMemory),
        () => (spent(usage) > limits.time).then_some(End::OutOfTime),
    };

    let group = Group::start(command)?;
    let (mut stopped, mut seen) = (None, Usage::default());
    while stopped.is_none() && interrupt::check().is_ok() && !group.ends_within(BETWEEN_LOOKS) {
        seen = group.usage();
        stopped = breach(seen);
        // Standard error is never judged, but must not fill the disk.
        if length(&errors) > FLOOD {
            let _ = File::create(folder.join("stderr"));
        }
    }
    let (status, mut usage) = group.finish()?;
    interrupt::check()?;
    usage.time = usage.time.max(seen.time);
    let own_end = if status.success() { End::Normal } else { End::Crashed(status.to_string()) };
    let (end, time) = (stopped.or_else(|| breach(usage)).unwrap_or(own_end), spent(usage));
    Ok(Run { end, time, output: both_ends(output)?, errors: both_ends(errors)? })
}

fn both_ends(mut file: File) -> io::Result<String> {
    let (length, mut bytes) = (file.metadata()?.len(), Vec::new());
    file.rewind()?;
    if length > 2 * KEPT {
        (&file).take(KEPT).read_to_end(&mut bytes)?;
        bytes.extend(b"\n...\n");
        file.seek(SeekFrom::Start(length - KEPT))?;
    }
    file.take(2 * KEPT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
