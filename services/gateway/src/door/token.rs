//! Tokens: making them, keeping the gateway's own, and finding them in a request.

use std::{os::unix::fs::MetadataExt, path::Path};

use anyhow::ensure;
use axum::http::{HeaderMap, HeaderName, header};
use sha2::{Digest, Sha256};
use url::Url;

use crate::files::{self, PRIVATE};

/// A browser cannot set a socket's headers, so OpenAI's clients send the key as a subprotocol.
const SUBPROTOCOL: &str = "openai-insecure-api-key.";
/// The most that browsers allow. Each visit renews it.
const COOKIE_DAYS: u32 = 400;
/// A browser lets no plain page set a cookie whose name starts so.
const SECURE: &str = "__Host-";
const SHORTEST: usize = 16;

/// Tokens are compared by this, so that timing tells nothing about them.
pub type Hash = [u8; 32];

pub fn hash(secret: &str) -> Hash {
    Sha256::digest(secret).into()
}

pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a random number generator");
    bytes
}

pub fn generate() -> String {
    format!("antiphon_{}", random::<24>().map(|byte| format!("{byte:02x}")).concat())
}

/// The token in a file, which is made if it is missing or empty. Its owner may share it with a
/// group, but not with everyone.
pub fn keep(path: &Path) -> anyhow::Result<Hash> {
    let Some(token) = files::read(path)?.filter(|token| !token.is_empty()) else {
        let token = generate();
        return files::write(path, &token, PRIVATE).map(|()| hash(&token));
    };
    ensure!(
        token.len() >= SHORTEST && token.bytes().all(|byte| byte.is_ascii_graphic()),
        "{} does not hold a token of {SHORTEST} or more characters; remove it for a new one",
        path.display()
    );
    if path.metadata()?.mode() & 0o007 != 0 {
        // One that cannot be written was mounted so on purpose.
        files::write(path, &token, PRIVATE).unwrap_or_else(|error| tracing::warn!("{error}"));
    }
    Ok(hash(&token))
}

pub fn presented<'a>(headers: &'a HeaderMap, at: &Url) -> impl Iterator<Item = &'a str> + use<'a> {
    let bearer = parts(headers, header::AUTHORIZATION, ',').filter_map(|value| {
        let (scheme, token) = value.split_once(' ')?;
        scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
    });
    let protocols = parts(headers, header::SEC_WEBSOCKET_PROTOCOL, ',');
    let protocols = protocols.filter_map(|protocol| protocol.strip_prefix(SUBPROTOCOL));
    bearer.chain(protocols).chain(in_cookies(headers, at).map(|(token, _)| token)).take(4)
}

/// Each with whether it is the cookie of HTTPS. A browser that paired both ways has two.
pub fn in_cookies<'a>(
    headers: &'a HeaderMap,
    at: &Url,
) -> impl Iterator<Item = (&'a str, bool)> + use<'a> {
    let ours = cookie_name(at);
    parts(headers, header::COOKIE, ';').filter_map(move |cookie| {
        let (name, token) = cookie.split_once('=')?;
        (name.trim_start_matches(SECURE) == ours).then(|| (token, name.starts_with(SECURE)))
    })
}

pub fn cookie(token: &str, at: &Url, https: bool) -> String {
    let (prefix, secure) = if https { (SECURE, "; Secure") } else { ("", "") };
    let (name, age) = (cookie_name(at), COOKIE_DAYS * 24 * 3600);
    format!("{prefix}{name}={token}; Max-Age={age}; Path=/; HttpOnly; SameSite=Strict{secure}")
}

/// Cookies ignore ports, and one machine may run two systems.
fn cookie_name(at: &Url) -> String {
    at.port().map_or("antiphon".into(), |port| format!("antiphon-{port}"))
}

fn parts(headers: &HeaderMap, name: HeaderName, by: char) -> impl Iterator<Item = &str> {
    let values = headers.get_all(name).into_iter();
    // Another site's cookie on this host may not be text.
    let parts = values.flat_map(move |value| value.as_bytes().split(move |&byte| byte == by as u8));
    parts.filter_map(|part| str::from_utf8(part).ok()).map(str::trim)
}
