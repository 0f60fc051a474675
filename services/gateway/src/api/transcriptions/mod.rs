//! `/v1/audio/transcriptions`.

mod form;
mod passages;
mod timed;

use std::{future::ready, time::Duration};

use antiphon_audio::{HEARING_RATE, pcm, resample};
use antiphon_bus::{Service, traced};
use antiphon_proto::{
    Audio, RecognizeRequest, Transcript, asr_client::AsrClient, recognize_request::Source,
};
use antiphon_telemetry::Span;
use antiphon_wire::{routes::audio::Transcribed, server::TranscriptionUsage};
use axum::{
    Json,
    body::Bytes,
    extract::{Multipart, State, multipart::MultipartRejection},
    http::{StatusCode, header::CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use futures::{
    StreamExt, TryStreamExt,
    stream::{self, BoxStream},
};
use serde_json::json;
use tokio::{sync::OwnedSemaphorePermit, time::timeout};
use tonic::Status;

use self::{
    form::{Form, Format},
    passages::Passage,
    timed::Segment,
};
use super::{body::MAX_UPLOADS, streaming};
use crate::{App, error::ApiError};

const QUEUE_WAIT: Duration = Duration::from_secs(30);
const UPLOAD_TIME: Duration = Duration::from_secs(120);

type Segments = BoxStream<'static, Result<Segment, Status>>;

pub async fn create(
    State(app): State<App>,
    form: Result<Multipart, MultipartRejection>,
) -> Result<Response, ApiError> {
    let turn = timeout(QUEUE_WAIT, app.uploads.clone().acquire_owned()).await.ok();
    let turn = turn.and_then(Result::ok).ok_or_else(|| {
        Status::resource_exhausted(format!("busy with {MAX_UPLOADS} files; try again soon"))
    })?;
    let form = form.map_err(|_| ApiError::invalid("send a multipart form with a `file` field"))?;
    let form = timeout(UPLOAD_TIME, Form::read(form)).await.map_err(|_| {
        ApiError::new(StatusCode::REQUEST_TIMEOUT, "timeout", "the upload took over two minutes")
    })??;
    let file = form.file.ok_or_else(|| ApiError::invalid("the form lacks its `file` field"))?;
    let decoded = tokio::task::spawn_blocking(move || decode(&file)).await;
    let (pcm, passages) = decoded.map_err(|error| Status::internal(error.to_string()))??;
    let length = pcm.len() / 2;
    if !form.stream && matches!(form.format, Format::Json | Format::Text) {
        let text = recognize(&app, pcm, &form.language).await?.text;
        let usage = TranscriptionUsage { seconds: timed::seconds(length) };
        return Ok(match form.format {
            Format::Text => format!("{text}\n").into_response(),
            _ => Json(Transcribed { text, usage }).into_response(),
        });
    }
    let segments = segments(app, pcm, passages, form.language);
    if form.stream {
        return streamed(segments, turn).await;
    }
    let segments: Vec<_> = segments.try_collect().await?;
    Ok(match form.format {
        Format::Srt => timed::srt(&segments).into_response(),
        Format::Vtt => ([(CONTENT_TYPE, "text/vtt")], timed::vtt(&segments)).into_response(),
        _ => Json(timed::verbose(&segments, length)).into_response(),
    })
}

/// `pcm` is at [`HEARING_RATE`].
pub async fn recognize(app: &App, pcm: Bytes, language: &str) -> Result<Transcript, Status> {
    let span = Span::start("gateway.transcription", "");
    let source = Some(Source::Inline(Audio { pcm, sample_rate: HEARING_RATE }));
    let request =
        RecognizeRequest { source, language: language.into(), ..RecognizeRequest::default() };
    let mut asr = AsrClient::new(app.directory.pick_for(Service::Asr, None, language)?.channel);
    let transcripts = asr.recognize(traced(request, &span.traceparent())).await?.into_inner();
    transcripts.try_fold(Transcript::default(), |_, newest| ready(Ok(newest))).await
}

fn decode(file: &[u8]) -> Result<(Bytes, Vec<Passage>), ApiError> {
    let recording = antiphon_media::decode_bytes(file).map_err(ApiError::invalid)?;
    let samples = resample(&recording.samples, recording.sample_rate, HEARING_RATE);
    let samples = samples.map_err(ApiError::invalid)?;
    Ok((pcm::encode(&samples), passages::cut(&samples)))
}

fn segments(app: App, pcm: Bytes, passages: Vec<Passage>, language: String) -> Segments {
    let hear = move |Passage { whole, sound }| {
        let (app, language) = (app.clone(), language.clone());
        let pcm = pcm.slice(whole.start * 2..whole.end * 2);
        async move { recognize(&app, pcm, &language).await.map(|heard| Segment { sound, heard }) }
    };
    stream::iter(passages).then(hear).try_filter(|it| ready(!it.heard.text.is_empty())).boxed()
}

async fn streamed(segments: Segments, turn: OwnedSemaphorePermit) -> Result<Response, ApiError> {
    let pieces = streaming::begun(segments).await?.map_ok(Some).chain(stream::iter([Ok(None)]));
    let mut text = String::new();
    Ok(streaming::events(pieces.map_ok(move |segment| {
        let _held_to_the_end = &turn;
        let Some(Segment { heard, .. }) = segment else {
            return json!({"type": "transcript.text.done", "text": text});
        };
        let delta = if text.is_empty() { heard.text } else { format!(" {}", heard.text) };
        text += &delta;
        json!({"type": "transcript.text.delta", "delta": delta})
    })))
}
