//! Evidence from a checked build, which stops at a stray index or an endless recursion.
//!
//! Such a build only explains. The verdict is always that of the plain build, as at the contest.

use std::io;
use std::time::Duration;

use super::boards;
use super::language::{Language, Source};
use super::runner::{End, Runner, Start};
use super::session::{Session, Spent};
use super::trial::Trial;
use crate::Board;

/// The most that the hunt for a failure of the plain build may cost.
const HUNT_COST: Duration = Duration::from_secs(4);

/// The checked build's crash on a board, if it crashes.
pub async fn crash(session: &Session<'_, impl Runner>, board: &Board) -> io::Result<Option<Trial>> {
    let run = session.runner.run_checked(board, 2 * session.short_limit).await?;
    let crash = run.filter(|run| matches!(run.end, End::Crashed(_)));
    Ok(crash.map(|run| Trial::new(board.clone(), run, Start::Cold, session.position)))
}

/// For a C or C++ program that passed the test set: a crash of its checked build, and then a
/// failure of its plain build, as far as they can be found.
pub async fn hunt(
    session: &mut Session<'_, impl Runner>,
    source: Option<&Source>,
) -> io::Result<(Option<Trial>, Option<Trial>)> {
    if !source.is_some_and(|source| matches!(source.language, Language::C | Language::Cpp)) {
        return Ok((None, None));
    }
    for board in boards::touching_every_edge() {
        if let Some(stray) = crash(session, &board).await? {
            let most = session.spent.cost + HUNT_COST;
            let budget_allows = |spent: Spent| spent.cost < most;
            let candidates = boards::sparse_from(board.rows());
            let failure = session.find_while(candidates, Trial::is_wrong, budget_allows).await?;
            return Ok((Some(stray), failure));
        }
    }
    Ok((None, None))
}
