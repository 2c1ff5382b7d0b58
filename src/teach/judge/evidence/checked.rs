//! Evidence from a checked build, which stops at an index out of bounds or an endless recursion.
//!
//! Such a build only explains. The verdict is always that of the plain build, as at the contest.

use std::io;
use std::time::Duration;

use crate::Board;
use crate::teach::judge::boards;
use crate::teach::judge::run::runner::Runner;
use crate::teach::judge::run::session::{Session, Spent};
use crate::teach::judge::run::trial::Trial;
use crate::teach::judge::run::{End, Start};

/// The most that the hunt for a failure of the plain build may cost.
const HUNT_COST: Duration = Duration::from_secs(4);

/// The checked build's crash on a board, if it crashes.
pub async fn crash(session: &Session<'_, impl Runner>, board: &Board) -> io::Result<Option<Trial>> {
    let subject = session.subject;
    let Some(checked) = subject.checked().await? else { return Ok(None) };
    let run = subject.runner.run(checked, &subject.job(board, 2 * session.short_limit)).await?;
    let has_crashed = matches!(run.end, End::Crashed(_));
    Ok(has_crashed.then(|| Trial::new(board.clone(), run, Start::Cold, session.position)))
}

/// For a C or C++ program that passed the test set: a crash of its checked build, and then a
/// failure of its plain build, as far as they can be found.
pub async fn hunt(
    session: &mut Session<'_, impl Runner>,
) -> io::Result<(Option<Trial>, Option<Trial>)> {
    let source = session.subject.source;
    if !source.is_some_and(|source| source.language.description().hides_bad_indexes) {
        return Ok((None, None));
    }
    for board in boards::touching_every_edge() {
        if let Some(out_of_bounds) = crash(session, &board).await? {
            let most = session.spent.cost + HUNT_COST;
            let budget_allows = |spent: Spent| spent.cost < most;
            let candidates = boards::sparse_from(board.rows());
            let failure = session.find_while(candidates, Trial::is_wrong, budget_allows).await?;
            return Ok((Some(out_of_bounds), failure));
        }
    }
    Ok((None, None))
}
