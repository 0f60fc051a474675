//! `/v1/realtime`: the OpenAI Realtime protocol, over capture's stream and the orchestrator's.
//!
//! `Protocol` translates in both directions and does no I/O; `connection` moves the messages.

mod connection;
mod ignored;
mod lookup;
mod pace;
mod protocol;

use std::{future::ready, sync::Arc};

use antiphon_bus::{Service, new_id, subject};
use axum::{
    Extension,
    extract::{
        Query, State,
        rejection::QueryRejection,
        ws::{Message, WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    },
    http::HeaderMap,
    response::Response,
};
pub use connection::SEND_TIMEOUT;
use futures::{Sink, Stream, StreamExt};
pub use protocol::describe as describe_ledger;
pub use protocol::within;
use serde::Deserialize;
use tokio::sync::OwnedSemaphorePermit;

use crate::{App, door::Pass, error::ApiError};

/// OpenAI's own limit is 15 MiB of audio in one event.
const MAX_MESSAGE_BYTES: usize = 24 << 20;

#[derive(Default, Deserialize)]
pub struct Options {
    conversation: Option<String>,
    antiphon: Option<String>,
    intent: Option<String>,
    device: Option<String>,
    #[serde(default)]
    replay: u32,
}

/// A client that has its place, and holds it until this is dropped.
pub struct Admitted {
    protocol: protocol::Protocol,
    pass: Arc<Pass>,
    _permit: OwnedSemaphorePermit,
}

pub async fn upgrade(
    State(app): State<App>,
    Extension(pass): Extension<Arc<Pass>>,
    headers: HeaderMap,
    options: Result<Query<Options>, QueryRejection>,
    socket: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let Query(options) = options.map_err(ApiError::invalid)?;
    let socket = socket.map_err(|_| ApiError::invalid("open this route as a WebSocket"))?;
    let mut admitted = admit(&app, pass, options)?;
    admitted.protocol.livekit = protocol::LiveKit::named_by(&headers);
    let socket = socket
        .protocols(["realtime"])
        .read_buffer_size(16 << 10)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES);
    Ok(socket.on_upgrade(async move |socket| {
        let (outgoing, incoming) = socket.split();
        let incoming = incoming.scan((), |(), message| ready(message.ok()));
        admitted.run(&app, incoming, outgoing).await;
    }))
}

pub fn admit(app: &App, pass: Arc<Pass>, options: Options) -> Result<Admitted, ApiError> {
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
    let extended = is_on(options.antiphon);
    let mut protocol = protocol::Protocol::new(conversation_id, extended, pass.admin, &app.config);
    protocol.session.device_name = pass.device_name(options.device.as_deref())?;
    protocol.sharing =
        protocol::Sharing::asked(options.replay, extended, pass.talks_since.as_deref())?;
    if options.intent.as_deref() == Some("transcription") {
        protocol.begin_as_transcription();
    }
    Ok(Admitted { protocol, pass, _permit: permit })
}

/// Of a switch in a query.
pub fn is_on(switch: Option<String>) -> bool {
    switch.is_some_and(|value| !matches!(&*value, "0" | "false"))
}

impl Options {
    pub fn extended(conversation: Option<String>, device: Option<String>) -> Self {
        Self { conversation, device, antiphon: Some("1".into()), ..Self::default() }
    }
}

impl Admitted {
    pub fn with_lead(mut self, ms: u32) -> Self {
        self.protocol.session.lead_ms = Some(ms);
        self
    }

    pub async fn run(
        self,
        app: &App,
        incoming: impl Stream<Item = Message> + Unpin,
        outgoing: impl Sink<Message> + Unpin,
    ) {
        let connection = connection::run(app, incoming, outgoing, self.protocol);
        self.pass.revoked.run_until_cancelled(connection).await;
    }
}
