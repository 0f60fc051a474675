//! Paired devices: listing, adding, inviting and revoking.

use antiphon_proto::PairedDevice;
use antiphon_wire::routes::devices::{Device, DeviceAdded, DeviceList, DeviceRevoked, NewDevice};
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

use crate::{
    App, api,
    door::{device_name, invitation},
    error::ApiError,
};

type Answer<T> = Result<Json<T>, ApiError>;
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

async fn list_devices(State(app): State<App>) -> Answer<DeviceList> {
    let devices = show(&app, &app.door.devices.list().await?);
    Ok(Json(DeviceList { devices, needs_token: app.config.gateway.needs_token() }))
}

async fn add_device(
    State(app): State<App>,
    body: Result<Bytes, BytesRejection>,
) -> Answer<DeviceAdded> {
    let NewDevice { name, admin } = api::parse(body)?;
    let token = app.door.devices.add(device_name(&name)?, admin).await?;
    Ok(Json(DeviceAdded { token }))
}

async fn revoke_device(State(app): State<App>, asked: Asked) -> Answer<DeviceRevoked> {
    let name = asked.map_err(ApiError::invalid)?.0.name.unwrap_or_default();
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    let remaining = app.door.devices.revoke(name).await?;
    Ok(Json(DeviceRevoked { devices: show(&app, &remaining) }))
}

pub fn show(app: &App, devices: &[PairedDevice]) -> Vec<Device> {
    let most = usize::from(app.config.gateway.max_device_connections.get());
    let show = |device: &PairedDevice| {
        let known = app.door.devices.find(&device.token_hash);
        Device {
            name: device.name.clone(),
            scope: scope(device.admin),
            paired_at: to_the_second(&device.paired_at),
            connections: known.map_or(0, |known| most - known.connections.available_permits()),
        }
    };
    devices.iter().map(show).collect()
}

fn to_the_second(time: &str) -> String {
    time.split_once('.').map_or_else(|| time.into(), |(whole, _)| format!("{whole}Z"))
}

pub fn scope(admin: bool) -> String {
    if admin { "admin" } else { "talk" }.into()
}
