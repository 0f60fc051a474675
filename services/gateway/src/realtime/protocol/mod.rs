//! The Realtime protocol, translated to and from capture's stream and the orchestrator's.

mod detection;
mod extension;
mod face;
mod format;
#[cfg(test)]
mod fuzz;
mod generation;
mod inbound;
mod items;
mod livekit;
mod outbound;
mod replay;
mod response;
mod session;
mod state;
mod tools;
mod visemes;

pub use livekit::LiveKit;
pub use outbound::describe;
pub use replay::Sharing;
pub use session::{Session, within};
pub use state::{Protocol, Upstream};
