//! What asr, llm and tts share about their providers: reaching a server, choosing among several,
//! switching at run time, and what a call costs.

pub mod cost;
pub mod key;
mod limits;
mod pool;
mod provider;
mod server;
mod socket;
mod tab;
pub mod testing;
mod text;

pub use pool::{FallbackChain, PooledProvider, ProviderPool};
pub use provider::Provider;
pub use server::{Auth, Server, complaint, is_local};
pub use socket::Socket;
pub use tab::{Bill, CostCounts, Tab};
pub use text::text_stream;
