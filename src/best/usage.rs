//! The squares that best placements use always, sometimes or never.
//!
//! Draw an arrow from each bishop's crossing to each crossing that it could [slide](super::slides)
//! to. A slide is part of a best placement if arrows lead on from there to a free crossing, or back
//! to the start, in which case both ends are in one strongly connected component.
//!
//! Tarjan's search finds both at once. Free crossings count as lying at the bottom of its stack, so
//! all that leads to one stays on the stack for good. A slide then works exactly if its end, once
//! it has been searched, is still on the stack. Each track is walked once.

use super::slides::Slides;
use super::squares_of;
use crate::{Board, Square, bits};

/// How many of a board's best placements have a bishop on an open square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Usage {
    /// All of them.
    Always,
    /// Some, but not all.
    Sometimes,
    /// None.
    Never,
}

impl Usage {
    pub(crate) const ALL: [Self; 3] = [Self::Always, Self::Sometimes, Self::Never];
}

/// The [`Usage`] of each open square of a board, from [`usage`]. It takes three bits a square.
#[derive(Clone, derive_more::Debug)]
#[debug("UsageMap {{ .. }}")]
pub struct UsageMap {
    rows: usize,
    columns: usize,
    /// The squares of each of [`Usage::ALL`], laid out like the board's bits.
    bits: [Vec<u64>; 3],
}

/// Finds which open squares are used by every best placement, by some, or by none.
///
/// ```
/// use bishops::{Square, Usage};
///
/// let board = ". # .
///              . . #".parse()?;
/// let map = bishops::usage(&board);
/// assert_eq!(map.get(Square::new(1, 1)), Some(Usage::Never));
/// assert_eq!(map.squares(Usage::Always).count(), 3);
/// # Ok::<(), bishops::ReadError>(())
/// ```
///
/// It costs one [`solve`](crate::solve), and then time linear in the squares, however many best
/// placements there are.
pub fn usage(board: &Board) -> UsageMap {
    let (slides, in_cover) = Slides::new(board);
    let [always, sometimes] = always_and_sometimes(board, &slides, &in_cover);
    let never = (board.open_bits().iter().zip(&always).zip(&sometimes))
        .map(|((open, always), sometimes)| open & !always & !sometimes)
        .collect();
    UsageMap { rows: board.rows(), columns: board.columns(), bits: [always, sometimes, never] }
}

impl UsageMap {
    /// The usage of `square`, or `None` if it is closed, a wall or off the board.
    pub fn get(&self, square: Square) -> Option<Usage> {
        if square.row >= self.rows || square.column >= self.columns {
            return None;
        }
        let index = square.row * self.columns + square.column;
        Usage::ALL.into_iter().find(|&usage| bits::get(&self.bits[usage as usize], index))
    }

    /// The squares with this usage, in reading order.
    pub fn squares(&self, usage: Usage) -> impl Iterator<Item = Square> {
        squares_of(&self.bits[usage as usize], self.columns)
    }
}

// A crossing's rank is its height on the stack, from `FREE + 1`, or else one of these.
const UNSEEN: u32 = 0;
const FREE: u32 = 1;
const OFF_THE_STACK: u32 = u32::MAX;

/// A bishop on the search's path.
struct Visit {
    bishop: usize,
    next_step: usize,
    /// The lowest rank that its slides are known to lead to.
    lowest: u32,
}

/// The bits of the squares that are always used, and of those that sometimes are.
pub(super) fn always_and_sometimes(
    board: &Board,
    slides: &Slides,
    in_cover: &[bool],
) -> [Vec<u64>; 2] {
    let open = board.open_bits();
    let (mut always, mut sometimes) = (vec![0; open.len()], vec![0; open.len()]);
    let first_rank = |(diagonal, &in_cover)| match slides.holder(diagonal) {
        Some(_) => UNSEEN,
        None if in_cover => OFF_THE_STACK,
        None => FREE,
    };
    let mut ranks: Vec<u32> = in_cover.iter().enumerate().map(first_rank).collect();
    let (mut stack, mut path) = (Vec::new(), Vec::new());

    for root in 0..slides.bishops() {
        if ranks[slides.stop_of(root).crossing] == UNSEEN {
            path.push(Visit { bishop: root, next_step: 0, lowest: OFF_THE_STACK });
        }
        'path: while let Some(mut visit) = path.pop() {
            let own = slides.stop_of(visit.bishop);
            if ranks[own.crossing] == UNSEEN {
                stack.push(own.crossing);
                ranks[own.crossing] = FREE + stack.len() as u32;
            }
            for stop in slides.stops(visit.bishop, visit.next_step) {
                let rank = ranks[stop.crossing];
                // One branch for both: on a random board, neither alone could be predicted.
                if !bits::get(open, stop.index) | (rank == OFF_THE_STACK) {
                    continue;
                }
                if rank == UNSEEN {
                    // Search from there, and then look at this stop again.
                    let bishop = slides.holder(stop.crossing).expect("free crossings have a rank");
                    path.push(Visit { next_step: stop.step, ..visit });
                    path.push(Visit { bishop, next_step: 0, lowest: OFF_THE_STACK });
                    continue 'path;
                }
                visit.lowest = visit.lowest.min(rank);
                bits::set(&mut sometimes, stop.index);
            }

            let rank = ranks[own.crossing];
            if visit.lowest < rank {
                // It stays on the stack, and who slides here gets as low as it does.
                ranks[own.crossing] = visit.lowest;
                continue;
            }
            // It is the first of a component. If it is alone there, its bishop cannot move.
            let component = stack.drain((rank - FREE - 1) as usize..);
            if component.len() == 1 {
                bits::clear(&mut sometimes, own.index);
                bits::set(&mut always, own.index);
            }
            component.for_each(|crossing| ranks[crossing] = OFF_THE_STACK);
        }
    }
    [always, sometimes]
}
