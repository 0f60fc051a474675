//! A Wyoming server's speech.

use std::{ops::RangeInclusive, sync::Arc, time::Duration};

use antiphon_config::TtsProvider;
use antiphon_proto::{Offers, offers};
use antiphon_wyoming::{Event, Format, Server};
use anyhow::Context;
use futures::{StreamExt, stream};
use serde_json::{Value, json};
use tonic::{Code, Status};

use super::api::{Api, Chunk, Chunks};
use crate::provider::{SynthesisRequest, offered, split_speaker};

const USUAL_PORT: u16 = 10200;

pub struct Wyoming {
    server: Server,
    /// Empty for the server's own choice.
    voice: String,
}

impl Wyoming {
    pub fn new(entry: &TtsProvider) -> anyhow::Result<Self> {
        let url = entry.base_url.as_ref().context("the provider needs a base_url")?;
        Ok(Self { server: Server::new(url, USUAL_PORT), voice: entry.voice.clone() })
    }

    async fn programs(&self) -> Result<Vec<Value>, Status> {
        match self.server.describe().await?["tts"].take() {
            Value::Array(programs) if !programs.is_empty() => Ok(programs),
            _ => {
                let fix = "give `base_url` the port of one that does, which is often 10200";
                Err(self.failure(Code::FailedPrecondition, "offers no speech", fix))
            }
        }
    }
}

#[tonic::async_trait]
impl Api for Wyoming {
    /// The protocol has no word for it.
    const SPEEDS: RangeInclusive<f32> = 1.0..=1.0;

    async fn speak(self: Arc<Self>, synthesis: SynthesisRequest) -> Result<Chunks, Status> {
        let (mut request, (name, speaker)) =
            (json!({ "text": synthesis.text }), split_speaker(&self.voice));
        let language = if name.is_empty() { &*synthesis.language } else { "" };
        for (key, value) in [("name", name), ("speaker", speaker), ("language", language)] {
            if !value.is_empty() {
                request["voice"][key] = value.into();
            }
        }
        let mut connection = self.server.connect().await?;
        connection.sender.send(&Event::new("synthesize", request)).await?;
        let sounds = stream::try_unfold((self, connection), |(api, mut connection)| async {
            loop {
                let event = connection.receiver.receive().await?;
                match &*event.kind {
                    "audio-stop" => return Ok(None),
                    "audio-chunk" if !event.payload.is_empty() => {
                        let problem = "sent sound of no usable format";
                        let unusable = || api.failure(Code::Unavailable, problem, "see its log");
                        let format = Format::of(&event).ok_or_else(unusable)?;
                        let sound = Chunk(format.samples(&event.payload), format.rate);
                        return Ok(Some((sound, (api, connection))));
                    }
                    _ => {}
                }
            }
        });
        Ok(sounds.boxed())
    }

    async fn check(&self) -> Result<(), Status> {
        self.programs().await.map(drop)
    }

    async fn warm(&self) {
        self.server.warm().await;
    }

    async fn offers(&self) -> Result<Offers, Status> {
        let (programs, mut voices) = (self.programs().await?, Vec::new());
        for voice in programs.iter().flat_map(|program| program["voices"].as_array()).flatten() {
            let Some(name) = voice["name"].as_str() else { continue };
            voices.push(offered(name));
            // Some voices have hundreds, so only those of the voice in use are listed.
            let speakers =
                voice["speakers"].as_array().filter(|_| name == split_speaker(&self.voice).0);
            let speakers =
                speakers.into_iter().flatten().filter_map(|speaker| speaker["name"].as_str());
            voices.extend(speakers.map(|speaker| offered(&format!("{name}#{speaker}"))));
        }
        Ok(Offers { voices, ..Offers::default() })
    }

    /// A speaker may also be given by its number.
    fn has(voices: &[offers::Voice], voice: &str) -> bool {
        let (name, speaker) = split_speaker(voice);
        let wanted = if speaker.parse::<u32>().is_ok() { name } else { voice };
        voices.iter().any(|voice| voice.id == wanted)
    }

    fn failure(&self, code: Code, problem: &str, fix: &str) -> Status {
        self.server.failure(code, problem, fix)
    }

    fn silent(&self, wait: Duration) -> Status {
        self.server.silent(wait)
    }
}
