//! Voices on other servers. Each API gives raw sound; waiting for it and shaping it is common.

mod body;
mod elevenlabs;
#[cfg(test)]
pub mod fake;
mod http;
mod openai;
mod wav;
mod wyoming;

use std::{ops::RangeInclusive, sync::Arc, time::Duration};

use antiphon_config::{Config, TtsProvider};
use antiphon_proto::{Capabilities, Offers, offers};
use antiphon_providers::{Provider, is_local};
use antiphon_telemetry::meter;
use futures::{
    StreamExt, TryStreamExt,
    stream::{self, BoxStream},
};
use tokio::time::timeout;
use tonic::{Code, Status};

pub use self::{elevenlabs::ElevenLabs, openai::OpenAi, wyoming::Wyoming};
use crate::{
    phonemes,
    polish::{Loudness, Polisher},
    provider::{Line, Piece, Pieces, Voice, some_of, validate_delivery},
    shape::Ending,
    voices::{self, Studio, voice_key},
};

const WAIT_WITH_A_SPARE: Duration = Duration::from_secs(3);
const WAIT_ALONE: Duration = Duration::from_secs(20);
/// A server that does not stream makes all of a text before it answers.
const WAIT_PER_CHARACTER: Duration = Duration::from_millis(10);
/// People read about 15 characters a second.
const RUN_ON_CHARS_PER_S: f32 = 4.0;
const RUN_ON_GRACE_S: f32 = 3.0;
/// With the guard off.
const LONGEST_S: f32 = 1800.0;
const RATES: RangeInclusive<u32> = 8000..=192_000;

/// Some samples as a server sent them, and their rate.
pub struct Sound(Vec<f32>, u32);

/// They end without an error only if the server said all that it meant to.
pub type Sounds = BoxStream<'static, Result<Sound, Status>>;

#[tonic::async_trait]
pub trait Api: Send + Sync + 'static {
    /// Those that its server takes.
    const SPEEDS: RangeInclusive<f32>;

    async fn speak(self: Arc<Self>, line: Line) -> Result<Sounds, Status>;

    async fn check(&self) -> Result<(), Status>;

    async fn warm(&self) {
        let _ = self.check().await;
    }

    /// With no voices if the server does not say which it has.
    async fn offers(&self) -> Result<Offers, Status>;

    /// Whether it would speak in `voice`, when it lists these.
    fn has(voices: &[offers::Voice], voice: &str) -> bool {
        voices::find(voices, voice).is_some()
    }

    fn follows_styles(&self) -> bool {
        false
    }

    fn studio(&self) -> Option<&dyn Studio> {
        None
    }

    fn failure(&self, code: Code, problem: &str, fix: &str) -> Status;

    fn silent(&self, wait: Duration) -> Status;
}

pub struct Remote<A> {
    api: Arc<A>,
    entry: TtsProvider,
    loudness: Loudness,
}

/// One text on its way from a server.
struct Hearing<A> {
    api: Arc<A>,
    sounds: Sounds,
    wait: Duration,
    loudness: Loudness,
    /// From the first sound on.
    polisher: Option<Polisher>,
    /// How much more the text could take to say.
    seconds_left: f32,
    ending: Ending,
    speed: f32,
}

impl<A: Api> Remote<A> {
    pub fn new(entry: &TtsProvider, api: A) -> Self {
        Self { api: Arc::new(api), entry: entry.clone(), loudness: Loudness::default() }
    }

    fn wait(&self, line: &Line) -> Duration {
        let usual = if line.has_spare { WAIT_WITH_A_SPARE } else { WAIT_ALONE };
        let usual = usual + WAIT_PER_CHARACTER * line.text.chars().count() as u32;
        self.entry.timeout_s.map_or(usual, Duration::from_secs_f32)
    }

    fn longest_seconds(&self, line: &Line) -> f32 {
        // A digit, or a character of Chinese or Japanese, takes as long to say as several letters.
        let letters = |c: char| if c.is_numeric() || c >= '\u{2E80}' { 4.0 } else { 1.0 };
        match self.entry.run_on_chars_per_s.unwrap_or(RUN_ON_CHARS_PER_S) {
            0.0 => LONGEST_S,
            pace => {
                let seconds = line.text.chars().map(letters).sum::<f32>() / pace;
                (RUN_ON_GRACE_S + seconds / line.speed.min(1.0)).min(LONGEST_S)
            }
        }
    }
}

