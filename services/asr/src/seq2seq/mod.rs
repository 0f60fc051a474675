//! The decoder that Moonshine and Whisper have in common, as Optimum exports it.

mod beam;
mod decoder;
mod graph;
mod logits;
mod search;

pub use beam::Beam;
pub use decoder::{Batching, Decoder, Layout};
pub use logits::{likeliest, log_total};
pub use search::{Model, Search};
