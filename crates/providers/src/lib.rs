//! What asr, llm and tts share about their providers: reaching a server, choosing among several,
//! switching at run time, and what a call costs.

pub mod cost;
pub mod key;
mod provider;
mod roster;
mod server;

pub use provider::Provider;
pub use roster::{Lineup, Member, Roster};
pub use server::{Auth, Server, complaint, is_local};
