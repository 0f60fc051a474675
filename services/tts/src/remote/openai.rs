//! The speech API that many servers took from OpenAI, and their ways to list and make voices.

use std::{
    ops::RangeInclusive,
    sync::{Arc, OnceLock},
    time::Duration,
};

use antiphon_config::{Preset, ProviderEntry, TtsProvider};
use antiphon_proto::{CloneVoiceRequest, Offers, offers};
use antiphon_providers::{Auth, Server};
use reqwest::{Method, multipart::Form};
use serde_json::{Map, Value, json};
use tonic::{Code, Status};

use super::{
    api::{Api, Chunks},
    body::{self, USUAL_RATE},
    http,
};
use crate::{
    provider::{self, SynthesisRequest, offered},
    voice_manager::{Made, VoiceManager},
};

const SPEECH: &str = "audio/speech";
const VOICES: &str = "audio/voices";
const LISTING_WAIT: Duration = Duration::from_secs(5);
/// The start of the id of a voice that was made under `/voices`.
const DESIGNED: &str = "designed:";

pub struct OpenAi {
    server: Arc<Server>,
    /// What every request holds.
    fields: Map<String, Value>,
    extra: Map<String, Value>,
    rate: u32,
    /// What its list of voices says.
    accepts_instructions: OnceLock<bool>,
}

impl OpenAi {
    pub fn new(entry: &TtsProvider) -> anyhow::Result<Self> {
        let server = Server::new(&entry.remote().unwrap_or_default(), Auth::BEARER, SPEECH)?;
        let named = |name: &str| Some(name.trim()).filter(|name| !name.is_empty()).map(Value::from);
        // WAV says its own rate. OpenRouter does not offer it.
        let is_bare = entry.sample_rate.is_some() || entry.preset == Some(Preset::Openrouter);
        let format =
            entry.response_format.as_deref().unwrap_or(if is_bare { "pcm" } else { "wav" });
        let fields = [
            ("model", named(&entry.model)),
            ("voice", named(&entry.voice)),
            ("response_format", Some(json!(format))),
            ("stream_format", entry.stream_format.as_deref().and_then(named)),
        ];
        Ok(Self {
            server: Arc::new(server),
            fields: fields
                .into_iter()
                .filter_map(|(key, value)| Some((key.into(), value?)))
                .collect(),
            extra: entry.extra_body.clone(),
            rate: entry.sample_rate.unwrap_or(USUAL_RATE),
            accepts_instructions: OnceLock::new(),
        })
    }

    /// Null from a server that has none.
    async fn listing(&self) -> Result<Value, Status> {
        let request = self.server.request(Method::GET, VOICES).timeout(LISTING_WAIT);
        let listing = match http::if_offered(&self.server, request).await? {
            Some(response) => self.server.json(response).await.unwrap_or_default(),
            None => Value::Null,
        };
        self.accepts_instructions.get_or_init(|| listing["accepts_instructions"] != false);
        Ok(listing)
    }
}

#[tonic::async_trait]
impl Api for OpenAi {
    const SPEEDS: RangeInclusive<f32> = provider::SPEEDS;

    async fn speak(self: Arc<Self>, synthesis: SynthesisRequest) -> Result<Chunks, Status> {
        let mut body = self.fields.clone();
        body.insert("input".into(), synthesis.text.into());
        // Some servers refuse any speed while they stream, and fall silent on empty instructions.
        if synthesis.speed != 1.0 {
            body.insert("speed".into(), http::decimal(synthesis.speed));
        }
        body.extend(self.extra.clone());
        if !synthesis.style.is_empty() && self.follows_styles() {
            body.insert("instructions".into(), synthesis.style.into());
        }
        let response =
            self.server.send(self.server.request(Method::POST, SPEECH).json(&body)).await?;
        body::chunks(self.server.clone(), response, self.rate).await
    }

    async fn check(&self) -> Result<(), Status> {
        self.server.check(self.server.request(Method::GET, "models")).await?;
        if self.accepts_instructions.get().is_none() {
            let _ = self.listing().await;
        }
        Ok(())
    }

