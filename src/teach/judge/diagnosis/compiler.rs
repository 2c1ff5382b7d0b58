//! Finds the first error in what a compiler wrote. Later ones often only follow from it.

use super::{EXCERPT_LINES, Rule, Source, line_named, regex};
use crate::teach::languages::CompilerLayout;
use crate::teach::syntax::Code;

pub const NAME: &str = r"^(?:error\[(E\d+)\]|((?:Syntax|Indentation|Tab)Error): )";
/// Where the learner's code used the template in which a C++ compiler found the error.
pub const TEMPLATE_USE: &str = r"^.*(?:required from|requested) here$";
/// A linker names no line, only what it lacks.
pub const UNDEFINED: &str = r#"(?:undefined reference to [`']|undefined symbol: |^  "_?)(\w+)"#;
/// GCC notices that a declaration lacks its `;` only at the next word, often a line further on.
pub const NOTICED_LATE: &str = r"error: expected (?:initializer|'.+ or .+') before '(.+?)'";

pub struct CompileError<'a> {
    pub name: Option<&'a str>,
    pub text: &'a str,
    pub rules: &'static [Rule],
    /// The line that the compiler blames.
    pub line: Option<usize>,
    template_use: Option<&'a str>,
}

impl<'a> CompileError<'a> {
    pub fn first(message: &'a str, source: &Source, code: &Code) -> Self {
        let CompilerLayout { start, end, rules, .. } =
            source.language.description().errors.compiler;
        let rest = &message[regex(start).find(message).map_or(0, |start| start.start())..];
        let second_line = rest.find('\n').unwrap_or(rest.len());
        let end = regex(end).find_at(rest, second_line).map_or(rest.len(), |end| end.start());
        let text = rest[..end].trim_end();

        let named = line_named(text, source);
        let template_use = regex(TEMPLATE_USE)
            .find_iter(message)
            .map(|found| found.as_str())
            .find(|place| named.is_none() && line_named(place, source).is_some());
        let line = named
            .or_else(|| code.first_line(&format!(r"\b{}\b", &regex(UNDEFINED).captures(text)?[1])))
            .or_else(|| line_named(template_use?, source))
            // An error at the end of the file may be put on the line after it.
            .map(|line| line.min(source.text.trim_end().lines().count()));
        let name = regex(NAME).captures(text).and_then(|name| name.get(1).or(name.get(2)));
        Self { name: name.map(|name| name.as_str()), text, rules, line, template_use }
    }

    /// The line before the blamed one, if the fault is more likely there.
    pub fn unfinished_line(&self, code: &Code) -> Option<usize> {
        let next_word = &regex(NOTICED_LATE).captures(self.text)?[1];
        let lines: Vec<_> =
            code.lines().take(self.line?).filter(|line| !line.1.is_empty()).collect();
        let &[.., (number, before), (_, blamed)] = &lines[..] else { return None };
        let is_finished = before.ends_with([';', '{', '}']) || before.starts_with('#');
        (blamed.starts_with(next_word) && !is_finished).then_some(number)
    }

    pub fn excerpt(&self) -> Vec<String> {
        let lines = self.template_use.into_iter().chain(self.text.lines());
        lines.take(EXCERPT_LINES).map(str::to_owned).collect()
    }
}
