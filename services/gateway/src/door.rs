//! Keeps other web sites out. Any page may send requests to a loopback port, and may rebind its
//! own name to that address, so both Origin and Host must be ours.

use antiphon_config::Gateway;
use axum::{
    extract::{Request, State},
    http::{HeaderValue, StatusCode, header},
    middleware::Next,
    response::Response,
};
use url::{Host, Url};

use crate::{App, error::ApiError};

const CONTENT_POLICY: &str = "default-src 'self'; img-src 'self' data:; base-uri 'none'; \
                              form-action 'none'; frame-ancestors 'none'";

pub async fn check(
    State(app): State<App>,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let headers = request.headers();
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let host = text(header::HOST).or(request.uri().authority().map(|at| at.as_str()));
    admit(&app.config.gateway, host.unwrap_or_default(), text(header::ORIGIN))
        .map_err(|message| ApiError::new(StatusCode::FORBIDDEN, "forbidden", message))?;
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(CONTENT_POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    Ok(response)
}

fn admit(config: &Gateway, host: &str, origin: Option<&str>) -> Result<(), String> {
    let known = Url::parse(&format!("http://{host}")).is_ok_and(|url| match url.host() {
        Some(Host::Domain(name)) => {
            name == "localhost" || config.allowed_hosts.iter().any(|h| h.eq_ignore_ascii_case(name))
        }
        // An address cannot be rebound.
        address => address.is_some(),
    });
    if !known {
        return Err(format!(
            "the host {host:?} is not this gateway's; add it to gateway.allowed_hosts"
        ));
    }
    let Some(origin) = origin else { return Ok(()) };
    let welcome = Url::parse(origin).is_ok_and(|page| {
        let own = Url::parse(&format!("{}://{host}", page.scheme()));
        own.iter().chain(&config.allowed_origins).any(|url| url.origin() == page.origin())
    });
    if !welcome {
        return Err(format!(
            "pages from {origin:?} may not connect; add it to gateway.allowed_origins"
        ));
    }
    Ok(())
}

#[test]
fn only_our_own_pages_and_plain_clients_are_admitted() {
    let mut config = antiphon_config::Config::default().gateway;
    config.allowed_hosts.push("Voice.example".into());
    config.allowed_origins.push("https://panel.example".parse().unwrap());
    for (host, origin, admitted) in [
        ("127.0.0.1:8770", None, true),
        ("[::1]:8770", Some("http://[::1]:8770"), true),
        ("localhost:8770", Some("http://localhost:8770"), true),
        ("voice.example", Some("https://voice.example"), true),
        ("localhost:8770", Some("https://panel.example"), true),
        ("localhost:8770", Some("http://localhost:3000"), false),
        ("localhost:8770", Some("null"), false),
        ("rebound.example:8770", Some("http://rebound.example:8770"), false),
        ("localhost.rebound.example", None, false),
        ("", None, false),
    ] {
        assert_eq!(admit(&config, host, origin).is_ok(), admitted, "{host} {origin:?}");
    }
}
