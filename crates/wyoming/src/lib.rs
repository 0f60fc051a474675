//! The Wyoming protocol: its frames, its audio events, and a client of one server.

mod audio;
mod client;
mod frame;

pub use audio::Format;
pub use client::{Connection, Receiver, Sender, Server};
pub use frame::{Error, Event, Reader};
