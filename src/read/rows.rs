//! The rows of one board: a line each, or lists.

use super::draft::Draft;
use super::error::{Cause, ReadError};
use super::line;
use super::regular::{self, Pace};
use super::row::read_row;
use super::symbols::{closer, is_blank, is_separator};
use super::text::{MOST_WITHOUT_A_SQUARE, Position, Text};

/// Reads a row a line, until the board is complete or the input ends.
/// With no `pace`, every row goes by the general rules.
pub fn read_lines(
    text: &mut Text<'_>,
    draft: &mut Draft,
    pace: Option<Pace>,
) -> Result<(), ReadError> {
    let mut spacing = Spacing::default();
    while !draft.is_complete() && spacing.next_row(text, draft)? {
        read_row(text, draft, None, pace)?;
        if let Some(pace) = pace.filter(|_| spacing.allows_a_run(draft)) {
            regular::read_rows(text, draft, pace);
        }
    }
    Ok(())
}

/// Whether the cursor, on a bracket, is on the outer pair of a list.
pub fn at_outer_pair(text: &mut Text<'_>) -> bool {
    let mut skip = 1;
    while skip <= MOST_WITHOUT_A_SQUARE
        && let Some((symbol, length)) = text.char_at(skip)
    {
        if !is_separator(symbol) && symbol != '\n' {
            return closer(symbol).is_some();
        }
        skip += length;
    }
    false
}

/// Reads from the outer pair's opening bracket to the end of the line that closes it.
pub fn read_outer_list(text: &mut Text<'_>, draft: &mut Draft) -> Result<(), ReadError> {
    let outer = text.bump().and_then(closer).unwrap_or(']');
    loop {
        text.skip_while(|symbol| is_separator(symbol) || symbol == '\n');
        match text.peek() {
            Some(symbol) if symbol == outer => break,
            Some('[' | '{') => read_inner_list(text, draft)?,
            _ => return Err(text.error(Cause::Bracket(outer))),
        }
    }
    text.bump();
    if text.line_at(0).is_some_and(|(rest, _)| line::goes_on(&rest, outer)) {
        text.skip_while(is_separator);
        return Err(text.error(Cause::SecondList));
    }
    text.skip_line();
    Ok(())
}

/// Reads lists with no outer pair, any number to a line.
pub fn read_bare_lists(text: &mut Text<'_>, draft: &mut Draft) -> Result<(), ReadError> {
    let mut spacing = Spacing::default();
    while !draft.is_complete() && spacing.next_row(text, draft)? {
        text.skip_while(is_separator);
        while text.peek().is_some_and(|symbol| symbol != '\n') {
            if at_outer_pair(text) {
                return Err(text.error(Cause::SecondList));
            }
            read_inner_list(text, draft)?;
            text.skip_while(is_separator);
        }
        text.bump();
    }
    Ok(())
}

fn read_inner_list(text: &mut Text<'_>, draft: &mut Draft) -> Result<(), ReadError> {
    let Some(closer) = text.peek().and_then(closer) else {
        return Err(text.error(Cause::Bracket('[')));
    };
    if draft.is_complete() {
        return Err(text.error(Cause::TooManyRows { expected: draft.rows }));
    }
    text.bump();
    read_row(text, draft, Some(closer), None)
}

/// Moves past blank lines, and returns where the first began.
pub fn skip_blank_lines(text: &mut Text<'_>) -> Option<Position> {
    let (mut first, mut skip) = (None, 0);
    loop {
        match text.char_at(skip) {
            Some((symbol, length)) if is_blank(symbol) && skip <= MOST_WITHOUT_A_SQUARE => {
                skip += length
            }
            Some((symbol, _)) if symbol != '\n' && !is_blank(symbol) => return first,
            None if skip == 0 => return first,
            _ => {
                first = first.or(Some(text.position()));
                text.skip_line();
                skip = 0;
            }
        }
    }
}

/// In a board with no size, blank lines part all rows or none: otherwise it may be two boards.
#[derive(Default)]
struct Spacing {
    parted: Option<bool>,
}

impl Spacing {
    /// Moves to the next row's line, and tells whether there is one.
    fn next_row(&mut self, text: &mut Text<'_>, draft: &Draft) -> Result<bool, ReadError> {
        let blank = skip_blank_lines(text);
        if text.peek().is_none() {
            return Ok(false);
        }
        let counts = draft.expected_rows.is_none() && draft.rows > 0;
        if counts && *self.parted.get_or_insert(blank.is_some()) != blank.is_some() {
            return Err(text.error_at(blank.unwrap_or(text.position()), Cause::BlankLine));
        }
        Ok(true)
    }

    /// Whether rows may follow with no blank line between.
    fn allows_a_run(&self, draft: &Draft) -> bool {
        draft.expected_rows.is_some() || self.parted == Some(false)
    }
}
