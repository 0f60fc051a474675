//! Home Assistant, by its WebSocket API. Voice and models get what it exposes to Assist.

mod ability;
pub mod answer;
mod choice;
mod control;
mod deck;
mod describe;
mod doors;
mod entity;
mod errand;
mod error;
mod finder;
mod home;
mod hub;
mod in_words;
pub mod intents;
mod kinds;
pub mod later;
mod levels;
mod link;
mod live;
pub mod loose;
mod mirror;
mod players;
mod policy;
mod reading;
mod registries;
mod report;
pub mod request;
mod resolve;
mod search;
mod socket;
mod targets;
#[cfg(test)]
pub(crate) mod tests;
mod unknown_light;
mod watcher;
mod ways;
mod wording;

pub use self::{
    ability::can,
    control::NAME as CONTROL,
    deck::{as_allowed, house_update},
    home::names_of,
    hub::{Absent, Hub, HubError},
    intents::{carry_out, target_of},
    live::{HouseView, Live},
    players::{can_do, players_for, players_nearby},
    resolve::resolve,
    targets::of_call as things_of_call,
    watcher::offer,
};
