//! Calls to the house that wait ("in ten minutes") or are undone after a while ("for ten minutes").
//! The database holds them, so that they survive a restart.

mod delays;
mod follow_ups;
pub mod intents;
mod putting_off;
mod said;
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
