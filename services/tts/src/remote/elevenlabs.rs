//! ElevenLabs' streaming speech, and its voices.

use std::{ops::RangeInclusive, sync::Arc, time::Duration};

use antiphon_config::{ProviderEntry, TtsProvider};
use antiphon_proto::{CloneVoiceRequest, Offers, offers};
use antiphon_providers::{Auth, Server};
use reqwest::{Method, multipart::Form};
use serde_json::{Map, Value, json};
use tokio::sync::OnceCell;
use tonic::{Code, Status};

use super::{
    api::{Api, Chunks},
    body::{self, USUAL_RATE},
    http,
};
use crate::{
    provider::{SynthesisRequest, find_voice},
    voice_manager::{Made, VoiceManager},
};

const SPEECH: &str = "text-to-speech";
/// The quickest to start.
const USUAL_MODEL: &str = "eleven_flash_v2_5";
const ID_LENGTH: usize = 20;
/// Of a hundred voices each.
const MOST_PAGES: usize = 20;

pub struct ElevenLabs {
    server: Arc<Server>,
    /// An id, a name, or empty for the account's first.
    voice: String,
    id: OnceCell<String>,
    model: String,
    extra: Map<String, Value>,
    rate: u32,
}

impl ElevenLabs {
    pub fn new(entry: &TtsProvider) -> anyhow::Result<Self> {
        let remote = entry.remote().unwrap_or_default();
        let voice = entry.voice.trim();
        Ok(Self {
            server: Arc::new(Server::new(&remote, Auth::Header("xi-api-key"), SPEECH)?),
            voice: voice.into(),
            id: OnceCell::new_with(is_id(voice).then(|| voice.into())),
            model: Some(entry.model.trim())
                .filter(|text| !text.is_empty())
                .unwrap_or(USUAL_MODEL)
                .into(),
            extra: entry.extra_body.clone(),
            rate: entry.sample_rate.unwrap_or(USUAL_RATE),
        })
    }

    async fn id(&self) -> Result<&String, Status> {
        let look_up = async || {
            let (voices, wanted) = (self.voices().await?, &self.voice);
            let found = if wanted.is_empty() { voices.first() } else { find(&voices, wanted) };
            let problem = format!("has no voice \"{wanted:.64}\"");
            let unknown =
                || self.failure(Code::InvalidArgument, &problem, "see `antiphon voices list`");
            found.map(|voice| voice.id.clone()).ok_or_else(unknown)
        };
        self.id.get_or_try_init(look_up).await
    }

    async fn voices(&self) -> Result<Vec<offers::Voice>, Status> {
        let (mut voices, mut query) = (Vec::new(), json!({ "page_size": 100 }));
        for _ in 0..MOST_PAGES {
            let request = self.server.request(Method::GET, "../v2/voices").query(&query);
            let page = self.server.ask(request).await?;
            voices.extend(page["voices"].as_array().into_iter().flatten().filter_map(|voice| {
                Some(offers::Voice {
                    id: voice["voice_id"].as_str()?.into(),
                    name: voice["name"].as_str().unwrap_or_default().into(),
                    custom: matches!(voice["category"].as_str(), Some("cloned" | "generated")),
                })
            }));
            match page["next_page_token"].as_str().filter(|_| page["has_more"] == true) {
                Some(token) => query["next_page_token"] = token.into(),
                None => break,
            }
        }
        Ok(voices)
    }
}

#[tonic::async_trait]
impl Api for ElevenLabs {
    const SPEEDS: RangeInclusive<f32> = 0.7..=1.2;

