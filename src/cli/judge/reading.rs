//! Finding the answer in a program's output, so that its logic is judged even among debug text.

use super::session::Trial;

/// Where a program puts its answer, if it prints more than that.
#[derive(Clone, Copy, Default)]
pub enum Reading {
    #[default]
    Last,
    FirstOnLastLine,
    First,
}

impl Reading {
    /// The one that finds the right answer most often. A place that always holds one number, or
    /// always the side, is right only by chance.
    pub fn best_for(trials: &[Trial]) -> Self {
        let misses = |reading: &Self| {
            let read = |trial: &Trial| reading.answer(&trial.run.output);
            let misses =
                trials.iter().filter(|trial| read(trial) != Some(trial.answer as i64)).count();
            let mut printed = trials.iter().filter(|trial| read(trial).is_some());
            let is_the_side =
                printed.clone().all(|trial| read(trial) == Some(trial.board.rows() as i64));
            let first = printed.next().and_then(read);
            let is_chance = is_the_side || printed.all(|trial| read(trial) == first);
            if is_chance && misses > 0 { trials.len() } else { misses }
        };
        [Self::Last, Self::FirstOnLastLine, Self::First]
            .into_iter()
            .min_by_key(misses)
            .unwrap_or_default()
    }

    pub fn answer(self, output: &str) -> Option<i64> {
        match self {
            Self::Last => numbers(output).last(),
            Self::FirstOnLastLine => numbers(output.trim_end().lines().last()?).next(),
            Self::First => numbers(output).next(),
        }
    }
}

/// The whole numbers in a text, as the contest would take them: not `7.0`, and not `07`.
fn numbers(text: &str) -> impl Iterator<Item = i64> {
    let pieces =
        text.split(|symbol: char| !symbol.is_ascii_digit() && !matches!(symbol, '-' | '.'));
    pieces.filter_map(|piece| {
        let piece = piece.trim_end_matches('.');
        piece.parse().ok().filter(|number: &i64| number.to_string() == piece)
    })
}

/// Whether the output holds anything but one number. White space does not count.
pub fn has_extra(output: &str) -> bool {
    numbers(output).next().is_some_and(|number| number.to_string() != output.trim())
}
