//! The tokeniser: what each character is, where a value ends, and what it means.

use crate::Kind;

/// The part that a character plays. Rows and the look-ahead at a line both go by this.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    LineEnd,
    Separator(Separator),
    Quote,
    /// An opening bracket, with the one that would close it.
    Open(char),
    Close(char),
    /// Part of a value: a square, a digit, a letter or anything else.
    Symbol,
}

impl Token {
    #[inline]
    pub fn of(symbol: char) -> Self {
        match symbol {
            '0' | '1' => Self::Symbol,
            '\n' => Self::LineEnd,
            '\t' => Self::Separator(Separator::Tab),
            ',' => Self::Separator(Separator::Comma),
            ';' => Self::Separator(Separator::Semicolon),
            '"' | '\'' | '“' | '”' | '‘' | '’' => Self::Quote,
            '[' => Self::Open(']'),
            '{' => Self::Open('}'),
            ']' | '}' => Self::Close(symbol),
            _ if is_space(symbol) => Self::Separator(Separator::Space),
            _ => Self::Symbol,
        }
    }
}

/// The symbols that one board is written in. `*` is a wall in all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    Digits,
    Picture,
    /// A picture without closed squares.
    Algospot,
}

impl Alphabet {
    pub const WALL: u8 = b'*';

    pub fn open(self) -> u8 {
        if self == Self::Digits { b'1' } else { b'.' }
    }

    pub fn closed(self) -> Option<u8> {
        match self {
            Self::Digits => Some(b'0'),
            Self::Picture => Some(b'#'),
            Self::Algospot => None,
        }
    }

    #[inline]
    pub fn kind(self, symbol: char) -> Option<Kind> {
        match u8::try_from(symbol).ok()? {
            Self::WALL => Some(Kind::Wall),
            byte if byte == self.open() => Some(Kind::Open),
            byte => (Some(byte) == self.closed()).then_some(Kind::Closed),
        }
    }

    /// The alphabet that a symbol belongs to.
    pub fn of(symbol: char) -> Option<Self> {
        match symbol {
            '0' | '1' => Some(Self::Digits),
            '.' | '#' => Some(Self::Picture),
            _ => None,
        }
    }
}

/// What stands between two values. Where several kinds meet, the one listed last separates, and
/// spaces and tabs beside it are only padding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separator {
    Nothing,
    Space,
    Tab,
    Semicolon,
    Comma,
}

impl Separator {
    /// The one that separates in the gap between two values.
    pub fn of_gap(gap: &str) -> Self {
        let separator =
            |(_, token)| if let Token::Separator(kind) = token { kind } else { Self::Nothing };
        tokens(gap).map(separator).max().unwrap_or(Self::Nothing)
    }

    pub fn byte(self) -> Option<u8> {
        match self {
            Self::Nothing => None,
            Self::Space => Some(b' '),
            Self::Tab => Some(b'\t'),
            Self::Comma => Some(b','),
            Self::Semicolon => Some(b';'),
        }
    }
}

/// A space of any kind, those without width included, or a tab.
#[inline]
pub fn is_space(symbol: char) -> bool {
    symbol != '\n' && symbol.is_whitespace()
        || matches!(symbol, '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

#[inline]
pub fn is_separator(symbol: char) -> bool {
    matches!(Token::of(symbol), Token::Separator(_))
}

#[inline]
pub fn is_quote(symbol: char) -> bool {
    Token::of(symbol) == Token::Quote
}

/// A square of any alphabet.
pub fn is_square(symbol: char) -> bool {
    Alphabet::of(symbol).is_some() || symbol == char::from(Alphabet::WALL)
}

/// A letter, or a byte of another encoding, which most likely is one.
pub fn is_letter(symbol: char) -> bool {
    symbol.is_alphabetic() || symbol == char::REPLACEMENT_CHARACTER
}

/// A line of only these is blank, such as a spreadsheet's empty row, `---` or a code fence.
pub fn is_blank(symbol: char) -> bool {
    is_separator(symbol) || is_quote(symbol) || matches!(symbol, '`' | '-' | '‐'..='―' | '─')
}

/// The bracket that closes `symbol`, if it opens a list.
pub fn closer(symbol: char) -> Option<char> {
    if let Token::Open(closer) = Token::of(symbol) { Some(closer) } else { None }
}

pub fn is_closer(symbol: char) -> bool {
    matches!(Token::of(symbol), Token::Close(_))
}

/// Whether `symbol` cannot be part of a value.
#[inline]
pub fn ends_a_value(symbol: char) -> bool {
    !matches!(Token::of(symbol), Token::Symbol | Token::Open(_))
}

/// The tokens of a line, each with its byte offset.
fn tokens(line: &str) -> impl Iterator<Item = (usize, Token)> {
    line.char_indices().map(|(at, symbol)| (at, Token::of(symbol)))
}

/// The values of a line, each with the gap before it.
pub fn values(mut line: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let (gap, rest) = line.split_at(line.find(|symbol| !ends_a_value(symbol))?);
        let value;
        (value, line) = rest.split_at(rest.find(ends_a_value).unwrap_or(rest.len()));
        Some((gap, value))
    })
}

/// Whether the gap between two values holds one separator, and otherwise only quotes and padding.
pub fn is_one_separator(gap: &str) -> bool {
    let separator = Separator::of_gap(gap);
    let is_padding = |token| match token {
        Token::Separator(Separator::Space) => true,
        Token::Separator(Separator::Tab) => separator > Separator::Tab,
        Token::Quote => separator > Separator::Space,
        _ => false,
    };
    let others = tokens(gap.trim_matches(is_quote)).filter(|&(_, token)| !is_padding(token));
    separator != Separator::Nothing && others.count() == usize::from(separator > Separator::Space)
}

/// Each opening bracket of a line, as the text before it and the text after it.
pub fn openings(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let opens = tokens(line).filter(|(_, token)| matches!(token, Token::Open(_)));
    opens.map(|(at, _)| (&line[..at], &line[at + 1..]))
}

/// The value of `7`, `7.`, `7.00` or `7.0E+00`. One too large to hold is `usize::MAX`.
pub fn whole_number(word: &str) -> Option<usize> {
    let zeros = |digits: &str| digits.bytes().all(|digit| digit == b'0');
    let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
    let exponent = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let is_whole = !whole.is_empty() && whole.bytes().all(|digit| digit.is_ascii_digit());
    (is_whole && zeros(fraction) && !exponent.is_empty() && zeros(exponent))
        .then(|| whole.parse().unwrap_or(usize::MAX))
}

/// The digit that `True` or `False` stands for, in any case, or NumPy's `np.True_` or `np.False_`.
pub fn boolean(word: &str) -> Option<char> {
    let word = word.strip_prefix("np.").and_then(|name| name.strip_suffix('_')).unwrap_or(word);
    let is = |name: &str| word.eq_ignore_ascii_case(name);
    is("true").then_some('1').or(is("false").then_some('0'))
}
