//! Finding the answer in a program's output, so that its logic is judged even among debug text.

use super::session::Trial;

/// Where a program puts its answer, if it prints more than that.
#[derive(Clone, Copy)]
pub enum Reading {
    /// So many numbers before the last.
    FromEnd(usize),
    FromStart(usize),
    FirstOnLastLine,
}

impl Default for Reading {
    fn default() -> Self {
        Self::FromEnd(0)
    }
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
        [Self::FromEnd(0), Self::FirstOnLastLine]
            .into_iter()
            .chain(
                (0..4).flat_map(|skipped| [Self::FromStart(skipped), Self::FromEnd(skipped + 1)]),
            )
            .min_by_key(misses)
            .unwrap_or_default()
    }

    pub fn answer(self, output: &str) -> Option<i64> {
        match self {
            Self::FromEnd(skipped) => numbers(output).into_iter().rev().nth(skipped),
            Self::FirstOnLastLine => numbers(output.trim_end().lines().last()?).first().copied(),
            Self::FromStart(skipped) => numbers(output).get(skipped).copied(),
        }
    }
}

/// The whole numbers in a text, as the contest would take them: not `7.0`, and not `07`.
fn numbers(text: &str) -> Vec<i64> {
    // Rules and dots of progress are no signs and no decimal points.
    let text = text.replace("--", "~~").replace("~-", "~~").replace("..", "~~");
    let pieces =
        text.split(|symbol: char| !symbol.is_ascii_digit() && !matches!(symbol, '-' | '.'));
    let whole = |piece: &str| piece.parse().ok().filter(|number: &i64| number.to_string() == piece);
    pieces.filter_map(|piece| whole(piece.trim_matches('.'))).collect()
}

/// Whether the output holds anything but one number. White space does not count.
pub fn has_extra(output: &str) -> bool {
    numbers(output).first().is_some_and(|number| number.to_string() != output.trim())
}
