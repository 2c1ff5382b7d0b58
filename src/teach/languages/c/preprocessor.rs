//! The preprocessor's lines, and macros in a form that tree-sitter can read.
//!
//! tree-sitter knows nothing of macros. So it gets a text of the same length, in which
//!
//! | This | Looks like | And is read as |
//! |---|---|---|
//! | `#define UP(r, c) r + c` | `int     UP______=r + c;` | a macro with an expression to edit |
//! | `FOR(i, n)`, the head of a loop | `if (i, n)` | a loop |
//! | `FAST_IO`, which ends its own statement | `______;` | a statement |
//!
//! It also misreads `new int*[n]`, which therefore loses its star.

use std::ops::Range;

use super::LEXICON;
use crate::teach::syntax::{Code, Word, is_among};

/// A macro with one of these is no mere expression.
const NOT_IN_AN_EXPRESSION: &str = "; { } # \\ \" for while if do return int long short char bool double \
                                    float unsigned signed auto void const pair vector array";

/// A line for the preprocessor, with the lines that a backslash joins to it.
pub struct Directive<'a> {
    pub bytes: Range<usize>,
    /// From the `#` on.
    pub words: Vec<Word<'a>>,
}

impl<'a> Directive<'a> {
    pub fn is(&self, keywords: &str) -> bool {
        self.words.get(1).is_some_and(|word| is_among(word.text, keywords))
    }

    /// The name that it defines.
    pub fn macro_name(&self) -> Option<&'a str> {
        if self.is("define") { Some(self.words.get(2)?.text) } else { None }
    }

    /// The words after a macro's name and parameters.
    fn body(&self) -> &[Word<'a>] {
        let [_, _, name, rest @ ..] = &self.words[..] else { return &[] };
        let has_parameters =
            rest.first().is_some_and(|next| next.text == "(" && next.start == name.bytes().end);
        let closing = rest.iter().position(|word| word.text == ")");
        match closing {
            Some(closing) if has_parameters => &rest[closing + 1..],
            _ => rest,
        }
    }
}

pub fn code(source: &str) -> Code {
    Code::new(source, &LEXICON)
}

pub fn directives(code: &Code) -> Vec<Directive<'_>> {
    let mut directives: Vec<Directive> = Vec::new();
    let (mut last, mut is_open): (Option<Word>, bool) = (None, false);
    for word in code.words() {
        let starts_a_line = last.is_none_or(|last| {
            last.text != "\\" && code.text[last.bytes().end..word.start].contains('\n')
        });
        if starts_a_line {
            is_open = word.text == "#";
            if is_open {
                directives.push(Directive { bytes: word.bytes(), words: Vec::new() });
            }
        }
        if let (true, Some(directive)) = (is_open, directives.last_mut()) {
            directive.bytes.end = word.bytes().end;
            directive.words.push(word);
        }
        last = Some(word);
    }
    directives
}

/// The likeliest first. There are none for a program that needs none.
pub fn disguises(source: &str) -> Vec<String> {
    if !source.contains("define") && !source.contains("new") {
        return Vec::new();
    }
    let code = code(source);
    let directives = directives(&code);
    let mut uses = source.as_bytes().to_vec();
    disguise_uses(&mut uses, &code, &directives);
    disguise_new_pointers(&mut uses, &code);
    let mut all = uses.clone();
    for directive in &directives {
        disguise_definition(&mut all, directive);
    }
    let mut texts: Vec<String> =
        [all, uses].into_iter().filter_map(|text| String::from_utf8(text).ok()).collect();
    texts.dedup();
    texts.retain(|text| text != source);
    texts
}

fn disguise_new_pointers(text: &mut [u8], code: &Code) {
    let mut is_after_new = false;
    for word in code.words() {
        match word.text {
            "new" => is_after_new = true,
            "*" if is_after_new => text[word.start] = b' ',
            "[" | "(" | "{" | ";" | ")" => is_after_new = false,
            _ => {}
        }
    }
}

fn disguise_definition(text: &mut [u8], directive: &Directive) {
    let body = directive.body();
    let computes = |word: &Word| {
        word.text.starts_with(|first: char| first.is_ascii_digit())
            || is_among(word.text, "+ - * / % & | ^")
    };
    let is_an_expression = directive.macro_name().is_some()
        && body.iter().any(computes)
        && !body.iter().any(|word| is_among(word.text, NOT_IN_AN_EXPRESSION));
    let end = directive.bytes.end;
    if !is_an_expression || !text.get(end).is_some_and(u8::is_ascii_whitespace) {
        return;
    }
    let (start, name, value) = (directive.bytes.start, directive.words[2].start, body[0].start);
    text[start..name].fill(b' ');
    text[start..start + 3].copy_from_slice(b"int");
    text[name..value].fill(b'_');
    text[value - 1] = b'=';
    text[end] = b';';
}

fn disguise_uses(text: &mut [u8], code: &Code, directives: &[Directive]) {
    let (mut loop_heads, mut statements) = (Vec::new(), Vec::new());
    for directive in directives {
        let (Some(name), Some(last)) = (directive.macro_name(), directive.body().last()) else {
            continue;
        };
        let has_a_loop = directive.body().iter().any(|word| is_among(word.text, "for while"));
        match last.text {
            ")" if has_a_loop && directive.body()[0].text != "do" => loop_heads.push(name),
            ";" | "}" => statements.push(name),
            _ => {}
        }
    }
    let is_in_code = |word: &Word| !directives.iter().any(|line| line.bytes.contains(&word.start));
    let words: Vec<Word> = code.words().filter(is_in_code).collect();
    for (at, word) in words.iter().enumerate() {
        let (is_a_loop, is_a_statement) =
            (loop_heads.contains(&word.text), statements.contains(&word.text));
        if !is_a_loop && !is_a_statement {
            continue;
        }
        let last = end_of_use(&words, at);
        let bytes = word.start..words[last].bytes().end;
        let has_a_semicolon = words.get(last + 1).is_some_and(|next| next.text == ";");
        if is_a_loop && last > at && word.text.len() >= 2 {
            text[word.bytes()].fill(b' ');
            text[word.start..word.start + 2].copy_from_slice(b"if");
        } else if is_a_loop && bytes.len() >= 5 {
            // There is no room for `if` in the name, so the arguments are given up.
            text[bytes.clone()].fill(b'_');
            text[bytes.start..bytes.start + 3].copy_from_slice(b"if(");
            text[bytes.end - 1] = b')';
        } else if is_a_statement && !has_a_semicolon {
            text[bytes.clone()].fill(b'_');
            text[bytes.end - 1] = b';';
        }
    }
}

/// The place of the bracket that closes a macro's arguments, or of its name if it has none.
fn end_of_use(words: &[Word], name: usize) -> usize {
    let mut depth = 0;
    for (at, word) in words.iter().enumerate().skip(name + 1) {
        match word.text {
            "(" => depth += 1,
            _ if depth == 0 => break,
            ")" if depth == 1 => return at,
            ")" => depth -= 1,
            _ => {}
        }
    }
    name
}
