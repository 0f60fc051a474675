//! The answer to `describe`.

use std::time::Duration;

use antiphon_bus::Service;
use antiphon_proto::Capabilities;
use serde_json::{Value, json};
use tokio::time::timeout;

use crate::{
    App,
    api::names::{DEFAULT_VOICE, offered_voices},
};

const NAME: &str = "Antiphon";
/// Home Assistant waits a second for the whole answer.
const VOICES_WAIT: Duration = Duration::from_millis(600);
/// For a stage that does not say which it knows: Home Assistant offers only those that are named.
const COMMON_LANGUAGES: &str = "ar bg ca cs da de el en es et eu fa fi fr gl he hi hr hu id is it \
    ja ko lb lt lv ms nb nl pl pt ro ru sk sl sr sv sw th tr uk ur vi zh";

pub async fn describe(app: &App) -> Value {
    let can = |service| app.directory.prefer(service, None).and_then(|best| best.capabilities);
    let [asr, llm, tts] = [Service::Asr, Service::Llm, Service::Tts].map(can);
    let offered = timeout(VOICES_WAIT, offered_voices(app)).await.ok().and_then(Result::ok);
    let spoken = languages(&tts);
    let voices = offered.into_iter().flatten().map(|voice| {
        let own = language_in(&voice.id).map_or_else(|| spoken.clone(), |code| json!([code]));
        entry(&voice.id, &voice.name, json!({"languages": own}))
    });
    let current = entry(DEFAULT_VOICE, "Antiphon's current voice", json!({"languages": spoken}));
    let voices = Value::from_iter([current].into_iter().chain(voices));
    let models = |can: &Option<Capabilities>| {
        let name = can.as_ref().and_then(|can| can.models.first()).map_or(NAME, String::as_str);
        [entry(name, name, json!({"languages": languages(can)}))]
    };
    let speaking = json!({"voices": voices, "supports_synthesize_streaming": true});
    // Home Assistant leaves questions about the house to an agent that claims this.
    let has_house = app.config.tools.home_assistant.is_some();
    let talking = json!({"models": models(&llm), "supports_home_control": has_house});
    json!({
        "asr": [entry(NAME, "Speech to text", json!({"models": models(&asr)}))],
        "tts": [entry(NAME, "Text to speech", speaking)],
        "handle": [entry(NAME, "Conversation, with safe tools", talking)],
    })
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

/// Piper's voices are called, say, `de_DE-thorsten-medium`.
fn language_in(voice: &str) -> Option<&str> {
    let (language, region) = voice.split_once('-')?.0.split_once('_')?;
    (region.len() == 2 && region.bytes().all(|byte| byte.is_ascii_uppercase())).then_some(language)
}
