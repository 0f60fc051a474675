//! `/v1/audio/voices`. OpenAI has no such route, but clients such as Open WebUI look for it.

use axum::{Json, extract::State};
use serde_json::{Value, json};

use super::names::{DEFAULT_VOICE, offered_voices};
use crate::{App, error::ApiError};

pub async fn list(State(app): State<App>) -> Result<Json<Value>, ApiError> {
    let offered = offered_voices(&app).await?;
    let offered = offered.into_iter().map(|voice| json!({"id": voice.id, "name": voice.name}));
    let current = json!({"id": DEFAULT_VOICE, "name": "Antiphon's current voice"});
    Ok(Json(json!({"voices": Value::from_iter([current].into_iter().chain(offered))})))
}
