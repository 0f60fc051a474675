//! Who is asking, and whether they may. `enter` sees every request; `require` guards a route.

mod codes;
mod devices;
mod hosts;
pub mod invitation;
pub mod pairing;
mod pass;
mod token;

use std::{
    path::Path,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use antiphon_bus::Directory;
use antiphon_config::Gateway;
use antiphon_telemetry::meter;
use anyhow::ensure;
use axum::{
    Extension,
    body::Body,
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    middleware::Next,
    response::Response,
};
use futures::StreamExt;
pub use pass::{Need, Pass, not_an_admin, require};
use tokio::time::{sleep, timeout};
use url::Url;

use self::{
    codes::Codes,
    devices::{Device, Devices},
    hosts::Hosts,
    token::Hash,
};
use crate::{
    App, cockpit,
    error::ApiError,
    files::{PRIVATE, READABLE},
    lock, names,
    rate::{Rate, Rates},
    server::{Slot, Wire},
};

const CONTENT_POLICY: &str = "default-src 'self'; img-src 'self' data: blob:; \
                              media-src 'self' blob:; object-src 'none'; base-uri 'none'; \
                              form-action 'none'; frame-ancestors 'none'";
/// For each address: requests without a good token, and wrong tokens or codes.
const STRANGERS: Rate = Rate::new(Duration::from_millis(10), 200);
const FAILURES: Rate = Rate::new(Duration::from_secs(6), 10);
/// Holding a refusal back slows a client that retries at once.
const REFUSAL_PAUSE: Duration = Duration::from_millis(200);
const BODY_WAIT: Duration = Duration::from_secs(30);
/// Also how long another gateway goes on admitting a device that was revoked at this one.
const REFRESH_EVERY: Duration = Duration::from_secs(1);
const FIRST_REFRESH: Duration = Duration::from_millis(50);

pub struct Door {
    pub devices: Devices,
    hosts: Hosts,
    /// None where nobody needs a token.
    admin_token: Option<Hash>,
    metrics_token: Option<Hash>,
    codes: Mutex<Codes>,
    strangers: Mutex<Rates>,
    failures: Mutex<Rates>,
}

#[derive(Clone)]
enum Identity {
    /// Whoever has `admin.token`; or anyone, where no token is needed.
    Owner,
    Scraper,
    Device(Arc<Device>),
    Stranger {
        tried: bool,
    },
}

/// What `enter` has found out about a request.
#[derive(Clone)]
pub struct Visit {
    identity: Identity,
    /// The gateway, as the client addressed it.
    at: Url,
    slot: Arc<Slot>,
}

impl Door {
    pub fn open(config: &Gateway, home: &Path, directory: Directory) -> anyhow::Result<Self> {
        ensure!(
            config.require_token != Some(false) || !config.needs_token(),
            "gateway.require_token is false, but {} is open to the network; remove the setting, \
             or listen on 127.0.0.1",
            config.listen
        );
        ensure!(
            config.public_url.as_ref().is_none_or(|url| matches!(url.scheme(), "http" | "https")),
            "gateway.public_url is not a web address; write it like https://box.local:8770"
        );
        let admin = config.needs_token().then(|| token::keep(&home.join("admin.token"), PRIVATE));
        // Prometheus runs as another user.
        let metrics =
            config.metrics_token_file.as_ref().map(|at| token::keep(&home.join(at), READABLE));
        Ok(Self {
            devices: Devices::new(directory, config.clone()),
            hosts: Hosts::new(config),
            admin_token: admin.transpose()?,
            metrics_token: metrics.transpose()?,
            codes: Mutex::default(),
            strangers: Rates::new(STRANGERS).into(),
            failures: Rates::new(FAILURES).into(),
        })
    }

    fn identify<'a>(&self, tokens: impl Iterator<Item = &'a str>) -> Identity {
        let Some(admin_token) = self.admin_token else { return Identity::Owner };
        let mut tried = false;
        for hash in tokens.map(token::hash) {
            match self.devices.find(&hash) {
                Some(device) => return Identity::Device(device),
                None if hash == admin_token => return Identity::Owner,
                None if Some(hash) == self.metrics_token => return Identity::Scraper,
                None => tried = true,
            }
        }
        Identity::Stranger { tried }
    }

    /// The answer to a wrong token or code. A right one never comes here, so that nobody can lock
    /// out the devices that share their address.
    async fn failed(&self, visit: &Visit, code: &str, message: &str) -> ApiError {
        meter::count("authentication_failures");
        if lock(&self.failures).allows(visit.slot.peer, Instant::now()) {
            return ApiError::new(StatusCode::UNAUTHORIZED, code, message);
        }
        too_many(format!("this address has failed too often, and {message}")).await
    }
}

