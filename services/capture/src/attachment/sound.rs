//! Speech made in advance, so that a failure is heard even when TTS is what failed.

use std::{
    f32::consts::{PI, TAU},
    sync::Arc,
};

use antiphon_audio::{HEARING_RATE, resample};

pub struct Sound {
    pub text: String,
    pub samples: Vec<f32>,
    pub rate: u32,
}

impl Sound {
    pub(super) fn at_rate(&self, rate: u32) -> Vec<f32> {
        resample(&self.samples, self.rate, rate).unwrap_or_default()
    }
}

/// Each is absent until a voice has spoken it.
#[derive(Clone, Default)]
pub struct Sounds {
    pub apology: Option<Arc<Sound>>,
    pub filler: Option<Arc<Sound>>,
}

impl Sounds {
    pub(super) fn apology_or_tones(&self) -> Arc<Sound> {
        match &self.apology {
            Some(spoken) if !spoken.samples.is_empty() => spoken.clone(),
            _ => Arc::new(falling_tones()),
        }
    }
}

/// The apology when no voice has ever been available.
fn falling_tones() -> Sound {
    let length = HEARING_RATE / 4;
    let tone = |hertz: f32| {
        (0..length).map(move |n| {
            let swell = (PI * n as f32 / length as f32).sin();
            0.3 * swell * (TAU * hertz * n as f32 / HEARING_RATE as f32).sin()
        })
    };
    let samples = tone(587.0).chain(tone(440.0)).collect();
    Sound { text: String::new(), samples, rate: HEARING_RATE }
}
