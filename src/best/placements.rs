//! Each best placement in turn, like an odometer whose wheels are the bishops.
//!
//! The bishops are put in an order, and each is marked if it could stand elsewhere while those
//! before it stay put. For the next placement, the last marked bishop is banned from its square and
//! [slides](super::slides) away, pushing only later ones. Then it and the later ones are ordered
//! and marked afresh. A ban lasts until an earlier bishop moves, so no placement comes twice.
//!
//! The order is that in which a depth-first search along slides finishes with the bishops. When it
//! finishes with one, each slide of that bishop leads to an earlier bishop, which stays put, or to
//! a free crossing, or back into the search's path, which closes a cycle. So one search gives exact
//! marks, and a marked bishop always finds a way: there are no dead ends.

use std::iter::FusedIterator;

use super::components::always_and_sometimes;
use super::slides::{Slides, Stop};
use super::squares_of;
use crate::{Board, Square, bits};

/// Lists every best placement once, each with its squares in reading order.
///
/// ```
/// use bishops::Square;
///
/// let board = "1 1
///              0 1".parse()?;
/// let mut all: Vec<_> = bishops::best_placements(&board).collect();
/// all.sort();
/// let at = Square::new;
/// assert_eq!(all, [[at(0, 0), at(0, 1)], [at(0, 1), at(1, 1)]]);
/// # Ok::<(), bishops::ReadError>(())
/// ```
///
/// There is always one: on a board with no open square, the empty placement. There may be far too
/// many to go through, so [`take`](Iterator::take) some, or [count](crate::Counter::count_best) them first.
/// Their order may change between releases.
///
/// The call costs as much as [`usage`](crate::usage). Each placement then takes at most time linear
/// in the squares, and the iterator's memory is linear in the squares however long it runs.
pub fn best_placements(board: &Board) -> BestPlacements {
    let (slides, in_cover) = Slides::new(board);
    let [mut placement, allowed] = always_and_sometimes(board, &slides, &in_cover);
    let mut order = Vec::new();
    for bishop in 0..slides.bishops() {
        let index = slides.stop_of(bishop).index;
        if bits::get(&allowed, index) {
            bits::set(&mut placement, index);
            order.push(bishop);
        }
    }
    BestPlacements {
        states: vec![State::Done; slides.bishops()],
        slides,
        columns: board.columns(),
        placement,
        allowed,
        order,
        marks: Vec::new(),
        bans: Vec::new(),
        started: false,
    }
}

/// The iterator that [`best_placements`] returns.
#[derive(Clone, derive_more::Debug)]
#[debug("BestPlacements {{ .. }}")]
#[must_use = "iterators are lazy"]
pub struct BestPlacements {
    slides: Slides,
    columns: usize,
    /// The bits of the squares where bishops stand.
    placement: Vec<u64>,
    /// The bits of the squares that are sometimes used, less the banned ones.
    allowed: Vec<u64>,
    /// The bishops that ever move.
    order: Vec<usize>,
    /// The places in `order` of the marked bishops, rising.
    marks: Vec<usize>,
    /// The place in `order` at which each ban was made, rising, and the index of its square.
    bans: Vec<(usize, usize)>,
    /// For each bishop, how far a search has got with it. Those that stay put are `Done`.
    states: Vec<State>,
    started: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unseen,
    Seen,
    Done,
}

impl Iterator for BestPlacements {
    type Item = Vec<Square>;

    fn next(&mut self) -> Option<Vec<Square>> {
        let mut place = 0;
        if std::mem::replace(&mut self.started, true) {
            place = self.marks.pop()?;
            self.ban_square(place);
            self.slide_away(place);
        }
        self.order_and_mark(place);
        Some(squares_of(&self.placement, self.columns).collect())
    }
}

impl FusedIterator for BestPlacements {}

impl BestPlacements {
    /// Bans the square of the bishop at `place` in the order, and ends the bans made at later places.
    fn ban_square(&mut self, place: usize) {
        while let Some((_, index)) = self.bans.pop_if(|(made_at, _)| *made_at > place) {
            bits::set(&mut self.allowed, index);
        }
        let index = self.slides.stop_of(self.order[place]).index;
        bits::clear(&mut self.allowed, index);
        self.bans.push((place, index));
    }

    /// Moves the marked bishop at `place`, and the later ones that it has to push.
    fn slide_away(&mut self, place: usize) {
        let first = self.order[place];
        self.order[place + 1..].iter().for_each(|&bishop| self.states[bishop] = State::Unseen);
        self.slides.lift(first);

        // Breadth first. Each bishop comes with the entry of the one that pushes it, and where to.
        let mut queue: Vec<(usize, Option<(usize, Stop)>)> = vec![(first, None)];
        let mut slide = None;
        'search: for entry in 0.. {
            let (bishop, _) = *queue.get(entry).expect("a marked bishop can move");
            for stop in allowed_stops(&self.slides, &self.allowed, bishop, 0) {
                let Some(pushed) = self.slides.holder(stop.crossing) else {
                    slide = Some((entry, stop));
                    break 'search;
                };
                if self.states[pushed] == State::Unseen {
                    self.states[pushed] = State::Seen;
                    queue.push((pushed, Some((entry, stop))));
                }
            }
        }
        while let Some((entry, stop)) = slide {
            let (bishop, pushed_by) = queue[entry];
            bits::clear(&mut self.placement, self.slides.stop_of(bishop).index);
            bits::set(&mut self.placement, stop.index);
            self.slides.put(bishop, stop);
            slide = pushed_by;
        }
    }

    /// Orders and marks the bishops from `place` on.
    fn order_and_mark(&mut self, place: usize) {
        let bishops = self.order.split_off(place);
        bishops.iter().for_each(|&bishop| self.states[bishop] = State::Unseen);

        // Each bishop on the path, its next step, and whether it is to be marked.
        let mut path = Vec::new();
        for root in bishops {
            if self.states[root] == State::Unseen {
                path.push((root, 0, false));
            }
            'path: while let Some((bishop, step, mut can_move)) = path.pop() {
                self.states[bishop] = State::Seen;
                for stop in allowed_stops(&self.slides, &self.allowed, bishop, step) {
                    match self.slides.holder(stop.crossing) {
                        Some(other) if other == bishop || self.states[other] == State::Done => {}
                        Some(other) if self.states[other] == State::Unseen => {
                            path.extend([(bishop, stop.step + 1, can_move), (other, 0, false)]);
                            continue 'path;
                        }
                        _ => can_move = true,
                    }
                }
                self.states[bishop] = State::Done;
                self.marks.extend(can_move.then_some(self.order.len()));
                self.order.push(bishop);
            }
        }
    }
}

fn allowed_stops(
    slides: &Slides,
    allowed: &[u64],
    bishop: usize,
    first: usize,
) -> impl Iterator<Item = Stop> {
    slides.stops(bishop, first).filter(|stop| bits::get(allowed, stop.index))
}
