//! A live conversation, over capture's stream and the orchestrator's.
//!
//! `protocol` translates typed events in both directions and does no I/O; `connection` moves them.
//! `socket` is `/v1/realtime`, where they are OpenAI's JSON. Any other protocol is an adapter
//! like it: it calls [`admit`], and gives the result a stream and a sink.

mod admission;
mod connection;
mod ignored;
mod link;
mod lookup;
mod parse;
mod protocol;
mod seats;
mod socket;
mod throttle;

pub use self::{
    admission::{Options, admit, is_on},
    connection::{Incoming, Outgoing, SEND_TIMEOUT},
    parse::malformed,
    protocol::Command,
    seats::Seats,
    socket::upgrade,
};