#[tonic::async_trait]
impl<A: Api> Provider for Remote<A> {
    fn capabilities(&self) -> Capabilities {
        let TtsProvider { voice, model, base_url, price, .. } = &self.entry;
        let names = [voice, model].map(|name| name.trim().to_owned());
        let is_free = price.is_some_and(|price| price.free);
        Capabilities {
            models: names.into_iter().filter(|name| !name.is_empty()).collect(),
            device: "remote".into(),
            free_to_guess: is_free || price.is_none() && base_url.as_ref().is_some_and(is_local),
            styles: self.api.follows_styles(),
            ..Capabilities::default()
        }
    }

    async fn check(&self) -> Result<(), Status> {
        self.api.check().await
    }

    async fn warm(&self) {
        self.api.warm().await;
    }

    async fn validate(
        &self,
        config: &Config,
        changed: &[String],
    ) -> Result<Option<String>, Status> {
        let voice = self.entry.voice.trim();
        // Some servers answer an unknown voice with silence, or with another voice.
        if changed.contains(&voice_key(config))
            && !voice.is_empty()
            && let Ok(Offers { voices, .. }) = self.api.offers().await
            && !voices.is_empty()
            && !A::has(&voices, voice)
        {
            let fix = format!("use one of {}", some_of(voices.iter().map(|it| &*it.name)));
            let problem = format!("has no voice \"{voice:.64}\"");
            return Err(self.api.failure(Code::InvalidArgument, &problem, &fix));
        }
        validate_delivery(config, changed, self.api.follows_styles(), A::SPEEDS)
    }

    async fn offers(&self) -> Result<Offers, Status> {
        self.api.offers().await
    }
}

impl<A: Api> Voice for Remote<A> {
    fn speak(&self, line: Line) -> Pieces {
        let line = Line { speed: line.speed.clamp(*A::SPEEDS.start(), *A::SPEEDS.end()), ..line };
        let hearing = Hearing {
            api: self.api.clone(),
            wait: self.wait(&line),
            loudness: self.loudness.clone(),
            polisher: None,
            seconds_left: self.longest_seconds(&line),
            ending: phonemes::ending(&line.text),
            speed: line.speed,
            sounds: stream::once(self.api.clone().speak(line)).try_flatten().boxed(),
        };
        let pieces = stream::try_unfold(Some(hearing), |hearing| async {
            let Some(mut hearing) = hearing else { return Ok(None) };
            Ok(Some(match hearing.next().await? {
                Some(piece) => (piece, Some(hearing)),
                None => (hearing.finish()?, None),
            }))
        });
        pieces.boxed()
    }

    fn studio(&self) -> Option<&dyn Studio> {
        self.api.studio()
    }
}

impl<A: Api> Hearing<A> {
    /// A piece that can be heard, or None when only the last is left.
    async fn next(&mut self) -> Result<Option<Piece>, Status> {
        while self.seconds_left > 0.0 {
            let sound = timeout(self.wait, self.sounds.try_next()).await;
            let sound = sound.map_err(|_| self.api.silent(self.wait))??;
            let Some(Sound(mut samples, rate)) = sound else { return Ok(None) };
            if !RATES.contains(&rate) || self.polisher.as_ref().is_some_and(|it| it.rate != rate) {
                let problem = format!("sent speech at {rate} Hz");
                let fix = "have it keep to one rate from 8000 to 192000";
                return Err(self.api.failure(Code::Unavailable, &problem, fix));
            }
            let room = (self.seconds_left * rate as f32) as usize;
            self.seconds_left -= samples.len() as f32 / rate as f32;
            samples.truncate(room);
            let polisher = self.polisher.get_or_insert_with(|| Polisher::new(rate, &self.loudness));
            let samples = polisher.push(samples);
            if !samples.is_empty() {
                return Ok(Some(Piece { samples, sample_rate: rate, ..Piece::default() }));
            }
        }
        meter::count("tts_run_on");
        Ok(None)
    }

    fn finish(self) -> Result<Piece, Status> {
        let last = self.polisher.and_then(|polisher| {
            let sample_rate = polisher.rate;
            let samples = polisher.finish(self.ending.pause(sample_rate, self.speed))?;
            Some(Piece { samples, sample_rate, last: true, ..Piece::default() })
        });
        let fix = "check `voice` and `model`, and see its log";
        last.ok_or_else(|| self.api.failure(Code::Unavailable, "sent no sound", fix))
    }
}

#[cfg(test)]
mod tests;
