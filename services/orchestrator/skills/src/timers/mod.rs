//! Timers, reminders and alarms. The database holds them, so that they survive a restart.

mod alarm;
mod alarms;
mod change;
pub mod intents;
mod label;
mod published;
mod reminder;
mod status;
#[cfg(test)]
mod tests;
mod timer;
mod tools;
mod which;

pub(crate) use self::reminder::next_time;
pub use self::{alarm::ringing, alarms::Alarms};
