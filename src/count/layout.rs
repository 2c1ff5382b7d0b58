//! Where each count lies in a table. Its size is known before any counting is done.
//!
//! A *state* says how many diagonals of each class are taken. States lie in dictionary order, and
//! each has a *run* of entries, for 0, 1, 2… finished diagonals taken. That is a mixed-radix
//! table, less the entries with more bishops than are wanted or than the sweep can have placed.

pub struct TableLayout {
    pub sizes: Vec<usize>,
    finished: usize,
    /// The most bishops that an entry stands for.
    pub max_bishops: usize,
    pub entries: usize,
    /// Prefix sums for [`Self::offset`]. Fix the counts of the classes up to `class`, with `t`
    /// diagonals taken in all, and count the entries that begin so. The value at
    /// `class * stride + taken` is the sum of that number over all `t < taken`.
    sums: Vec<usize>,
    stride: usize,
}

impl TableLayout {
    /// `None` if the table is too large to index.
    pub fn new(sizes: Vec<usize>, finished: usize, max_bishops: usize) -> Option<Self> {
        let fullest = max_bishops.min(sizes.iter().sum());
        let stride = fullest + 2;
        let mut sums = vec![0usize; sizes.len() * stride];
        // How many entries begin with the same counts, by the diagonals that those counts take.
        let mut sharing: Vec<usize> =
            (0..=fullest).map(|taken| finished.min(max_bishops - taken) + 1).collect();
        for (sums, size) in sums.chunks_mut(stride).zip(&sizes).rev() {
            for taken in 0..=fullest {
                sums[taken + 1] = sums[taken].checked_add(sharing[taken])?;
            }
            for taken in 0..=fullest {
                sharing[taken] = sums[fullest.min(taken + size) + 1] - sums[taken];
            }
        }
        Some(Self { sizes, finished, max_bishops, entries: sharing[0], sums, stride })
    }

    /// The number of entries of a state that has `taken` diagonals taken.
    #[inline]
    pub fn run(&self, taken: usize) -> usize {
        self.finished.min(self.max_bishops - taken) + 1
    }

    /// What `count` diagonals of `class`, after `taken` of earlier ones, add to a state's place.
    #[inline]
    pub fn offset(&self, class: usize, taken: usize, count: usize) -> usize {
        let at = class * self.stride + taken;
        self.sums[at + count] - self.sums[at]
    }
}

/// A state of a [`TableLayout`], which can step through them all.
pub struct State {
    /// How many are taken of each class.
    pub counts: Vec<usize>,
    /// The classes whose count is not zero, in order.
    pub classes: Vec<usize>,
    pub taken: usize,
}

impl State {
    pub fn first(layout: &TableLayout) -> Self {
        Self { counts: vec![0; layout.sizes.len()], classes: Vec::new(), taken: 0 }
    }

    /// Moves to the next state like an odometer. After the last comes the first.
    #[inline]
    pub fn advance(&mut self, layout: &TableLayout) {
        let is_full = self.taken == layout.max_bishops;
        let end = if is_full {
            self.classes.last().map_or(0, |last| last + 1)
        } else {
            self.counts.len()
        };
        for class in (0..end).rev() {
            if self.counts[class] < layout.sizes[class] && self.taken < layout.max_bishops {
                if self.counts[class] == 0 {
                    self.classes.push(class);
                }
                self.counts[class] += 1;
                self.taken += 1;
                return;
            }
            self.taken -= std::mem::take(&mut self.counts[class]);
            self.classes.pop();
        }
    }
}
