//! How a language's tools lay out their errors, and what those mean.

use regex_lite::Captures;

use crate::locale::Locale;
use crate::teach::syntax::{Code, Outline};

/// A pattern, and the sentence for a message that it matches. In a table of them the first row that
/// matches is taken.
pub type Rule = (&'static str, fn(Locale, &Captures) -> String);

/// The lines at which `main` itself gives an exit code. `number` is a pattern for that code.
type FindExits = fn(&Code, number: &str, Locale) -> Vec<SourceFault>;

pub struct Errors {
    pub compiler: CompilerLayout,
    pub crashes: &'static [CrashLayout],
    /// Whether it takes a no-break space, and the like, for a space.
    pub takes_any_space: bool,
    /// What a source that does not compile has of another dialect.
    pub foreign_dialect: Option<fn(&Code, Locale) -> Vec<SourceFault>>,
    pub exits_of_main: Option<FindExits>,
    /// What a source shows of why it prints no number.
    pub silence: Option<fn(&Outline) -> Silence>,
}

/// How compilers report an error.
pub struct CompilerLayout {
    pub start: &'static str,
    /// Matches the first line that is no longer about the error, or is about a library.
    pub end: &'static str,
    /// Whether its quotation marks depend on the system's locale.
    pub may_curl_quotes: bool,
    /// A row sees one error, with the code that it quotes and its notes.
    pub rules: &'static [Rule],
}

/// How a runtime reports an error.
pub struct CrashLayout {
    /// Matches the error, with the groups `message` and, if it has one, `name`.
    pub error: &'static str,
    /// Matches one frame. Its first group is what we quote.
    pub frame: &'static str,
    pub order: Order,
    /// A row sees the error's message, and the frames that follow it. `\A` ties it to the message.
    pub rules: &'static [Rule],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// The error, and then the frames from the innermost out.
    ErrorFirst,
    /// The frames from the outermost in, and then the error.
    ErrorLast,
}

/// A fault that the source shows better than any message.
pub struct SourceFault {
    pub line: usize,
    pub advice: String,
}

/// What could keep a program from printing a number. Its output tells whether one of them does.
#[derive(Clone, Default)]
pub struct Silence {
    /// The line that writes a number as a character.
    pub number_as_character: Option<usize>,
    /// The name and the line of a writer that is never flushed.
    pub unflushed: Option<(String, usize)>,
}
