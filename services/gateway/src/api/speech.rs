use antiphon_audio::{Resampler, pcm};
use antiphon_bus::{Service, traced};
use antiphon_proto::{SpeakEvent, SpeakRequest, speak_event::Kind, tts_client::TtsClient};
use antiphon_telemetry::Span;
use axum::{
    body::{Body, Bytes},
    extract::{State, rejection::BytesRejection},
    http::header::CONTENT_TYPE,
    response::{IntoResponse, Response},
};
use futures::TryStreamExt;
use serde::Deserialize;
use tonic::Status;

use crate::{App, error::ApiError};

const RATE: u32 = 24_000;

#[derive(Deserialize)]
struct Speech {
    input: String,
    speed: Option<f32>,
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
    let Speech { input: text, speed, response_format } = super::parse(body)?;
    let span = Span::start("gateway.speech", "");
    let request = SpeakRequest { text, speed: speed.unwrap_or_default(), ..Default::default() };
    let mut tts = TtsClient::new(app.directory.pick(Service::Tts, None)?.channel);
    let events = tts.speak(traced(request, &span.traceparent())).await?.into_inner();
    let mut resampler = None;
    let pieces = events.and_then(move |event| std::future::ready(samples(event, &mut resampler)));
    if let Some(Format::Pcm) = response_format {
        let body = Body::from_stream(pieces.map_ok(|samples| pcm::encode(&samples)));
        return Ok(([(CONTENT_TYPE, "audio/pcm")], body).into_response());
    }
    let wav = antiphon_media::encode_wav(&pieces.try_concat().await?, RATE);
    Ok(([(CONTENT_TYPE, "audio/wav")], wav).into_response())
}

fn samples(event: SpeakEvent, resampler: &mut Option<Resampler>) -> Result<Vec<f32>, Status> {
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
