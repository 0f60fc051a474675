//! The NATS bus: typed messages, subjects, and finding replicas.

mod directory;
pub mod grammar;
mod join;
mod service;
pub mod subject;
mod tls;
mod token;
mod trust;

use std::{net::IpAddr, time::Duration};

use antiphon_telemetry::{TRACEPARENT, meter};
use anyhow::Context;
use async_nats::{HeaderMap, ServerAddr, connection::State};
pub use directory::{Directory, Peer, traced};
use futures::{StreamExt, stream::BoxStream};
use prost::Message;
pub use service::Service;
pub use tls::Certificates;
pub use token::Token;
pub use trust::{Channel, Trust};

const REQUEST_TIMEOUT: Duration = Duration::from_secs(1);

/// An id that is never used again, and that is safe in a subject.
pub fn new_id(prefix: &str) -> String {
    format!("{prefix}_{}", &uuid::Uuid::new_v4().simple().to_string()[..24])
}

/// A NATS address that is safe to show.
pub fn without_credentials(url: &str) -> String {
    url.rsplit_once('@').map_or(url.into(), |(_, address)| format!("nats://{address}"))
}

/// This host's address on the network that leads to the NATS server at `url`.
pub async fn own_address_towards(url: &str) -> anyhow::Result<IpAddr> {
    let server: ServerAddr = url.parse()?;
    // Connecting a UDP socket sends nothing, but has the system choose a route.
    let route = |to: std::net::SocketAddr| {
        let socket = std::net::UdpSocket::bind(if to.is_ipv4() { "0.0.0.0:0" } else { "[::]:0" });
        socket.and_then(|socket| socket.connect(to).and(socket.local_addr())).ok()
    };
    let own = server.socket_addrs().await?.filter_map(route).min_by_key(|own| own.is_ipv6());
    Ok(own.context("no network leads to NATS; give --listen and --advertise")?.ip())
}

#[derive(Clone)]
pub struct Bus(async_nats::Client, Trust);

/// A message that may expect an answer on `reply_to`.
pub struct Received<M> {
    pub message: M,
    pub reply_to: Option<String>,
}

impl Bus {
    /// Joins a server that asks for no token, as a test of one service starts.
    pub async fn connect(url: &str) -> anyhow::Result<Self> {
        Ok(Self(join::unguarded(url).await?, Trust::default()))
    }

    /// Fails at once if no server is there; after that it reconnects for ever.
    pub async fn join(url: &str, trust: Trust) -> anyhow::Result<Self> {
        Ok(Self(join::as_member(url, &trust).await?, trust))
    }

    pub fn trust(&self) -> &Trust {
        &self.1
    }

    pub fn connections_made(&self) -> u64 {
        self.0.statistics().connects.load(std::sync::atomic::Ordering::Relaxed)
    }

    pub fn is_connected(&self) -> bool {
        self.0.connection_state() == State::Connected
    }

    /// Never waits for an absent server: readers recover what they miss.
    pub async fn publish(&self, subject: &str, message: &impl Message, traceparent: &str) {
        if !self.is_connected() {
            return meter::count("bus_messages_dropped");
        }
        let (subject, payload) = (subject.to_owned(), message.encode_to_vec().into());
        let sent = if traceparent.is_empty() {
            self.0.publish(subject, payload).await
        } else {
            let mut headers = HeaderMap::new();
            headers.insert(TRACEPARENT, traceparent);
            self.0.publish_with_headers(subject, headers, payload).await
        };
        if let Err(error) = sent {
            tracing::warn!("a message was not published: {error}");
        }
    }

    /// The subscription is live for whatever this connection sends afterwards.
    pub async fn subscribe<M: Message + Default + 'static>(
        &self,
        subject: &str,
    ) -> anyhow::Result<BoxStream<'static, Received<M>>> {
        let subscriber = self.0.subscribe(subject.to_owned()).await;
        let subscriber = subscriber.with_context(|| format!("cannot subscribe to {subject}"))?;
        let messages = subscriber.filter_map(|raw| async move {
            let message = M::decode(raw.payload)
                .inspect_err(|error| tracing::warn!("bad message on {}: {error}", raw.subject));
            Some(Received { message: message.ok()?, reply_to: raw.reply.map(|to| to.to_string()) })
        });
        Ok(messages.boxed())
    }

    pub async fn request<A: Message + Default>(
        &self,
        subject: &str,
        question: &impl Message,
    ) -> anyhow::Result<A> {
        let answer = self.0.request(subject.to_owned(), question.encode_to_vec().into()).await;
        Ok(A::decode(answer.with_context(|| format!("no answer on {subject}"))?.payload)?)
    }

    /// Waits, for a second at most, until what was published has been sent.
    pub async fn flush(&self) {
        let _ = tokio::time::timeout(REQUEST_TIMEOUT, self.0.flush()).await;
    }
}
