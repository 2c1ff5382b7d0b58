//! Finding the answer in a program's output, so that its logic is judged even among debug text.

use crate::Board;

/// Where a program puts its answer, if it prints more than that.
#[derive(Clone, Copy)]
pub enum AnswerPosition {
    /// So many numbers before the last.
    FromEnd(usize),
    FromStart(usize),
    FirstOnLastLine,
}

impl Default for AnswerPosition {
    fn default() -> Self {
        Self::FromEnd(0)
    }
}

impl AnswerPosition {
    /// The one that finds the right answer most often. A place that always holds one number, or
    /// always the side, is right only by chance.
    pub fn best_for(outputs: &[(&Board, &str)]) -> Self {
        let misses = |position: &Self| {
            let found: Vec<(&Board, i64)> = outputs
                .iter()
                .filter_map(|&(board, output)| Some((board, position.find(output)?)))
                .collect();
            let is_right =
                |(board, number): &&(&Board, i64)| *number == crate::solve::answer(board) as i64;
            let misses = outputs.len() - found.iter().filter(is_right).count();
            let is_chance = found.iter().all(|&(board, number)| number == board.rows() as i64)
                || found.iter().all(|&(_, number)| number == found[0].1);
            if is_chance && misses > 0 { outputs.len() } else { misses }
        };
        [Self::FromEnd(0), Self::FirstOnLastLine]
            .into_iter()
            .chain(
                (0..4).flat_map(|skipped| [Self::FromStart(skipped), Self::FromEnd(skipped + 1)]),
            )
            .min_by_key(misses)
            .unwrap_or_default()
    }

    pub fn find(self, output: &str) -> Option<i64> {
        match self {
            Self::FromEnd(skipped) => numbers(output).into_iter().rev().nth(skipped),
            Self::FirstOnLastLine => numbers(output.trim_end().lines().last()?).first().copied(),
            Self::FromStart(skipped) => numbers(output).get(skipped).copied(),
        }
    }
}

/// The whole numbers in a text, as the contest would take them: not `7.0`, and not `07`.
fn numbers(text: &str) -> Vec<i64> {
    // A row of dashes is not a minus sign, and a row of dots is not a decimal point.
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
