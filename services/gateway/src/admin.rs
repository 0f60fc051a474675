//! The owner's routes: devices, conversations, memories and backups, all kept by the orchestrator.

mod conversations;
pub mod export;
mod memories;

use antiphon_proto::{BackupRequest, PairedDevice, RestoreRequest, restore_request::Kind};
use axum::{
    Json, Router,
    body::{Body, Bytes},
    extract::{
        Query, State,
        rejection::{BytesRejection, QueryRejection},
    },
    http::header,
    response::IntoResponse,
    routing::{get, post},
};
use futures::{StreamExt, TryStreamExt, stream};
use serde::Deserialize;
use serde_json::{Value, json};
use tonic::Status;

use crate::{
    App, api,
    door::{invitation, pairing::device_name},
    error::ApiError,
};

type Answer = Result<Json<Value>, ApiError>;
type Asked = Result<Query<Options>, QueryRejection>;

#[derive(Deserialize)]
struct Options {
    name: Option<String>,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/v1/devices", get(list_devices).post(add_device).delete(revoke_device))
        .route("/v1/invitations", post(invitation::create))
        .merge(conversations::routes())
        .merge(memories::routes())
        // Another site's page can send a GET with no Origin.
        .route("/v1/backup", post(back_up))
        .route("/v1/restore", post(restore))
}

async fn list_devices(State(app): State<App>) -> Answer {
    let devices = show(&app, &app.door.devices.list().await?);
    Ok(Json(json!({"devices": devices, "needs_token": app.config.gateway.needs_token()})))
}

async fn add_device(State(app): State<App>, body: Result<Bytes, BytesRejection>) -> Answer {
    #[derive(Deserialize)]
    struct New {
        name: String,
        #[serde(default)]
        admin: bool,
    }
    let New { name, admin } = api::parse(body)?;
    Ok(Json(json!({"token": app.door.devices.add(device_name(&name)?, admin).await?})))
}

async fn revoke_device(State(app): State<App>, asked: Asked) -> Answer {
    let name = asked.map_err(ApiError::invalid)?.0.name.unwrap_or_default();
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    Ok(Json(json!({"devices": show(&app, &app.door.devices.revoke(name).await?)})))
}

async fn back_up(State(app): State<App>) -> Result<impl IntoResponse, ApiError> {
    let request = BackupRequest { files: app.certificates.local().export()? };
    let mut pieces = app.door.devices.records()?.backup(request).await?.into_inner();
    let first = pieces.message().await?.ok_or_else(|| Status::internal("the backup was empty"))?;
    // Its length is how a client knows that it has all of it.
    let headers = [
        (header::CONTENT_TYPE, "application/vnd.sqlite3".to_owned()),
        (header::CONTENT_LENGTH, first.size.to_string()),
    ];
    let pieces = stream::iter([Ok(first)]).chain(pieces).map_ok(|piece| piece.data);
    Ok((headers, Body::from_stream(pieces)))
}

async fn restore(State(app): State<App>, body: Body) -> Answer {
    let finish = Kind::Finish(BackupRequest { files: app.certificates.local().export()? });
    let pieces = body.into_data_stream().map_ok(Kind::Data).chain(stream::iter([Ok(finish)]));
    // An upload that fails ends the stream before `finish`.
    let pieces = tokio_stream::StreamExt::map_while(pieces, |kind| {
        Some(RestoreRequest { kind: Some(kind.ok()?) })
    });
    // On a task of its own, so that a client that hangs up cannot leave half of it restored.
    let restore = tokio::spawn(async move {
        let restored = app.door.devices.records()?.restore(pieces).await?.into_inner();
        let _ = app.door.devices.list().await;
        let imported = app.certificates.local().import(&restored.files);
        let new_authority = imported.map_err(|error| {
            error.context("the database was restored, but its certificate authority was not")
        })?;
        Ok(Json(json!({
            "conversations": restored.conversations, "devices": show(&app, &restored.devices),
            "snapshot": restored.snapshot, "new_authority": new_authority,
        })))
    });
    restore.await.map_err(anyhow::Error::from)?
}

fn show(app: &App, devices: &[PairedDevice]) -> Value {
    let most = usize::from(app.config.gateway.max_device_connections.get());
    let show = |device: &PairedDevice| {
        let known = app.door.devices.find(&device.token_hash);
        json!({
            "name": device.name, "scope": if device.admin { "admin" } else { "talk" },
            "paired_at": device.paired_at,
            "connections": known.map_or(0, |known| most - known.connections.available_permits()),
        })
    };
    devices.iter().map(show).collect()
}
