//! Home Assistant, by its REST API, and by its WebSocket while a dashboard is open.

mod control;
mod deck;
mod describe;
mod entity;
mod error;
mod feed;
mod home;
pub mod intents;
mod live;
mod policy;
mod reading;
#[cfg(test)]
mod tests;
mod watcher;
mod wording;

pub use self::{
    control::NAME as CONTROL,
    deck::{exposed, house_update},
    live::{HouseView, Live},
    watcher::offer,
};
