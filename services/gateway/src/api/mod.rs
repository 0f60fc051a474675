//! OpenAI's HTTP routes, each of which uses one service alone.

mod chat;
pub mod content;
pub mod speech;
mod transcriptions;

use axum::{
    Json, Router,
    body::Bytes,
    extract::{DefaultBodyLimit, State, rejection::BytesRejection},
    routing::{get, post},
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::{App, error::ApiError};

pub const MAX_UPLOADS: usize = 4;
pub const MAX_UPLOAD_MIB: usize = 128;
/// Room for a few photographs.
const MAX_CHAT_MIB: usize = 20;

pub fn routes() -> Router<App> {
    let upload = post(transcriptions::create).layer(DefaultBodyLimit::max(MAX_UPLOAD_MIB << 20));
    let chat = post(chat::create).layer(DefaultBodyLimit::max(MAX_CHAT_MIB << 20));
    Router::new()
        .route("/v1/audio/transcriptions", upload)
        .route("/v1/audio/speech", post(speech::create))
        .route("/v1/chat/completions", chat)
        .route("/v1/models", get(models))
}

async fn models(State(app): State<App>) -> Json<Value> {
    let mut names: Vec<_> = (app.directory.replicas().into_iter())
        .filter(|replica| ["asr", "llm", "tts"].contains(&&*replica.service))
        .flat_map(|replica| replica.capabilities.unwrap_or_default().models)
        .collect();
    names.dedup();
    let model = |id| json!({"id": id, "object": "model", "created": 0, "owned_by": "antiphon"});
    Json(json!({"object": "list", "data": names.into_iter().map(model).collect::<Value>()}))
}

pub fn parse<T: DeserializeOwned>(body: Result<Bytes, BytesRejection>) -> Result<T, ApiError> {
    let body = body.map_err(|error| {
        ApiError::new(
            error.status(),
            "invalid_body",
            format!("{error}; send at most 2 MiB of JSON, or {MAX_CHAT_MIB} MiB for a chat"),
        )
    })?;
    serde_json::from_slice(&body)
        .map_err(|error| ApiError::invalid(format!("bad request: {error}")))
}