    async fn offers(&self) -> Result<Offers, Status> {
        let models = self.server.ask(self.server.request(Method::GET, "models"));
        let (listing, models) = tokio::join!(self.listing(), models);
        let (listing, models) = (listing?, models.unwrap_or_default());
        let models = models["data"].as_array().into_iter().flatten();
        let models = models.filter_map(|model| model["id"].as_str());
        let can_clone = listing["can_clone"] == true;
        Ok(Offers {
            models: models.map(Into::into).collect(),
            voices: voices_in(&listing),
            can_clone: can_clone || takes_uploads(&listing),
            can_design: listing["can_design"].as_bool().unwrap_or(can_clone),
            takes_style: self.follows_styles(),
            ..Offers::default()
        })
    }

    /// Kokoro's servers also take blends, such as `af_bella(2)+af_sky`.
    fn has(voices: &[offers::Voice], voice: &str) -> bool {
        let listed = |id: &str| voices.iter().any(|voice| voice.id.eq_ignore_ascii_case(id));
        let mut blend = voice.split('+').filter_map(|part| part.split('(').next());
        listed(voice) || blend.all(listed)
    }

    fn follows_styles(&self) -> bool {
        self.accepts_instructions.get() != Some(&false)
    }

    fn voice_manager(&self) -> Option<&dyn VoiceManager> {
        Some(self)
    }

    fn failure(&self, code: Code, problem: &str, fix: &str) -> Status {
        self.server.failure(code, problem, fix)
    }

    fn silent(&self, wait: Duration) -> Status {
        self.server.silent(wait)
    }
}

#[tonic::async_trait]
impl VoiceManager for OpenAi {
    async fn clone_voice(&self, request: CloneVoiceRequest) -> Made {
        let listing = self.listing().await?;
        let (form, sound) =
            (Form::new().text("name", request.name), http::recording(request.recording));
        let (route, form, words, place) = if takes_uploads(&listing) {
            let form = form.text("consent", "confirmed").part("audio_sample", sound);
            (VOICES, form, "ref_text", "/voice/name")
        } else if listing["can_clone"] == true {
            ("voices/clone", form.part("file", sound), "reference_text", "/voice")
        } else {
            return Ok(None);
        };
        let transcript = request.transcript;
        let form = if transcript.is_empty() { form } else { form.text(words, transcript) };
        http::make(&self.server, self.server.request(Method::POST, route).multipart(form), place)
            .await
    }

    async fn design(&self, description: &str) -> Made {
        let request = self.server.request(Method::POST, "voices/design");
        http::make(&self.server, request.json(&json!({ "description": description })), "/voice")
            .await
    }

    async fn rename(&self, id: &str, name: &str) -> Made {
        let Some(id) = id.strip_prefix(DESIGNED) else { return Ok(None) };
        let request = http::about(&self.server, Method::POST, "voices/designed", id, &["rename"]);
        http::make(&self.server, request.json(&json!({ "name": name })), "/voice").await
    }

    async fn delete(&self, id: &str) -> Made {
        let (route, name) =
            id.strip_prefix(DESIGNED).map_or((VOICES, id), |id| ("voices/designed", id));
        http::change(&self.server, http::about(&self.server, Method::DELETE, route, name, &[]), id)
            .await
    }
}

fn takes_uploads(listing: &Value) -> bool {
    listing["uploaded_voices"].is_array()
}

/// Servers list names or objects, bare or under one of several keys.
fn voices_in(listing: &Value) -> Vec<offers::Voice> {
    let uploads = Vec::from_iter(listing["uploaded_voices"].as_array().into_iter().flatten());
    let list =
        [listing, &listing["voices"], &listing["data"]].into_iter().find_map(Value::as_array);
    let voice = |entry: &Value| {
        let fields = ["voice", "voice_id", "id", "name"].map(|field| &entry[field]);
        let id = fields.into_iter().chain([entry]).find_map(Value::as_str)?;
        Some(offers::Voice {
            name: entry["name"].as_str().unwrap_or(id).into(),
            custom: id.starts_with(DESIGNED) || uploads.iter().any(|upload| upload["name"] == id),
            ..offered(id)
        })
    };
    list.into_iter().flatten().filter_map(voice).collect()
}
