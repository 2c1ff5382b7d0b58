//! Finds the slides that lead to another best placement.
//!
//! Draw an arrow from each bishop's crossing to each crossing that it could [slide](super::slides)
//! to. A slide is part of a best placement if arrows lead on from there to a free crossing, or back
//! to the start, in which case both ends are in one strongly connected component.
//!
//! Tarjan's search finds both at once. Free crossings count as lying at the bottom of its stack, so
//! all that leads to one stays on the stack for good. A slide then works exactly if its end, once
//! it has been searched, is still on the stack. Each track is walked once.

use std::hint::select_unpredictable;

use super::slides::Slides;
use crate::{Board, Colour, Square, bits, threads};

// A crossing's rank is `FREE` plus its height on the stack, or else one of these.
const UNSEEN: u32 = 0;
const FREE: u32 = 1;
const OFF_THE_STACK: u32 = u32::MAX;

/// The bits of the squares that are always used, and of those that sometimes are.
pub fn always_and_sometimes(board: &Board, slides: &Slides, in_cover: &[bool]) -> [Vec<u64>; 2] {
    let colour_of = |bishop| {
        let index = slides.stop_of(bishop).index;
        Square::new(index / board.columns(), index % board.columns()).colour()
    };
    let [mut both, dark] =
        threads::map(threads::for_squares(board.area()), Colour::BOTH, |colour| {
            let mut search = ComponentSearch::new(board, slides, in_cover);
            for bishop in (0..slides.bishops()).filter(|&bishop| colour_of(bishop) == colour) {
                search.start_from(bishop);
            }
            [search.always, search.sometimes]
        });
    for (word, dark) in both.iter_mut().flatten().zip(dark.iter().flatten()) {
        *word |= dark;
    }
    both
}

struct ComponentSearch<'a> {
    slides: &'a Slides,
    open: &'a [u64],
    /// For each diagonal.
    ranks: Vec<u32>,
    /// The crossings whose component is not finished.
    stack: Vec<usize>,
    path: Vec<Visit>,
    always: Vec<u64>,
    sometimes: Vec<u64>,
}

/// A bishop on the search's path.
struct Visit {
    bishop: usize,
    next_step: usize,
    /// The lowest rank that its slides are known to lead to.
    lowest: u32,
}

impl<'a> ComponentSearch<'a> {
    fn new(board: &'a Board, slides: &'a Slides, in_cover: &[bool]) -> Self {
        let first_rank = |(diagonal, &in_cover)| match slides.holder(diagonal) {
            Some(_) => UNSEEN,
            None if in_cover => OFF_THE_STACK,
            None => FREE,
        };
        let open = board.open_bits();
        Self {
            slides,
            open,
            ranks: in_cover.iter().enumerate().map(first_rank).collect(),
            stack: Vec::new(),
            path: Vec::new(),
            always: vec![0; open.len()],
            sometimes: vec![0; open.len()],
        }
    }

    fn start_from(&mut self, root: usize) {
        if self.ranks[self.slides.stop_of(root).crossing] == UNSEEN {
            self.enter(root);
        }
        while let Some(visit) = self.path.pop() {
            self.walk(visit);
        }
    }

    fn enter(&mut self, bishop: usize) {
        let crossing = self.slides.stop_of(bishop).crossing;
        self.stack.push(crossing);
        self.ranks[crossing] = FREE + self.stack.len() as u32;
        self.path.push(Visit { bishop, next_step: 0, lowest: OFF_THE_STACK });
    }

    /// Goes on down a bishop's track, to its end or to an unseen crossing.
    fn walk(&mut self, Visit { bishop, next_step, mut lowest }: Visit) {
        let (open, ranks, sometimes) = (self.open, &self.ranks[..], &mut self.sometimes[..]);
        for stop in self.slides.stops(bishop, next_step) {
            // On a random board, a branch on whether the square is open could not be predicted.
            let is_open = open[stop.index / 64] >> (stop.index % 64) & 1 == 1;
            match select_unpredictable(is_open, ranks[stop.crossing], OFF_THE_STACK) {
                OFF_THE_STACK => {}
                UNSEEN => {
                    // Search from there, and then look at this stop again.
                    self.path.push(Visit { bishop, next_step: stop.step, lowest });
                    return self.enter(self.slides.holder(stop.crossing).expect("it is not free"));
                }
                rank => {
                    lowest = lowest.min(rank);
                    bits::set(sometimes, stop.index);
                }
            }
        }
        self.leave(bishop, lowest);
    }

    fn leave(&mut self, bishop: usize, lowest: u32) {
        let own = self.slides.stop_of(bishop);
        let rank = self.ranks[own.crossing];
        if lowest < rank {
            // It stays on the stack, and a slide to it leads as low as it does.
            self.ranks[own.crossing] = lowest;
            return;
        }
        // It is the first of a component. If it is alone there, its bishop cannot move.
        let component = self.stack.drain((rank - FREE - 1) as usize..);
        if component.len() == 1 {
            bits::clear(&mut self.sometimes, own.index);
            bits::set(&mut self.always, own.index);
        }
        component.for_each(|crossing| self.ranks[crossing] = OFF_THE_STACK);
    }
}
