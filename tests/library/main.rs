//! The library, through its public surface alone.

mod boards;
mod counting;
mod reading;
mod solving;
mod verifying;
