//! A board drawn for the terminal.

use std::collections::HashSet;

use anstyle::{AnsiColor, Style};

use super::report::Failure;
use crate::text::command::Message;
use crate::text::{Language, Say};
use crate::{Board, Kind, Square};

const LONGEST_SIDE: usize = 200;

pub fn check_size(board: &Board, language: Language) -> Result<(), Failure> {
    let (rows, columns) = (board.rows(), board.columns());
    if rows.max(columns) <= LONGEST_SIDE {
        return Ok(());
    }
    Err(Failure::new(Message::TooLargeToDraw { rows, columns, limit: LONGEST_SIDE }.say(language)))
}

/// The board as a picture, with `B` for a bishop.
pub fn draw(board: &Board, bishops: &[Square]) -> String {
    let style = if super::output::has_colour() {
        AnsiColor::Yellow.on_default().bold()
    } else {
        Style::new()
    };
    let bishops: HashSet<&Square> = bishops.iter().collect();
    let mut text = String::new();
    for square in board.squares() {
        match board.get(square) {
            _ if bishops.contains(&square) => text += &format!("{style}B{style:#}"),
            Some(Kind::Open) => text.push('.'),
            Some(Kind::Wall) => text.push('*'),
            _ => text.push('#'),
        }
        text.push(if square.column + 1 == board.columns() { '\n' } else { ' ' });
    }
    text
}
