use std::future::ready;

use antiphon_audio::{Resampler, pcm};
use antiphon_bus::{Channel, Service, traced};
use antiphon_proto::{SpeakEvent, SpeakRequest, speak_event::Kind, tts_client::TtsClient};
use antiphon_telemetry::Span;
use axum::{
    body::{Body, Bytes},
    extract::{State, rejection::BytesRejection},
    http::header::CONTENT_TYPE,
    response::{IntoResponse, Response},
};
use futures::{
    StreamExt, TryStreamExt,
    stream::{self, BoxStream},
};
use serde::Deserialize;
use tonic::Status;

use crate::{App, error::ApiError};

const RATE: u32 = 24_000;

type Samples = BoxStream<'static, Result<Vec<f32>, Status>>;

#[derive(Deserialize)]
struct Speech {
    input: String,
    speed: Option<f32>,
    instructions: Option<String>,
    response_format: Option<Format>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    Wav,
    Pcm,
}

pub async fn create(
    State(app): State<App>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Response, ApiError> {
    let Speech { input: text, speed, instructions, response_format } = super::parse(body)?;
    let (speed, style) = (speed.unwrap_or_default(), instructions.unwrap_or_default());
    let request = SpeakRequest { text, speed, style, ..Default::default() };
    let pieces = samples(app.directory.pick(Service::Tts, None)?.channel, request).await?;
    if let Some(Format::Pcm) = response_format {
        let body = Body::from_stream(pieces.map_ok(|samples| pcm::encode(&samples)));
        return Ok(([(CONTENT_TYPE, "audio/pcm")], body).into_response());
    }
    wav(pieces).await
}

/// Waits for the first sound, so that a provider's failure can still be an HTTP error.
pub async fn samples(tts: Channel, request: SpeakRequest) -> Result<Samples, Status> {
    let span = Span::start("gateway.speech", "");
    let events = TtsClient::new(tts).speak(traced(request, &span.traceparent())).await?;
    let mut resampler = None;
    let pieces = events.into_inner().and_then(move |event| ready(at_rate(event, &mut resampler)));
    let mut pieces = pieces.try_filter(|samples| ready(!samples.is_empty())).fuse();
    let first = pieces.try_next().await?;
    Ok(stream::iter(first.map(Ok)).chain(pieces).boxed())
}

pub async fn wav(pieces: Samples) -> Result<Response, ApiError> {
    let wav = antiphon_media::encode_wav(&pieces.try_concat().await?, RATE);
    Ok(([(CONTENT_TYPE, "audio/wav")], wav).into_response())
}

fn at_rate(event: SpeakEvent, resampler: &mut Option<Resampler>) -> Result<Vec<f32>, Status> {
    Ok(match (event.kind, resampler) {
        (Some(Kind::Audio(audio)), Some(resampler)) => resampler.push(&pcm::decode(&audio.pcm)),
        (Some(Kind::Audio(audio)), unset) => {
            let resampler = Resampler::new(audio.sample_rate, RATE);
            let resampler = resampler.map_err(|error| Status::internal(error.to_string()))?;
            unset.insert(resampler).push(&pcm::decode(&audio.pcm))
        }
        (Some(Kind::Done(_)), Some(resampler)) => resampler.finish(),
        _ => Vec::new(),
    })
}
