//! Conversations in SQLite. One orchestrator holds the database, by a lock beside it.

mod actions;
mod active_notes;
mod alarms;
mod asker;
mod backup;
mod cards;
mod checkup;
mod connection;
mod daily;
mod damage;
mod database;
mod delayed;
mod devices;
mod entries;
mod erase;
mod full_text;
mod items;
mod keeper;
mod ledgers;
mod lists;
mod lock;
mod memories;
mod news;
mod opening;
mod provenance;
mod recovery;
mod refused;
mod replay;
mod resumed;
mod room;
mod saved;
mod schema;
mod settings;
mod snapshots;
mod spending;
mod store;
mod streaming;
mod tasks;
#[cfg(test)]
mod tests;
mod voices;

pub use self::{
    alarms::{Alarm, AlarmKind, AlarmOrder, AlarmSearch, AlarmsFound, Schedule},
    asker::Asker,
    cards::Shown,
    checkup::{check_disk, check_home},
    damage::{Damaged, advice::COMPOSE_RESTORE, finding::has_had_database},
    delayed::Delayed,
    erase::Which,
    lists::{StoredItem, StoredList, Wording},
    lock::InUse,
    memories::{Evidence, MAX_MEMORY_CHARS},
    news::News,
    refused::Refused,
    settings::stored_settings,
    store::Store,
    tasks::{Task, TaskState},
    voices::{DeviceSound, KeptVoice},
};
