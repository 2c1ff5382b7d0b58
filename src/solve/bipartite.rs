//! What push-relabel and the proof ask of a graph, so that both work on lists and on a band.

use super::prefetch::prefetch;
use crate::diagonals::{Band, Lists};
use crate::{Direction, bits};

/// Lists lie far apart in memory, so each is prefetched this many turns before it is needed.
pub const PREFETCH_DISTANCE: usize = 8;

pub trait Bipartite {
    /// A set of falling diagonals, in the form that is fastest for [`Self::reach`].
    type Seen;

    fn none_seen(&self) -> Self::Seen;

    /// The number of diagonals that run in `direction`.
    fn nodes(&self, direction: Direction) -> usize;

    /// The rising diagonals that cross a falling one on an open square.
    fn crossings(&self, falling: usize) -> impl Iterator<Item = usize>;

    /// Hints that those will soon be wanted.
    fn prefetch(&self, _falling: usize) {}

    /// Finds the falling diagonals that cross a `layer` of rising ones, and are not yet `seen`. It
    /// adds them to that, writes them into `found`, which needs a spare place, and counts them.
    fn reach(&self, layer: &[usize], seen: &mut Self::Seen, found: &mut [u32]) -> usize;
}

impl Bipartite for Lists {
    type Seen = Vec<bool>;

    fn none_seen(&self) -> Vec<bool> {
        vec![false; self.falling.len()]
    }

    #[inline]
    fn nodes(&self, direction: Direction) -> usize {
        self.side(direction).len()
    }

    #[inline]
    fn crossings(&self, falling: usize) -> impl Iterator<Item = usize> {
        self.falling.crossings(falling)
    }

    #[inline]
    fn prefetch(&self, falling: usize) {
        prefetch(self.falling.list(falling));
    }

    fn reach(&self, layer: &[usize], seen: &mut Self::Seen, found: &mut [u32]) -> usize {
        // Looking all the lists up first lets those reads from memory overlap.
        let lists: Vec<&[u32]> = layer.iter().map(|&rising| self.rising.list(rising)).collect();
        // A branch on `seen` would be unpredictable, so always write, and count only new ones.
        let (seen, mut count) = (seen.as_mut_slice(), 0);
        for (at, list) in lists.iter().enumerate() {
            if let Some(soon) = lists.get(at + PREFETCH_DISTANCE) {
                prefetch(soon);
            }
            for &falling in *list {
                found[count] = falling;
                count += usize::from(!std::mem::replace(&mut seen[falling as usize], true));
            }
        }
        count
    }
}

impl Bipartite for Band<'_> {
    type Seen = Vec<u64>;

    fn none_seen(&self) -> Vec<u64> {
        vec![0; self.diagonals(Direction::Falling).div_ceil(64)]
    }

    #[inline]
    fn nodes(&self, direction: Direction) -> usize {
        self.diagonals(direction)
    }

    #[inline]
    fn crossings(&self, falling: usize) -> impl Iterator<Item = usize> {
        bits::ones(self.open_rows(falling)).map(move |row| falling + row)
    }

    fn reach(&self, layer: &[usize], seen: &mut Self::Seen, found: &mut [u32]) -> usize {
        let (seen, mut count) = (seen.as_mut_slice(), 0);
        for &rising in layer {
            // Most of the diagonals that it meets are seen, so only the others' squares are read.
            let met = self.falling_met_by(rising);
            let unseen = !bits::word_at(seen, met.start) & bits::low(met.len());
            for falling in bits::ones(unseen).map(|bit| met.start + bit) {
                if self.is_open(falling, rising) {
                    bits::set(seen, falling);
                    found[count] = falling as u32;
                    count += 1;
                }
            }
        }
        count
    }
}
