//! What the `system` and `accept` targets share.

pub mod mocks;
mod process;
pub mod protocol;
mod system;
mod voice;

use std::path::PathBuf;

pub use self::{process::*, system::System};

/// Quick to load, and with no chance in its choice of words.
pub const SMALL_MODEL: &str =
    "llm.providers.local.model = 'smollm2-135m'\nllm.providers.local.temperature = 0.0\n";

pub fn corpus() -> PathBuf {
    std::env::var_os("ANTIPHON_CORPUS").expect("ANTIPHON_CORPUS is not set").into()
}
