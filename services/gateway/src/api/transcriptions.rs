use std::time::Duration;

use antiphon_audio::{HEARING_RATE, pcm, resample};
use antiphon_bus::{Service, traced};
use antiphon_proto::{Audio, RecognizeRequest, asr_client::AsrClient, recognize_request::Source};
use antiphon_telemetry::Span;
use axum::{
    Json,
    body::Bytes,
    extract::{Multipart, State, multipart::MultipartRejection},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde_json::json;
use tokio::time::timeout;

use super::{MAX_UPLOAD_MIB, MAX_UPLOADS};
use crate::{App, error::ApiError};

const QUEUE_WAIT: Duration = Duration::from_secs(30);
const UPLOAD_TIME: Duration = Duration::from_secs(120);

#[derive(Default)]
struct Form {
    file: Option<Bytes>,
    language: String,
    plain_text: bool,
}

pub async fn create(
    State(app): State<App>,
    form: Result<Multipart, MultipartRejection>,
) -> Result<Response, ApiError> {
    let span = Span::start("gateway.transcription", "");
    let _turn = timeout(QUEUE_WAIT, app.uploads.acquire()).await.map_err(|_| {
        tonic::Status::resource_exhausted(format!("busy with {MAX_UPLOADS} files; try again soon"))
    })?;
    let form = form.map_err(|_| ApiError::invalid("send a multipart form with a `file` field"))?;
    let form = timeout(UPLOAD_TIME, read(form)).await.map_err(|_| {
        ApiError::new(StatusCode::REQUEST_TIMEOUT, "timeout", "the upload took over two minutes")
    })??;
    let file = form.file.ok_or_else(|| ApiError::invalid("the form lacks its `file` field"))?;
    let audio = tokio::task::spawn_blocking(move || decode(&file)).await;
    let audio = audio.map_err(|error| tonic::Status::internal(error.to_string()))??;
    let seconds = audio.sample_count() as f64 / f64::from(HEARING_RATE);

    let source = Some(Source::Inline(audio));
    let request = RecognizeRequest { source, language: form.language, partials: false };
    let mut asr =
        AsrClient::new(app.directory.pick_for(Service::Asr, None, &request.language)?.channel);
    let mut transcripts = asr.recognize(traced(request, &span.traceparent())).await?.into_inner();
    let mut text = String::new();
    while let Some(transcript) = transcripts.message().await? {
        text = transcript.text;
    }
    Ok(match form.plain_text {
        true => format!("{text}\n").into_response(),
        false => Json(json!({"text": text, "usage": {"type": "duration", "seconds": seconds}}))
            .into_response(),
    })
}

async fn read(mut multipart: Multipart) -> Result<Form, ApiError> {
    let unreadable = |error: axum::extract::multipart::MultipartError| {
        let message = format!("{}; send a file of at most {MAX_UPLOAD_MIB} MiB", error.body_text());
        ApiError::new(error.status(), "invalid_body", message)
    };
    let mut form = Form::default();
    while let Some(field) = multipart.next_field().await.map_err(unreadable)? {
        let name = field.name().unwrap_or_default().to_owned();
        let value = field.bytes().await.map_err(unreadable)?;
        match (&*name, &*value) {
            ("file", _) => form.file = Some(value),
            ("language", _) => form.language = String::from_utf8_lossy(&value).into(),
            ("response_format", b"json" | b"text") => form.plain_text = &*value == b"text",
            ("response_format", _) => {
                return Err(ApiError::unsupported("response_format must be json or text"));
            }
            ("stream", b"true") => return Err(ApiError::unsupported("stream must be false")),
            _ => {}
        }
    }
    Ok(form)
}

fn decode(file: &[u8]) -> Result<Audio, ApiError> {
    let recording = antiphon_media::decode_bytes(file).map_err(ApiError::invalid)?;
    let samples = resample(&recording.samples, recording.sample_rate, HEARING_RATE);
    Ok(Audio { pcm: pcm::encode(&samples.map_err(ApiError::invalid)?), sample_rate: HEARING_RATE })
}
