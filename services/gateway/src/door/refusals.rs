//! Refusals that more than one route gives.

use std::time::Duration;

use antiphon_telemetry::meter;
use axum::http::StatusCode;
use tokio::time::sleep;

use crate::error::ApiError;

/// Holding a refusal back slows a client that retries at once.
const REFUSAL_PAUSE: Duration = Duration::from_millis(200);

pub async fn too_many(message: impl ToString) -> ApiError {
    meter::count("requests_refused");
    let refusal = ApiError::new(StatusCode::TOO_MANY_REQUESTS, "rate_limit_exceeded", message);
    sleep(REFUSAL_PAUSE).await;
    refusal
}

pub fn not_an_admin() -> ApiError {
    let message = "this token may not do that; run the command where the gateway runs, or use a \
                   token from `antiphon devices add NAME --admin`";
    ApiError::new(StatusCode::FORBIDDEN, "insufficient_scope", message)
}

pub fn not_yet() -> ApiError {
    tonic::Status::unavailable(
        "tokens cannot be checked until the orchestrator is up; try again soon",
    )
    .into()
}
