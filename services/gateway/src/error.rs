//! Failures in the shape that OpenAI's clients expect.

use antiphon_wire::routes::error::{ErrorBody, RouteError};
use axum::{
    Json,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use tonic::Code;

#[derive(Debug)]
pub struct ApiError {
    status: StatusCode,
    code: String,
    message: String,
}

impl ApiError {
    pub fn new(status: StatusCode, code: &str, message: impl ToString) -> Self {
        Self { status, code: code.into(), message: message.to_string() }
    }

    pub fn refusal(code: &str, message: impl ToString) -> Self {
        Self::new(StatusCode::BAD_REQUEST, code, message)
    }

    pub fn invalid(message: impl ToString) -> Self {
        Self::refusal("invalid_value", message)
    }

    pub fn unsupported(message: impl ToString) -> Self {
        Self::refusal("unsupported", message)
    }

    /// OpenAI's `type`.
    pub fn kind(&self) -> &'static str {
        if self.status.is_server_error() { "server_error" } else { "invalid_request_error" }
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    pub fn message(&self) -> &str {
        &self.message
    }

    pub fn into_body(self) -> RouteError {
        RouteError { kind: self.kind().into(), code: self.code, message: self.message, param: None }
    }
}

impl From<tonic::Status> for ApiError {
    fn from(status: tonic::Status) -> Self {
        let status = explained(status);
        let (http, code) = match status.code() {
            Code::InvalidArgument | Code::OutOfRange | Code::NotFound => {
                (StatusCode::BAD_REQUEST, "invalid_value")
            }
            Code::Unimplemented => (StatusCode::BAD_REQUEST, "unsupported"),
            Code::ResourceExhausted => (StatusCode::TOO_MANY_REQUESTS, "busy"),
            Code::Unavailable => (StatusCode::SERVICE_UNAVAILABLE, "unavailable"),
            Code::DeadlineExceeded => (StatusCode::GATEWAY_TIMEOUT, "timeout"),
            _ => (StatusCode::BAD_GATEWAY, "service_failed"),
        };
        Self::new(http, code, status.message())
    }
}

/// Whether the connection to a service failed. A status that the service sent has no source.
pub fn is_disconnection(status: &tonic::Status) -> bool {
    std::error::Error::source(status).is_some()
}

/// A disconnection, in words that mean something to a client.
pub fn explained(status: tonic::Status) -> tonic::Status {
    if !is_disconnection(&status) {
        return status;
    }
    tonic::Status::unavailable(
        "a service restarted or stopped answering; try again, or see `antiphon status`",
    )
}

impl From<anyhow::Error> for ApiError {
    fn from(error: anyhow::Error) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "gateway_failed", format!("{error:#}"))
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let advice = match self.status {
            StatusCode::UNAUTHORIZED => Some([(header::WWW_AUTHENTICATE, "Bearer")]),
            StatusCode::TOO_MANY_REQUESTS => Some([(header::RETRY_AFTER, "1")]),
            _ => None,
        };
        (self.status, advice, Json(ErrorBody { error: self.into_body() })).into_response()
    }
}
