//! Refusals that more than one route gives.

use std::time::Duration;

use antiphon_telemetry::meter;
use axum::http::StatusCode;
use tokio::time::sleep;

use super::identity::Visit;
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

/// `then` is what to do about the secret that has been sent.
pub fn needs_https(visit: &Visit, then: &str) -> ApiError {
    let message = format!(
        "over plain HTTP, anyone on the network can read a token or a code. Use https://{} (or \
         wss://), trusting the gateway's /ca.crt, and {then}. For a device or proxy that has no \
         TLS, add {} to gateway.plain_http_peers",
        visit.at.authority(),
        visit.slot.peer
    );
    ApiError::new(StatusCode::FORBIDDEN, "https_required", message)
}

pub fn not_yet() -> ApiError {
    tonic::Status::unavailable(
        "tokens cannot be checked until the orchestrator is up; try again soon",
    )
    .into()
}
