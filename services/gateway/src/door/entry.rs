//! What every request goes through: its host and origin, its token, and its rate.

use std::time::Duration;

use axum::{
    Extension,
    body::Body,
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    middleware::Next,
    response::Response,
};
use futures::StreamExt;
use tokio::time::timeout;
use url::Url;

use super::{
    hosts::Forbidden,
    identity::{Identity, Visit},
    pairing,
    plain::Route,
    refusals::too_many,
    token,
};
use crate::{App, cockpit, error::ApiError, names, server::Transport};

const CONTENT_POLICY: &str = "default-src 'self'; img-src 'self' data: blob:; \
                              media-src 'self' blob:; object-src 'none'; base-uri 'none'; \
                              form-action 'none'; frame-ancestors 'none'";
const FORWARDED_PROTO: &str = "x-forwarded-proto";
const BODY_WAIT: Duration = Duration::from_secs(30);

pub async fn enter(
    State(app): State<App>,
    Extension(transport): Extension<Transport>,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let (door, (mut head, body)) = (&app.door, request.into_parts());
    let admitted = address(&app, &head.headers, &transport);
    let at = admitted.map_err(|why| ApiError::new(StatusCode::FORBIDDEN, "forbidden", why))?;
    let route = Route {
        peer: transport.slot.peer,
        tls: transport.tls,
        host: &names::of(&at),
        forwarded: text(&head.headers, FORWARDED_PROTO),
    };
    let identity = if transport.owner {
        Identity::Owner
    } else if route.is_exposed(&app.config.gateway.plain_http_peers, names::in_container()) {
        Identity::Exposed
    } else {
        door.identify(token::presented(&head.headers, &at))
    };
    let pairing = head.uri.path() == pairing::ROUTE && !head.method.is_safe();
    let in_time = match &identity {
        Identity::Owner => true,
        // The cockpit is dozens of files, so a few reloads would use up a device's share.
        Identity::Device(device) if !cockpit::has(&head.uri) => device.rate.check().is_ok(),
        // Wrong codes have a limit of their own.
        _ => pairing || door.strangers.allows(transport.slot.peer),
    };
    if !in_time {
        return Err(too_many(
            "too many requests; slow down, or see the limits in docs/security.md",
        )
        .await);
    }
    match &identity {
        _ if !app.config.gateway.needs_token() => {}
        Identity::Owner | Identity::Device(_) => app.certificates.local().remember(&names::of(&at)),
        _ => app.certificates.local().guess(&names::of(&at)),
    }
    head.extensions.insert(Visit { identity, at, slot: transport.slot });
    let mut response = next.run(Request::from_parts(head, prompt(body))).await;
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(CONTENT_POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    Ok(response)
}

fn address(app: &App, headers: &HeaderMap, transport: &Transport) -> Result<Url, Forbidden> {
    let text = |name| text(headers, name);
    let proxied = ["forwarded", "x-forwarded-for", FORWARDED_PROTO].map(text);
    // A proxy under our own account would make the owner of everyone.
    if proxied.iter().any(Option::is_some)
        && transport.owner
        && app.config.gateway.require_token.is_none()
    {
        return Err(Forbidden::UnguardedProxy);
    }
    // Anyone may claim this, since it only makes the rules on origins stricter.
    let https =
        transport.tls || text(FORWARDED_PROTO).is_some_and(|proto| proto.starts_with("https"));
    app.door.hosts.admit(text("host").unwrap_or_default(), text("origin"), https)
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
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
