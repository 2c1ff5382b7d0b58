//! The share of the quick boards that a program gets right.

use std::io;

use crate::teach::judge::boards;
use crate::teach::judge::run::End;
use crate::teach::judge::run::runner::Runner;
use crate::teach::judge::run::session::Session;
use crate::teach::judge::run::trial::Trial;

/// Each board on which a program is stopped takes a second.
const MOST_STOPS: usize = 6;

/// Rounded down to a hundredth. `None` if the program is stopped on too many boards.
pub async fn boards_right(session: &mut Session<'_, impl Runner>) -> io::Result<Option<f64>> {
    let is_stopped = |trial: &Trial| !matches!(trial.run.end, End::Normal | End::Crashed(_));
    let (boards, mut rest) = (boards::quick(), boards::quick());
    for _ in 0..=MOST_STOPS {
        let Some(stopped) = session.find(rest.clone(), is_stopped).await? else {
            let trials = boards.iter().filter_map(|board| session.known(board));
            let right = trials.filter(|trial| trial.is_right()).count();
            return Ok(Some((100 * right / boards.len()) as f64 / 100.0));
        };
        rest.retain(|board| *board != stopped.board);
    }
    Ok(None)
}
