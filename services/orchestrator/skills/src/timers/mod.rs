//! Timers and reminders. The database holds them, so that they survive a restart.

mod alarm;
mod alarms;
pub mod intents;
mod reminder;
#[cfg(test)]
mod tests;
mod timer;
mod tools;

pub use self::{alarm::ringing, alarms::Alarms};
