//! A pairing link, and what to tell the person who asked for it.

use std::{fmt::Write, net::SocketAddr, time::Instant};

use antiphon_wire::routes::pairing::{Invitation, InvitationRequest};
use axum::{
    Extension, Json,
    body::Bytes,
    extract::{State, rejection::BytesRejection},
};
use qrcode::{Color, EcLevel, QrCode, render::unicode::Dense1x2};
use url::Url;

use super::{codes::MINUTES, devices::device_name, identity::Visit};
use crate::{App, api, error::ApiError, names};

pub async fn create(
    State(app): State<App>,
    Extension(visit): Extension<Visit>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Json<Invitation>, ApiError> {
    invite(&app, api::parse(body)?, Some(&visit.at)).map(Json)
}

/// The link only lets a device talk, since logs are read by more people than run the system.
pub fn announce_first(app: &App) {
    match invite(app, InvitationRequest::default(), None) {
        Ok(first) => {
            eprintln!("No device is paired yet. `antiphon pair` prints more links.\n{}", first.text)
        }
        Err(error) => tracing::error!("no device can pair: {:?}", error.message()),
    }
}

fn invite(
    app: &App,
    request: InvitationRequest,
    asked_at: Option<&Url>,
) -> Result<Invitation, ApiError> {
    let name = request.name.as_deref().map(device_name).transpose()?;
    let mut link = secured(address(app, request.address.as_deref(), asked_at)?);
    let host = names::of(&link);
    // On loopback alone, no authority need ever be made.
    let wanted = app.config.gateway.needs_token() || link.scheme() == "https";
    let authority = if wanted { app.certificates.authority()? } else { None };
    app.door.hosts.check_name(&host).map_err(ApiError::invalid)?;
    app.certificates.local().remember(&host);
    let mut plain = link.clone();
    let code = app.door.codes.lock().issue(name, request.admin, Instant::now());
    link.set_fragment(Some(&format!("pair={code}")));

    let (here_only, mut text) = (names::is_loopback(&host), String::new());
    let picture = QrCode::with_error_correction_level(link.as_str(), EcLevel::L).ok();
    let picture = picture.filter(|_| !here_only);
    if let Some(picture) = &picture {
        // Drawn for a dark terminal.
        let mut picture = picture.render();
        text = picture.dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build() + "\n";
    }
    let mut say = |line: String| writeln!(text, "{line}").expect("a String takes anything");
    say(format!("Open {link}"));
    say(format!("or enter the code {code} on the page. It works once, for {MINUTES} minutes."));
    if here_only && !app.listening.ip().is_loopback() {
        say(format!(
            "That link is for this machine. For another device, run `antiphon pair --address \
             ADDRESS:{}` with this machine's address.",
            app.listening.port()
        ));
    }
    if app.listening.ip().is_loopback() && !app.config.gateway.needs_token() {
        say("Only this machine can reach the gateway. For a phone, use `antiphon up --lan`.".into());
    }
    // A public name on the usual port is a proxy's, with a certificate of its own.
    let authority = authority.filter(|_| names::is_local(&host) || link.port().is_some());
    if let Some(authority) = &authority {
        if !authority.covers(&host) {
            say(format!(
                "The certificate cannot name {host}, so browsers will warn. Use a private address \
                 or a name that ends in .local, or see docs/security.md."
            ));
        } else if link.scheme() == "https" && plain.set_scheme("http").is_ok() {
            say(format!("A browser warns until the device has the certificate from {plain}"));
        }
        say(format!("The certificate's SHA-256 fingerprint is\n{}", authority.fingerprint));
    }
    let fingerprint = authority.map(|authority| authority.fingerprint.clone());
    Ok(Invitation {
        link: link.into(),
        code,
        expires_in_s: MINUTES * 60,
        fingerprint,
        qr: picture.as_ref().map(rows),
        text: text.trim_end().into(),
    })
}

/// A code is taken from another host only over HTTPS, which the same port serves.
fn secured(mut link: Url) -> Url {
    if !names::is_loopback(&names::of(&link)) {
        let port = link.port_or_known_default();
        link.set_scheme("https").and(link.set_port(port)).expect("it is a web address");
    }
    link
}

fn rows(picture: &QrCode) -> Vec<String> {
    let row = |colours: &[Color]| colours.iter().map(|it| it.select('1', '0')).collect();
    picture.to_colors().chunks(picture.width()).map(row).collect()
}

/// The best guess at where the new device will find us.
fn address(app: &App, typed: Option<&str>, asked_at: Option<&Url>) -> Result<Url, ApiError> {
    let (config, listening) = (&app.config.gateway, app.listening);
    let port = asked_at.and_then(Url::port).unwrap_or(listening.port());
    if let Some(typed) = typed.map(str::trim) {
        let wrong = || {
            ApiError::invalid(format!(
                "{typed:?} is not an address; write HOST, HOST:PORT or a URL"
            ))
        };
        let full = match typed.contains("://") {
            true => typed.to_owned(),
            false => antiphon_service::with_port(typed, port).map_err(|_| wrong())?,
        };
        return names::parse(&full, "https").ok_or_else(wrong);
    }
    if let Some(url) = &config.public_url {
        return Ok(url.clone());
    }
    let at = |address| format!("https://{}", SocketAddr::new(address, listening.port()));
    let reachable = |&address: &std::net::IpAddr| address.is_ipv4() || listening.is_ipv6();
    let found = match asked_at.filter(|url| !names::is_loopback(&names::of(url))) {
        Some(url) => Some(format!("https://{}", url.authority())),
        None if listening.ip().is_loopback() => {
            let proxy = config.allowed_hosts.first().cloned();
            proxy.or(Some(format!("http://{listening}")))
        }
        None if names::in_container() => None,
        None if !listening.ip().is_unspecified() => Some(at(listening.ip())),
        None => names::addresses().into_iter().find(reachable).map(at),
    };
    let found = found.unwrap_or(format!("http://localhost:{port}"));
    names::parse(&found, "https").ok_or_else(|| {
        ApiError::invalid("the gateway's address is unclear; set gateway.public_url")
    })
}
