//! A placement, seen as pairs of diagonals: each bishop joins its falling and its rising one.

use std::num::NonZeroU32;

use crate::diagonals::Lists;

/// For each diagonal, the crossing one that it shares a bishop with.
#[derive(Clone)]
pub struct Matching {
    // Stored plus one, so that "none" needs no room of its own.
    of_falling: Vec<Option<NonZeroU32>>,
    of_rising: Vec<Option<NonZeroU32>>,
}

impl Matching {
    /// No bishops, given the number of diagonals in each direction.
    pub fn empty(falling: usize, rising: usize) -> Self {
        Self { of_falling: vec![None; falling], of_rising: vec![None; rising] }
    }

    pub fn none_on(graph: &Lists) -> Self {
        Self::empty(graph.falling.len(), graph.rising.len())
    }

    #[inline(always)]
    pub fn of_falling(&self, falling: usize) -> Option<usize> {
        self.of_falling[falling].map(|mate| mate.get() as usize - 1)
    }

    #[inline(always)]
    pub fn of_rising(&self, rising: usize) -> Option<usize> {
        self.of_rising[rising].map(|mate| mate.get() as usize - 1)
    }

    /// Puts a bishop where `falling`, which has none, crosses `rising`.
    /// If one stood on `rising` it is lifted, and its falling diagonal returned.
    #[inline(always)]
    pub fn place(&mut self, falling: usize, rising: usize) -> Option<usize> {
        let lifted = self.of_rising(rising);
        if let Some(lifted) = lifted {
            self.of_falling[lifted] = None;
        }
        self.of_falling[falling] = NonZeroU32::new(rising as u32 + 1);
        self.of_rising[rising] = NonZeroU32::new(falling as u32 + 1);
        lifted
    }

    /// Takes the bishop off a falling diagonal, if it has one.
    pub fn lift(&mut self, falling: usize) {
        if let Some(rising) = self.of_falling(falling) {
            (self.of_falling[falling], self.of_rising[rising]) = (None, None);
        }
    }

    /// Each bishop, as its falling and its rising diagonal.
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.of_falling.len()).filter_map(|falling| Some((falling, self.of_falling(falling)?)))
    }

    /// The number of bishops.
    pub fn size(&self) -> usize {
        self.of_falling.iter().flatten().count()
    }

    /// The falling diagonals without a bishop.
    pub fn unmatched(&self) -> impl Iterator<Item = usize> {
        (0..self.of_falling.len()).filter(|&falling| self.of_falling(falling).is_none())
    }
}
