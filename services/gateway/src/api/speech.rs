//! `/v1/audio/speech`.

use std::future::ready;

use antiphon_audio::{Resampler, pcm};
use antiphon_bus::{Channel, Service, traced};
use antiphon_media::{Codec, EncodeError, Encoder};
use antiphon_proto::{SpeakEvent, SpeakRequest, speak_event::Kind, tts_client::TtsClient};
use antiphon_telemetry::Span;
use antiphon_wire::routes::audio::{FileFormat, Speech, SpeechVoice, StreamFormat};
use axum::{
    body::{Body, Bytes},
    extract::{State, rejection::BytesRejection},
    http::header::CONTENT_TYPE,
    response::{IntoResponse, Response},
};
use base64::prelude::{BASE64_STANDARD, Engine};
use futures::{
    StreamExt, TryStreamExt,
    stream::{self, BoxStream},
};
use serde_json::json;
use tonic::Status;

use super::{body::parse, names, streaming};
use crate::{App, error::ApiError};

pub const RATE: u32 = 24_000;

type Samples = BoxStream<'static, Result<Vec<f32>, Status>>;
type File = BoxStream<'static, Result<Bytes, Status>>;

pub async fn create(
    State(app): State<App>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Response, ApiError> {
    let speech: Speech = parse(body)?;
    // OpenAI's clients always name a model, and expect MP3. Callers that name none rely on WAV.
    let usual = if speech.model.is_some() { FileFormat::Mp3 } else { FileFormat::Wav };
    let format = speech.response_format.unwrap_or(usual);
    let voice = match &speech.voice {
        Some(SpeechVoice::Name(id) | SpeechVoice::Custom { id }) => names::voice(&app, id).await?,
        None => String::new(),
    };
    let (speed, style) =
        (speech.speed.unwrap_or_default(), speech.instructions.unwrap_or_default());
    let request = SpeakRequest { text: speech.input, voice, speed, style, ..Default::default() };
    let pieces = samples(app.directory.pick(Service::Tts, None)?.channel, request).await?;
    if !matches!(format, FileFormat::Wav | FileFormat::Pcm) {
        // Off the threads that carry live sound. The encoder reports a failure.
        let _ = tokio::task::spawn_blocking(antiphon_media::load_ffmpeg).await;
    }
    let body = match (speech.stream_format, format) {
        // These two begin with their length, and some programs cannot do without it.
        (None, FileFormat::Wav) => return wav(pieces).await,
        (None, FileFormat::Flac) => {
            let flac = antiphon_media::encode_flac(&pieces.try_concat().await?, RATE);
            Body::from(flac.map_err(unwritable)?)
        }
        (Some(StreamFormat::Sse), _) => return Ok(as_events(encoded(pieces, format)?)),
        _ => Body::from_stream(encoded(pieces, format)?),
    };
    Ok(([(CONTENT_TYPE, format.media_type())], body).into_response())
}

/// At [`RATE`]. Waits for the first sound, so that a provider's failure can still be an HTTP error.
pub async fn samples(tts: Channel, request: SpeakRequest) -> Result<Samples, Status> {
    let span = Span::start("gateway.speech", "");
    let events = TtsClient::new(tts).speak(traced(request, &span.traceparent())).await?;
    let mut resampler = None;
    let pieces = events.into_inner().and_then(move |event| ready(at_rate(event, &mut resampler)));
    streaming::begun(pieces.try_filter(|samples| ready(!samples.is_empty())).boxed()).await
}

pub async fn wav(pieces: Samples) -> Result<Response, ApiError> {
    let wav = antiphon_media::encode_wav(&pieces.try_concat().await?, RATE);
    Ok(([(CONTENT_TYPE, FileFormat::Wav.media_type())], wav).into_response())
}

fn encoded(pieces: Samples, format: FileFormat) -> Result<File, Status> {
    let codec = match format {
        FileFormat::Mp3 => Codec::Mp3,
        FileFormat::Opus => Codec::Opus,
        FileFormat::Aac => Codec::Aac,
        FileFormat::Flac => Codec::Flac,
        FileFormat::Wav | FileFormat::Pcm => {
            let header =
                matches!(format, FileFormat::Wav).then(|| antiphon_media::endless_wav(RATE));
            let header = stream::iter(header.map(|header| Ok(header.into())));
            return Ok(header.chain(pieces.map_ok(|samples| pcm::encode(&samples))).boxed());
        }
    };
    let mut encoder = Encoder::new(codec, RATE).map_err(unwritable)?;
    let file = pieces.map_ok(Some).chain(stream::iter([Ok(None)])).and_then(move |samples| {
        let bytes = match samples {
            Some(samples) => encoder.push(&samples),
            None => encoder.finish(),
        };
        ready(bytes.map(Bytes::from).map_err(unwritable))
    });
    Ok(file.try_filter(|bytes| ready(!bytes.is_empty())).boxed())
}

fn as_events(file: File) -> Response {
    let delta =
        |bytes| json!({"type": "speech.audio.delta", "audio": BASE64_STANDARD.encode(bytes)});
    let usage = json!({"input_tokens": 0, "output_tokens": 0, "total_tokens": 0});
    let done = json!({"type": "speech.audio.done", "usage": usage});
    streaming::events(file.map_ok(delta).chain(stream::iter([Ok(done)])))
}

fn unwritable(error: EncodeError) -> Status {
    Status::unimplemented(error.to_string())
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