    async fn speak(self: Arc<Self>, synthesis: SynthesisRequest) -> Result<Chunks, Status> {
        let mut body = Value::from(self.extra.clone());
        body["text"] = synthesis.text.into();
        body["model_id"] = self.model.clone().into();
        // Settings that are sent replace those that are stored with the voice.
        if synthesis.speed != 1.0 {
            let mut settings = body["voice_settings"].as_object().cloned().unwrap_or_default();
            settings.insert("speed".into(), http::decimal(synthesis.speed));
            body["voice_settings"] = settings.into();
        }
        let language =
            synthesis.language.split(['-', '_']).next().unwrap_or_default().to_lowercase();
        if !language.is_empty() && !self.model.contains("multilingual_v2") {
            body["language_code"] = language.into();
        }
        let request =
            http::about(&self.server, Method::POST, SPEECH, self.id().await?, &["stream"]);
        let request = request.query(&[("output_format", format!("pcm_{}", self.rate))]).json(&body);
        body::chunks(self.server.clone(), self.server.send(request).await?, self.rate).await
    }

    async fn check(&self) -> Result<(), Status> {
        match self.server.check(self.server.request(Method::GET, "models")).await {
            // A key may be good for speech and for nothing else.
            Err(refusal) if !refusal.message().contains("missing the permission") => Err(refusal),
            _ => self.id().await.map(drop),
        }
    }

    async fn offers(&self) -> Result<Offers, Status> {
        let models = self.server.ask(self.server.request(Method::GET, "models"));
        let (voices, models) = tokio::join!(self.voices(), models);
        let models = models.unwrap_or_default();
        let models = models.as_array().into_iter().flatten();
        let speaking = models.filter(|model| model["can_do_text_to_speech"] == true);
        Ok(Offers {
            models: speaking.filter_map(|model| Some(model["model_id"].as_str()?.into())).collect(),
            voices: voices?,
            can_clone: true,
            can_design: true,
            ..Offers::default()
        })
    }

    /// A voice from its public library can be used by id without being listed.
    fn has(voices: &[offers::Voice], voice: &str) -> bool {
        is_id(voice) || find(voices, voice).is_some()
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
impl VoiceManager for ElevenLabs {
    async fn clone_voice(&self, request: CloneVoiceRequest) -> Made {
        let form = Form::new().text("name", request.name);
        let form = form.part("files", http::recording(request.recording));
        let request = self.server.request(Method::POST, "voices/add").multipart(form);
        http::make(&self.server, request, "/voice_id").await
    }

    /// Its previews cannot speak other words, so the first is made a voice of the account's.
    async fn design(&self, description: &str) -> Made {
        let post = |route, body: Value| self.server.request(Method::POST, route).json(&body);
        let wish = json!({
            "voice_description": description, "auto_generate_text": true, "stream_previews": true,
        });
        let previews = post("text-to-voice/design", wish);
        let preview = http::make(&self.server, previews, "/previews/0/generated_voice_id").await?;
        let Some(preview) = preview else { return Ok(None) };
        let choice = json!({
            "voice_name": format!("{description:.60}"), "voice_description": description,
            "generated_voice_id": preview,
        });
        http::make(&self.server, post("text-to-voice", choice), "/voice_id").await
    }

    async fn rename(&self, id: &str, name: &str) -> Made {
        let request = http::about(&self.server, Method::POST, "voices", id, &["edit"]);
        let form = Form::new().text("name", name.to_owned());
        http::change(&self.server, request.multipart(form), id).await
    }

    async fn delete(&self, id: &str) -> Made {
        let request = http::about(&self.server, Method::DELETE, "voices", id, &[]);
        http::change(&self.server, request, id).await
    }
}

fn is_id(voice: &str) -> bool {
    voice.len() == ID_LENGTH && voice.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// Its own voices have names such as "George - Warm Storyteller".
fn find<'a>(voices: &'a [offers::Voice], wanted: &str) -> Option<&'a offers::Voice> {
    let start = format!("{} - ", wanted.to_lowercase());
    let by_first_name =
        || voices.iter().find(|voice| voice.name.to_lowercase().starts_with(&start));
    find_voice(voices, wanted).or_else(by_first_name)
}
