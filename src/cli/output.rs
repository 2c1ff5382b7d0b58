//! Results: on standard output, or in a file that is replaced whole or not at all.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::ColorChoice;

use super::terminal::error::{Failure, name_of};
use super::{Status, interrupt};
use crate::locale::Locale;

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
pub fn print_exactly(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush())
}

/// Prints the reasons for a verdict. A closed pipe does not change the exit code.
pub fn conclude(text: &str, verdict: Status) -> Result<Status, Failure> {
    match print(text).map_err(Failure::from) {
        Ok(()) | Err(Failure::ClosedPipe) => Ok(verdict),
        Err(failure) => Err(failure),
    }
}

/// Refuses an output file whose extension is not one of `endings`, or that is the `input` file.
pub fn check_name(
    path: &Path,
    endings: &[&str],
    input: &Path,
    locale: Locale,
) -> Result<(), Failure> {
    if path
        .extension()
        .is_some_and(|given| !endings.iter().any(|ending| given.eq_ignore_ascii_case(ending)))
    {
        return Err(Failure::new(locale.wrong_ending(name_of(path), endings[0])));
    }
    match (fs::canonicalize(path), fs::canonicalize(input)) {
        (Ok(output), Ok(input)) if output == input => {
            Err(Failure::new(locale.is_the_input(name_of(path))))
        }
        _ => Ok(()),
    }
}

/// Writes a file, or standard output for `-`.
pub fn save(path: &Path, text: &str, locale: Locale) -> Result<(), Failure> {
    if path == Path::new("-") {
        return Ok(print_exactly(text)?);
    }
    replace(path, text).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::new(locale.cannot_write(name_of(path), error)),
    })
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A device or a pipe cannot be replaced, so write to it. For a folder, this gives the error.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, text);
    }
    interrupt::catch();
    let path = follow_links(path)?;
    let folder = path.parent().unwrap_or(&path);
    let mut temporary = tempfile::Builder::new()
        .prefix(".bishops")
        .make_in(folder, |path| fs::File::create_new(path))?;
    temporary.as_file_mut().write_all(text.as_bytes())?;
    if let Some(old) = old {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    temporary.as_file().sync_all()?;
    interrupt::check()?;
    temporary.persist(&path).map(drop).map_err(|failure| failure.error)
}

/// The file that `path` leads to, which need not exist yet. Writing there leaves a link a link.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    match (fs::canonicalize(path), fs::read_link(path)) {
        (Err(error), _) if error.kind() != io::ErrorKind::NotFound => Err(error),
        (Err(_), Ok(target)) => follow_links(&path.with_file_name(target)),
        (Err(_), Err(_)) => std::path::absolute(path),
        (file, _) => file,
    }
}
