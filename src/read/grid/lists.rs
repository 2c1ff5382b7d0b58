//! Rows written as lists, with an outer pair of brackets (`[[1, 0], [0, 1]]`) or without.

use super::next_row;
use super::row::read_row;
use crate::read::builder::BoardBuilder;
use crate::read::error::{ReadError, Reason};
use crate::read::input::{Input, MAX_GAP};
use crate::read::line;
use crate::read::token::{closer, is_separator};

/// Whether the cursor, on a bracket, is on the outer pair of a list.
pub fn at_outer_pair(input: &mut Input<'_>) -> bool {
    let mut skip = 1;
    while skip <= MAX_GAP
        && let Some((symbol, length)) = input.char_at(skip)
    {
        if !is_separator(symbol) && symbol != '\n' {
            return closer(symbol).is_some();
        }
        skip += length;
    }
    false
}

/// Reads from the outer pair's opening bracket to the end of the line that closes it.
pub fn read_outer_list(input: &mut Input<'_>, builder: &mut BoardBuilder) -> Result<(), ReadError> {
    let outer = input.bump().and_then(closer).unwrap_or(']');
    loop {
        input.skip_while(|symbol| is_separator(symbol) || symbol == '\n');
        match input.peek() {
            Some(symbol) if symbol == outer => break,
            Some(symbol) if closer(symbol).is_some() => read_inner_list(input, builder)?,
            _ => return Err(input.error(Reason::MissingBracket(outer))),
        }
    }
    input.bump();
    if input.line_at(0).is_some_and(|(rest, _)| line::list_continues(&rest, outer)) {
        input.skip_while(is_separator);
        return Err(input.error(Reason::SecondList));
    }
    input.skip_line();
    Ok(())
}

/// Reads lists with no outer pair, any number to a line.
pub fn read_bare_lists(input: &mut Input<'_>, builder: &mut BoardBuilder) -> Result<(), ReadError> {
    while next_row(input, builder)? {
        input.skip_while(is_separator);
        while input.peek().is_some_and(|symbol| symbol != '\n') {
            if at_outer_pair(input) {
                return Err(input.error(Reason::SecondList));
            }
            read_inner_list(input, builder)?;
            input.skip_while(is_separator);
        }
        input.bump();
    }
    Ok(())
}

fn read_inner_list(input: &mut Input<'_>, builder: &mut BoardBuilder) -> Result<(), ReadError> {
    let Some(closer) = input.peek().and_then(closer) else {
        return Err(input.error(Reason::MissingBracket('[')));
    };
    if builder.is_complete() {
        return Err(input.error(Reason::TooManyRows { expected: builder.rows }));
    }
    input.bump();
    read_row(input, builder, Some(closer), None)
}
