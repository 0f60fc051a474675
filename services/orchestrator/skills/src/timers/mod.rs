//! Timers, reminders and alarms. The database holds them, so that they survive a restart.

mod action;
mod alarm;
mod alarms;
mod arguments;
mod by_id;
mod cancel;
mod change;
mod finding;
pub mod intents;
pub mod label;
mod lately;
mod moving;
mod published;
mod reminder;
mod schedule;
mod snooze;
mod status;
#[cfg(test)]
mod tests;
mod timer;
mod tools;
mod which;
mod within;

pub(crate) use self::within::within;
pub use self::{
    alarm::{is_ringing, ringing, title as alarm_title},
    alarms::Alarms,
    by_id::AlarmDraft,
    schedule::zone_of as schedule_zone,
};
