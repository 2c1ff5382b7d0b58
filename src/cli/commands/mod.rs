//! A module for each command: its options, and a `run` that wires the other parts together.

pub mod count;
pub mod draw;
pub mod explain;
pub mod export;
pub mod generate;
pub mod judge;
pub mod list;
pub mod manual;
pub mod solve;
pub mod squares;
pub mod verify;
