//! The JSON of the gateway's socket and routes, as types that the gateway and its clients share.
//!
//! A client sends a [`client::ClientEvent`] or a [`controls::Control`], and is sent a
//! [`server::ServerMessage`]. What a server sends is read leniently, since it may be another
//! maker's or a later version: unknown types and fields pass, and missing fields are empty.
//!
//! serde quotes a type's name when a client gives it the wrong kind of value. `expecting` keeps
//! such a message apart from the name that the type has here.

pub mod audio;
pub mod client;
pub mod controls;
pub mod cost;
pub mod extension;
mod field;
pub mod history;
pub mod item;
pub mod response;
pub mod routes;
pub mod server;
pub mod session;
pub mod settings;
