//! The calendars that Home Assistant exposes: what is on, and adding, moving and removing events.

mod calendars;
mod event;
pub mod intents;
mod lexicon;
mod query;
mod reminders;
mod terms;
#[cfg(test)]
mod tests;
mod tools;
mod when;
mod wording;

use std::sync::Arc;

use antiphon_config::Tools;
use antiphon_tools::Trouble;

pub use self::reminders::Reminders;
use self::tools::{Calendar, Job};
use crate::{house::Live, support::source::Supply};

pub const READ: &str = "calendar_read";
pub const ADD: &str = "calendar_add";
pub const REMOVE: &str = "calendar_remove";
pub const CHANGE: &str = "calendar_change";
pub const TOOLS: &[&str] = &[READ, ADD, REMOVE, CHANGE];

/// With no Home Assistant, reminders stand in for reading and adding.
pub fn offer(settings: &Tools, live: &Arc<Live>, reminders: Reminders, supply: &mut Supply) {
    let mut jobs = vec![Job::Read, Job::Add];
    if settings.home_assistant.is_some() {
        jobs.extend([Job::Remove, Job::Change]);
    } else {
        let trouble = Trouble::plain("calendar.not_connected", calendars::HOW_TO_CONNECT);
        supply.fixed.withhold(&[REMOVE, CHANGE], &trouble);
    }
    for job in jobs {
        supply.fixed.add(Arc::new(Calendar {
            job,
            live: live.clone(),
            reminders: reminders.clone(),
        }));
    }
}
