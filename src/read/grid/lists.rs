//! Rows written as lists, with an outer pair of brackets (`[[1, 0], [0, 1]]`) or without.

use super::row::read_row;
use super::{next_row, operators};
use crate::read::builder::BoardBuilder;
use crate::read::error::{ReadError, Reason};
use crate::read::input::{Input, MAX_GAP};
use crate::read::line::{self, LineKind};
use crate::read::token::{closer, is_separator, is_space};

/// A call's other arguments, such as `dtype=int`, may take this many lines after a list.
const MAX_LINES_OF_CODE: usize = 10;

/// Whether the cursor's line, which is of this `kind`, opens the outer pair of a list.
pub fn opens_outer_list(input: &mut Input<'_>, kind: &LineKind) -> bool {
    let &LineKind::List { at } = kind else { return false };
    let ahead = (0..at).fold(0, |skip, _| skip + input.char_at(skip).map_or(0, |(_, bytes)| bytes));
    at_outer_pair(input, ahead)
}

/// Whether the bracket that is `ahead` bytes after the cursor opens the outer pair of a list.
pub fn at_outer_pair(input: &mut Input<'_>, ahead: usize) -> bool {
    let mut skip = ahead + 1;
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

/// Moves past the `count` characters before a line's first list, and returns them.
pub fn skip_to_list(input: &mut Input<'_>, count: usize) -> Result<String, ReadError> {
    let before: String = input.line_at(0).unwrap_or_default().0.chars().take(count).collect();
    refuse_operator(input, operators::before_list(&before))?;
    input.skip_characters(count);
    Ok(before)
}

/// Reads from the outer pair's opening bracket to its closing one.
pub fn read_outer_list(input: &mut Input<'_>, builder: &mut BoardBuilder) -> Result<(), ReadError> {
    let outer = input.bump().and_then(closer).unwrap_or(']');
    loop {
        input.skip_while(|symbol| is_separator(symbol) || symbol == '\n');
        match input.peek() {
            Some(symbol) if symbol == outer => break,
            Some(symbol) if closer(symbol).is_some() => read_inner_list(input, builder)?,
            _ => return Err(not_a_list(input, outer)),
        }
    }
    input.bump();
    if input.line_at(0).is_some_and(|(rest, _)| line::list_continues(&rest, outer)) {
        input.skip_while(is_separator);
        return Err(input.error(Reason::SecondList));
    }
    Ok(())
}

/// Moves past the rest of the line that closes an outer list. `before` is the text before the list.
/// Unless the input is `typed`, it looks at the next lines too, for as long as the code goes on.
pub fn skip_after_list(input: &mut Input<'_>, before: &str, typed: bool) -> Result<(), ReadError> {
    let (mut after, mut skip) = input.line_at(0).unwrap_or_default();
    for _ in 0..MAX_LINES_OF_CODE {
        let Some((line, next)) = (!typed).then(|| input.line_at(skip)).flatten() else { break };
        if !operators::continues(before, &after, line.trim_start_matches(is_space)) {
            break;
        }
        (after, skip) = (format!("{after}\n{line}"), next);
    }
    refuse_operator(input, operators::after_list(before, &after))?;
    input.skip_line();
    Ok(())
}

/// Reads lists with no outer pair, any number to a line.
pub fn read_bare_lists(input: &mut Input<'_>, builder: &mut BoardBuilder) -> Result<(), ReadError> {
    while next_row(input, builder)? {
        input.skip_while(is_separator);
        while input.peek().is_some_and(|symbol| symbol != '\n') {
            if at_outer_pair(input, 0) {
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
        return Err(not_a_list(input, '['));
    };
    if builder.is_complete() {
        return Err(input.error(Reason::TooManyRows { expected: builder.rows }));
    }
    input.bump();
    read_row(input, builder, Some(closer), None)
}

/// The error for what stands after an inner list, in place of another or of `bracket`.
fn not_a_list(input: &mut Input<'_>, bracket: char) -> ReadError {
    let rest = input.line_at(0).unwrap_or_default().0;
    let is_operator = operators::after_list("", &rest) == Some(0);
    input.error(if is_operator { Reason::Operator } else { Reason::MissingBracket(bracket) })
}

/// Fails if there is an operator, `ahead` characters after the cursor.
fn refuse_operator(input: &mut Input<'_>, ahead: Option<usize>) -> Result<(), ReadError> {
    let Some(count) = ahead else { return Ok(()) };
    input.skip_characters(count);
    Err(input.error(Reason::Operator))
}
