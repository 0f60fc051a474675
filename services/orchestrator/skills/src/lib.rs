//! What the agent can do. A skill is one folder, with its tools, its intents and its tests;
//! `registry.rs` lists the skills, and the toolbox runs their tools.

pub mod abilities;
mod agent;
mod calendar;
mod camera;
mod clock;
mod headlines;
mod house;
mod lists;
mod mcp;
mod media;
mod memory;
mod mood;
mod nevermind;
mod news;
mod notes;
mod own;
mod programs;
mod registry;
pub mod safety;
mod sentences;
mod spoken_of;
mod sums;
mod support;
mod system;
#[cfg(test)]
mod tests;
mod timers;
mod toolbox;
mod voice;
mod weather;
mod web;

pub use agent::{AgentRequest, TaskReport, Tasks};
pub use calendar::intents::which_event;
pub use clock::intents::clock_reading;
pub use house::{
    CONTROL as HOME_CONTROL, HouseView, house_update,
    later::{Delays, Turn},
    names_of,
};
pub use lists::{
    Item, List, ListError, Lists, MAX_PAGE, Overview, Page, intents::answers::which_list,
};
pub use memory::{Fit, Memory, Recalled, bears_on, recall_about, reported};
pub use news::{Unheard, news_in_words, rings_for};
pub use notes::{note_answers, notes_search};
pub use own::{Found, OwnTools, Signs};
pub use registry::{RULE_SETS, may_run_unrecorded, stateful_tools};
pub use sentences::{fetch_sentences, is_published, published_languages};
pub use sums::SUM_TOOLS;
pub use support::foreign::action as foreign_action;
pub use timers::{
    AlarmDraft, Alarms, alarm_title, intents::which_timer, is_ringing, ringing, schedule_zone,
};
pub use toolbox::Toolbox;
pub use voice::Voices;
