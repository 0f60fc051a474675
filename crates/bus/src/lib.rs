//! The NATS bus: typed messages, subjects, and finding replicas.

mod directory;
pub mod subject;

use std::time::Duration;

use antiphon_telemetry::TRACEPARENT;
use anyhow::Context;
use async_nats::{ConnectOptions, HeaderMap, connection::State};
pub use directory::{Directory, Peer, Service, traced};
use futures::{StreamExt, stream::BoxStream};
use prost::Message;

const REQUEST_TIMEOUT: Duration = Duration::from_secs(1);
const RECONNECT_DELAY: Duration = Duration::from_millis(200);
/// Messages that wait for a slow subscriber; later ones are dropped.
const SUBSCRIPTION_CAPACITY: usize = 8192;

/// An id that is never used again, and that is safe in a subject.
pub fn new_id(prefix: &str) -> String {
    format!("{prefix}_{}", &uuid::Uuid::new_v4().simple().to_string()[..24])
}

/// A NATS address that is safe to show.
pub fn without_credentials(url: &str) -> String {
    url.rsplit_once('@').map_or(url.into(), |(_, address)| format!("nats://{address}"))
}

#[derive(Clone)]
pub struct Bus(async_nats::Client);

/// A message that may expect an answer on `reply_to`.
pub struct Received<M> {
    pub message: M,
    pub reply_to: Option<String>,
}

impl Bus {
    /// Fails at once if no server is there; after that it reconnects for ever.
    pub async fn connect(url: &str) -> anyhow::Result<Self> {
        let client = ConnectOptions::new()
            .request_timeout(Some(REQUEST_TIMEOUT))
            .subscription_capacity(SUBSCRIPTION_CAPACITY)
            .ping_interval(Duration::from_secs(2))
            .reconnect_delay_callback(|attempts| RECONNECT_DELAY * u32::from(attempts > 1))
            .connect(url)
            .await;
        client.map(Self).map_err(|error| {
            let url = without_credentials(url);
            anyhow::anyhow!(
                "cannot reach NATS at {url} ({error}). Pass --nats with the address that \
                 `antiphon status` shows, or start everything with `antiphon up`"
            )
        })
    }

    pub fn is_connected(&self) -> bool {
        self.0.connection_state() == State::Connected
    }

    /// Never waits for an absent server: readers recover what they miss.
    pub async fn publish(&self, subject: &str, message: &impl Message, traceparent: &str) {
        if !self.is_connected() {
            return;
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
