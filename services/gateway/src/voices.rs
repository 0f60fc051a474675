//! The owner's routes for voices: hearing one, making one, and going back to the one before.

use std::{ops::RangeInclusive, path::PathBuf, time::Duration};

use antiphon_bus::{Channel, Service};
use antiphon_config::Speech;
use antiphon_proto::{
    ChangeSettingsRequest, CloneVoiceRequest, DeleteVoiceRequest, DesignVoiceRequest,
    GetSettingsRequest, ListProvidersRequest, MadeVoice, SaveVoiceRequest, SpeakRequest,
    providers_client::ProvidersClient, settings_client::SettingsClient,
    voices_client::VoicesClient,
};
use antiphon_wire::routes::voices::{VoiceDeleted, VoiceInUse, VoiceRequest};
use axum::{
    Json, Router,
    body::Bytes,
    extract::{
        DefaultBodyLimit, Multipart, State,
        multipart::{MultipartError, MultipartRejection},
        rejection::BytesRejection,
    },
    response::Response,
    routing::post,
};
use serde::{Deserialize, Serialize};
use tokio::time::timeout;
use tonic::Status;

use crate::{
    App,
    api::{self, MAX_UPLOAD_MIB, speech},
    error::ApiError,
    files,
};

const VOICE: &str = "tts.voice";
/// At 24 kHz the longest is under the 10 MiB that servers take.
const RECORDING_S: RangeInclusive<f32> = 1.0..=180.0;
const UPLOAD_TIME: Duration = Duration::from_secs(150);

type Body = Result<Bytes, BytesRejection>;
type Answer = Result<Json<VoiceInUse>, ApiError>;

/// What `restore` undoes, for as long as `made` is the voice in use.
#[derive(Default, Deserialize, Serialize)]
struct Undo {
    made: String,
    /// None for the configured voice.
    before: Option<String>,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/v1/voices/audition", post(audition))
        .route("/v1/voices/clone", post(clone).layer(DefaultBodyLimit::max(MAX_UPLOAD_MIB << 20)))
        .route("/v1/voices/design", post(design))
        .route("/v1/voices/save", post(save))
        .route("/v1/voices/restore", post(restore))
        .route("/v1/voices/delete", post(delete))
}

async fn audition(State(app): State<App>, body: Body) -> Result<Response, ApiError> {
    let VoiceRequest { voice, .. } = api::parse(body)?;
    let text = app.config.speech.audition.clone();
    let tts = app.directory.channel(Service::Tts)?;
    // The built-in sentence is English, whatever the configured language.
    let language = if text == Speech::default().audition { "en" } else { "" }.into();
    let request = SpeakRequest { text, voice, language, ..SpeakRequest::default() };
    let wav = speech::wav(speech::samples(tts.clone(), request).await?).await?;
    // If the first choice has failed, what was spoken is a fallback's voice.
    let list = ProvidersClient::new(tts).list_providers(ListProvidersRequest {}).await;
    let list = list.map(tonic::Response::into_inner).unwrap_or_default();
    match list.providers.iter().find(|provider| Some(&provider.name) == list.order.first()) {
        Some(first) if !first.problem.is_empty() => Err(Status::unavailable(&first.problem).into()),
        _ => Ok(wav),
    }
}

async fn clone(State(app): State<App>, form: Result<Multipart, MultipartRejection>) -> Answer {
    let form = form.map_err(|_| ApiError::invalid("send a multipart form with a `file` field"))?;
    let upload = async {
        let _turn = app.uploads.acquire().await;
        let request = read(form).await.map_err(|error| {
            let fix = format!("send a file of at most {MAX_UPLOAD_MIB} MiB");
            ApiError::new(error.status(), "invalid_body", format!("{}; {fix}", error.body_text()))
        })?;
        let file = request.recording.clone();
        let wav = tokio::task::spawn_blocking(move || as_wav(&file)).await;
        let recording = wav.map_err(anyhow::Error::from)??;
        Ok::<_, ApiError>(CloneVoiceRequest { recording, ..request })
    };
    let slow = |_| Status::deadline_exceeded("the upload took too long; send a shorter recording");
    let request = timeout(UPLOAD_TIME, upload).await.map_err(slow)??;
    adopt(&app, voices(&app)?.clone_voice(request).await?.into_inner(), false).await
}

async fn design(State(app): State<App>, body: Body) -> Answer {
    let VoiceRequest { description, .. } = api::parse(body)?;
    let made = voices(&app)?.design_voice(DesignVoiceRequest { description }).await?;
    adopt(&app, made.into_inner(), false).await
}

async fn save(State(app): State<App>, body: Body) -> Answer {
    let VoiceRequest { name, .. } = api::parse(body)?;
    adopt(&app, voices(&app)?.save_voice(SaveVoiceRequest { name }).await?.into_inner(), true).await
}

async fn restore(State(app): State<App>) -> Answer {
    choose(&app, undo_for(in_use(&app).await?.as_deref())?.before.as_deref()).await
}

