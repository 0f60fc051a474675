//! The cockpit's files, embedded at build time.

use axum::{
    http::{Method, StatusCode, Uri, header},
    response::IntoResponse,
};
use rust_embed::Embed;

use crate::error::ApiError;

#[derive(Embed)]
#[folder = "../../web"]
struct Files;

pub async fn serve(method: Method, uri: Uri) -> Result<impl IntoResponse, ApiError> {
    let path = Some(uri.path().trim_start_matches('/')).filter(|path| !path.is_empty());
    let file =
        Files::get(path.unwrap_or("index.html")).filter(|_| method.is_safe()).ok_or_else(|| {
            let message =
                format!("there is no {method} {}; docs/realtime.md lists the routes", uri.path());
            ApiError::new(StatusCode::NOT_FOUND, "not_found", message)
        })?;
    let kind = file.metadata.mimetype().to_owned();
    Ok(([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "no-cache".into())], file.data))
}
