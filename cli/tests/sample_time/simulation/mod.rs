//! Capture's attachment, the turn machine, the recogniser and the voice are the product's own. The
//! language model is scripted, and the rest stands in for the drivers, the gateway and a caller.
//!
//! Every part takes a step each millisecond, and they talk through a `Network`. A model's work
//! takes a fixed time, about what it takes on two cores.

mod asr;
mod caller;
mod capture;
mod dialogue;
mod models;
mod network;
mod scene;
mod setup;
mod tts;

pub use self::{
    models::{RECOGNIZER, block_on, clip, for_capture, transcribe},
    scene::Scene,
    setup::{Client, Setup, echo},
};

pub const STORY: &str = "The lighthouse keeper climbed the stairs every evening, trimmed the lamp \
                         and watched the ships go by until the morning came.";