/// Keeps the list of devices fresh. If it starts out empty, shows how to get in.
pub async fn attend(app: App) {
    if !app.config.gateway.needs_token() {
        return;
    }
    loop {
        match app.door.devices.list().await {
            Ok(devices) if devices.is_empty() => break invitation::announce_first(&app),
            Ok(_) => break,
            Err(_) => sleep(FIRST_REFRESH).await,
        }
    }
    loop {
        sleep(REFRESH_EVERY).await;
        let _ = app.door.devices.list().await;
    }
}

pub async fn enter(
    State(app): State<App>,
    Extension(wire): Extension<Wire>,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let (door, (mut head, body)) = (&app.door, request.into_parts());
    let admitted = address(&app, &head.headers, wire.tls);
    let at = admitted.map_err(|why| ApiError::new(StatusCode::FORBIDDEN, "forbidden", why))?;
    let identity = door.identify(token::presented(&head.headers, &at));
    let (now, pairing) =
        (Instant::now(), head.uri.path() == pairing::ROUTE && !head.method.is_safe());
    let in_time = match &identity {
        Identity::Owner => true,
        // The cockpit is dozens of files, so a few reloads would use up a device's share.
        Identity::Device(device) if !cockpit::has(&head.uri) => lock(&device.rate).allows(now),
        // Wrong codes have a limit of their own.
        _ => pairing || lock(&door.strangers).allows(wire.slot.peer, now),
    };
    if !in_time {
        return Err(too_many(
            "too many requests; slow down, or see the limits in docs/security.md",
        )
        .await);
    }
    match &identity {
        _ if door.admin_token.is_none() => {}
        Identity::Owner | Identity::Device(_) => app.certificates.local().remember(&names::of(&at)),
        _ => app.certificates.local().guess(&names::of(&at)),
    }
    head.extensions.insert(Visit { identity, at, slot: wire.slot });
    let mut response = next.run(Request::from_parts(head, prompt(body))).await;
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(CONTENT_POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    Ok(response)
}

fn address(app: &App, headers: &HeaderMap, tls: bool) -> Result<Url, String> {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let config = &app.config.gateway;
    let proxied = ["forwarded", "x-forwarded-for", "x-forwarded-proto"].map(text);
    if proxied.iter().any(Option::is_some)
        && !config.needs_token()
        && config.require_token.is_none()
    {
        return Err("this came through a proxy, but the gateway asks nobody for a token; set \
                    gateway.public_url to the proxy's address"
            .into());
    }
    // Anyone may claim this, since it only makes the rules stricter.
    let https = tls || text("x-forwarded-proto").is_some_and(|proto| proto.starts_with("https"));
    app.door.hosts.admit(text("host").unwrap_or_default(), text("origin"), https)
}

/// A body that fails if its sender falls silent.
fn prompt(body: Body) -> Body {
    Body::from_stream(
        futures::stream::unfold(body.into_data_stream(), async |mut body| {
            let next = timeout(BODY_WAIT, body.next()).await;
            Some((next.unwrap_or_else(|late| Some(Err(axum::Error::new(late))))?, body))
        })
        .fuse(),
    )
}

async fn too_many(message: impl ToString) -> ApiError {
    meter::count("requests_refused");
    let refusal = ApiError::new(StatusCode::TOO_MANY_REQUESTS, "rate_limit_exceeded", message);
    sleep(REFUSAL_PAUSE).await;
    refusal
}
