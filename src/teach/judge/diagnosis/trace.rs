//! Finds the error and its stack frames in what a crashed program wrote.

use super::{EXCERPT_LINES, Rule, Source, crashes, line_named, regex};
use crate::locale::Locale;

/// What a runtime prints, and a program's own handler does not, when a thread dies.
pub const UNCAUGHT: &str = concat!(
    r#"Exception in thread (?:".*" \S|.*:\r?\nTraceback )"#,
    r"|(?:Exception ignored in|Unhandled exception in) thread started by",
    r"|^thread '.*' (?:\(\d+\) )?panicked at ",
);

/// Something in a frame that shows it to be the runtime's or a library's.
const LIBRARY: &str = concat!(
    r#"[/\\][Ll]ib[/\\]|File "<|"#,
    r"at (?:java|javax|jdk|sun)\.|",
    r"\bnode:|node_modules|\(<anonymous>\)|",
    r"/include/|sanitizer|sysdeps/|csu/|\+0x|/rustc/|/library/",
);

/// How one runtime reports an error.
pub struct Layout {
    /// Matches the error, with the groups `message` and, if it has one, `name`.
    pub error: &'static str,
    /// Matches one frame. Its first group is what we quote.
    pub frame: &'static str,
    pub order: Order,
    pub rules: &'static [Rule],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// The error, and then the frames from the innermost out.
    ErrorFirst,
    /// The frames from the outermost in, and then the error.
    ErrorLast,
}

const SANITIZER_FRAME: &str = r"^ +#\d+ 0x\w+( .*)";

pub const LAYOUTS: &[Layout] = &[
    Layout {
        error: r#"(?:^  File ".*\n(?: .*\n)*)+(?<message>(?:\w+\.)*(?<name>\w+)(?::.*)?)$"#,
        frame: r#"^(  File ".*(?:\n    .*)*)"#,
        order: Order::ErrorLast,
        rules: crashes::PYTHON,
    },
    // Java. The last cause is the one that started it all.
    Layout {
        error: r#"(?:(?s:.*)^Caused by: |Exception in thread ".*" |^)(?<message>(?:[\w$]+\.)*(?<name>[^\s:.]+)(?::.*)?)\n\tat "#,
        frame: r"^\t(at .*)",
        order: Order::ErrorFirst,
        rules: crashes::JAVA,
    },
    Layout {
        error: r"^(?<message>(?<name>\w*Error)\b.*)\n(?:.+\n)*?    at ",
        frame: r"^    (at .*?)(?: \{)?$",
        order: Order::ErrorFirst,
        rules: crashes::JAVASCRIPT,
    },
    Layout {
        error: r"^(?<message>thread '.*' (?:\(\d+\) )?(?:(?<name>panic)ked at .*\n.*|has overflowed its stack))",
        frame: r"^ +(at .*)",
        order: Order::ErrorFirst,
        rules: crashes::RUST,
    },
    // UndefinedBehaviorSanitizer.
    Layout {
        error: r"^(?<message>.*:\d+: runtime error: .*)",
        frame: SANITIZER_FRAME,
        order: Order::ErrorFirst,
        rules: crashes::NATIVE,
    },
    // An exception in C++, as GCC's library and Clang's report it.
    Layout {
        error: r"(?<message>terminat(?:e called after throwing an instance of '|ing (?:with|due to) uncaught exception of type )(?<name>\w+(?:::\w+)*).*(?:\n  what.*)?)",
        frame: SANITIZER_FRAME,
        order: Order::ErrorFirst,
        rules: crashes::NATIVE,
    },
    // An assertion: the program's own, or one of the library's checks.
    Layout {
        error: r"^(?:/.*/include/.*: )?(?<message>.*[Aa]ssertion .*failed.*)",
        frame: SANITIZER_FRAME,
        order: Order::ErrorFirst,
        rules: crashes::NATIVE,
    },
    Layout {
        error: r"ERROR: (?<message>AddressSanitizer: (?:attempting )?(?<name>[\w-]+))",
        frame: SANITIZER_FRAME,
        order: Order::ErrorFirst,
        rules: crashes::NATIVE,
    },
];

pub struct Trace<'a> {
    pub name: Option<&'a str>,
    pub message: &'a str,
    pub rules: &'static [Rule],
    order: Order,
    /// The learner's own frames, the innermost first.
    frames: Vec<&'a str>,
}

impl<'a> Trace<'a> {
    pub fn find(errors: &'a str, source: Option<&Source>) -> Option<Self> {
        let (layout, error) = LAYOUTS.iter().find_map(|layout| {
            // Earlier ones were caught: only the last error can have ended the program.
            Some((layout, regex(layout.error).captures_iter(errors).last()?))
        })?;
        let message = error.name("message")?;
        let stack = match layout.order {
            Order::ErrorLast => error.get(0)?.as_str(),
            // A sanitizer goes on to say where the memory came from.
            Order::ErrorFirst => errors[message.end()..].split(" is located ").next()?,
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
        Some(Self { name, message, rules, order, frames })
    }

    /// The lines of the source that were running, the innermost first.
    pub fn lines(&self, source: &Source) -> Vec<usize> {
        let places = [self.message].into_iter().chain(self.frames.iter().copied());
        places.filter_map(|place| line_named(place, source)).collect()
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
