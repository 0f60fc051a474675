//! The cockpit's files, embedded at build time.

use std::sync::LazyLock;

use axum::{
    body::Body,
    http::{HeaderMap, Method, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use rust_embed::Embed;
use sha2::{Digest, Sha256};

use crate::error::ApiError;

const PAGE: &str = "index.html";
const WORKER: &str = "sw.js";

#[derive(Embed)]
#[folder = "../../web"]
struct Files;

/// Changes when any file does. An open page compares its own with the one in `/readyz`.
pub static VERSION: LazyLock<String> = LazyLock::new(|| {
    let files = Files::iter().filter_map(|name| Files::get(&name));
    digest(&files.flat_map(|file| file.metadata.sha256_hash()).collect::<Vec<_>>())
});

pub fn has(uri: &Uri) -> bool {
    Files::get(name(uri)).is_some()
}

pub async fn serve(method: Method, uri: Uri, headers: HeaderMap) -> Result<Response, ApiError> {
    let name = name(&uri);
    let file = Files::get(name).filter(|_| method.is_safe()).ok_or_else(|| {
        let message = format!("there is no {method} {}; docs/http.md lists the routes", uri.path());
        ApiError::new(StatusCode::NOT_FOUND, "not_found", message)
    })?;
    let kind = file.metadata.mimetype().to_owned();
    let content = match name {
        PAGE | WORKER => filled_in(&file.data).into_bytes().into(),
        _ => file.data,
    };
    let tag = format!("\"{}\"", digest(&content));
    // A proxy that compresses marks the tag as weak, and a browser may hold several.
    let held = headers.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
    let (status, body) = match held.is_some_and(|tags| tags.contains(&tag)) {
        true => (StatusCode::NOT_MODIFIED, Body::empty()),
        false => (StatusCode::OK, Body::from(content)),
    };
    let caching = (header::CACHE_CONTROL, "no-cache".to_owned());
    Ok((status, [(header::CONTENT_TYPE, kind), (header::ETAG, tag), caching], body).into_response())
}

fn name(uri: &Uri) -> &str {
    Some(uri.path().trim_start_matches('/')).filter(|path| !path.is_empty()).unwrap_or(PAGE)
}

fn filled_in(template: &[u8]) -> String {
    let loaded = Files::iter().filter(|name| name != WORKER && !name.ends_with(".d.ts"));
    let files = loaded.collect::<Vec<_>>().join(" ");
    let (text, ..) = encoding_rs::UTF_8.decode(template);
    text.replace("{{version}}", &VERSION).replace("{{files}}", &files)
}

fn digest(bytes: &[u8]) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(&Sha256::digest(bytes)[..12])
}
