//! The answer to `describe`.

use std::time::{Duration, Instant};

use antiphon_bus::Service;
use antiphon_config::language_tag;
use antiphon_language::Language;
use antiphon_proto::{Capabilities, offers::Voice};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::time::timeout;
use tonic::Status;

use super::profile::Profiles;
use crate::{
    App,
    api::names::{DEFAULT_VOICE, offered_voices},
};

const NAME: &str = "Antiphon";
/// Home Assistant waits 5 s for the whole answer.
const VOICES_WAIT: Duration = Duration::from_secs(3);
/// It asks every 30 s, and a hosted provider lists its voices slowly.
const VOICES_KEPT: Duration = Duration::from_secs(300);
/// For a stage that does not say which it knows: Home Assistant offers only those that are named.
const COMMON_LANGUAGES: &str = "ar bg ca cs da de el en es et eu fa fi fr gl he hi hr hu id is it \
    ja ko lb lt lv ms nb nl pl pt ro ru sk sl sr sv sw th tr uk ur vi zh";

/// The last list of voices that the voice in use gave.
#[derive(Default)]
pub struct Voices(Mutex<Option<Listing>>);

#[derive(Clone)]
struct Listing {
    of: Vec<String>,
    at: Instant,
    voices: Vec<Voice>,
}

impl Voices {
    /// `in_use` changes with the provider, and when a voice is made.
    async fn list(&self, app: &App, in_use: &[String]) -> Vec<Voice> {
        let known = self.0.lock().clone().filter(|known| known.of == in_use);
        if known.as_ref().is_none_or(|known| known.at.elapsed() > VOICES_KEPT)
            && let Ok(Ok(voices)) = timeout(VOICES_WAIT, offered_voices(app)).await
            && !voices.is_empty()
        {
            let listing = Listing { of: in_use.into(), at: Instant::now(), voices };
            return self.0.lock().insert(listing).voices.clone();
        }
        known.map(|known| known.voices).unwrap_or_default()
    }
}

pub async fn describe(app: &App, voices: &Voices, profiles: &Profiles) -> Result<Value, Status> {
    let can = |service| app.directory.prefer(service, None).and_then(|best| best.capabilities);
    let [asr, llm, tts, orchestrator] =
        [Service::Asr, Service::Llm, Service::Tts, Service::Orchestrator].map(can);
    // Home Assistant keeps the languages of its first answer, and asks again after a failure.
    let (Some(_), Some(voice)) = (&asr, &tts) else {
        return Err(Status::unavailable("Antiphon cannot hear or speak yet; try again soon"));
    };
    let offered = voices.list(app, &voice.models).await;
    let spoken = languages(&tts);
    let voices = offered.into_iter().map(|voice| {
        let own = language_in(&voice.id).map_or_else(|| spoken.clone(), |code| json!([code]));
        entry(&voice.id, &voice.name, json!({"languages": own}))
    });
    let usual = profiles.usual_language();
    let own = match voice.languages.first() {
        Some(first) => json!([if usual.is_empty() { first } else { &usual }]),
        None => spoken.clone(),
    };
    let current = entry(DEFAULT_VOICE, "Antiphon's current voice", json!({"languages": own}));
    let others = profiles.languages().filter(|language| *language != usual).map(|language| {
        let description =
            format!("Antiphon's voice for {}", Language::of(&language).english_name());
        entry(
            &format!("{DEFAULT_VOICE}-{language}"),
            &description,
            json!({"languages": [language]}),
        )
    });
    let voices = Value::from_iter([current].into_iter().chain(others).chain(voices));
    let models = |can: &Option<Capabilities>, languages: Value| {
        let name = can.as_ref().and_then(|can| can.models.first()).map_or(NAME, String::as_str);
        [entry(name, name, json!({"languages": languages}))]
    };
    let speaking = json!({"voices": voices, "supports_synthesize_streaming": true});
    // Home Assistant leaves questions about the house to an agent that claims this.
    let has_house = app.config.tools.home_assistant.is_some();
    let talking = json!({"models": models(&llm, languages(&orchestrator)), "supports_home_control": has_house});
    Ok(json!({
        "asr": [entry(NAME, "Speech to text", json!({"models": models(&asr, languages(&asr))}))],
        "tts": [entry(NAME, "Text to speech", speaking)],
        "handle": [entry(NAME, "Conversation, with safe tools", talking)],
    }))
}

fn entry(name: &str, description: &str, mut fields: Value) -> Value {
    fields["name"] = name.into();
    fields["description"] = description.into();
    fields["installed"] = true.into();
    fields["version"] = env!("CARGO_PKG_VERSION").into();
    fields["attribution"] = json!({"name": NAME, "url": ""});
    fields
}

fn languages(can: &Option<Capabilities>) -> Value {
    match can.as_ref().filter(|can| !can.languages.is_empty()) {
        Some(can) => json!(can.languages),
        None => COMMON_LANGUAGES.split(' ').collect(),
    }
}

/// The language in the name of a voice such as `default-de`.
pub fn default_for(voice: &str) -> Option<&str> {
    let language = voice.strip_prefix(DEFAULT_VOICE)?.strip_prefix('-')?;
    language_tag(language).map(|_| language)
}

/// Piper's voices are called, say, `de_DE-thorsten-medium`.
pub fn language_in(voice: &str) -> Option<&str> {
    let (language, region) = voice.split_once('-')?.0.split_once('_')?;
    (region.len() == 2 && region.bytes().all(|byte| byte.is_ascii_uppercase())).then_some(language)
}
