//! What a test chooses about its conversation.

use std::time::Duration;

use antiphon_client::caller::{Echo, Options};
use antiphon_config::Config;

pub struct Setup {
    /// Changes the default configuration.
    pub configure: fn(&mut Config),
    pub room: Options,
    pub client: Client,
    /// What the language model says to everything, and how long it takes.
    pub answer: &'static str,
    pub answer_delay: Duration,
    /// Templates by which the planner tells whether words can go on.
    pub commands: &'static [&'static str],
    /// The first call to TTS gives half a second of sound, and then nothing.
    pub voice_stalls: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Client {
    /// Plays what it is sent, and sends what it hears.
    Plain,
    /// Like `antiphon talk`, it cancels its own echo, pauses when told, and reports its position.
    Talk,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            configure: |_| {},
            room: Options::default(),
            client: Client::Plain,
            answer: "Very well.",
            answer_delay: Duration::ZERO,
            commands: &[],
            voice_stalls: false,
        }
    }
}

/// A room whose microphone hears its loudspeaker, `delay` seconds late.
pub fn echo(gain: f32, delay: f64) -> Options {
    Options { echo: Some(Echo { gain, delay }), ..Options::default() }
}
