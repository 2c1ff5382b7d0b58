//! Results, on standard output.

use std::io::{self, IsTerminal, Write};

use super::Verdict;
use super::report::Failure;

/// Whether standard output may be coloured: it is a terminal, and `NO_COLOR` is not set.
pub fn has_colour() -> bool {
    io::stdout().is_terminal()
        && anstream::stdout().current_choice() != anstream::ColorChoice::Never
}

/// Prints text whose colours, if it has any, were asked for with [`has_colour`].
pub fn print(text: &str) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}

/// Prints the reasons for a verdict. The verdict stands even if nobody reads them.
pub fn conclude(text: &str, verdict: Verdict) -> Result<Verdict, Failure> {
    match print(text).map_err(Failure::from) {
        Ok(()) | Err(Failure::ClosedPipe) => Ok(verdict),
        Err(failure) => Err(failure),
    }
}
