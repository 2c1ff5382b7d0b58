//! The counts of the sweep so far, and one turn of it.
//!
//! Every entry has the same number of 64-bit words: enough for an upper bound on the counts. So
//! small counts take a single machine integer.

use std::collections::TryReserveError;

use num_bigint::BigUint;

use super::classes::Turn;
use super::layout::{State, TableLayout};

pub struct Table {
    layout: TableLayout,
    /// The words of an entry.
    width: usize,
    words: Vec<u64>,
}

impl Table {
    /// Before the first turn there is one placement, the empty one.
    pub fn start() -> Self {
        Self {
            layout: TableLayout::new(Vec::new(), 0, 0).expect("one entry"),
            width: 1,
            words: vec![1],
        }
    }

    /// The table after `turn`, whose diagonal stays empty or takes one bishop.
    /// `progress` is called with each further share of the turn.
    pub fn after(
        mut self,
        turn: &Turn,
        layout: TableLayout,
        width: usize,
        mut progress: impl FnMut(f64),
    ) -> Result<Self, TryReserveError> {
        self.widen(width)?;
        let mut next = Self { layout, width, words: Vec::new() };
        next.resize(next.layout.entries * width)?;

        let mut state = State::first(&self.layout);
        let (mut start, mut reported, mut merged) = (0, 0, Vec::new());
        while start < self.words.len() {
            let run = &self.words[start..start + self.layout.run(state.taken) * width];
            if let Some(last) = run.iter().rposition(|&word| word != 0) {
                next.spread(turn, &state, &run[..(last + 1).next_multiple_of(width)], &mut merged);
            }
            start += run.len();
            state.advance(&self.layout);
            if start - reported > 1 << 16 || start == self.words.len() {
                progress((start - reported) as f64 / self.words.len() as f64);
                reported = start;
            }
        }
        Ok(next)
    }

    /// Adds the counts of one state before `turn` to all that it can become.
    #[inline]
    fn spread(
        &mut self,
        turn: &Turn,
        state: &State,
        run: &[u64],
        merged: &mut Vec<(usize, usize)>,
    ) {
        let Self { layout, width, words } = self;
        // The state in the new classes, as `(class, count)`, and its place with no new bishop.
        let mut place = 0;
        merged.clear();
        for &class in &state.classes {
            let count = state.counts[class];
            match (turn.becomes[class], merged.last_mut()) {
                (None, _) => place += count,
                (Some(after), Some(last)) if last.0 == after => last.1 += count,
                (Some(after), _) => merged.push((after, count)),
            }
        }
        let offsets = |mut taken: usize| -> usize {
            let offset = |&(class, count): &(usize, usize)| {
                taken += count;
                layout.offset(class, taken - count, count)
            };
            merged.iter().map(offset).sum()
        };
        let unchanged = place + offsets(0);
        add_times(&mut words[unchanged * *width..], run, 1);

        let run = &run[..run.len().min((layout.max_bishops - state.taken) * *width)];
        if run.is_empty() {
            return;
        }
        // A new bishop does not change the offsets of earlier classes. Later classes have one more
        // diagonal taken before them.
        let (mut later, mut taken) = (offsets(1), 0);
        let mut classes = merged.iter().peekable();
        for choice in &turn.choices {
            let free = choice.size - choice.before.map_or(0, |class| state.counts[class]);
            let Some(after) = choice.after else {
                add_times(&mut words[(unchanged + 1) * *width..], run, free as u64);
                continue;
            };
            while let Some(&(class, count)) = classes.next_if(|entry| entry.0 <= after) {
                place += layout.offset(class, taken, count);
                later -= layout.offset(class, taken + 1, count);
                taken += count;
            }
            if free > 0 {
                let target = place + layout.offset(after, taken, 1) + later;
                add_times(&mut words[target * *width..], run, free as u64);
            }
        }
    }

    fn resize(&mut self, words: usize) -> Result<(), TryReserveError> {
        self.words.try_reserve_exact(words - self.words.len())?;
        self.words.resize(words, 0);
        Ok(())
    }

    fn widen(&mut self, width: usize) -> Result<(), TryReserveError> {
        let old = std::mem::replace(&mut self.width, width);
        if old < width {
            self.resize(self.layout.entries * width)?;
            for entry in (0..self.layout.entries).rev() {
                self.words.copy_within(entry * old..(entry + 1) * old, entry * width);
                self.words[entry * width + old..(entry + 1) * width].fill(0);
            }
        }
        Ok(())
    }

    /// After the last turn all diagonals are finished, and the one run is the counts by size.
    pub fn counts(&self) -> Vec<BigUint> {
        let number = |words: &[u64]| {
            BigUint::from_bytes_le(
                &words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>(),
            )
        };
        let mut counts: Vec<BigUint> = self.words.chunks(self.width).map(number).collect();
        while counts.pop_if(|count| count.bits() == 0).is_some() {}
        counts
    }
}

/// `sums += factor × run`. No entry overflows, so a run can be treated as one long number.
#[inline]
fn add_times(sums: &mut [u64], run: &[u64], factor: u64) {
    let mut carry = 0;
    for (sum, &word) in sums.iter_mut().zip(run) {
        carry += u128::from(word) * u128::from(factor) + u128::from(*sum);
        *sum = carry as u64;
        carry >>= 64;
    }
    debug_assert_eq!(carry, 0);
}
