//! What can be learned about a program that is too slow, from runs that are each cut short.

use std::io;
use std::time::Duration;

use super::boards::{self, LONGEST_SIDE, only};
use super::runner::{End, PROBE_TIME_LIMIT, Runner};
use super::session::{Session, Trial};
use crate::{Board, Colour};

/// A search that takes this long stands well clear of the noise in a program's start.
const MEASURABLE: Duration = Duration::from_millis(200);
const NOISE: Duration = Duration::from_millis(15);

/// The open board at each side, up to the first that takes too long.
pub async fn growth(session: &mut Session<'_, impl Runner>) -> io::Result<Vec<Trial>> {
    let mut trials = Vec::new();
    for side in 1..=LONGEST_SIDE {
        trials.push(session.trial(&boards::open(side)).await?);
        if trials[side - 1].run.end != End::Normal {
            break;
        }
    }
    Ok(trials)
}

/// The times of one board: its light squares alone, its dark ones alone, and both.
#[derive(Clone, Copy)]
pub struct ColourTimes {
    pub light: Duration,
    pub dark: Duration,
    pub both: Duration,
}

/// Times that show that the colours' costs multiply. If they only add, the colours are split.
pub async fn missing_split(
    session: &mut Session<'_, impl Runner>,
    slow: &Board,
) -> io::Result<Option<ColourTimes>> {
    let mut time = async |board: &Board| -> io::Result<Option<Duration>> {
        let run = session.run(board, PROBE_TIME_LIMIT.min(session.limit)).await?.run;
        Ok((run.end == End::Normal).then_some(run.time))
    };
    let Some(start) = time(&only(slow, |_| false)).await? else { return Ok(None) };

    // Keep so many of its squares that the time is long enough to measure and short enough to wait.
    let squares: Vec<_> = slow.open_squares().collect();
    let (mut few, mut many) = (0, squares.len());
    while few + 1 < many {
        let kept = (few + many) / 2;
        let board = only(slow, |square| square < squares[kept]);
        match time(&board).await? {
            None => many = kept,
            Some(both) if both < start + MEASURABLE => few = kept,
            Some(both) => {
                let [light, dark] =
                    Colour::BOTH.map(|colour| only(&board, |square| square.colour() == colour));
                let times = time(&light).await?.zip(time(&dark).await?);
                let Some((light, dark)) = times else { return Ok(None) };
                let sum = light.saturating_sub(start) + dark.saturating_sub(start);
                let multiply = both - start > 3 * (sum + NOISE);
                return Ok(multiply.then_some(ColourTimes { light, dark, both }));
            }
        }
    }
    Ok(None)
}
