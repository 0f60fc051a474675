//! Home Assistant, by its WebSocket API. Voice and models get what it exposes to Assist.

#![allow(dead_code)]

mod ability;
pub mod answer;
mod choice;
mod control;
mod deck;
mod describe;
mod doors;
mod entity;
mod error;
mod finder;
mod home;
pub mod intents;
mod kinds;
mod link;
mod live;
mod mirror;
mod policy;
mod reading;
mod registries;
pub mod request;
mod resolve;
mod socket;
mod targets;
#[cfg(test)]
mod tests;
mod watcher;
mod ways;
mod wording;

#[allow(unused_imports)]
use self::resolve::resolve;
pub use self::{
    control::NAME as CONTROL,
    deck::{as_allowed, house_update},
    live::{HouseView, Live},
    watcher::offer,
};
