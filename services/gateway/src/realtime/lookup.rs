//! What a client's event needs from another service before it can be obeyed: a voice's id, whether
//! a language is heard, or the words in an item's audio. Later events wait, so their order holds.

use std::time::Duration;

use antiphon_bus::Service;
use antiphon_proto::{RecognizeRequest, asr_client::AsrClient, recognize_request::Source};
use serde_json::{Value, json};
use tokio::time::timeout;
use tonic::Status;

use super::protocol::Session;
use crate::{App, api::names, error::ApiError};

const TRANSCRIPTION_WAIT: Duration = Duration::from_secs(120);
const MAX_RECORDINGS: usize = 16;
const TRANSCRIPTION: &str = "/session/audio/input/transcription";

#[derive(Default)]
pub struct Prepared {
    pub event: Value,
    /// Of settings that were taken out of it.
    pub warnings: Vec<String>,
    /// The event is refused.
    pub failure: Option<ApiError>,
}

pub fn is_needed(event: &mut Value, session: &Session) -> bool {
    let new_voice = |name: &str| name != session.voice();
    let new_language = |code: String| !code.is_empty() && code != session.heard_language();
    voice(event).is_some_and(|it| voice_name(it).is_some_and(new_voice))
        || event.pointer(TRANSCRIPTION).map(language).is_some_and(new_language)
        || recordings(event).next().is_some()
}

pub async fn prepare(app: &App, mut event: Value, session: Session) -> Prepared {
    let mut warnings = Vec::new();
    if let Some(voice) = voice(&mut event)
        && let Some(name) = voice_name(voice).map(String::from)
    {
        match names::voice(app, &name).await {
            Ok(id) => *voice = id.into(),
            Err(error) => {
                let why = error.body()["message"].as_str().unwrap_or_default().to_owned();
                warnings.push(format!("the voice is unchanged: {why}"));
                voice.take();
            }
        }
    }
    if let Some(transcription) = event.pointer_mut(TRANSCRIPTION)
        && let Err(problem) = check_language(app, &language(transcription))
    {
        warnings.push(problem);
        *transcription = json!({"language": session.heard_language()});
    }
    let late = Status::deadline_exceeded("the item's audio took too long to transcribe; send less");
    let transcribed = timeout(TRANSCRIPTION_WAIT, transcribe(app, &mut event, &session)).await;
    Prepared { event, warnings, failure: transcribed.unwrap_or(Err(late.into())).err() }
}

/// A voice is written as its name, or as `{"id": name}`.
pub fn voice_name(voice: &Value) -> Option<&str> {
    voice.as_str().or(voice["id"].as_str())
}

/// The one language that transcription settings name, without its region. Empty for none.
pub fn language(transcription: &Value) -> String {
    let only = transcription["languages"].as_array().filter(|listed| listed.len() == 1);
    let tag = transcription["language"].as_str().or(only.and_then(|listed| listed[0].as_str()));
    tag.and_then(|tag| tag.trim().split(['-', '_']).next()).unwrap_or_default().to_lowercase()
}

/// Otherwise every turn would fail.
fn check_language(app: &App, code: &str) -> Result<(), String> {
    let best = app.directory.pick_for(Service::Asr, None, code).ok();
    let heard = best.and_then(|peer| peer.replica.capabilities).unwrap_or_default().languages;
    match code.is_empty() || heard.is_empty() || heard.iter().any(|it| it == code) {
        true => Ok(()),
        false => Err(format!(
            "the language is unchanged: the recogniser hears {}, not \"{code:.16}\"; see \
             docs/providers-asr.md for one that does",
            heard.join(", ")
        )),
    }
}

fn voice(event: &mut Value) -> Option<&mut Value> {
    let place = match event["type"].as_str()? {
        "session.update" => "/session/audio/output/voice",
        "response.create" => "/response/audio/output/voice",
        _ => return None,
    };
    event.pointer_mut(place)
}

/// The parts of a new item that have audio and no words.
fn recordings(event: &mut Value) -> impl Iterator<Item = &mut Value> {
    let creates = event["type"] == "conversation.item.create";
    let parts = event.pointer_mut("/item/content").and_then(Value::as_array_mut);
    let parts = parts.filter(|_| creates).into_iter().flatten();
    parts.filter(|part| {
        let wordless = part["transcript"].as_str().is_none_or(str::is_empty);
        part["audio"].is_string() && wordless && part["text"].is_null()
    })
}

async fn transcribe(app: &App, event: &mut Value, session: &Session) -> Result<(), ApiError> {
    let parts: Vec<_> = recordings(event).collect();
    if parts.len() > MAX_RECORDINGS {
        return Err(ApiError::invalid(format!("send at most {MAX_RECORDINGS} recordings an item")));
    }
    for part in parts {
        let audio = session.input.decode(part["audio"].as_str().unwrap_or_default())?;
        let seconds = audio.sample_count() as f64 / f64::from(audio.sample_rate);
        let language = session.heard_language().to_owned();
        let mut asr =
            AsrClient::new(app.directory.pick_for(Service::Asr, None, &language)?.channel);
        let source = Some(Source::Inline(audio));
        let request = RecognizeRequest { source, language, ..RecognizeRequest::default() };
        let (mut transcripts, mut text) =
            (asr.recognize(request).await?.into_inner(), String::new());
        while let Some(transcript) = transcripts.message().await? {
            text = transcript.text;
        }
        *part = json!({"type": "input_audio", "transcript": text, "seconds": seconds});
    }
    Ok(())
}
