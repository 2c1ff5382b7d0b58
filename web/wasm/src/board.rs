//! A board to play with, and its lesson. Squares are numbered from 0 in reading order.

use bishops::teach::document::html;
use bishops::teach::judge::boards;
use bishops::teach::picture::{Picture, svg, usage};
use bishops::teach::play::paste::Refusal;
use bishops::teach::{Localize, lesson, play};
use bishops::{Format, Kind, Reader, Square};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::locale;

#[wasm_bindgen(js_name = Kind)]
pub enum PageKind {
    Open,
    Closed,
    Wall,
}

/// A board never changes: each edit gives a new one.
#[wasm_bindgen]
pub struct Board(bishops::Board);

#[wasm_bindgen]
impl Board {
    /// From our own text. A learner's goes through `readBoard`.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, JsError> {
        Ok(Self(text.parse()?))
    }

    /// The contest's sample.
    pub fn sample() -> Self {
        Self(boards::sample())
    }

    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(word: &str) -> Option<Self> {
        play::link::decode(word).map(Self)
    }

    #[wasm_bindgen(js_name = longestSide)]
    pub fn longest_side() -> usize {
        lesson::LONGEST_SIDE
    }

    /// A short word for the address.
    #[wasm_bindgen(getter)]
    pub fn link(&self) -> String {
        play::link::encode(&self.0)
    }

    /// In the contest's format.
    #[wasm_bindgen(getter)]
    pub fn text(&self) -> String {
        self.0.to_string()
    }

    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> usize {
        self.0.rows()
    }

    #[wasm_bindgen(getter)]
    pub fn columns(&self) -> usize {
        self.0.columns()
    }

    #[wasm_bindgen(getter)]
    pub fn answer(&self) -> usize {
        bishops::solve(&self.0).answer()
    }

    /// Whether problem 1799 could give this board.
    #[wasm_bindgen(getter, js_name = isOfTheContest)]
    pub fn is_of_the_contest(&self) -> bool {
        boards::is_of_the_contest(&self.0)
    }

    pub fn kind(&self, square: usize) -> Option<PageKind> {
        Some(match self.0.get(self.square(square))? {
            Kind::Open => PageKind::Open,
            Kind::Closed => PageKind::Closed,
            Kind::Wall => PageKind::Wall,
        })
    }

    pub fn painted(&self, squares: &[usize], kind: PageKind) -> Self {
        let kind = match kind {
            PageKind::Open => Kind::Open,
            PageKind::Closed => Kind::Closed,
            PageKind::Wall => Kind::Wall,
        };
        Self(play::painted(&self.0, &self.squares(squares), kind))
    }

    pub fn resized(&self, rows: usize, columns: usize) -> Self {
        Self(play::resized(&self.0, rows, columns))
    }

    pub fn random(&self, seed: u32) -> Self {
        Self(play::random(&self.0, seed.into()))
    }

    /// The best placement at this place in their list, from 0, if the list is that long.
    pub fn placement(&self, place: usize) -> Option<Vec<usize>> {
        let placement = bishops::best_placements(&self.0).nth(place)?;
        Some(placement.into_iter().map(|at| self.number(at)).collect())
    }

    /// In words, whether best placements use an open square always, sometimes or never.
    pub fn usage(&self, square: usize, lang: &str) -> Option<String> {
        Some(bishops::usage(&self.0).get(self.square(square))?.localize(locale(lang)))
    }

    /// As HTML, the key to the marks that `draw` makes for `usage`.
    #[wasm_bindgen(js_name = usageKey)]
    pub fn usage_key(lang: &str) -> String {
        usage::html_key(locale(lang)).into_string()
    }

    /// As `<svg>`, with these bishops, and the cover and each square's usage if they are wanted.
    pub fn draw(&self, label: &str, bishops: &[usize], cover: bool, usage: bool) -> String {
        let mut picture = Picture::of(&self.0).with_bishops(&self.squares(bishops));
        if cover {
            picture = picture.with_cover(bishops::solve(&self.0).cover());
        }
        if usage {
            picture = picture.with_usage();
        }
        svg::draw(&picture, "img", label, &Default::default()).into_string()
    }

    /// Throws unless `bishops` is a placement.
    pub fn attempt(&self, bishops: &[usize]) -> Result<Attempt, JsError> {
        let attempt = play::Attempt::new(&self.0, &self.squares(bishops))?;
        Ok(Attempt { board: Self(self.0.clone()), attempt })
    }

    /// Of best placements and of all, unless they are out of reach. It can take seconds.
    pub fn counts(&self) -> Option<Vec<String>> {
        play::counts(&self.0).map(Vec::from)
    }

    /// As HTML. It can take a second.
    pub fn lesson(&self, lang: &str) -> String {
        html::fragment(&lesson::document(&self.0, None, locale(lang)))
    }

    fn square(&self, number: usize) -> Square {
        Square::new(number / self.columns(), number % self.columns())
    }

    fn squares(&self, numbers: &[usize]) -> Vec<Square> {
        numbers.iter().map(|&number| self.square(number)).collect()
    }

    fn number(&self, square: Square) -> usize {
        square.row * self.columns() + square.column
    }
}

/// A learner's own placement.
#[wasm_bindgen]
pub struct Attempt {
    board: Board,
    attempt: play::Attempt,
}

#[wasm_bindgen]
impl Attempt {
    /// As many more bishops as fit.
    #[wasm_bindgen(getter)]
    pub fn rest(&self) -> Vec<usize> {
        self.attempt.rest.iter().map(|&at| self.board.number(at)).collect()
    }

    #[wasm_bindgen(js_name = attackerOf)]
    pub fn attacker_of(&self, square: usize) -> Option<usize> {
        self.attempt.attacker_of(self.board.square(square)).map(|at| self.board.number(at))
    }

    /// As `<svg>`, with the attacks of the `culprit` stressed and a plus on `hint`.
    pub fn draw(&self, label: &str, culprit: Option<usize>, hint: Option<usize>) -> String {
        let [culprit, hint] = [culprit, hint].map(|at| at.map(|at| self.board.square(at)));
        self.attempt.draw(label, culprit, hint)
    }
}

/// What came of reading a learner's text.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Reading {
    Read { board: String, notes: Vec<String> },
    Refused { refusal: Box<Refusal> },
}

/// `format` is named as for the command.
#[wasm_bindgen(js_name = readBoard)]
pub fn read_board(
    text: &str,
    format: &str,
    closed_are_walls: bool,
    lang: &str,
) -> Result<Ts<Reading>, JsError> {
    let mut reader = Reader::new(text.as_bytes()).format(match format {
        "boj-2570" => Format::Boj2570,
        "algospot" => Format::Algospot,
        _ => Format::Grid,
    });
    if closed_are_walls {
        reader = reader.closed_are_walls();
    }
    let reading = match play::paste::read(reader, locale(lang)) {
        Ok((board, notes)) => Reading::Read { board: board.to_string(), notes },
        Err(refusal) => Reading::Refused { refusal },
    };
    Ok(reading.into_ts()?)
}

/// This module, compiled, so that a worker starts without fetching it again.
#[wasm_bindgen(js_name = compiledModule, unchecked_return_type = "WebAssembly.Module")]
pub fn compiled_module() -> JsValue {
    wasm_bindgen::module()
}
