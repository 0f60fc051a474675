//! `/v1/audio/speech`.

use std::future::ready;

use antiphon_audio::{Resampler, pcm};
use antiphon_bus::{Channel, Service, traced};
use antiphon_media::{Codec, EncodeError, Encoder};
use antiphon_proto::{SpeakEvent, SpeakRequest, speak_event::Kind, tts_client::TtsClient};
use antiphon_telemetry::Span;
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
use serde::Deserialize;
use serde_json::json;
use tonic::Status;

use super::{body::parse, names, streaming};
use crate::{App, error::ApiError};

pub const RATE: u32 = 24_000;

type Samples = BoxStream<'static, Result<Vec<f32>, Status>>;
type File = BoxStream<'static, Result<Bytes, Status>>;

#[derive(Deserialize)]
struct Speech {
    input: String,
    model: Option<String>,
    voice: Option<Voice>,
    speed: Option<f32>,
    instructions: Option<String>,
    response_format: Option<Format>,
    stream_format: Option<Streaming>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "voice must be a name, or an object with an id")]
enum Voice {
    Name(String),
    Custom { id: String },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    Mp3,
    Opus,
    Aac,
    Flac,
    Wav,
    Pcm,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Streaming {
    Audio,
    Sse,
}

pub async fn create(
    State(app): State<App>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Response, ApiError> {
    let speech: Speech = parse(body)?;
    // OpenAI's clients always name a model, and expect MP3. Callers that name none rely on WAV.
    let usual = if speech.model.is_some() { Format::Mp3 } else { Format::Wav };
    let format = speech.response_format.unwrap_or(usual);
    let voice = match &speech.voice {
        Some(Voice::Name(id) | Voice::Custom { id }) => names::voice(&app, id).await?,
        None => String::new(),
    };
    let (speed, style) =
        (speech.speed.unwrap_or_default(), speech.instructions.unwrap_or_default());
    let request = SpeakRequest { text: speech.input, voice, speed, style, ..Default::default() };
    let pieces = samples(app.directory.pick(Service::Tts, None)?.channel, request).await?;
    let body = match (speech.stream_format, format) {
        // These two begin with their length, and some programs cannot do without it.
        (None, Format::Wav) => return wav(pieces).await,
        (None, Format::Flac) => {
            let flac = antiphon_media::encode_flac(&pieces.try_concat().await?, RATE);
            Body::from(flac.map_err(unwritable)?)
        }
        (Some(Streaming::Sse), _) => return Ok(as_events(encoded(pieces, format)?)),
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
    Ok(([(CONTENT_TYPE, Format::Wav.media_type())], wav).into_response())
}

fn encoded(pieces: Samples, format: Format) -> Result<File, Status> {
    let codec = match format {
        Format::Mp3 => Codec::Mp3,
        Format::Opus => Codec::Opus,
        Format::Aac => Codec::Aac,
        Format::Flac => Codec::Flac,
        Format::Wav | Format::Pcm => {
            let header = matches!(format, Format::Wav).then(|| antiphon_media::endless_wav(RATE));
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

impl Format {
    fn media_type(self) -> &'static str {
        match self {
            Self::Mp3 => "audio/mpeg",
            Self::Opus => "audio/ogg",
            Self::Aac => "audio/aac",
            Self::Flac => "audio/flac",
            Self::Wav => "audio/wav",
            Self::Pcm => "audio/pcm",
        }
    }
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
