//! Results: on standard output, or in a file that is replaced whole or not at all.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anstream::ColorChoice;
use same_file::Handle;

use super::Status;
use super::batch::Batch;
use super::input::{as_file, is_standard_input};
use super::terminal::error::{Failure, name_of};
use crate::locale::{Locale, Localize};

/// Prints text, without its colours unless a terminal wants them.
pub fn print(text: &str) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    if io::stdout().is_terminal() && out.current_choice() != ColorChoice::Never {
        out.write_all(text.as_bytes())?;
    } else {
        let plain = anstream::adapter::strip_str(text).to_string();
        out.write_all(
            plain.lines().flat_map(|line| [line.trim_end(), "\n"]).collect::<String>().as_bytes(),
        )?;
    }
    out.flush()
}

/// Prints text for a program to read, byte for byte.
pub fn print_exactly(contents: impl AsRef<[u8]>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(contents.as_ref()).and_then(|()| out.flush())
}

/// Standard output for very long lines. `Stdout` itself would search every byte for a line's end.
pub fn stream() -> io::Result<io::BufWriter<fs::File>> {
    as_file(io::stdout()).map(io::BufWriter::new)
}

/// Prints the reasons for a verdict. A closed pipe does not change the exit code.
pub fn conclude(text: &str, verdict: Status) -> Result<Status, Failure> {
    match print(text).map_err(Failure::from) {
        Ok(()) | Err(Failure::ClosedPipe) => Ok(verdict),
        Err(failure) => Err(failure),
    }
}

/// Refuses an output file whose extension is not one of `endings`, that is the `input` file, or
/// that may not be written.
pub fn check_name(
    path: &Path,
    endings: &[&str],
    input: &Path,
    locale: Locale,
) -> Result<(), Failure> {
    check_ending(path, endings, locale)?;
    if is_same_file(path, input) {
        return Err(Failure::new(locale.is_the_input(name_of(path))));
    }
    check_writable(path, locale)
}

pub fn check_ending(path: &Path, endings: &[&str], locale: Locale) -> Result<(), Failure> {
    if path
        .extension()
        .is_some_and(|given| !endings.iter().any(|ending| given.eq_ignore_ascii_case(ending)))
    {
        return Err(Failure::new(locale.wrong_ending(name_of(path), endings[0])));
    }
    Ok(())
}

/// Under any name or link, or as standard input. Only files are opened, since a pipe would block.
fn is_same_file(output: &Path, input: &Path) -> bool {
    let of_file = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let input = if is_standard_input(input) { Handle::stdin().ok() } else { of_file(input) };
    !is_standard_output(output) && input.is_some() && input == of_file(output)
}

fn is_standard_output(path: &Path) -> bool {
    path == Path::new("-")
}

/// Refuses a file that may not be written. Replacing it would need only the folder's permission.
pub fn check_writable(path: &Path, locale: Locale) -> Result<(), Failure> {
    match fs::metadata(path) {
        Ok(old) if old.is_file() && !is_standard_output(path) => {
            if old.permissions().readonly() {
                return Err(Failure::new(locale.read_only(name_of(path))));
            }
            let opened = fs::File::options().write(true).open(path);
            opened.map(drop).map_err(|error| cannot_write(path, &error, locale))
        }
        _ => Ok(()),
    }
}

pub fn cannot_write(path: &Path, error: &io::Error, locale: Locale) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::new(locale.cannot_write(name_of(path), error.localize(locale))),
    }
}

/// Writes a file, or standard output for `-`.
pub fn save(path: &Path, contents: impl AsRef<[u8]>, locale: Locale) -> Result<(), Failure> {
    if is_standard_output(path) {
        return Ok(print_exactly(contents)?);
    }
    // A device or a pipe cannot be replaced, so write to it. For a folder, this gives the error.
    if fs::metadata(path).is_ok_and(|old| !old.is_file()) {
        return fs::write(path, contents).map_err(|error| cannot_write(path, &error, locale));
    }
    let mut batch = Batch::new(locale);
    batch.add(path, contents.as_ref())?;
    batch.save()
}
