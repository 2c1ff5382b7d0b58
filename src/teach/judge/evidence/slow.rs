//! What can be learned about a program that is too slow, from runs that are each cut short.

use std::io;
use std::time::Duration;

use crate::teach::judge::boards::{self, LONGEST_SIDE, only};
use crate::teach::judge::run::End;
use crate::teach::judge::run::runner::Runner;
use crate::teach::judge::run::session::{PROBE_TIME_LIMIT, Session};
use crate::teach::judge::run::trial::Trial;
use crate::{Board, Colour};

/// A search that takes this long stands well clear of the noise in a program's start.
const MEASURABLE: Duration = Duration::from_millis(150);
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

/// The times of one board: its light squares alone, its dark ones alone, and both. The time that
/// the program takes to start is taken off each.
#[derive(Clone, Copy)]
pub struct ColourTimes {
    pub light: Duration,
    pub dark: Duration,
    pub both: Duration,
    /// Whether both take far longer than the sum of the two. If not, they take about that sum.
    pub multiply: bool,
}

/// Times that tell whether the program searches the colours apart, however it does that.
pub async fn colour_times(
    session: &mut Session<'_, impl Runner>,
) -> io::Result<Option<ColourTimes>> {
    let mut time = async |board: &Board, limit: Duration| -> io::Result<Option<Duration>> {
        let run = session.run(board, limit).await?.run;
        Ok((run.end == End::Normal).then_some(run.time))
    };
    // Pruning that finishes the open board at once is still slow on this one.
    let slow = boards::without_corners();
    let Some(start) = time(&only(&slow, |_| false), PROBE_TIME_LIMIT).await? else {
        return Ok(None);
    };
    let limit = start + 4 * MEASURABLE;

    // Keep so many of its squares that the time is long enough to measure and short enough to wait.
    let squares: Vec<_> = slow.open_squares().collect();
    let (mut few, mut many) = (0, squares.len() + 1);
    while few + 1 < many {
        let kept = (few + many) / 2;
        let board = only(&slow, |square| square <= squares[kept - 1]);
        match time(&board, limit).await? {
            None => many = kept,
            Some(both) if both < start + MEASURABLE => few = kept,
            Some(both) => {
                let [light, dark] =
                    Colour::BOTH.map(|colour| only(&board, |square| square.colour() == colour));
                let times = time(&light, 2 * limit).await?.zip(time(&dark, 2 * limit).await?);
                let Some((light, dark)) = times else { return Ok(None) };
                let [light, dark, both] =
                    [light, dark, both].map(|time| time.saturating_sub(start));
                let sum = light + dark + NOISE;
                let (multiply, add) = (both > 3 * sum, both < 2 * sum);
                return Ok((multiply || add).then_some(ColourTimes {
                    light,
                    dark,
                    both,
                    multiply,
                }));
            }
        }
    }
    Ok(None)
}
