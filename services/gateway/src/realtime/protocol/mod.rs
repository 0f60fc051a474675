//! The Realtime protocol, translated to and from capture's stream and the orchestrator's.
//!
//! It takes and gives typed events, does no I/O, and is told the time. `state` holds what one
//! connection knows; `inbound` obeys the client, and `outbound` reports to it. `relay` and
//! `failure` see each turn through when a stream breaks.

#![deny(clippy::disallowed_methods)]

mod detection;
mod extension;
mod face;
mod failure;
mod format;
mod generation;
mod inbound;
mod items;
mod livekit;
mod merge;
mod needs;
mod new_item;
mod outbound;
mod outbox;
mod receipt;
mod relay;
mod replay;
mod report;
mod request;
mod resent;
mod response;
mod session;
mod state;
#[cfg(test)]
mod tests;
mod tools;
mod visemes;

pub use self::{
    merge::Merge,
    needs::{recordings_mut, transcription_mut, voice_mut},
    relay::Reach,
    replay::Sharing,
    request::{Command, Prepared, Request},
    session::{Session, language},
    state::{Opening, Protocol, Upstream},
};
