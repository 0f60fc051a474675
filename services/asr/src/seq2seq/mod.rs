//! The decoder that Moonshine and Whisper have in common, as Optimum exports it.

mod decoder;
mod graph;
mod openings;
mod search;

pub use decoder::{Decoder, Layout};
pub use openings::Openings;
pub use search::{Model, Search, likeliest, log_total};
