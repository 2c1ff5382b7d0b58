//! The general rules for one row, a character at a time. Every error inside a row is made here.

use super::draft::Draft;
use super::error::{Cause, Place, ReadError};
use super::regular::{self, Pace};
use super::symbols::{self, Alphabet, Separator, ends_a_value, is_letter, is_quote, is_space};
use super::text::{Position, Text};
use crate::Kind;
use crate::board::limits::MOST_SQUARES;

/// Reads up to the end of the line or, in a list, up to `closer`, and moves past that.
/// With no `pace`, every square goes by the general rules.
pub fn read_row(
    text: &mut Text<'_>,
    draft: &mut Draft,
    closer: Option<char>,
    pace: Option<Pace>,
) -> Result<(), ReadError> {
    let end = text.position();
    let mut row = Row {
        text,
        draft,
        pace,
        squares: 0,
        end,
        surplus: None,
        gap: Gap::at(end),
        leading_tab: None,
    };
    loop {
        match row.text.peek() {
            None | Some('\n') if closer.is_none() => break,
            symbol if symbol == closer => break,
            None | Some('[' | '{' | ']' | '}') if closer.is_some() => {
                return Err(row.text.error(Cause::Bracket(closer.unwrap_or(']'))));
            }
            // In a list, line breaks and indentation are only layout.
            Some('\n' | '\t') if closer.is_some() => row.separator(Separator::Space)?,
            symbol => match symbol.and_then(Separator::of) {
                Some(separator) => row.separator(separator)?,
                None => row.value()?,
            },
        }
    }
    row.finish()?;
    text.bump();
    Ok(())
}

struct Row<'r, 'a> {
    text: &'r mut Text<'a>,
    draft: &'r mut Draft,
    pace: Option<Pace>,
    squares: usize,
    /// Just after the last square.
    end: Position,
    /// The first square too many.
    surplus: Option<Place>,
    gap: Gap,
    /// Indentation, unless tabs turn out to part the squares.
    leading_tab: Option<Position>,
}

/// What has come since the last square.
struct Gap {
    separator: Separator,
    at: Position,
    second_tab: Option<Position>,
}

impl Gap {
    fn at(at: Position) -> Self {
        Self { separator: Separator::Nothing, at, second_tab: None }
    }
}

impl Row<'_, '_> {
    #[inline]
    fn separator(&mut self, separator: Separator) -> Result<(), ReadError> {
        use Separator::{Comma, Nothing, Semicolon, Space, Tab};

        let here = self.text.position();
        match (self.gap.separator, separator) {
            (_, Comma | Semicolon) if self.squares == 0 => {
                return Err(self.text.error(Cause::EmptyCell));
            }
            (Comma | Semicolon, Comma | Semicolon) => {
                return Err(self.text.error(Cause::EmptyCell));
            }
            (_, Tab) if self.squares == 0 => self.leading_tab = self.leading_tab.or(Some(here)),
            (Tab, Tab) => self.gap.second_tab = self.gap.second_tab.or(Some(here)),
            (Nothing, _) | (Space, Tab) | (_, Comma | Semicolon) => {
                self.gap = Gap { separator, ..Gap::at(here) };
            }
            _ => {}
        }
        self.text.bump();
        Ok(())
    }

    /// One square, or several with nothing between them, with quotes round them if any.
    #[inline]
    fn value(&mut self) -> Result<(), ReadError> {
        let start = self.text.position();
        if !self.text.peek().is_some_and(is_quote) {
            return self.bare_value(self.pace);
        }
        self.text.bump();
        self.text.skip_while(is_space);
        match self.text.peek() {
            Some(symbol) if is_quote(symbol) => {
                return Err(self.text.error_at(start, Cause::EmptyCell));
            }
            Some(symbol) if !ends_a_value(symbol) => self.bare_value(None)?,
            _ => {}
        }
        self.text.skip_while(is_space);
        if !self.text.peek().is_some_and(is_quote) {
            return Err(self.text.error(Cause::OpenQuote));
        }
        self.text.bump();
        Ok(())
    }

    #[inline]
    fn bare_value(&mut self, pace: Option<Pace>) -> Result<(), ReadError> {
        if matches!(self.text.window(2), [b'0' | b'1', b'.' | b'e' | b'E', ..]) {
            return self.decimal();
        }
        while let Some(symbol) = self.text.peek() {
            let start = self.text.position();
            let kind = self.kind_of(symbol)?;
            self.text.bump();
            self.square(kind, start)?;
            if let Some(pace) = pace.filter(|pace| self.squares.is_multiple_of(pace.piece)) {
                self.pieces(pace);
            }
            if self.text.peek().is_none_or(ends_a_value) {
                break;
            }
        }
        Ok(())
    }

