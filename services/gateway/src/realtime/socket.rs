//! `/v1/realtime`: the edge at which events are JSON in WebSocket frames.

use std::{future::ready, sync::Arc};

use axum::{
    Extension,
    extract::{
        Query, State,
        rejection::QueryRejection,
        ws::{Message, WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    },
    http::{HeaderMap, header::USER_AGENT},
    response::Response,
};
use futures::{SinkExt, StreamExt};
use serde::Deserialize;

use super::{
    admission::{Options, admit, is_on},
    connection::{Incoming, Outgoing},
    parse,
    protocol::Command,
};
use crate::{App, door::Pass, error::ApiError};

/// OpenAI's own limit is 15 MiB of audio in one event.
const MAX_MESSAGE_BYTES: usize = 24 << 20;

#[derive(Deserialize)]
pub struct Parameters {
    conversation: Option<String>,
    antiphon: Option<String>,
    intent: Option<String>,
    device: Option<String>,
    #[serde(default)]
    replay: u32,
}

pub async fn upgrade(
    State(app): State<App>,
    Extension(pass): Extension<Arc<Pass>>,
    headers: HeaderMap,
    query: Result<Query<Parameters>, QueryRejection>,
    socket: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let Query(query) = query.map_err(ApiError::invalid)?;
    let socket = socket.map_err(|_| ApiError::invalid("open this route as a WebSocket"))?;
    let agent = headers.get(USER_AGENT);
    let options = Options {
        conversation: query.conversation,
        device: query.device,
        extended: is_on(query.antiphon),
        transcribes_only: query.intent.as_deref() == Some("transcription"),
        is_livekit: agent.is_some_and(|agent| agent.as_bytes().starts_with(b"LiveKit")),
        replay: query.replay,
        ..Options::default()
    };
    let admitted = admit(&app, pass, options)?;
    let socket = socket
        .protocols(["realtime"])
        .read_buffer_size(16 << 10)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES);
    Ok(socket.on_upgrade(async move |socket| {
        let (outgoing, incoming) = socket.split();
        let incoming = incoming.scan((), |(), message| ready(message.ok().map(read)));
        let outgoing = outgoing.with(|message| ready(Ok::<_, axum::Error>(write(message))));
        admitted.run(&app, incoming, outgoing).await;
    }))
}

fn read(message: Message) -> Incoming {
    let request = match &message {
        Message::Text(text) => Some(parse::request(text)),
        Message::Binary(_) => {
            let refusal = ApiError::invalid("send events as JSON text frames, not binary");
            Some(Command::Refused(refusal).into())
        }
        Message::Pong(payload) => Some(Command::pong(payload).into()),
        _ => None,
    };
    Incoming { bytes: message.into_data().len(), request }
}

fn write(message: Outgoing) -> Message {
    match message {
        Outgoing::Event(event) => Message::text(event.to_json()),
        Outgoing::Ping(payload) => Message::Ping(payload.into()),
    }
}
