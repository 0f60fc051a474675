//! `/v1/models`: those in use, which also answer to OpenAI's names.

use antiphon_bus::Service;
use axum::{
    Json,
    extract::{Path, State},
    http::StatusCode,
};
use serde_json::{Value, json};

use super::names;
use crate::{App, error::ApiError};

pub async fn list(State(app): State<App>) -> Json<Value> {
    let brain = app.directory.prefer(Service::Llm, None);
    let sees_images = brain.and_then(|replica| replica.capabilities).map(|can| can.images);
    let models = Value::from_iter(in_use(&app).iter().map(|id| describe(id)));
    Json(json!({"object": "list", "data": models, "sees_images": sees_images}))
}

pub async fn retrieve(
    State(app): State<App>,
    Path(id): Path<String>,
) -> Result<Json<Value>, ApiError> {
    let stand_in = || {
        let replica = app.directory.prefer(names::stage_of(&id)?, None)?;
        replica.capabilities?.models.into_iter().next()
    };
    let found = in_use(&app).into_iter().find(|model| *model == id).or_else(stand_in);
    let message = format!("no model \"{id:.64}\" is in use; /v1/models lists those that are");
    let unknown = ApiError::new(StatusCode::NOT_FOUND, "model_not_found", message);
    Ok(Json(describe(&found.ok_or(unknown)?)))
}

fn in_use(app: &App) -> Vec<String> {
    let stages = [Service::Asr, Service::Llm, Service::Tts].map(Service::name);
    let replicas = app.directory.replicas().into_iter().filter(|it| stages.contains(&&*it.service));
    let mut models = Vec::new();
    for model in replicas.flat_map(|replica| replica.capabilities.unwrap_or_default().models) {
        if !models.contains(&model) {
            models.push(model);
        }
    }
    models
}

fn describe(id: &str) -> Value {
    json!({"id": id, "object": "model", "created": 0, "owned_by": "antiphon"})
}
