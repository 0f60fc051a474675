//! One device's volume and voice, and what they do to a request for speech.

use std::{ops::RangeInclusive, time::Duration};

use antiphon_language::{Language, cues::has_a_question_mark};
use antiphon_proto::{SpeakRequest, Tuning};
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

/// The lowest can still be heard. Silence is a mute, which ends by itself.
pub const VOLUMES: RangeInclusive<u8> = 1..=10;
/// Speech as the provider makes it.
pub const USUAL_VOLUME: u8 = 7;
const LEAST_FOR_AN_ANNOUNCEMENT: u8 = 5;
/// Of one level. There is less room above, where peaks have to be limited.
const STEP_DOWN_DB: f32 = 4.0;
const STEP_UP_DB: f32 = 2.5;
pub const MUTE_LASTS: Duration = Duration::from_secs(3600);

#[derive(Clone, Debug, PartialEq)]
pub struct Sound {
    pub volume: u8,
    pub voice: Voice,
    /// It is never stored.
    pub mute: Option<Mute>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mute {
    pub until: Instant,
    /// Not before the next turn, so that the user hears how to end it.
    pub has_begun: bool,
}

/// How it differs from the configured voice.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Voice {
    /// In semitones.
    pub pitch: i8,
    /// In percent faster.
    pub pace: i8,
    /// One of the provider's voices, by its id.
    pub speaker: Option<String>,
    /// The only language that the speaker is for. None for one that the provider has designed.
    pub language: Option<String>,
    /// For a provider that takes instructions.
    pub style: Option<String>,
}

impl Default for Sound {
    fn default() -> Self {
        Self { volume: USUAL_VOLUME, voice: Voice::default(), mute: None }
    }
}

impl Voice {
    /// The id of a speaker that takes up room on the provider's server.
    pub fn designed(&self) -> Option<&str> {
        self.speaker.as_deref().filter(|_| self.language.is_none())
    }
}

impl Sound {
    /// An announcement and a question are heard whatever the volume: one counts as delivered, and
    /// the other may get a yes.
    pub fn apply(&self, request: &mut SpeakRequest, is_an_announcement: bool, now: Instant) {
        let least = if is_an_announcement { LEAST_FOR_AN_ANNOUNCEMENT } else { *VOLUMES.start() };
        let steps = f32::from(self.volume.max(least)) - f32::from(USUAL_VOLUME);
        let is_muted = self.mute.is_some_and(|mute| mute.has_begun && now < mute.until);
        let Voice { pitch, pace, speaker, language, style } = &self.voice;
        let spoken = Language::of(&request.language).base();
        let suits = language.as_deref().is_none_or(|own| Language::of(own).base() == spoken);
        request.tuning = Some(Tuning {
            gain_db: steps * if steps < 0.0 { STEP_DOWN_DB } else { STEP_UP_DB },
            silent: is_muted && !is_an_announcement && !has_a_question_mark(&request.text),
            pitch: f32::from(*pitch),
            pace: 1.0 + f32::from(*pace) / 100.0,
            voice: speaker.clone().filter(|_| suits).unwrap_or_default(),
        });
        if let Some(style) = style {
            request.style.clone_from(style);
        }
    }
}
