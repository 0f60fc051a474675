//! Whether there is room for one more conversation.

use std::sync::Arc;

use antiphon_bus::{Service, new_id, subject};
use axum::http::StatusCode;
use futures::{Sink, Stream};
use tokio::sync::OwnedSemaphorePermit;
use tonic::Status;

use super::{
    connection::{self, Incoming, Outgoing},
    protocol::{Opening, Protocol, Sharing},
};
use crate::{App, door::Pass, error::ApiError};

#[derive(Default)]
pub struct Options {
    /// None for one of its own.
    pub conversation: Option<String>,
    pub device: Option<String>,
    /// It is also sent `antiphon.*` events.
    pub extended: bool,
    pub transcribes_only: bool,
    pub is_livekit: bool,
    pub is_small: bool,
    /// How many earlier items it is sent on joining.
    pub replay: u32,
    /// How far ahead replies are sent, if not as configured.
    pub lead_ms: Option<u32>,
}

/// A client that has its place, and holds it until this is dropped.
pub struct Admitted {
    protocol: Protocol,
    pass: Arc<Pass>,
    _permit: OwnedSemaphorePermit,
}

pub fn admit(app: &App, pass: Arc<Pass>, options: Options) -> Result<Admitted, ApiError> {
    let is_named = options.conversation.is_some();
    let conversation_id = options.conversation.unwrap_or_else(|| new_id("conv"));
    subject::check_name(&conversation_id).map_err(ApiError::invalid)?;
    if conversation_id == subject::DECK_CONVERSATION && !pass.admin {
        let message = "only an admin may join the Home deck's conversation; choose another name";
        return Err(ApiError::new(StatusCode::FORBIDDEN, "insufficient_scope", message));
    }
    let permit = app.connections.clone().try_acquire_owned().map_err(|_| {
        let most = app.config.gateway.max_connections;
        let message =
            format!("{most} connections are open; close one, or raise gateway.max_connections");
        Status::resource_exhausted(message)
    })?;
    check_services(app)?;
    let opening = Opening {
        conversation_id,
        is_named,
        device_name: pass.device_name(options.device.as_deref())?,
        extended: options.extended,
        admin: pass.admin,
        transcribes_only: options.transcribes_only,
        is_livekit: options.is_livekit,
        is_small: options.is_small,
        lead_ms: options.lead_ms,
        sharing: Sharing::asked(options.replay, options.extended, pass.talks_since.as_deref())?,
    };
    Ok(Admitted { protocol: Protocol::new(opening, &app.config), pass, _permit: permit })
}

fn check_services(app: &App) -> Result<(), Status> {
    for service in [Service::Capture, Service::Orchestrator] {
        app.directory.prefer(service, None).ok_or_else(|| service.unavailable())?;
    }
    for service in [Service::Asr, Service::Llm, Service::Tts] {
        let best = app.directory.prefer(service, None);
        if best.is_some_and(|replica| replica.capacity > 0 && replica.load >= replica.capacity) {
            let message = format!("{service} is at its limit; try again soon, or add a replica");
            return Err(Status::resource_exhausted(message));
        }
    }
    Ok(())
}

/// Of a switch in a query.
pub fn is_on(switch: Option<String>) -> bool {
    switch.is_some_and(|value| !matches!(&*value, "0" | "false"))
}

impl Admitted {
    /// Returns when either side has gone, or the client's token is revoked.
    pub async fn run(
        self,
        app: &App,
        incoming: impl Stream<Item = Incoming> + Unpin,
        outgoing: impl Sink<Outgoing> + Unpin,
    ) {
        let connection = connection::run(app, incoming, outgoing, self.protocol);
        self.pass.revoked.run_until_cancelled(connection).await;
    }
}
