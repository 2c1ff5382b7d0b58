//! The first boards that an edit meets.
//!
//! Nearly every edit fails where the program does. So an edit meets a few boards at a time, and
//! goes on only while it mends many of them and breaks few.

use std::io;

use super::mutants::{MutantRunner, Mutants};
use super::outcome::Outcome;
use crate::Board;
use crate::teach::judge::run::runner::Runner;

/// How many of the boards that the program fails, and passes, an edit meets in each stage.
struct Stage {
    failing: usize,
    passing: usize,
}

const STAGES: [Stage; 3] = [
    Stage { failing: 2, passing: 0 },
    Stage { failing: 4, passing: 3 },
    Stage { failing: 14, passing: 9 },
];

/// Against the failing boards that it has met, an edit that is no mend goes on if it mends at least
/// this share, and breaks at most that.
const LEAST_MENDED: f64 = 1.0 / 4.0;
const MOST_BROKEN: f64 = 1.0 / 8.0;

/// The boards that a program fails and passes, in the order in which an edit meets them.
pub struct Baseline {
    pub failing: Vec<Board>,
    pub passing: Vec<Board>,
}

/// How a copy has done so far.
#[derive(Default)]
pub struct Score {
    pub copy: usize,
    /// All the boards that it fails, and those of them that the program passed.
    pub failed: usize,
    broken: usize,
    mended: usize,
}

impl Score {
    fn goes_on(&self, failing_boards: usize) -> bool {
        let share = |count: usize| count as f64 / failing_boards as f64;
        let is_promising = share(self.mended) >= LEAST_MENDED && share(self.broken) <= MOST_BROKEN;
        self.mended > 0 && (self.failed == 0 || is_promising)
    }
}

impl Baseline {
    /// From the program's outcome on each board.
    pub fn new(boards: &[Board], outcomes: &[Outcome]) -> Self {
        let (mut failing, mut passing) = (Vec::new(), Vec::new());
        for (board, &outcome) in boards.iter().zip(outcomes) {
            if outcome.is_a_failure() {
                failing.push(board.clone());
            } else if outcome == Outcome::Right {
                passing.push(board.clone());
            }
        }
        Self { failing: spread(failing), passing: spread(passing) }
    }

    /// The copies that get through every stage. Copy 0 is the program itself, and is left out.
    pub async fn score<R: Runner>(
        &self,
        runner: &MutantRunner<'_, R>,
        mutants: &Mutants<R::Program>,
    ) -> io::Result<Vec<Score>> {
        let built = (1..mutants.is_built.len()).filter(|&copy| mutants.is_built[copy]);
        let mut scores: Vec<Score> = built.map(|copy| Score { copy, ..Score::default() }).collect();
        let (mut failing, mut passing, mut met) = (self.failing.iter(), self.passing.iter(), 0);
        for stage in STAGES {
            let mut boards: Vec<Board> = failing.by_ref().take(stage.failing).cloned().collect();
            let to_mend = boards.len();
            boards.extend(passing.by_ref().take(stage.passing).cloned());
            let copies: Vec<usize> = scores.iter().map(|score| score.copy).collect();
            let all_outcomes = runner.run(mutants, &copies, &boards).await?;
            for (score, outcomes) in scores.iter_mut().zip(all_outcomes) {
                for (at, outcome) in outcomes.into_iter().enumerate() {
                    score.mended += usize::from(at < to_mend && outcome == Outcome::Right);
                    score.broken += usize::from(at >= to_mend && outcome.is_a_failure());
                    score.failed += usize::from(outcome.is_a_failure());
                }
            }
            met += to_mend;
            scores.retain(|score| score.goes_on(met));
        }
        Ok(scores)
    }
}

/// The smallest board, then the middle one, and so on in ever finer steps through the rest.
fn spread(mut boards: Vec<Board>) -> Vec<Board> {
    boards.sort_by_key(|board| (board.open_count(), board.rows()));
    let mut numbered: Vec<(u32, Board)> = (0..).zip(boards).collect();
    numbered.sort_by_key(|(number, _)| number.reverse_bits());
    numbered.into_iter().map(|(_, board)| board).collect()
}
