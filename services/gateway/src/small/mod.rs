//! `/v1/small`: a socket for microcontrollers, with bare audio frames and short events.
//!
//! It is an adapter over the Realtime socket's connection, so it shares its limits and recovery.
//! `uplink` translates what the device says; `downlink` shortens and paces what it is told.

mod downlink;
mod events;
mod pacer;
#[cfg(test)]
mod tests;
mod uplink;

use std::{collections::VecDeque, sync::Arc, time::Duration};

use axum::{
    Extension,
    extract::{
        Query, State,
        rejection::QueryRejection,
        ws::{Message, WebSocket, WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    },
    response::Response,
};
use futures::StreamExt;
use serde::Deserialize;
use tokio::{
    sync::mpsc,
    time::{Instant, sleep_until, timeout},
};
use tokio_stream::wrappers::ReceiverStream;
use tokio_util::sync::PollSender;

use self::downlink::Downlink;
use crate::{
    App,
    door::Pass,
    error::ApiError,
    limits::within,
    realtime::{self, Incoming, Options, Outgoing, SEND_TIMEOUT},
};

const USUAL_BUFFER_MS: u32 = 170;
/// Capture sends this much further ahead, so that a late packet from there empties no buffer.
const CUSHION_MS: u32 = 150;
/// From the device. Its tools' descriptions need the most.
const MAX_REQUEST_BYTES: usize = 64 << 10;
const QUEUE: usize = 16;

#[derive(Deserialize)]
pub struct Parameters {
    conversation: Option<String>,
    device: Option<String>,
    buffer_ms: Option<u32>,
    face: Option<String>,
}

pub async fn upgrade(
    State(app): State<App>,
    Extension(pass): Extension<Arc<Pass>>,
    query: Result<Query<Parameters>, QueryRejection>,
    socket: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let Query(Parameters { conversation, device, buffer_ms, face }) =
        query.map_err(ApiError::invalid)?;
    let socket = socket.map_err(|_| ApiError::invalid("open this route as a WebSocket"))?;
    let buffer_ms = within("buffer_ms", buffer_ms.unwrap_or(USUAL_BUFFER_MS), 60..=1000)?;
    let lead_ms = Some(buffer_ms + CUSHION_MS);
    let options = Options {
        conversation,
        device,
        extended: true,
        is_small: true,
        lead_ms,
        ..Options::default()
    };
    let admitted = realtime::admit(&app, pass, options)?;
    let opening = uplink::opening(realtime::is_on(face));
    let socket = socket
        .read_buffer_size(4 << 10)
        .max_frame_size(MAX_REQUEST_BYTES)
        .max_message_size(MAX_REQUEST_BYTES);
    Ok(socket.on_upgrade(async move |socket| {
        let (up, requests) = mpsc::channel(QUEUE);
        let (events, down) = mpsc::channel(QUEUE);
        let downlink = Downlink::new(Duration::from_millis(buffer_ms.into()), Instant::now());
        tokio::select! {
            () = admitted.run(&app, ReceiverStream::new(requests), PollSender::new(events)) => {}
            _ = relay(socket, opening, downlink, up, down) => {}
        }
    }))
}

/// Ends when either side does. Neither is read while the other is behind.
async fn relay(
    mut socket: WebSocket,
    opening: Incoming,
    mut downlink: Downlink,
    up: mpsc::Sender<Incoming>,
    mut down: mpsc::Receiver<Outgoing>,
) -> Option<()> {
    let mut requests = VecDeque::from([opening]);
    loop {
        while let Some(message) = downlink.pacer.poll(Instant::now()) {
            timeout(SEND_TIMEOUT, socket.send(message)).await.ok()?.ok()?;
        }
        let due = downlink.pacer.deadline();
        let has_room = downlink.pacer.has_room();
        tokio::select! {
            message = socket.next(), if has_room && requests.is_empty() => {
                requests = uplink::translate(message?.ok()?).into();
            }
            room = up.reserve(), if !requests.is_empty() => room.ok()?.send(requests.pop_front()?),
            message = down.recv(), if has_room => match message? {
                Outgoing::Event(message) => downlink.translate(message.event),
                Outgoing::Ping(payload) => downlink.pacer.push(Message::Ping(payload.into())),
            },
            () = sleep_until(due.unwrap_or_else(Instant::now)), if due.is_some() => {}
        }
    }
}
