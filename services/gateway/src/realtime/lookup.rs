//! Asks other services for what a client's event needs before it can be obeyed: a voice's id,
//! whether a language is heard, or the words in an item's audio. Later events wait, so their order
//! holds.

use std::time::Duration;

use antiphon_bus::Service;
use antiphon_proto::{Audio, RecognizeRequest, asr_client::AsrClient, recognize_request::Source};
use antiphon_wire::{client::ClientEvent, item::Part, settings::Voice};
use tokio::time::timeout;
use tonic::Status;

use super::protocol::{
    Command, Prepared, Request, Session, language, recordings_mut, transcription_mut, voice_mut,
};
use crate::{App, api::names, error::ApiError};

const TRANSCRIPTION_WAIT: Duration = Duration::from_secs(120);
const MAX_RECORDINGS: usize = 16;

pub async fn prepare(app: &App, mut request: Request, session: Session) -> Prepared {
    let Command::Event(event) = &mut request.command else { return request.into() };
    let mut warnings = Vec::new();
    if let Some(voice) = voice_mut(event)
        && let Some(Voice::Named(name)) = voice
    {
        match names::voice(app, name).await {
            Ok(id) => *name = id,
            Err(error) => {
                warnings.push(format!("the voice is unchanged: {}", error.message()));
                *voice = None;
            }
        }
    }
    if let Some(transcription) = transcription_mut(event)
        && let Some(warning) = language_warning(app, &language(transcription))
    {
        transcription.language = Some(session.heard_language().into());
        warnings.push(warning);
        // That one warning stands for all of the transcription's settings.
        request.ignored.retain(|other| !other.starts_with("session.audio.input.transcription."));
    }
    let late = Status::deadline_exceeded("the item's audio took too long to transcribe; send less");
    let transcribed = timeout(TRANSCRIPTION_WAIT, transcribe(app, event, &session)).await;
    match transcribed.unwrap_or(Err(late.into())) {
        Ok(recorded_seconds) => Prepared { request, warnings, recorded_seconds },
        Err(failure) => Request { command: Command::Refused(failure), ..request }.into(),
    }
}

/// For a language in which every turn would fail.
fn language_warning(app: &App, code: &str) -> Option<String> {
    let best = app.directory.pick_for(Service::Asr, None, code).ok();
    let heard = best.and_then(|peer| peer.replica.capabilities).unwrap_or_default().languages;
    if code.is_empty() || heard.is_empty() || heard.iter().any(|known| known == code) {
        return None;
    }
    Some(format!(
        "the language is unchanged: the recogniser hears {}, not \"{code:.16}\"; see \
         docs/providers-asr.md for one that does",
        heard.join(", ")
    ))
}

/// Puts words in place of each recording, and returns their length in seconds, if there are any.
async fn transcribe(
    app: &App,
    event: &mut ClientEvent,
    session: &Session,
) -> Result<Option<f64>, ApiError> {
    let recordings = recordings_mut(event);
    if recordings.len() > MAX_RECORDINGS {
        return Err(ApiError::invalid(format!("send at most {MAX_RECORDINGS} recordings an item")));
    }
    let mut seconds = None;
    for part in recordings {
        let Part::InputAudio { audio, transcript } = part else { continue };
        let audio = session.input.decode(audio.take().unwrap_or_default())?;
        *seconds.get_or_insert(0.0) += audio.sample_count() as f64 / f64::from(audio.sample_rate);
        *transcript = Some(recognize(app, audio, session.heard_language()).await?);
    }
    Ok(seconds)
}

async fn recognize(app: &App, audio: Audio, language: &str) -> Result<String, Status> {
    let mut asr = AsrClient::new(app.directory.pick_for(Service::Asr, None, language)?.channel);
    let request = RecognizeRequest {
        source: Some(Source::Inline(audio)),
        language: language.into(),
        ..RecognizeRequest::default()
    };
    let mut transcripts = asr.recognize(request).await?.into_inner();
    let mut text = String::new();
    while let Some(transcript) = transcripts.message().await? {
        text = transcript.text;
    }
    Ok(text)
}
