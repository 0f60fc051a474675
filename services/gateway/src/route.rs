//! What the owner's routes take and give.

use axum::{
    Json,
    body::Bytes,
    extract::{
        Query,
        rejection::{BytesRejection, QueryRejection},
    },
    response::{
        IntoResponse, Response, Sse,
        sse::{Event, KeepAlive},
    },
};
use futures::StreamExt;
use serde::Serialize;
use tonic::Streaming;

use crate::{App, door::Pass, error::ApiError};

pub type Answer<T> = Result<Json<T>, ApiError>;
pub type Asked<T> = Result<Query<T>, QueryRejection>;
pub type Sent = Result<Bytes, BytesRejection>;

pub fn query<T>(asked: Asked<T>) -> Result<T, ApiError> {
    Ok(asked.map_err(ApiError::invalid)?.0)
}

/// A service's stream as server-sent events, until it fails or the caller's token is revoked.
pub fn relay<T: Send + 'static, Shown: Serialize + 'static>(
    app: &App,
    pass: &Pass,
    updates: Streaming<T>,
    show: fn(T) -> Shown,
) -> Response {
    let events = tokio_stream::StreamExt::map_while(updates, Result::ok)
        .map(move |update| Event::default().json_data(show(update)))
        .take_until(pass.revoked.clone().cancelled_owned())
        .take_until(app.stopping.clone().cancelled_owned());
    // Without this, nginx holds events back.
    let unbuffered = [("x-accel-buffering", "no")];
    (unbuffered, Sse::new(events).keep_alive(KeepAlive::default())).into_response()
}
