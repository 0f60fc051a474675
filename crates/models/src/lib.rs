//! The model catalogue, and downloads that show progress, resume and are verified.

pub mod catalogue;
mod converted;
mod download;
mod error;
mod files;
mod gguf;
mod hub;
mod lock;
mod names;
mod pin;
mod progress;
mod room;
mod store;
#[cfg(test)]
mod tests;
mod verified;

pub use catalogue::Model;
pub use converted::Convert;
pub use error::{Error, Result};
pub use names::names_a_thinker;
pub use pin::is_repository;
pub use progress::downloads;
pub use store::{Store, offline};
pub use verified::thorough;

/// An HTTP client builder that trusts the system's TLS roots.
pub fn http_client() -> reqwest::ClientBuilder {
    // An error means that a provider is installed already.
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds quickly")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    reqwest::Client::builder().user_agent(concat!("antiphon/", env!("CARGO_PKG_VERSION")))
}
