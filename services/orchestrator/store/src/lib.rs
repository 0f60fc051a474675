//! Conversations in SQLite. One orchestrator holds the database, by a lock beside it.

mod actions;
mod alarms;
mod backup;
mod cards;
mod connection;
mod database;
mod devices;
mod entries;
mod erase;
mod full_text;
mod items;
mod keeper;
mod ledgers;
mod memories;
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
#[cfg(test)]
mod tests;

pub use self::{
    alarms::Alarm, cards::Shown, erase::Which, memories::Evidence, refused::Refused,
    settings::stored_settings, store::Store,
};
