//! The sound in an HTTP response: its body, or the events in its body.

use std::sync::Arc;

use antiphon_providers::{Server, complaint};
use antiphon_wyoming::Format;
use base64::{Engine, prelude::BASE64_STANDARD};
use eventsource_stream::Eventsource;
use futures::{StreamExt, TryStreamExt, stream};
use reqwest::{Response, header::CONTENT_TYPE};
use serde_json::Value;
use tonic::{Code, Status};

use super::{
    api::{Chunk, Chunks},
    wav::Decoder,
};

/// OpenAI's, and what ElevenLabs is asked for.
pub const USUAL_RATE: u32 = 24_000;
/// Of events, which are read whole.
const MAX_EVENT_BYTES: usize = 256 << 20;

/// What the response says of its rate beats `rate`, and a WAV header beats both.
pub async fn chunks(server: Arc<Server>, response: Response, rate: u32) -> Result<Chunks, Status> {
    let header = |name: &str| response.headers().get(name)?.to_str().ok();
    let kind = header(CONTENT_TYPE.as_str()).unwrap_or_default().to_lowercase();
    let stated = |parameter: &str, headers: &[&str]| -> Option<u32> {
        let in_kind = kind.split(';').find_map(|part| part.trim().strip_prefix(parameter));
        in_kind.or(headers.iter().find_map(|name| header(name)))?.trim_matches('"').parse().ok()
    };
    let rate = stated("rate=", &["x-audio-sample-rate", "x-sample-rate"]).unwrap_or(rate);
    let channels = stated("channels=", &["x-audio-channels"]).unwrap_or(1).clamp(1, 8) as u8;
    let format = Format { channels, ..Format::mono(rate) };
    if kind.starts_with("text/event-stream") {
        return Ok(from_events(server, response, format));
    }
    if kind.starts_with("text/") || kind.contains("json") {
        let problem = format!("sent no sound but {}", server.quote(&complaint(response).await));
        return Err(server.failure(Code::Unavailable, &problem, "check `kind` and `base_url`"));
    }
    let decoder = Decoder::new(format, response.content_length().is_some());
    let chunks = stream::try_unfold((server, response, decoder), |state| async {
        let (server, mut response, mut decoder) = state;
        while let Some(bytes) = response.chunk().await.map_err(|_| server.cut())? {
            if let Some(chunk) = decode(&server, &mut decoder, &bytes)? {
                return Ok(Some((chunk, (server, response, decoder))));
            }
        }
        if decoder.is_cut_short() { Err(server.cut()) } else { Ok(None) }
    });
    Ok(chunks.boxed())
}

fn from_events(server: Arc<Server>, response: Response, format: Format) -> Chunks {
    let mut read = 0;
    let body = antiphon_providers::text_stream(response).map_err(drop).and_then(move |text| {
        read += text.len();
        std::future::ready(if read <= MAX_EVENT_BYTES { Ok(text) } else { Err(()) })
    });
    let events = body.eventsource().boxed();
    let chunks = stream::try_unfold((server, events, None), move |state| async move {
        let (server, mut events, mut decoder) = state;
        while let Some(Ok(event)) = events.next().await {
            let data: Value = serde_json::from_str(&event.data).unwrap_or_default();
            if data["error"].is_object() || data["error"].is_string() {
                let problem = format!("reported an error ({})", server.quote(&event.data));
                return Err(server.failure(Code::Unavailable, &problem, "see its log"));
            }
            let audio = match data["type"].as_str().unwrap_or(&event.event) {
                "speech.audio.done" => return Ok(None),
                "speech.audio.delta" => data["audio"].as_str().unwrap_or_default(),
                _ => continue,
            };
            let audio = BASE64_STANDARD.decode(audio).map_err(|_| server.cut())?;
            // Some servers make each event a WAV file of its own.
            decoder.take_if(|_| audio.starts_with(b"RIFF"));
            let rate = data["sample_rate"].as_u64().map_or(format.rate, |rate| rate as u32);
            let channels =
                data["channels"].as_u64().map_or(format.channels, |n| n.clamp(1, 8) as u8);
            let fresh = || Decoder::new(Format { rate, channels, ..format }, false);
            if let Some(chunk) = decode(&server, decoder.get_or_insert_with(fresh), &audio)? {
                return Ok(Some((chunk, (server, events, decoder))));
            }
        }
        Err(server.cut())
    });
    chunks.boxed()
}

fn decode(server: &Server, decoder: &mut Decoder, bytes: &[u8]) -> Result<Option<Chunk>, Status> {
    let fix = "have it send WAV or PCM; see `response_format`";
    decoder
        .push(bytes)
        .map_err(|problem| server.failure(Code::FailedPrecondition, &problem.to_string(), fix))
}