async fn delete(State(app): State<App>, body: Body) -> Result<Json<VoiceDeleted>, ApiError> {
    let VoiceRequest { voice, .. } = api::parse(body)?;
    let gone = voices(&app)?.delete_voice(DeleteVoiceRequest { voice }).await?.into_inner();
    if read_undo()?.before.is_some_and(|before| before == gone.id) {
        write_undo(&Undo::default())?;
    }
    Ok(Json(VoiceDeleted { deleted: gone.id }))
}

/// Puts a voice in use. One that has only been renamed keeps its way back.
async fn adopt(app: &App, made: MadeVoice, is_renamed: bool) -> Answer {
    let switch = async {
        let now = in_use(app).await?;
        let before = if is_renamed { undo_for(now.as_deref())?.before } else { now };
        let answer = choose(app, Some(&made.id)).await?;
        write_undo(&Undo { made: made.id.clone(), before })?;
        Ok(answer)
    };
    switch.await.map_err(|error: ApiError| {
        let cause = error.message();
        let problem = format!("the server now has the voice {}, but then: {cause}", made.id);
        Status::unavailable(problem).into()
    })
}

/// None is the configured voice.
async fn choose(app: &App, voice: Option<&str>) -> Answer {
    let mut request = ChangeSettingsRequest::default();
    match voice {
        Some(voice) => request.set.extend([(VOICE.into(), voice.into())]),
        None => request.reset.push(VOICE.into()),
    }
    let live = settings(app)?.change_settings(request).await?.into_inner();
    let voice = live.settings.iter().find(|setting| setting.key == VOICE);
    let voice = voice.and_then(|setting| serde_json::from_str(&setting.value_json).ok());
    Ok(Json(VoiceInUse { voice, warnings: live.warnings }))
}

/// None for the configured voice.
async fn in_use(app: &App) -> Result<Option<String>, ApiError> {
    let live = settings(app)?.get_settings(GetSettingsRequest {}).await?.into_inner();
    let voice = live.settings.iter().find(|setting| setting.key == VOICE && setting.changed);
    Ok(voice.and_then(|setting| serde_json::from_str(&setting.value_json).ok()))
}

fn undo_for(in_use: Option<&str>) -> anyhow::Result<Undo> {
    Ok(Some(read_undo()?).filter(|undo| Some(&*undo.made) == in_use).unwrap_or_default())
}

fn read_undo() -> anyhow::Result<Undo> {
    Ok(serde_json::from_str(&files::read(&undo_file())?.unwrap_or_default()).unwrap_or_default())
}

fn write_undo(undo: &Undo) -> anyhow::Result<()> {
    files::write(&undo_file(), &serde_json::to_string(undo)?, files::PRIVATE)
}

fn undo_file() -> PathBuf {
    antiphon_config::home().join("earlier-voice.json")
}

async fn read(mut form: Multipart) -> Result<CloneVoiceRequest, MultipartError> {
    let mut request = CloneVoiceRequest::default();
    while let Some(field) = form.next_field().await? {
        match field.name().unwrap_or_default() {
            "file" => request.recording = field.bytes().await?,
            "name" => request.name = field.text().await?,
            "transcript" => request.transcript = field.text().await?,
            "consent" => request.consent = field.text().await?.trim() == "true",
            _ => {}
        }
    }
    Ok(request)
}

fn as_wav(file: &[u8]) -> Result<Bytes, ApiError> {
    let sound = antiphon_media::decode_bytes(file).map_err(ApiError::invalid)?;
    let seconds = sound.samples.len() as f32 / sound.sample_rate as f32;
    if !RECORDING_S.contains(&seconds) {
        let fix = "give 1 to 180 s of one person speaking; 10 to 30 s suits most servers";
        return Err(ApiError::invalid(format!("the recording is {seconds:.1} s long; {fix}")));
    }
    if sound.samples.iter().all(|sample| sample.abs() < antiphon_audio::AUDIBLE) {
        return Err(ApiError::invalid("the recording is silent; check the microphone"));
    }
    Ok(antiphon_media::encode_wav(&sound.samples, sound.sample_rate).into())
}

fn voices(app: &App) -> Result<VoicesClient<Channel>, Status> {
    app.directory.channel(Service::Tts).map(VoicesClient::new)
}

fn settings(app: &App) -> Result<SettingsClient<Channel>, Status> {
    app.directory.channel(Service::Orchestrator).map(SettingsClient::new)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_recording_must_have_sound_and_a_usable_length() {
        let file = |level, ms: usize| antiphon_media::encode_wav(&vec![level; ms * 8], 8000);
        assert_eq!(as_wav(&file(0.25, 1500)).unwrap(), file(0.25, 1500));
        for (file, cause) in [(file(0.25, 400), "0.4 s long"), (file(0.0, 1500), "silent")] {
            assert!(as_wav(&file).unwrap_err().message().contains(cause));
        }
    }
}
