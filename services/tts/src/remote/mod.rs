//! Voices on other servers. Each API gives raw sound; waiting for it and shaping it is common.

mod api;
mod body;
mod elevenlabs;
#[cfg(test)]
pub mod fake;
mod http;
mod openai;
mod realtime;
mod wav;
mod wyoming;

use std::{ops::RangeInclusive, sync::Arc, time::Duration};

use antiphon_config::{Config, TtsProvider};
use antiphon_proto::{Capabilities, Offers};
use antiphon_providers::{Provider, is_local};
use antiphon_telemetry::meter;
use futures::{StreamExt, TryStreamExt, stream};
use tokio::time::timeout;
use tonic::{Code, Status};

use self::api::{Api, Chunk, Chunks};
pub use self::{elevenlabs::ElevenLabs, openai::OpenAi, realtime::Realtime, wyoming::Wyoming};
use crate::{
    phonemes,
    polish::{Loudness, Polisher},
    provider::{Piece, Pieces, SynthesisRequest, Voice, some_of, validate_delivery, voice_key},
    shape::Ending,
    voice_manager::VoiceManager,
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

pub struct Remote<A> {
    api: Arc<A>,
    entry: TtsProvider,
    loudness: Loudness,
}

/// One text on its way from a server.
struct Synthesis<A> {
    api: Arc<A>,
    chunks: Chunks,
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

    fn wait(&self, request: &SynthesisRequest) -> Duration {
        let usual = if request.has_spare { WAIT_WITH_A_SPARE } else { WAIT_ALONE };
        let usual = usual + WAIT_PER_CHARACTER * request.text.chars().count() as u32;
        self.entry.timeout_s.map_or(usual, Duration::from_secs_f32)
    }

    fn longest_seconds(&self, request: &SynthesisRequest) -> f32 {
        // A digit, or a character of Chinese or Japanese, takes as long to say as several letters.
        let letters = |c: char| if c.is_numeric() || c >= '\u{2E80}' { 4.0 } else { 1.0 };
        match self.entry.run_on_chars_per_s.unwrap_or(RUN_ON_CHARS_PER_S) {
            0.0 => LONGEST_S,
            pace => {
                let seconds = request.text.chars().map(letters).sum::<f32>() / pace;
                (RUN_ON_GRACE_S + seconds / request.speed.min(1.0)).min(LONGEST_S)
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
            let fix = format!("use one of {}", some_of(voices.iter().map(|voice| &*voice.name)));
            let problem = format!("has no voice \"{voice:.64}\"");
            return Err(self.api.failure(Code::InvalidArgument, &problem, &fix));
        }
        validate_delivery(config, changed, self.api.follows_styles(), A::SPEEDS)
    }

    async fn offers(&self) -> Result<Offers, Status> {
        Ok(Offers { fixed_pace: A::SPEEDS.start() == A::SPEEDS.end(), ..self.api.offers().await? })
    }
}

impl<A: Api> Voice for Remote<A> {
    fn speak(&self, request: SynthesisRequest) -> Pieces {
        let request = SynthesisRequest {
            speed: request.speed.clamp(*A::SPEEDS.start(), *A::SPEEDS.end()),
            ..request
        };
        let synthesis = Synthesis {
            api: self.api.clone(),
            wait: self.wait(&request),
            loudness: self.loudness.clone(),
            polisher: None,
            seconds_left: self.longest_seconds(&request),
            ending: phonemes::ending(&request.text),
            speed: request.speed,
            chunks: stream::once(self.api.clone().speak(request)).try_flatten().boxed(),
        };
        let pieces = stream::try_unfold(Some(synthesis), |synthesis| async {
            let Some(mut synthesis) = synthesis else { return Ok(None) };
            Ok(Some(match synthesis.next().await? {
                Some(piece) => (piece, Some(synthesis)),
                None => (synthesis.finish()?, None),
            }))
        });
        pieces.boxed()
    }

    fn voice_manager(&self) -> Option<&dyn VoiceManager> {
        self.api.voice_manager()
    }
}

impl<A: Api> Synthesis<A> {
    /// A piece that can be heard, or None when only the last is left.
    async fn next(&mut self) -> Result<Option<Piece>, Status> {
        while self.seconds_left > 0.0 {
            let chunk = timeout(self.wait, self.chunks.try_next()).await;
            let chunk = chunk.map_err(|_| self.api.silent(self.wait))??;
            let Some(Chunk(mut samples, rate)) = chunk else { return Ok(None) };
            if !RATES.contains(&rate)
                || self.polisher.as_ref().is_some_and(|polisher| polisher.rate != rate)
            {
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
