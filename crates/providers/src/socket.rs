//! A WebSocket of JSON, whose failures are told in a server's own messages.

use std::ops::Deref;

use futures::{SinkExt, StreamExt};
use reqwest::{Upgraded, Url};
use serde_json::Value;
use tokio_tungstenite::{WebSocketStream, tungstenite::Message};
use tonic::{Code, Status};

use crate::Server;

pub struct Socket<S> {
    server: S,
    stream: WebSocketStream<Upgraded>,
}

impl<S: Deref<Target = Server>> Socket<S> {
    pub async fn open(server: S, url: Url) -> Result<Self, Status> {
        let stream = server.websocket(url).await?;
        Ok(Self { server, stream })
    }

    /// A failure shows in `receive`, after any reason that the server gave for it.
    pub async fn send(&mut self, message: impl Into<Message>) {
        let _ = self.stream.send(message.into()).await;
    }

    /// Safe to cancel.
    pub async fn receive(&mut self) -> Result<Value, Status> {
        loop {
            match self.stream.next().await {
                Some(Ok(Message::Text(text))) => {
                    return Ok(serde_json::from_str(&text).unwrap_or_default());
                }
                Some(Ok(Message::Close(Some(frame)))) if !frame.reason.is_empty() => {
                    return Err(self.error(Code::Unavailable, &frame.reason));
                }
                Some(Ok(Message::Close(_)) | Err(_)) | None => return Err(self.server.cut()),
                Some(Ok(_)) => {}
            }
        }
    }

    /// For an event of OpenAI's Realtime API that has an `error`.
    pub fn realtime_error(&self, event: &Value) -> Status {
        let names = format!("{} {}", event["error"]["type"], event["error"]["code"]);
        let code = if names.contains("rate_limit") || names.contains("quota") {
            Code::ResourceExhausted
        } else if names.contains("invalid") {
            Code::FailedPrecondition
        } else {
            Code::Unavailable
        };
        self.error(code, &event.to_string())
    }

    pub fn error(&self, code: Code, complaint: &str) -> Status {
        let fix = match code {
            Code::ResourceExhausted => "wait, or check the account's limits",
            Code::FailedPrecondition => "check its key, `model` and the provider's other settings",
            _ => "see its log, and try again",
        };
        self.server.failure(
            code,
            &format!("reported an error ({})", self.server.quote(complaint)),
            fix,
        )
    }
}
