//! A request's body: how large it may be, and reading it as JSON.

use axum::{body::Bytes, extract::rejection::BytesRejection};
use serde::de::DeserializeOwned;

use crate::error::ApiError;

pub const MAX_UPLOADS: usize = 4;
pub const MAX_UPLOAD_MIB: usize = 128;
/// Room for a few photographs.
pub const MAX_CHAT_MIB: usize = 20;

pub fn parse<T: DeserializeOwned>(body: Result<Bytes, BytesRejection>) -> Result<T, ApiError> {
    let body = body.map_err(|error| {
        ApiError::new(
            error.status(),
            "invalid_body",
            format!("{error}; send at most 2 MiB of JSON, or {MAX_CHAT_MIB} MiB for a chat"),
        )
    })?;
    crate::json::check_size(&body)?;
    serde_json::from_slice(&body)
        .map_err(|error| ApiError::invalid(format!("bad request: {error}")))
}
