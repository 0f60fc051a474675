//! `/v1/small`: a socket for microcontrollers, with bare audio frames and short events.
//!
//! It is a Realtime client inside the gateway, so it shares that socket's limits and recovery.
//! `uplink` lengthens what the device says; `Downlink` shortens and paces what it is told.

mod downlink;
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
    realtime::{self, SEND_TIMEOUT, within},
};

const RATE: u32 = 16_000;
const USUAL_BUFFER_MS: u32 = 170;
/// Capture sends this much further ahead, so that a late packet from there empties no buffer.
const CUSHION_MS: u32 = 150;
/// From the device. Its tools' descriptions need the most.
const MAX_REQUEST_BYTES: usize = 64 << 10;
const QUEUE: usize = 16;

#[derive(Deserialize)]
pub struct Options {
    conversation: Option<String>,
    device: Option<String>,
    buffer_ms: Option<u32>,
    face: Option<String>,
}

pub async fn upgrade(
    State(app): State<App>,
    Extension(pass): Extension<Arc<Pass>>,
    options: Result<Query<Options>, QueryRejection>,
    socket: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let Query(Options { conversation, device, buffer_ms, face }) =
        options.map_err(ApiError::invalid)?;
    let socket = socket.map_err(|_| ApiError::invalid("open this route as a WebSocket"))?;
    let buffer_ms = within("buffer_ms", buffer_ms.unwrap_or(USUAL_BUFFER_MS), 60..=1000)?;
    let options = realtime::Options::extended(conversation, device);
    let admitted = realtime::admit(&app, pass, options)?.with_lead(buffer_ms + CUSHION_MS);
    let opening = uplink::opening(realtime::is_on(face));
    let socket = socket
        .read_buffer_size(4 << 10)
        .max_frame_size(MAX_REQUEST_BYTES)
        .max_message_size(MAX_REQUEST_BYTES);
    Ok(socket.on_upgrade(async move |socket| {
        let ((up, requests), (events, down)) = (mpsc::channel(QUEUE), mpsc::channel(QUEUE));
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
    opening: Message,
    mut downlink: Downlink,
    up: mpsc::Sender<Message>,
    mut down: mpsc::Receiver<Message>,
) -> Option<()> {
    let mut requests = VecDeque::from([opening]);
    loop {
        while let Some(message) = downlink.pacer.poll(Instant::now()) {
            timeout(SEND_TIMEOUT, socket.send(message)).await.ok()?.ok()?;
        }
        let (due, has_room) = (downlink.pacer.deadline(), downlink.pacer.has_room());
        tokio::select! {
            message = socket.next(), if has_room && requests.is_empty() => {
                requests = uplink::lengthen(message?.ok()?).unwrap_or_else(|error| {
                    downlink.report(&error.body());
                    // It still counts against the socket's rate.
                    vec![Message::Pong(<_>::default())]
                }).into();
            }
            room = up.reserve(), if !requests.is_empty() => room.ok()?.send(requests.pop_front()?),
            event = down.recv(), if has_room => downlink.hear(event?),
            () = sleep_until(due.unwrap_or_else(Instant::now)), if due.is_some() => {}
        }
    }
}
