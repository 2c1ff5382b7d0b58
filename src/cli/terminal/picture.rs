//! A picture as lines of text. Colour only adds to what the symbols already say.
//!
//! The symbols are ASCII, since Korean terminals draw many others twice as wide.

use anstyle::{Ansi256Color, Style};

use crate::locale::{Locale, Localize, grouped};
use crate::teach::picture::{Picture, number};
use crate::{Colour, Direction, Kind, Square, Usage};

/// The board under its column numbers, each row after its own. All lines are equally wide.
pub fn draw(picture: &Picture) -> Vec<String> {
    let (rows, columns) = (picture.board.rows(), picture.board.columns());
    let symbols = symbols(picture);
    let margin = rows.to_string().len();
    let width =
        symbols.iter().map(String::len).chain([columns.to_string().len(), 2]).max().unwrap_or(2)
            + 1;
    let cell = |text: &str| match picture.numbers {
        Some(_) => format!("{text:>0$} ", width - 1),
        None if text.len() < width => format!(" {text:0$}", width - 1),
        None => text.to_owned(),
    };

    let header: String = (1..=columns).map(|column| cell(&column.to_string())).collect();
    let mut lines = vec![format!("{:margin$} {LABEL}{header}{LABEL:#}", "")];
    for (row, symbols) in symbols.chunks(columns).enumerate() {
        let mut line = format!("{LABEL}{:>margin$}{LABEL:#} ", row + 1);
        for (column, symbol) in symbols.iter().enumerate() {
            let style = style(picture, Square::new(row, column), symbol);
            line += &format!("{style}{}{style:#}", cell(symbol));
        }
        lines.push(line);
    }
    lines
}

/// What the marks of [`Picture::usage`] mean, and how many squares have each. Else no lines.
pub fn key(picture: &Picture, locale: Locale) -> Vec<String> {
    let Some(map) = &picture.usage else { return Vec::new() };
    let line = |usage: Usage| {
        let count = grouped(map.squares(usage).filter(|&square| picture.shows(square)).count());
        let (symbol, ink) = usage_mark(usage);
        let style = Ansi256Color(ink).on(Ansi256Color(LIGHT));
        format!("{style} {symbol} {style:#} {}: {count}", usage.localize(locale))
    };
    [locale.usage_heading()].into_iter().chain(Usage::ALL.map(line)).collect()
}

/// Its symbol and its colour.
fn usage_mark(usage: Usage) -> (char, u8) {
    match usage {
        Usage::Always => ('@', 22),
        Usage::Sometimes => ('?', 55),
        Usage::Never => ('-', 124),
    }
}

pub fn symbol(kind: Kind) -> char {
    match kind {
        Kind::Open => '.',
        Kind::Closed => '#',
        Kind::Wall => '*',
    }
}

/// What each square shows, in reading order. Later things are drawn over earlier ones.
fn symbols(picture: &Picture) -> Vec<String> {
    let board = &picture.board;
    let ground = |square| match (board.get(square), picture.numbers) {
        (Some(Kind::Open | Kind::Closed), Some(direction)) => number(square, direction).to_string(),
        (kind, _) => kind.map(symbol).into_iter().collect(),
    };
    let mut symbols: Vec<String> = board.squares().map(ground).collect();
    let mut redraw = |square: Square, new: &dyn Fn(&str) -> String| {
        symbols[board.index(square)] = new(&symbols[board.index(square)]);
    };
    for diagonal in &picture.cover {
        let stroke = if diagonal.direction == Direction::Falling { "\\" } else { "/" };
        for square in diagonal.open_squares(board) {
            redraw(square, &|old| if old == "." { stroke } else { "X" }.to_owned());
        }
    }
    for square in picture.attacks().iter().flat_map(|diagonal| diagonal.open_squares(board)) {
        redraw(square, &|old| format!("x{}", old.replace(['.', 'x'], "")));
    }
    for &square in picture.bishops.iter().chain(&picture.attacker) {
        redraw(square, &|old| format!("B{}", old.replace(['.', 'x', 'B'], "")));
    }
    if let Some(square) = picture.attacker_beside_placement() {
        redraw(square, &|old| old.replace('B', "A"));
    }
    for usage in Usage::ALL {
        for square in picture.usage.iter().flat_map(|map| map.squares(usage)) {
            redraw(square, &|old| format!("{}{}", old.replace('.', ""), usage_mark(usage).0));
        }
    }
    if let Some(path) = &picture.path {
        for (&[from, to], turn) in path.slides.iter().zip(1..) {
            redraw(from, &|_| format!("B{turn}"));
            redraw(to, &|_| format!("{turn}"));
        }
        redraw(path.room, &|_| "+".to_owned());
    }
    for square in board.squares().filter(|&square| !picture.shows(square)) {
        redraw(square, &|_| String::new());
    }
    symbols
}

const LABEL: Style = Style::new().dimmed();
/// The background of an open light square.
const LIGHT: u8 = 230;

fn style(picture: &Picture, square: Square, symbol: &str) -> Style {
    let light = square.colour() == Colour::Light;
    let (ink, paper) = match picture.board.get(square) {
        _ if !picture.shows(square) => return Style::new(),
        Some(Kind::Wall) => (231, 236),
        Some(Kind::Closed) => (240, if light { 250 } else { 248 }),
        _ => {
            let is_a_mark = picture.numbers.is_none() && !symbol.starts_with(['.', 'B']);
            let ink = match picture.usage.as_ref().and_then(|map| map.get(square)) {
                Some(usage) => usage_mark(usage).1,
                None if is_a_mark => 124,
                None => 16,
            };
            (ink, if light { LIGHT } else { 180 })
        }
    };
    let style = Ansi256Color(ink).on(Ansi256Color(paper));
    if symbol.starts_with('B') { style.bold() } else { style }
}
