//! Paired devices: listing, adding, inviting and revoking.

use antiphon_proto::PairedDevice;
use axum::{
    Json, Router,
    body::Bytes,
    extract::{
        Query, State,
        rejection::{BytesRejection, QueryRejection},
    },
    routing::{get, post},
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    App, api,
    door::{device_name, invitation},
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

pub fn show(app: &App, devices: &[PairedDevice]) -> Value {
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
