//! Source text as tokens, without its comments and white space.

use std::ops::Range;

use crate::teach::language::Language;

/// Symbols of several characters, the longest first.
const SYMBOLS: &str = ">>>= === !== <<= >>= >>> **= //= ... == != <= >= && || ++ -- += -= *= /= %= \
                       &= |= ^= << >> -> => :: := ** // ?. ??";

/// The bytes that may be read in vain, in looking for the ends of literals that have none. After
/// that no literal is looked for, since a long line of such quotes would take quadratic time.
const MOST_UNCLOSED: usize = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A name or a keyword.
    Word,
    Number,
    /// A string, a character or a regular expression.
    Text,
    Symbol,
    /// Part of a list of type arguments such as `<int, int>`. Only a `Tree` tells these apart.
    TypeArgument,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub kind: TokenKind,
    /// In bytes.
    pub start: usize,
    /// Counted from 1.
    pub line: usize,
    /// Where its preprocessor line starts, if it is in one.
    pub directive: Option<usize>,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn bytes(&self) -> Range<usize> {
        self.start..self.end()
    }

    /// Whether it is one of `texts`, which have spaces between them.
    pub fn is(&self, texts: &str) -> bool {
        texts.split_ascii_whitespace().any(|text| text == self.text)
    }
}

pub fn tokens(source: &str, language: Language) -> Vec<Token<'_>> {
    token_stream(source, language).collect()
}

/// The same one by one. The tokens of a long source take fifty times its memory.
pub fn token_stream(source: &str, language: Language) -> impl Iterator<Item = Token<'_>> {
    let mut previous: Option<Token> = None;
    let mut unclosed_left = MOST_UNCLOSED;
    let mut rest = source.trim_start_matches('\u{feff}');
    let (mut line, mut directive) = (1, None);
    std::iter::from_fn(move || {
        while let Some(first) = rest.chars().next() {
            let start = source.len() - rest.len();
            let (length, kind) = match gap(rest, language) {
                0 => next(rest, previous.as_ref(), language, &mut unclosed_left),
                length => (length, None),
            };
            let text = &rest[..length];
            if first == '\n' {
                directive = None;
            } else if first == '#' && language.is_c_or_cpp() {
                directive = directive.or(Some(start));
            }
            let token = kind.map(|kind| Token { text, kind, start, line, directive });
            line += text.matches('\n').count();
            rest = &rest[length..];
            if token.is_some() {
                previous = token;
                return token;
            }
        }
        None
    })
}

/// The length of the comment or the white space that `rest` starts with.
fn gap(rest: &str, language: Language) -> usize {
    let up_to = |end: &str| rest[1..].find(end).map_or(rest.len(), |at| at + 1);
    let is_comment = match language.is_python() {
        true => rest.starts_with('#'),
        false => rest.starts_with("//") || rest.starts_with("#!"),
    };
    match rest.as_bytes() {
        _ if is_comment => up_to("\n"),
        [b'/', b'*', ..] if !language.is_python() => {
            rest[2..].find("*/").map_or(rest.len(), |at| at + 4)
        }
        // A backslash joins two lines.
        [b'\\', b'\n', ..] | [b'\\', b'\r', b'\n', ..] => up_to("\n") + 1,
        [first, ..] => usize::from(first.is_ascii_whitespace()),
        [] => 0,
    }
}

/// The length and the kind of the token that `rest` starts with.
fn next(
    rest: &str,
    previous: Option<&Token>,
    language: Language,
    unclosed_left: &mut usize,
) -> (usize, Option<TokenKind>) {
    let in_a_word = |symbol: char| symbol.is_alphanumeric() || matches!(symbol, '_' | '$');
    let run = |goes_on: &dyn Fn(char) -> bool| rest.len() - rest.trim_start_matches(goes_on).len();
    if rest.starts_with(|first: char| first.is_ascii_digit()) {
        let marks = if language == Language::Cpp { ".'" } else { "." };
        return (
            run(&|symbol| in_a_word(symbol) || marks.contains(symbol)),
            Some(TokenKind::Number),
        );
    }
    let word = run(&in_a_word);
    // As in `f"…"` and `rb'…'`.
    let may_be_a_prefix = word <= 2 && rest[..word].chars().all(|one| "rbfuRBFUL".contains(one));
    if may_be_a_prefix
        && *unclosed_left > 0
        && let Some(length) = quoted(&rest[word..], previous, language, word == 0, unclosed_left)
    {
        return (word + length, Some(TokenKind::Text));
    }
    if word > 0 {
        return (word, Some(TokenKind::Word));
    }
    let single = rest.chars().next().map_or(0, char::len_utf8);
    let is_joined = rest[single..].starts_with(|next: char| "=<>*/.&|+-:?".contains(next));
    let mut symbols = SYMBOLS.split_ascii_whitespace();
    let symbol = is_joined.then(|| symbols.find(|symbol| rest.starts_with(symbol))).flatten();
    (symbol.map_or(single, str::len), Some(TokenKind::Symbol))
}

/// The length of the literal that `rest` starts with. One that is never closed is no literal.
fn quoted(
    rest: &str,
    previous: Option<&Token>,
    language: Language,
    is_bare: bool,
    unclosed_left: &mut usize,
) -> Option<usize> {
    let is_javascript = language == Language::JavaScript;
    let has_triples = language.is_python() || language == Language::Java;
    let expects_a_value = |token: &Token| token.kind == TokenKind::Symbol && !token.is(") ] ++ --");
    let quote = match rest.as_bytes() {
        [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] if has_triples => &rest[..3],
        [b'"' | b'\'', ..] => &rest[..1],
        [b'`', ..] if is_javascript => "`",
        [b'/', ..] if is_javascript && is_bare && previous.is_none_or(expects_a_value) => "/",
        _ => return None,
    };
    let mut symbols = rest[quote.len()..].chars();
    while !symbols.as_str().starts_with(quote) {
        let symbol = symbols.next();
        if symbol.is_none() || (symbol == Some('\n') && quote.len() == 1 && quote != "`") {
            *unclosed_left = unclosed_left.saturating_sub(rest.len() - symbols.as_str().len());
            return None;
        }
        if symbol == Some('\\') {
            symbols.next();
        }
    }
    Some(rest.len() - symbols.as_str().len() + quote.len())
}
