//! The kinds of shortcut, and how much effort each needs to get a trap right.
//!
//! A program spends a fixed effort: so many restarts, squares or calls. It is wrong on a trap that
//! needs more. Efforts have fractions, so that a search can tell when it gets nearer.

use std::collections::HashMap;

use crate::greedy::Rule;
use crate::trap::{Graph, each};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// Tries every first square, or every first two, and is greedy from there. Effort: those squares.
    FirstSquares(Rule),
    /// Restarts with random tie-breaks. Effort: the logarithm of the restarts.
    RandomRestarts(Rule),
    /// Is greedy, and then moves a few bishops to fit one more. Effort: the bishops moved.
    Swaps(Rule),
    /// Keeps the placements that leave most squares free. Effort: the logarithm of their number.
    Beam,
    /// Searches only the first few squares of a line. Effort: the squares passed over.
    FewSquares(Line),
    /// Gives up. Effort: the logarithm of the placements that it visits.
    Capped { skips_first: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    FreeOnDiagonal,
    OpenInRow,
    FreeOnBoard,
}

/// More than any program spends.
const ENDLESS: f64 = 5.0;

impl Shortcut {
    /// The efforts that programs spend. Each is caught by a trap that needs at least that.
    pub fn levels(self) -> Vec<f64> {
        let ladder = |first: f64, step: f64, count: u32| {
            (0..count).map(|rung| first + step * f64::from(rung)).collect()
        };
        match self {
            Self::FirstSquares(_) => ladder(1.0, 1.0, 3),
            Self::RandomRestarts(_) => ladder(1.0, 0.25, 12),
            Self::Swaps(_) => ladder(1.0, 1.0, 4),
            Self::Beam => ladder(0.5, 0.25, 9),
            Self::FewSquares(_) => ladder(1.0, 1.0, 12),
            Self::Capped { .. } => ladder(3.0, 0.2, 12),
        }
    }

    pub fn effort(self, graph: &Graph) -> f64 {
        if graph.answer < 3 {
            return 0.0;
        }
        match self {
            Self::FirstSquares(rule) => first_squares(graph, rule),
            Self::RandomRestarts(rule) => random_restarts(graph, rule),
            Self::Swaps(rule) => swaps(graph, rule),
            Self::Beam => beam(graph),
            Self::FewSquares(line) => {
                passed_over(graph, line, graph.all, graph.answer, &mut HashMap::new()).log10()
            }
            Self::Capped { skips_first } => {
                let mut visits = 0;
                visit(graph, skips_first, graph.all, graph.answer, &mut visits);
                f64::from(visits).log10()
            }
        }
    }
}

fn first_squares(graph: &Graph, rule: Rule) -> f64 {
    let finishes = |free: u64, placed: usize| {
        placed + rule.place(graph, free).count_ones() as usize == graph.answer
    };
    // The fewer starts succeed, the nearer the trap is to needing one more square.
    let nearness = |successes: usize| graph.answer as f64 / (graph.answer + successes) as f64;
    let singles =
        each(graph.all).filter(|&first| finishes(graph.after(graph.all, first), 1)).count();
    if singles > 0 {
        return f64::from(!finishes(graph.all, 0)) + nearness(singles);
    }
    let (usable, mut pairs) = (graph.usable(), 0);
    for first in each(usable) {
        let free = graph.after(graph.all, first);
        let seconds = each((free & usable) >> first << first);
        pairs += seconds.filter(|&second| finishes(graph.after(free, second), 2)).count();
    }
    2.0 + nearness(pairs)
}

fn random_restarts(graph: &Graph, rule: Rule) -> f64 {
    /// With more usable squares a trap is weak, and its chance is slow to compute.
    const MOST_USABLE: u32 = 20;

    struct Chances<'a> {
        graph: &'a Graph,
        rule: Rule,
        usable: u64,
        known: HashMap<(u64, usize), f64>,
    }
    impl Chances<'_> {
        fn of_placing(&mut self, wanted: usize, free: u64) -> f64 {
            if wanted == 0 || free == 0 {
                return f64::from(wanted == 0);
            }
            if let Some(&chance) = self.known.get(&(free, wanted)) {
                return chance;
            }
            let (choices, mut sum) = (self.rule.choices(self.graph, free), 0.0);
            for square in each(choices & self.usable) {
                sum += self.of_placing(wanted - 1, self.graph.after(free, square));
            }
            let chance = sum / f64::from(choices.count_ones());
            self.known.insert((free, wanted), chance);
            chance
        }
    }

    let usable = graph.usable();
    if usable.count_ones() > MOST_USABLE {
        return -0.1 * f64::from(usable.count_ones());
    }
    let mut chances = Chances { graph, rule, usable, known: HashMap::new() };
    ENDLESS.min(-chances.of_placing(graph.answer, graph.all).log10())
}

fn swaps(graph: &Graph, rule: Rule) -> f64 {
    let (mut bishops, mut moves) = (rule.place(graph, graph.all), 0);
    while (bishops.count_ones() as usize) < graph.answer {
        let has_grown = each(graph.all).any(|start| {
            bishops & graph.rising[start] == 0
                && graph.augment(start, &mut graph.all.clone(), &mut bishops, moves)
        });
        if !has_grown {
            moves += 1;
        }
    }
    moves as f64
}

fn beam(graph: &Graph) -> f64 {
    const WIDEST: usize = 400;
    let succeeds = |width: usize| {
        let mut kept = vec![graph.all];
        for _ in 0..graph.answer {
            let mut next = Vec::new();
            for &free in &kept {
                next.extend(each(free).map(|square| graph.after(free, square)));
            }
            next.sort_unstable_by_key(|&free| (free.count_zeros(), free));
            next.dedup();
            next.truncate(width);
            kept = next;
        }
        !kept.is_empty()
    };
    let mut width = 1;
    while width < WIDEST && !succeeds(width) {
        width += width.div_ceil(4);
    }
    (width as f64).log10()
}

/// Over the bishops of a best placement, the least sum of 10 to the power of the squares that come
/// before each in its line. There are under 10 bishops, so its logarithm gives the largest power.
fn passed_over(
    graph: &Graph,
    line: Line,
    free: u64,
    wanted: usize,
    known: &mut HashMap<(u64, usize), f64>,
) -> f64 {
    if wanted == 0 {
        return 0.0;
    }
    if let Some(&sum) = known.get(&(free, wanted)) {
        return sum;
    }
    let mut least = f64::INFINITY;
    if graph.most(free) >= wanted {
        for square in each(free) {
            let members = match line {
                Line::FreeOnDiagonal => free & graph.rising[square],
                Line::OpenInRow => graph.row[square],
                Line::FreeOnBoard => free,
            };
            let before = (1 << square) - 1;
            let own = 10f64.powi((members & before).count_ones() as i32);
            if own < least {
                let later = graph.after(free, square) & !before;
                least = least.min(own + passed_over(graph, line, later, wanted - 1, known));
            }
        }
    }
    known.insert((free, wanted), least);
    least
}

/// Backtracks until it has placed `wanted` bishops, and says whether it did.
fn visit(graph: &Graph, skips_first: bool, free: u64, wanted: usize, visits: &mut u32) -> bool {
    *visits += 1;
    let mut left = free;
    while wanted > 0 && left != 0 {
        let square = if skips_first { left.ilog2() } else { left.trailing_zeros() } as usize;
        left &= !(1 << square);
        let later = graph.after(free, square) >> square << square;
        if visit(graph, skips_first, later, wanted - 1, visits) {
            return true;
        }
    }
    wanted == 0
}
