//! The routes that a browser may use before it is paired.

use std::time::Instant;

use antiphon_proto::PairedDevice;
use antiphon_wire::routes::pairing::{LocalAuthority, Paired, PairingCode, PairingStatus};
use axum::{
    Extension, Json, Router,
    body::Bytes,
    extract::{DefaultBodyLimit, State, rejection::BytesRejection},
    http::{HeaderMap, StatusCode, header},
    response::{AppendHeaders, IntoResponse},
    routing::get,
};

use super::{
    identity::{Identity, Visit},
    refusals::{needs_https, not_yet},
    token,
};
use crate::{App, error::ApiError, names};

pub const ROUTE: &str = "/v1/pairing";
const MAX_BODY_BYTES: usize = 1024;

pub fn routes() -> Router<App> {
    let pairing = get(status).post(redeem).layer(DefaultBodyLimit::max(MAX_BODY_BYTES));
    Router::new().route(ROUTE, pairing).route("/ca.crt", get(certificate))
}

async fn status(
    State(app): State<App>,
    Extension(visit): Extension<Visit>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, ApiError> {
    if matches!(visit.identity, Identity::Stranger { tried: true }) && !app.door.devices.are_known()
    {
        return Err(not_yet());
    }
    let (config, name) = (&app.config.gateway, names::of(&visit.at));
    let secure_url = config.public_url.as_ref().filter(|url| url.scheme() == "https");
    let (admin, device) = match &visit.identity {
        Identity::Device(device) => (device.admin, Some(device.name.clone())),
        identity => (matches!(identity, Identity::Owner), None),
    };
    let mut status = PairingStatus {
        admitted: matches!(visit.identity, Identity::Owner | Identity::Device(_)),
        admin,
        device,
        secure_url: secure_url.map(ToString::to_string),
        authority: None,
    };
    // On loopback alone, no authority need ever be made.
    let wanted = config.needs_token() || !names::is_loopback(&name);
    if wanted && let Some(authority) = app.certificates.authority()? {
        let covers = authority.covers(&secure_url.map_or(name, names::of));
        status.authority =
            Some(LocalAuthority { fingerprint: authority.fingerprint.clone(), covers });
    }
    let renewed = token::in_cookies(&headers, &visit.at)
        .filter(|_| !matches!(visit.identity, Identity::Exposed))
        .filter(|(token, _)| app.door.devices.find(&token::hash(token)).is_some())
        .map(|(token, https)| (header::SET_COOKIE, token::cookie(token, &visit.at, https)));
    Ok((AppendHeaders(renewed.collect::<Vec<_>>()), Json(status)))
}

async fn redeem(
    State(app): State<App>,
    Extension(visit): Extension<Visit>,
    headers: HeaderMap,
    body: Result<Bytes, BytesRejection>,
) -> Result<impl IntoResponse, ApiError> {
    let door = &app.door;
    let sent = body.ok().and_then(|body| serde_json::from_slice(&body).ok());
    let offer = sent.and_then(|PairingCode { code }| door.codes.lock().take(&code, Instant::now()));
    // The code is spent all the same, since others may have read it.
    if matches!(visit.identity, Identity::Exposed) {
        return Err(needs_https(&visit, "run `antiphon pair` for a new code"));
    }
    let Some(offer) = offer else {
        let message = "that code is mistyped, used or expired; run `antiphon pair` for a new one";
        return Err(door.failed(&visit, "invalid_code", message).await);
    };
    let agent = headers.get(header::USER_AGENT).and_then(|agent| agent.to_str().ok());
    let name = offer.name.clone().unwrap_or_else(|| kind_of(agent.unwrap_or_default()).into());
    let add = async {
        let name = unused(&name, &door.devices.list().await?);
        door.devices.add(name.clone(), offer.admin).await.map(|token| (name, token))
    };
    // The code is not spent on a failure of ours.
    let (name, token) = add.await.inspect_err(|_| door.codes.lock().put(offer))?;
    tracing::info!("paired the device {name:?} at {}", visit.slot.peer);
    app.certificates.local().remember(&names::of(&visit.at));
    let cookie = token::cookie(&token, &visit.at, visit.at.scheme() == "https");
    Ok(([(header::SET_COOKIE, cookie)], Json(Paired { name })))
}

async fn certificate(State(app): State<App>) -> Result<impl IntoResponse, ApiError> {
    let authority = app.certificates.authority()?.ok_or_else(|| {
        let message = "this gateway uses gateway.certificate, so there is no authority to install";
        ApiError::new(StatusCode::NOT_FOUND, "not_found", message)
    })?;
    Ok(([(header::CONTENT_TYPE, "application/x-x509-ca-cert")], authority.certificate.clone()))
}

fn kind_of(agent: &str) -> &'static str {
    let kinds = ["iPhone", "iPad", "Android", "Windows", "Mac", "Linux"];
    kinds.into_iter().find(|kind| agent.contains(kind)).unwrap_or("Browser")
}

fn unused(name: &str, devices: &[PairedDevice]) -> String {
    let mut names = [name.to_owned()].into_iter().chain((2..).map(|n| format!("{name} {n}")));
    let free = |name: &String| !devices.iter().any(|device| device.name.eq_ignore_ascii_case(name));
    names.find(free).unwrap_or_default()
}
