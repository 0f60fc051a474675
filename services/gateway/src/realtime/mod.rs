//! `/v1/realtime`: the OpenAI Realtime protocol, over capture's stream and the orchestrator's.
//!
//! `Protocol` translates in both directions and does no I/O; `connection` moves the messages.

mod connection;
mod extension;
mod inbound;
mod outbound;
mod pace;
mod protocol;
mod response;
mod session;
mod tools;

use std::sync::Arc;

use antiphon_bus::{Service, new_id, subject};
use axum::{
    Extension,
    extract::{
        Query, State,
        rejection::QueryRejection,
        ws::{WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    },
    response::Response,
};
use serde::Deserialize;

use crate::{App, door::Pass, error::ApiError};

/// OpenAI's own limit is 15 MiB of audio in one event.
const MAX_MESSAGE_BYTES: usize = 24 << 20;

#[derive(Deserialize)]
pub struct Options {
    conversation: Option<String>,
    antiphon: Option<String>,
}

pub async fn upgrade(
    State(app): State<App>,
    Extension(pass): Extension<Arc<Pass>>,
    options: Result<Query<Options>, QueryRejection>,
    socket: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let Query(options) = options.map_err(ApiError::invalid)?;
    let socket = socket.map_err(|_| ApiError::invalid("open this route as a WebSocket"))?;
    let conversation_id = options.conversation.unwrap_or_else(|| new_id("conv"));
    subject::check_name(&conversation_id).map_err(ApiError::invalid)?;
    let permit = app.connections.clone().try_acquire_owned().map_err(|_| {
        let most = app.config.gateway.max_connections;
        let message =
            format!("{most} connections are open; close one, or raise gateway.max_connections");
        tonic::Status::resource_exhausted(message)
    })?;
    for service in [Service::Capture, Service::Orchestrator] {
        app.directory.prefer(service, None).ok_or_else(|| service.unavailable())?;
    }
    let full = |service| {
        let best = app.directory.prefer(service, None);
        best.is_some_and(|replica| replica.capacity > 0 && replica.load >= replica.capacity)
    };
    if let Some(service) = [Service::Asr, Service::Llm, Service::Tts].into_iter().find(|&s| full(s))
    {
        let message = format!("{service} is at its limit; try again soon, or add a replica");
        return Err(tonic::Status::resource_exhausted(message).into());
    }
    let extended = options.antiphon.is_some_and(|value| !matches!(&*value, "0" | "false"));
    let socket = socket
        .protocols(["realtime"])
        .read_buffer_size(16 << 10)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES);
    Ok(socket.on_upgrade(async move |socket| {
        let protocol = protocol::Protocol::new(conversation_id, extended, pass.admin, &app.config);
        pass.revoked.run_until_cancelled(connection::run(&app, socket, protocol)).await;
        drop((permit, pass));
    }))
}
