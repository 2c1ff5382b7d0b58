//! The library, through its public surface alone.

mod best;
mod boards;
mod building;
mod counting;
mod reading;
mod solving;
mod verifying;
