//! Home Assistant, by its WebSocket API. Voice and models get what it exposes to Assist.

mod control;
mod deck;
mod describe;
mod doors;
mod entity;
mod error;
mod home;
pub mod intents;
mod link;
mod live;
mod mirror;
mod policy;
mod reading;
mod registries;
pub mod request;
mod socket;
mod targets;
#[cfg(test)]
mod tests;
mod watcher;
mod wording;

pub use self::{
    control::NAME as CONTROL,
    deck::{as_allowed, house_update},
    live::{HouseView, Live},
    watcher::offer,
};