    /// Lets the fast path go on with a long row.
    fn pieces(&mut self, pace: Pace) {
        let most = self.draft.columns.unwrap_or(usize::MAX).saturating_sub(self.squares);
        let squares = regular::read_pieces(self.text, self.draft, most, pace);
        self.passed(squares);
    }

    fn decimal(&mut self) -> Result<(), ReadError> {
        let start = self.text.position();
        let digit = self.text.peek().unwrap_or('0');
        let kind = self.kind_of(digit)?;
        let word = self.word(|symbol| !ends_a_value(symbol));
        if symbols::whole_number(&word).is_none() {
            return Err(self.unknown(word, start));
        }
        self.square(kind, start)
    }

    /// What the symbol under the cursor stands for.
    #[inline]
    fn kind_of(&mut self, symbol: char) -> Result<Kind, ReadError> {
        if symbol == char::from(Alphabet::WALL) {
            return Ok(Kind::Wall);
        }
        self.draft.alphabet = self.draft.alphabet.or_else(|| Alphabet::of(symbol));
        self.draft
            .alphabet
            .and_then(|alphabet| alphabet.kind(symbol))
            .ok_or_else(|| self.no_square(symbol))
    }

    #[cold]
    fn no_square(&mut self, symbol: char) -> ReadError {
        let start = self.text.position();
        match self.draft.alphabet {
            _ if matches!(symbol, '\0' | char::REPLACEMENT_CHARACTER) => {
                self.text.error(Cause::NotText)
            }
            Some(first) if first != Alphabet::Algospot && Alphabet::of(symbol).is_some() => {
                self.text.error(Cause::TwoAlphabets { first })
            }
            _ if is_letter(symbol) => {
                let word = self.word(is_letter);
                self.unknown(word, start)
            }
            _ => self.unknown(symbol.into(), start),
        }
    }

    fn word(&mut self, belongs: impl Fn(char) -> bool) -> String {
        std::iter::from_fn(|| {
            self.text.peek().filter(|&symbol| belongs(symbol)).and_then(|_| self.text.bump())
        })
        .collect()
    }

    #[cold]
    fn unknown(&mut self, word: String, start: Position) -> ReadError {
        let symbol = word.chars().take(24).collect();
        self.text.error_at(start, Cause::UnknownSymbol { symbol, alphabet: self.draft.alphabet })
    }

    /// Adds the square that began at `start` and ends at the cursor.
    #[inline]
    fn square(&mut self, kind: Kind, start: Position) -> Result<(), ReadError> {
        self.text.passed_square();
        if self.squares > 0 {
            let second = self.gap.separator;
            let first = *self.draft.separator.get_or_insert(second);
            if first != second {
                return Err(self
                    .text
                    .error_at(self.gap.at, Cause::TwoSeparators { first, second }));
            }
            self.check_tabs()?;
        }
        if self.draft.columns.is_none_or(|columns| self.squares < columns) {
            self.draft.push(kind).map_err(|limit| self.text.error_at(start, Cause::Size(limit)))?;
        } else if self.surplus.is_none() {
            self.surplus = Some(self.text.place(start));
        } else if self.squares > MOST_SQUARES {
            return Err(self.text.error(Cause::Size(crate::SizeError::TooLarge)));
        }
        self.passed(1);
        Ok(())
    }

    #[inline]
    fn passed(&mut self, squares: usize) {
        self.squares += squares;
        self.end = self.text.position();
        self.gap = Gap::at(self.end);
    }

    /// Where tabs part the squares, a spare tab is an empty cell.
    #[inline]
    fn check_tabs(&mut self) -> Result<(), ReadError> {
        match self.leading_tab.or(self.gap.second_tab) {
            Some(tab) if self.draft.separator == Some(Separator::Tab) => {
                Err(self.text.error_at(tab, Cause::EmptyCell))
            }
            _ => Ok(()),
        }
    }

    fn finish(mut self) -> Result<(), ReadError> {
        self.check_tabs()?;
        let found = self.squares;
        if found == 0 && self.draft.columns.is_none() {
            return Err(self.text.error(Cause::Size(crate::SizeError::Empty)));
        }
        let expected = *self.draft.columns.get_or_insert(found);
        self.draft.rows += 1;
        if found == expected {
            return Ok(());
        }
        let place = self.surplus.unwrap_or_else(|| self.text.place(self.end));
        Err(ReadError::new(Cause::RowWidth { row: self.draft.rows, found, expected }, Some(place)))
    }
}
