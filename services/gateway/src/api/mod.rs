//! OpenAI's HTTP routes, each of which uses one service alone.

mod chat;
pub mod content;
mod models;
pub mod names;
pub mod speech;
pub mod transcriptions;

use std::convert::Infallible;

use axum::{
    Router,
    body::Bytes,
    extract::{DefaultBodyLimit, rejection::BytesRejection},
    response::{IntoResponse, Response, Sse, sse::Event},
    routing::{get, post},
};
use futures::{
    Stream, StreamExt, TryStreamExt,
    stream::{self, BoxStream},
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tonic::Status;

use crate::{App, error::ApiError};

pub const MAX_UPLOADS: usize = 4;
pub const MAX_UPLOAD_MIB: usize = 128;
/// Room for a few photographs.
const MAX_CHAT_MIB: usize = 20;

type Items<T> = BoxStream<'static, Result<T, Status>>;

pub fn routes() -> Router<App> {
    let upload = post(transcriptions::create).layer(DefaultBodyLimit::max(MAX_UPLOAD_MIB << 20));
    let chat = post(chat::create).layer(DefaultBodyLimit::max(MAX_CHAT_MIB << 20));
    Router::new()
        .route("/v1/audio/transcriptions", upload)
        .route("/v1/audio/speech", post(speech::create))
        .route("/v1/chat/completions", chat)
        .route("/v1/models", get(models::list))
        .route("/v1/models/{*id}", get(models::retrieve))
}

pub fn parse<T: DeserializeOwned>(body: Result<Bytes, BytesRejection>) -> Result<T, ApiError> {
    let body = body.map_err(|error| {
        ApiError::new(
            error.status(),
            "invalid_body",
            format!("{error}; send at most 2 MiB of JSON, or {MAX_CHAT_MIB} MiB for a chat"),
        )
    })?;
    crate::json::check_size(&body)?;
    serde_json::from_slice(&body)
        .map_err(|error| ApiError::invalid(format!("bad request: {error}")))
}

/// Waits for a stream's first item, so that a failure to begin can still be an HTTP status.
async fn begun<T: Send + 'static>(items: Items<T>) -> Result<Items<T>, Status> {
    let mut items = items.fuse();
    let first = items.try_next().await?;
    Ok(stream::iter(first.map(Ok)).chain(items).boxed())
}

/// Server-sent events. A failure is the last of them.
fn events(events: impl Stream<Item = Result<Value, Status>> + Send + 'static) -> Response {
    let lines = stream::unfold(Some(events.boxed()), async |events| {
        let mut events = events?;
        let (event, rest) = match events.next().await? {
            Ok(event) => (event, Some(events)),
            Err(why) => (json!({"type": "error", "error": ApiError::from(why).body()}), None),
        };
        Some((Ok::<_, Infallible>(Event::default().data(event.to_string())), rest))
    });
    Sse::new(lines).into_response()
}
