//! The library, through its public surface alone.

mod boards;
mod reading;
mod solving;
mod verifying;
