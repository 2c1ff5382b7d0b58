//! A placement that is stuck but not best, and the augmenting paths that lead on from it.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::Lesson;
use crate::Square;
use crate::diagonals::{Graph, OpenSquare};
use crate::solve::alternate::{self, PathSearch};
use crate::solve::matching::Matching;
use crate::teach::document::widgets::{Frame, Paths};
use crate::teach::document::{Block, Figure};
use crate::teach::picture::diagram::Diagram;
use crate::teach::picture::{Path, Picture};

/// How many orders of the squares are tried in search of a stuck placement.
const TRIES: usize = 500;

/// A graph with more diagonals than this on one side is too large to read.
const MOST_NODES: usize = 24;

/// A placement, and the path that improves it.
pub struct Round {
    bishops: Vec<Square>,
    path: Path,
}

impl Lesson<'_> {
    /// The paths as they move and, for a terminal or paper, the first of them in pictures.
    pub fn paths(&self) -> Vec<Block> {
        let (locale, answer) = (self.locale, self.solution.answer());
        let rounds = &self.rounds;
        let bishops = rounds.first().map_or(self.solution.bishops(), |round| &round.bishops);
        let start = Picture::of(self.board).with_bishops(bishops);
        let moving = Block::Paths(Paths {
            start: start.clone(),
            diagrams: self.diagrams(),
            paths: rounds.iter().map(|round| round.path.clone()).collect(),
            frames: self.frames(rounds),
        });
        let Some(first) = rounds.first() else {
            return vec![Block::Paragraph(locale.none_stuck()), moving];
        };

        let after = start.clone().with_bishops(&first.placements().pop().unwrap_or_default());
        let path = Picture { path: Some(first.path.clone()), ..start };
        let rest =
            if rounds.len() > 1 { locale.more_paths(answer) } else { locale.no_more_paths() };
        let mut still = vec![Block::Figures(vec![
            Figure { picture: path, caption: locale.a_path(1, rounds.len()) },
            Figure { picture: after, caption: locale.after_the_path(bishops.len() + 1) },
        ])];
        still.extend(self.narrate(first).into_iter().chain([rest]).map(Block::Paragraph));
        vec![Block::Paragraph(locale.augmenting_path()), moving, Block::Still(still)]
    }

    fn diagrams(&self) -> Vec<Diagram> {
        let whole = Diagram::new(&self.graph);
        match &self.rounds[..] {
            _ if whole.sides.iter().all(|side| side.len() <= MOST_NODES) => vec![whole],
            [] => vec![whole.part(&self.best[..self.best.len().min(MOST_NODES / 4)])],
            rounds => rounds.iter().map(|round| whole.part(&round.squares())).collect(),
        }
    }

    /// What happens in a round: a sentence for each slide, and one for the new bishop.
    fn narrate(&self, round: &Round) -> Vec<String> {
        let slide = |(&[from, to], turn): (&[Square; 2], usize)| {
            self.locale.slide(turn, self.name(from), self.name(to))
        };
        let room = self.locale.room(self.name(round.path.room), round.bishops.len() + 1);
        round.path.slides.iter().zip(1..).map(slide).chain([room]).collect()
    }

    fn frames(&self, rounds: &[Round]) -> Vec<Frame> {
        let locale = self.locale;
        let numbers =
            |squares: &[Square]| squares.iter().map(|&square| self.board.index(square)).collect();
        let still = |bishops: &[Square], caption| Frame {
            bishops: numbers(bishops),
            round: None,
            path: Vec::new(),
            caption,
        };
        let Some(first) = rounds.first() else {
            return vec![still(
                self.solution.bishops(),
                locale.a_best_placement(self.solution.answer()),
            )];
        };
        let mut frames = vec![still(&first.bishops, locale.stuck(first.bishops.len()))];
        for (at, round) in rounds.iter().enumerate() {
            let squares = round.squares();
            let moving = |bishops: &[Square], caption| Frame {
                round: Some(at),
                path: numbers(&squares),
                ..still(bishops, caption)
            };
            frames.push(moving(&round.bishops, locale.a_path(at + 1, rounds.len())));
            for (bishops, caption) in round.placements().into_iter().zip(self.narrate(round)) {
                frames.push(moving(&bishops, caption));
            }
        }
        frames.push(still(&self.best, locale.no_more_paths()));
        frames
    }
}

/// The rounds from a stuck placement to a best one. There are none if no such placement turns up.
pub fn rounds(graph: &Graph, answer: usize) -> Vec<Round> {
    let Some(mut matching) = stuck(graph, answer) else { return Vec::new() };
    let mut rounds = Vec::new();
    while let PathSearch::Path(steps) = alternate::search(graph, &matching) {
        // From the far end, each bishop has a free square to slide to along its falling diagonal.
        let slide = |&(falling, rising): &(usize, usize)| {
            Some(
                [matching.of_falling(falling)?, rising].map(|rising| graph.square(falling, rising)),
            )
        };
        let path = Path {
            slides: steps.iter().rev().filter_map(slide).collect(),
            room: graph.square(steps[0].0, steps[0].1),
        };
        let bishops =
            matching.pairs().map(|(falling, rising)| graph.square(falling, rising)).collect();
        rounds.push(Round { bishops, path });
        for (falling, rising) in steps {
            matching.place(falling, rising);
        }
    }
    rounds
}

/// Takes every free square: in reading order, as a learner would, and then in random orders.
fn stuck(graph: &Graph, answer: usize) -> Option<Matching> {
    let mut order = graph.open_squares();
    let mut random = Pcg64Mcg::seed_from_u64(0);
    (0..TRIES).find_map(|_| {
        let mut matching = Matching::none_on(&graph.lists);
        for &OpenSquare { falling, rising, .. } in &order {
            if matching.of_falling(falling).is_none() && matching.of_rising(rising).is_none() {
                matching.place(falling, rising);
            }
        }
        order.sort_by_cached_key(|_| random.next_u64());
        (matching.size() < answer).then_some(matching)
    })
}

impl Round {
    fn squares(&self) -> Vec<Square> {
        [self.path.slides.as_flattened(), &[self.path.room]].concat()
    }

    /// The placement after each slide, and at last with the new bishop.
    pub fn placements(&self) -> Vec<Vec<Square>> {
        let mut bishops = self.bishops.clone();
        let slides = self.path.slides.iter().map(|&[from, to]| (Some(from), to));
        let after = |(from, to)| {
            bishops.retain(|&bishop| Some(bishop) != from);
            bishops.push(to);
            bishops.clone()
        };
        slides.chain([(None, self.path.room)]).map(after).collect()
    }
}
