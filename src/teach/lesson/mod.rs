//! The lesson on one board. Its [`sections`] are blocks, which [`terminal`] and [`page`] lay out.

mod cost;
pub mod diagram;
mod graph;
pub mod page;
pub mod paths;
mod race;
mod sections;
mod texts;
mod widgets;

use super::picture::{Diagonal, Picture};
use crate::locale::Locale;
use crate::{Board, Kind, Solution, Square};
use diagram::Diagram;
use paths::Round;

pub struct Lesson<'a> {
    pub board: &'a Board,
    pub locale: Locale,
    pub solution: Solution,
}

pub struct Section<'a> {
    pub title: String,
    pub blocks: Vec<Block<'a>>,
}

pub enum Block<'a> {
    /// A paragraph. In any text, `backticks` mark code and `2^13` is a power.
    Text(String),
    /// The point of a section.
    Point(String),
    Code(&'static str),
    /// Pictures side by side, each with its caption.
    Figures(Vec<(Picture<'a>, String)>),
    /// A heading, then rows.
    Table(Vec<[String; 3]>),
    /// What the symbols for squares mean.
    Key,
    /// The attacks from a square. On the page the reader chooses which.
    Attacks(Square),
    /// `plain` and `split` side by side, on the page only, with the length of each whole search.
    Race([String; 2]),
    /// The board beside its graph, and the paths that lead to a best placement.
    Paths(Diagram, Vec<Round>),
}

impl<'a> Lesson<'a> {
    pub const LONGEST_SIDE: usize = 32;

    pub fn new(board: &'a Board, locale: Locale) -> Self {
        Self { board, locale, solution: crate::solve(board) }
    }

    pub fn attacked_from(&self, square: Square) -> usize {
        let others = |line: Diagonal| line.open_squares(self.board).count() - 1;
        Diagonal::both(self.board, square).into_iter().map(others).sum()
    }

    pub fn attack_caption(&self, square: Square) -> String {
        self.locale.attacks_from(self.name(square), self.attacked_from(square))
    }

    pub fn name(&self, square: Square) -> String {
        self.locale.square(square.row + 1, square.column + 1)
    }

    /// What happens in a round: a sentence for each slide, and one for the new bishop.
    pub fn narrate(&self, round: &Round) -> Vec<String> {
        let slide = |(&[from, to], turn): (&[Square; 2], usize)| {
            self.locale.slide(turn, self.name(from), self.name(to))
        };
        let room = self.locale.room(self.name(round.path.room), round.bishops.len() + 1);
        round.path.slides.iter().zip(1..).map(slide).chain([room]).collect()
    }

    /// What follows the first of these rounds.
    pub fn after_the_first(&self, rounds: &[Round]) -> String {
        if rounds.len() > 1 {
            self.locale.more_paths(self.solution.answer())
        } else {
            self.locale.no_more_paths()
        }
    }

    /// The kinds of square that the key explains.
    pub fn kinds(&self) -> Vec<(Kind, String)> {
        let locale = self.locale;
        let wall = self.board.has_walls().then(|| (Kind::Wall, locale.wall()));
        [(Kind::Open, locale.open()), (Kind::Closed, locale.closed())]
            .into_iter()
            .chain(wall)
            .collect()
    }
}
