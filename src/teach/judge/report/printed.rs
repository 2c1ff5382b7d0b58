//! What a program printed. Learners look for faults with debug prints, so all of them are shown.

use crate::teach::document::Document;
use crate::teach::judge::diagnosis::before_the_crash;
use crate::teach::judge::run::Run;

/// A longer text is shown without its middle.
const MOST_LINES: usize = 200;

/// Enough of a text to show what is wrong with its end.
const LAST_LINES: usize = 12;

/// Both streams, where they hold anything.
pub fn streams(out: &mut Document, run: &Run) {
    whole(out, out.locale.its_output(), &run.output);
    errors(out, run);
}

pub fn errors(out: &mut Document, run: &Run) {
    whole(out, out.locale.its_errors(), before_the_crash(&run.errors));
}

pub fn whole(out: &mut Document, lead: String, text: &str) {
    quote(out, lead, text, [MOST_LINES / 2; 2]);
}

pub fn end(out: &mut Document, lead: String, text: &str) {
    quote(out, lead, text, [0, LAST_LINES]);
}

fn quote(out: &mut Document, lead: String, text: &str, [first, last]: [usize; 2]) {
    let cut = out.locale.lines_left_out();
    let mut lines: Vec<&str> = text.trim_ascii_end().lines().collect();
    if lines.len() > first + last {
        lines.splice(first..lines.len() - last, [&*cut]);
    }
    if !lines.is_empty() {
        out.say(lead);
        out.quote(lines.into_iter());
    }
}
