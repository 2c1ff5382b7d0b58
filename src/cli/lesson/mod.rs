//! The lesson on one board. Its [`sections`] are blocks, which [`terminal`] and [`page`] lay out.

mod cost;
mod diagram;
mod graph;
pub mod page;
mod paths;
mod race;
mod sections;
pub mod terminal;
mod widgets;

use super::picture::{Diagonal, Picture};
use crate::text::Language;
use crate::{Board, Kind, Solution, Square};
use diagram::Diagram;
use paths::Round;

pub struct Lesson<'a> {
    board: &'a Board,
    language: Language,
    solution: Solution,
}

struct Section<'a> {
    title: String,
    blocks: Vec<Block<'a>>,
}

enum Block<'a> {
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

    pub fn new(board: &'a Board, language: Language) -> Self {
        Self { board, language, solution: crate::solve(board) }
    }

    fn attacked_from(&self, square: Square) -> usize {
        let others = |line: Diagonal| line.open_squares(self.board).count() - 1;
        Diagonal::both(self.board, square).into_iter().map(others).sum()
    }

    fn attack_caption(&self, square: Square) -> String {
        self.language.attacks_from(self.name(square), self.attacked_from(square))
    }

    fn name(&self, square: Square) -> String {
        self.language.square(square.row + 1, square.column + 1)
    }

    /// What happens in a round: a sentence for each slide, and one for the new bishop.
    fn narrate(&self, round: &Round) -> Vec<String> {
        let slide = |(&[from, to], turn): (&[Square; 2], usize)| {
            self.language.slide(turn, self.name(from), self.name(to))
        };
        let room = self.language.room(self.name(round.path.room), round.bishops.len() + 1);
        round.path.slides.iter().zip(1..).map(slide).chain([room]).collect()
    }

    /// What follows the first of these rounds.
    fn after_the_first(&self, rounds: &[Round]) -> String {
        if rounds.len() > 1 {
            self.language.more_paths(self.solution.answer())
        } else {
            self.language.no_more_paths()
        }
    }

    /// The kinds of square that the key explains.
    fn kinds(&self) -> Vec<(Kind, String)> {
        let say = self.language;
        let wall = self.board.has_walls().then(|| (Kind::Wall, say.wall()));
        [(Kind::Open, say.open()), (Kind::Closed, say.closed())].into_iter().chain(wall).collect()
    }
}
