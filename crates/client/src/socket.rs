//! A Realtime socket as two halves that carry JSON events.

use std::time::Duration;

use antiphon_wire::{client::ClientEvent, server::ServerEvent};
use anyhow::{Context, Result, anyhow, bail};
use futures::{
    SinkExt, StreamExt,
    stream::{SplitSink, SplitStream},
};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    Connector, MaybeTlsStream, WebSocketStream, connect_async_tls_with_config,
    tungstenite::{
        Error, Message, Utf8Bytes,
        client::IntoClientRequest,
        http::{StatusCode, header::AUTHORIZATION},
    },
};
use url::Url;

use crate::{
    access::{Endpoint, distrust, install_tls_provider},
    events,
    gateway::{CONNECT_LIMIT, FROZEN_FIX, refusal},
    text::printable,
};

/// A server pushes back on fast input, but one that takes nothing for this long is stuck.
const SEND_LIMIT: Duration = Duration::from_secs(60);
const CLOSE_LIMIT: Duration = Duration::from_secs(1);
const LOST: &str = "the server closed the connection";
const LOST_FIX: &str = "check its log, and `antiphon status`";

type Stream = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub struct Sender(SplitSink<Stream, Message>);
pub struct Receiver(SplitStream<Stream>);

/// A refusal that trying again will not change.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unauthorized(String);

pub async fn connect(Endpoint { url, access }: &Endpoint) -> Result<(Sender, Receiver)> {
    let url = Url::parse(url).context("a caller dials a ws or wss URL")?;
    let mut request = url.as_str().into_client_request()?;
    request.headers_mut().extend(access.authorization().map(|token| (AUTHORIZATION, token)));
    install_tls_provider();
    // The query is left out, as another server's may hold a key.
    let name = format!("{}{}", url.origin().ascii_serialization(), url.path());
    let (disable_nagle, tls) = (true, access.tls.clone().map(Connector::Rustls));
    let connecting = connect_async_tls_with_config(request, None, disable_nagle, tls);
    let cause = match timeout(CONNECT_LIMIT, connecting).await {
        Ok(Ok((stream, _))) => {
            let (sink, source) = stream.split();
            return Ok((Sender(sink), Receiver(source)));
        }
        Ok(Err(Error::Http(response))) => match response.body().as_deref().and_then(refusal) {
            Some(message) if response.status() == StatusCode::UNAUTHORIZED => {
                bail!(Unauthorized(message))
            }
            Some(message) => bail!(message),
            None => bail!(
                "{name} answered HTTP {} in place of opening a Realtime socket; check the URL, \
                 whose path is usually /v1/realtime",
                response.status()
            ),
        },
        Ok(Err(error)) => anyhow!(error).root_cause().to_string(),
        Err(_) => {
            bail!("no server answers at {name} within {} s: {FROZEN_FIX}", CONNECT_LIMIT.as_secs())
        }
    };
    Err(distrust(&name, &cause).unwrap_or_else(|| {
        anyhow!(
            "no server answers at {name}: {cause}; start it (`antiphon up`), or correct the URL"
        )
    }))
}

impl Sender {
    pub async fn send(&mut self, event: &ClientEvent) -> Result<()> {
        self.send_json(event.to_json()).await
    }

    pub async fn send_json(&mut self, event: String) -> Result<()> {
        self.send_message(Message::text(event)).await
    }

    pub async fn ping(&mut self) -> Result<()> {
        self.send_message(Message::Ping(Default::default())).await
    }

    pub async fn close(mut self) {
        // The other side may be gone already.
        let _ = timeout(CLOSE_LIMIT, self.0.close()).await;
    }

    async fn send_message(&mut self, message: Message) -> Result<()> {
        match timeout(SEND_LIMIT, self.0.send(message)).await {
            Ok(sent) => sent.map_err(|_| anyhow!("{LOST}; {LOST_FIX}")),
            Err(_) => bail!("the server took no input for {} s; {LOST_FIX}", SEND_LIMIT.as_secs()),
        }
    }
}

impl Receiver {
    pub async fn next(&mut self) -> Result<ServerEvent> {
        loop {
            if let Some(text) = self.next_frame().await? {
                return Ok(events::parse(&text));
            }
        }
    }

    /// An event's JSON. `None` is a sign of life that carries no event, such as a pong.
    pub async fn next_frame(&mut self) -> Result<Option<Utf8Bytes>> {
        match self.0.next().await {
            Some(Ok(Message::Text(text))) => Ok(Some(text)),
            Some(Ok(Message::Close(Some(frame)))) if !frame.reason.is_empty() => {
                bail!("{LOST}: {}", printable(&frame.reason))
            }
            Some(Ok(Message::Close(_)) | Err(_)) | None => bail!("{LOST}; {LOST_FIX}"),
            Some(Ok(_)) => Ok(None),
        }
    }
}

/// Parses `--conversation`.
pub fn conversation_name(name: &str) -> Result<String> {
    let plain = name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    if !plain || !(1..=64).contains(&name.len()) {
        bail!("use 1 to 64 letters, digits, `-` and `_`");
    }
    Ok(name.into())
}
