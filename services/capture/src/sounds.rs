//! Speech made in advance, so that a failure is heard even when TTS is what failed.

use std::{
    f32::consts::{PI, TAU},
    sync::{Arc, OnceLock},
    time::Duration,
};

use antiphon_audio::{HEARING_RATE, pcm, resample};
use antiphon_bus::{Directory, Service};
use antiphon_config::Conversation;
use antiphon_proto::{SpeakRequest, speak_event::Kind, tts_client::TtsClient};

const RETRY: Duration = Duration::from_millis(100);
const PATIENCE: Duration = Duration::from_secs(30);
/// After a restart an apology is due at once, and is worth this much delay.
const FIRST_WAIT: Duration = Duration::from_millis(1500);

pub struct Sound {
    pub text: String,
    samples: Vec<f32>,
    rate: u32,
}

impl Sound {
    pub fn at_rate(&self, rate: u32) -> Vec<f32> {
        resample(&self.samples, self.rate, rate).unwrap_or_default()
    }
}

pub struct Sounds {
    apology: Arc<OnceLock<Sound>>,
    filler: Arc<OnceLock<Sound>>,
    tones: Sound,
}

impl Sounds {
    /// Renders them now, or else in the background as soon as a TTS replica is there.
    pub async fn prepare(directory: Directory, config: &Conversation) -> Self {
        let sounds =
            Self { apology: Arc::default(), filler: Arc::default(), tones: falling_tones() };
        let wanted =
            [(Some(&config.apology), &sounds.apology), (config.filler.as_ref(), &sounds.filler)];
        let mut renderings = Vec::new();
        for (text, slot) in wanted {
            let Some(text) = text.cloned() else { continue };
            let (directory, slot) = (directory.clone(), slot.clone());
            renderings.push(tokio::spawn(async move {
                loop {
                    match tokio::time::timeout(PATIENCE, render(&directory, &text)).await {
                        Ok(Ok(sound)) => return drop(slot.set(sound)),
                        _ => tokio::time::sleep(RETRY).await,
                    }
                }
            }));
        }
        let _ = tokio::time::timeout(FIRST_WAIT, futures::future::join_all(renderings)).await;
        sounds
    }

    pub fn apology(&self) -> &Sound {
        self.apology.get().filter(|sound| !sound.samples.is_empty()).unwrap_or(&self.tones)
    }

    pub fn filler(&self) -> Option<&Sound> {
        self.filler.get()
    }
}

async fn render(directory: &Directory, text: &str) -> anyhow::Result<Sound> {
    let mut tts = TtsClient::new(directory.pick(Service::Tts, None)?.channel);
    let request = SpeakRequest { text: text.into(), ..SpeakRequest::default() };
    let mut events = tts.speak(request).await?.into_inner();
    let mut sound = Sound { text: text.into(), samples: Vec::new(), rate: HEARING_RATE };
    while let Some(event) = events.message().await? {
        if let Some(Kind::Audio(audio)) = event.kind {
            sound.samples.extend(pcm::decode(&audio.pcm));
            sound.rate = audio.sample_rate;
        }
    }
    Ok(sound)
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
