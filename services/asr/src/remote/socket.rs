//! A WebSocket of JSON, opened through a server's HTTP client: with its key, its proxy, its
//! messages, and a connection that is already warm.

use antiphon_providers::{Server, complaint};
use futures::{SinkExt, StreamExt};
use reqwest::{
    Method, StatusCode, Upgraded, Url, Version,
    header::{CONNECTION, SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_VERSION, UPGRADE},
};
use serde_json::Value;
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Message,
        handshake::client::generate_key,
        protocol::{Role, WebSocketConfig},
    },
};
use tonic::{Code, Status};

const MAX_MESSAGE_BYTES: usize = 4 << 20;

pub struct Socket<'a> {
    server: &'a Server,
    stream: WebSocketStream<Upgraded>,
}

impl<'a> Socket<'a> {
    pub async fn open(server: &'a Server, url: Url) -> Result<Self, Status> {
        let request = (server.request_to(Method::GET, url).version(Version::HTTP_11))
            .header(CONNECTION, "Upgrade")
            .header(UPGRADE, "websocket")
            .header(SEC_WEBSOCKET_VERSION, "13")
            .header(SEC_WEBSOCKET_KEY, generate_key());
        let response = server.attempt(request).await?;
        match response.status() {
            StatusCode::SWITCHING_PROTOCOLS => {}
            status if status.is_success() => {
                let fix = "check `kind` and `base_url`";
                return Err(server.failure(Code::Unavailable, "opened no WebSocket", fix));
            }
            status => return Err(server.refusal(status, &complaint(response).await)),
        }
        let raw = response.upgrade().await.map_err(|_| server.cut())?;
        let limits = WebSocketConfig::default().max_message_size(Some(MAX_MESSAGE_BYTES));
        let stream = WebSocketStream::from_raw_socket(raw, Role::Client, Some(limits)).await;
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

    pub fn error(&self, code: Code, complaint: &str) -> Status {
        let fix = match code {
            Code::ResourceExhausted => "wait, or check the account's limits",
            Code::FailedPrecondition => "check its key, `model` and `language`",
            _ => "see its log, and try again",
        };
        self.server.failure(
            code,
            &format!("reported an error ({})", self.server.quote(complaint)),
            fix,
        )
    }
}
