//! Finds the error and its stack frames in what a crashed program wrote.

use super::{EXCERPT_LINES, Language, Rule, Source, line_named, regex};
use crate::locale::Locale;
use crate::teach::languages::Order;

/// What a runtime prints, and a program's own handler does not, when a thread dies.
pub const UNCAUGHT: &str = concat!(
    r#"Exception in thread (?:".*" \S|.*:\r?\nTraceback )"#,
    r"|(?:Exception ignored in|Unhandled exception in) thread started by",
    r"|^thread '.*' (?:\(\d+\) )?panicked at ",
);

/// The first line of any runtime's report of a crash.
pub const START: &str = concat!(
    r"^(?:Traceback \(most|Exception in thread |Exception ignored in |thread '|terminat\w+ )",
    r"|^.*:\d+\r?\n.*\n\s*\^|^\w*Error\b.*\n +at ",
);

/// Something in a frame that shows it to be the runtime's or a library's.
const LIBRARY: &str = concat!(
    r#"[/\\][Ll]ib[/\\]|File "<|"#,
    r"at (?:java|javax|jdk|sun)\.|",
    r"\bnode:|node_modules|\(<anonymous>\)|",
    r"/include/|sanitizer_|\bin __|\+0x|/rustc/|/library/",
);

/// An error whose cause is the call that repeats, wherever the stack happened to run out.
const TOO_DEEP: &str = r"RecursionError|StackOverflowError|Maximum call stack|stack-overflow";

pub struct StackTrace<'a> {
    pub name: Option<&'a str>,
    message: &'a str,
    /// The message and the frames that follow it.
    pub text: &'a str,
    pub rules: &'static [Rule],
    order: Order,
    /// The learner's own frames, the innermost first.
    frames: Vec<&'a str>,
}

impl<'a> StackTrace<'a> {
    pub fn find(errors: &'a str, source: Option<&Source>) -> Option<Self> {
        // A command may be in any language.
        let mut layouts =
            Language::ALL.iter().flat_map(|language| language.description().errors.crashes);
        let (layout, error) = layouts.find_map(|layout| {
            // Earlier ones were caught: only the last error can have ended the program.
            Some((layout, regex(layout.error).captures_iter(errors).last()?))
        })?;
        let message = error.name("message")?;
        // After a blank line, a sanitizer goes on to say where the memory came from.
        let text = errors[message.start()..].split("\n\n").next()?;
        let (text, stack) = match layout.order {
            Order::ErrorFirst => (text, text),
            Order::ErrorLast => (message.as_str(), error.get(0)?.as_str()),
        };
        let library = regex(LIBRARY);
        let is_own = |frame: &&str| {
            let place = frame.lines().next().unwrap_or_default();
            match source {
                Some(source) => {
                    line_named(place, source).is_some()
                        && !library.is_match(&place.replace(&source.name, "_"))
                }
                None => !library.is_match(place),
            }
        };
        let mut frames: Vec<&str> = regex(layout.frame)
            .captures_iter(stack)
            .filter_map(|frame| Some(frame.get(1)?.as_str()))
            .filter(is_own)
            .collect();
        if layout.order == Order::ErrorLast {
            frames.reverse();
        }
        let name = error.name("name").map(|name| name.as_str());
        let (message, rules, order) = (message.as_str(), layout.rules, layout.order);
        Some(Self { name, message, text, rules, order, frames })
    }

    /// The lines of the source that were running, the likeliest cause first.
    pub fn lines(&self, source: &Source) -> Vec<usize> {
        let places = [self.message].into_iter().chain(self.frames.iter().copied());
        let all: Vec<usize> = places.filter_map(|place| line_named(place, source)).collect();
        let mut lines = all.clone();
        if regex(TOO_DEEP).is_match(self.message) {
            lines.sort_by_key(|line| all.iter().filter(|&other| other == line).count() < 3);
        }
        lines
    }

    /// The message and the innermost frames, each of them once.
    pub fn excerpt(&self, locale: Locale) -> Vec<String> {
        let mut parts = vec![self.message.to_owned()];
        let mut room = EXCERPT_LINES - self.message.lines().count();
        for (at, frame) in self.frames.iter().enumerate() {
            if self.frames[..at].contains(frame) {
                continue;
            }
            let mut part = match self.order {
                Order::ErrorFirst => format!("    {}", frame.trim_start()),
                Order::ErrorLast => (*frame).to_owned(),
            };
            // No count is given, because runtimes and the runner both cut long traces.
            if self.frames[at + 1..].contains(frame) {
                part += &format!("\n    {}", locale.frame_repeats());
            }
            let Some(left) = room.checked_sub(part.lines().count()) else { break };
            room = left;
            parts.push(part);
        }
        if self.order == Order::ErrorLast {
            parts.reverse();
        }
        parts.iter().flat_map(|part| part.lines()).map(str::to_owned).collect()
    }
}
