//! Letting a caller through to a route, within its scope and its share.

use std::{sync::Arc, time::Duration};

use axum::{
    Extension,
    body::Body,
    extract::{Request, State},
    http::{Method, StatusCode},
    middleware::Next,
    response::Response,
};
use http_body_util::BodyExt;
use tokio::{sync::OwnedSemaphorePermit, time::timeout};
use tokio_util::sync::CancellationToken;

use super::{
    devices::{JOBS_AT_ONCE, device_name},
    identity::{Identity, Visit},
    refusals::{needs_https, not_an_admin, not_yet, too_many},
};
use crate::{App, error::ApiError, server::InUse};

const JOB_WAIT: Duration = Duration::from_secs(30);
const GET_ONE: &str = "run `antiphon devices add NAME` where the gateway runs, and give its token \
                       in ANTIPHON_TOKEN or as the API key";

#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    Talk,
    Metrics,
    Admin,
}

/// A caller's hold on its share, until its answer has been sent or its socket has closed.
pub struct Pass {
    pub revoked: CancellationToken,
    pub admin: bool,
    /// The name that it was paired under.
    pub device: Option<String>,
    /// When a device that may only talk was paired.
    pub talks_since: Option<String>,
    _permits: Vec<OwnedSemaphorePermit>,
    _connection: InUse,
}

impl Pass {
    /// Whose profile holds. A paired device cannot ask for another's.
    pub fn device_name(&self, asked: Option<&str>) -> Result<String, ApiError> {
        match (&self.device, asked.filter(|name| !name.trim().is_empty())) {
            (Some(paired), _) => Ok(paired.clone()),
            (None, asked) => asked.map_or(Ok(String::new()), device_name),
        }
    }
}

pub async fn require(
    State((app, need)): State<(App, Need)>,
    Extension(visit): Extension<Visit>,
    mut request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    authorise(&app, &visit, need).await?;
    let (mut revoked, mut permits) = (CancellationToken::new(), Vec::new());
    if let Identity::Device(device) = &visit.identity {
        let Ok(permit) = device.connections.clone().try_acquire_owned() else {
            let most = app.config.gateway.max_device_connections;
            let fix = "close one, or raise gateway.max_device_connections";
            return Err(too_many(format!(
                "this device has {most} sockets and requests open; {fix}"
            ))
            .await);
        };
        permits.push(permit);
        revoked = device.revoked.clone();
        if need == Need::Talk && request.method() == Method::POST {
            let Ok(Ok(job)) = timeout(JOB_WAIT, device.jobs.clone().acquire_owned()).await else {
                let fix = "try again when one is answered";
                return Err(too_many(format!(
                    "this device has {JOBS_AT_ONCE} requests at work; {fix}"
                ))
                .await);
            };
            permits.push(job);
        }
    }
    let talks_since = match &visit.identity {
        Identity::Device(device) if !device.admin => Some(device.paired_at.clone()),
        _ => None,
    };
    let device = match &visit.identity {
        Identity::Device(device) => Some(device.name.clone()),
        _ => None,
    };
    let admin = match &visit.identity {
        Identity::Device(device) => device.admin,
        identity => matches!(identity, Identity::Owner),
    };
    let pass = Arc::new(Pass {
        revoked,
        admin,
        device,
        talks_since,
        _permits: permits,
        _connection: InUse::new(visit.slot),
    });
    request.extensions_mut().insert(pass.clone());
    let keep = move |error| {
        let _held_by_the_body = &pass;
        error
    };
    Ok(next.run(request).await.map(|body| Body::new(body.map_err(keep))))
}

async fn authorise(app: &App, visit: &Visit, need: Need) -> Result<(), ApiError> {
    match &visit.identity {
        Identity::Owner => Ok(()),
        Identity::Scraper if need == Need::Metrics => Ok(()),
        Identity::Device(device) if device.admin || need == Need::Talk => Ok(()),
        Identity::Scraper | Identity::Device(_) => Err(not_an_admin()),
        Identity::Exposed => Err(needs_https(visit, "replace any token that was sent")),
        Identity::Stranger { tried: false } => {
            let whom = match app.config.gateway.needs_token() {
                true => "",
                false => " from every account but the one that it runs under",
            };
            let message = format!("this gateway needs a token{whom}; {GET_ONE}");
            Err(ApiError::new(StatusCode::UNAUTHORIZED, "missing_api_key", message))
        }
        Identity::Stranger { .. } if !app.door.devices.are_known() => Err(not_yet()),
        Identity::Stranger { .. } => {
            let message = format!("the token is unknown or revoked; {GET_ONE}");
            Err(app.door.failed(visit, "invalid_api_key", &message).await)
        }
    }
}
