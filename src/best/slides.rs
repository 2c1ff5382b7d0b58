//! A best placement whose bishops slide along the diagonals of the cover.
//!
//! A best placement has as many bishops as the cover has diagonals. So each of those diagonals
//! holds exactly one bishop, and no bishop stands on two of them. Call that diagonal the bishop's
//! *track*, and its other one its *crossing*. The best placements are then the ways to stop each
//! bishop on an open square of its track, on a crossing of its own outside the cover.
//!
//! A bishop that slides to a crossing which is held pushes the holder off, who must slide in turn.
//! That is an alternating path. It works if it ends on a free crossing, or on the one just left.
//!
//! Tracks are walked on the board itself, because on a dense board, listing their squares first
//! would take several times as long as solving it.

use super::numbers::Numbers;
use crate::{Board, Direction, diagonals};

/// Bishops are numbered from 0, and so are the diagonals of both directions together.
#[derive(Clone)]
pub struct Slides {
    tracks: Vec<Track>,
    /// For each bishop, how far down its track it stands.
    steps: Vec<u32>,
    /// For each diagonal, the bishop whose crossing it is.
    holders: Vec<Option<u32>>,
    numbers: Numbers,
}

/// A square of a track.
#[derive(Clone, Copy)]
pub struct Stop {
    /// How far down the track it is.
    pub step: usize,
    /// Where it is in the board's bits.
    pub index: usize,
    /// The other diagonal through it.
    pub crossing: usize,
}

#[derive(Clone, Copy)]
struct Track {
    /// The index of its top square.
    top: u32,
    /// What a step down adds to the index.
    stride: u32,
    length: u32,
    /// The direction of its crossings, and the number of the one through its top square.
    across: Direction,
    top_crossing: u32,
}

impl Slides {
    /// Solves the board. Also returns, for each diagonal, whether it is in the cover.
    pub fn new(board: &Board) -> (Self, Vec<bool>) {
        let solution = crate::solve(board);
        let numbers = Numbers::new(board);
        let mut in_cover = vec![false; numbers.count()];
        let tops = [solution.cover().falling(), solution.cover().rising()];
        for (direction, tops) in Direction::BOTH.into_iter().zip(tops) {
            for &top in tops {
                in_cover[numbers.of(board, top, direction)] = true;
            }
        }

        let (mut tracks, mut steps) = (Vec::new(), Vec::new());
        let mut holders = vec![None; numbers.count()];
        for (bishop, &square) in (0..).zip(solution.bishops()) {
            let (along, across, stride) = if in_cover[numbers.of(board, square, Direction::Falling)]
            {
                (Direction::Falling, Direction::Rising, board.columns() + 1)
            } else {
                (Direction::Rising, Direction::Falling, board.columns() - 1)
            };
            let [top, bottom] = diagonals::ends(board, square, along);
            tracks.push(Track {
                top: board.index(top) as u32,
                stride: stride as u32,
                length: (bottom.row - top.row + 1) as u32,
                across,
                top_crossing: numbers.of(board, top, across) as u32,
            });
            steps.push((square.row - top.row) as u32);
            holders[numbers.of(board, square, across)] = Some(bishop);
        }
        (Self { tracks, steps, holders, numbers }, in_cover)
    }

    /// The number of bishops.
    pub fn bishops(&self) -> usize {
        self.tracks.len()
    }

    /// The bishop whose crossing this is.
    pub fn holder(&self, crossing: usize) -> Option<usize> {
        self.holders[crossing].map(|bishop| bishop as usize)
    }

    /// Where a bishop stands.
    pub fn stop_of(&self, bishop: usize) -> Stop {
        self.stop(self.tracks[bishop], self.steps[bishop] as usize)
    }

    /// The squares of a bishop's track, open or closed, from step `first` on.
    #[inline]
    pub fn stops(&self, bishop: usize, first: usize) -> impl Iterator<Item = Stop> {
        let track = self.tracks[bishop];
        (first..track.length as usize).map(move |step| self.stop(track, step))
    }

    /// Frees a bishop's crossing, until it is put down again.
    pub fn lift(&mut self, bishop: usize) {
        let crossing = self.stop_of(bishop).crossing;
        self.holders[crossing] = None;
    }

    /// Puts a bishop on a stop of its track, whose crossing it takes over.
    pub fn put(&mut self, bishop: usize, stop: Stop) {
        self.steps[bishop] = stop.step as u32;
        self.holders[stop.crossing] = Some(bishop as u32);
    }

    #[inline]
    fn stop(&self, track: Track, step: usize) -> Stop {
        let index = track.top as usize + step * track.stride as usize;
        let crossing = self.numbers.among_walls(index, track.across);
        let crossing = crossing.unwrap_or(track.top_crossing as usize + 2 * step);
        Stop { step, index, crossing }
    }
}
