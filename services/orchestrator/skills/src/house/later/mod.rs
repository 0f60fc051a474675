//! Calls to the house that wait ("in ten minutes") or are undone after a while ("for ten minutes").
//! The database holds them, so that they survive a restart.

mod delays;
pub mod intents;
#[cfg(test)]
mod tests;
mod timed;
mod timing;
mod undo;
mod waiting;

pub use self::{
    delays::{Delays, Turn},
    timed::Timed,
    waiting::{CANCEL, LIST, tools},
};
