//! The connection to the gateway, kept up for as long as `talk` runs.

use std::{convert::Infallible, time::Duration};

use antiphon_wire::{client::ClientEvent, server::ServerEvent};
use anyhow::{Context, Result};
use tokio::{
    sync::mpsc,
    time::{Instant, interval, sleep, timeout},
};
use tokio_util::task::AbortOnDropHandle;

use crate::{
    Endpoint, events,
    socket::{self, Receiver, Sender, Unauthorized},
};

const PING_EVERY: Duration = Duration::from_secs(2);
/// A link that has not even answered a ping for this long is dead.
const SILENCE_LIMIT: Duration = Duration::from_secs(10);
const FIRST_RETRY: Duration = Duration::from_millis(250);
const SLOWEST_RETRY: Duration = Duration::from_secs(5);
/// Several seconds of microphone, or of server events.
const QUEUE: usize = 256;

pub enum News {
    Event(ServerEvent),
    Lost(String),
    /// The last: the gateway will not have this device back.
    Refused(anyhow::Error),
}

pub struct Link {
    outbox: mpsc::Sender<ClientEvent>,
    inbox: mpsc::Receiver<News>,
    _task: AbortOnDropHandle<()>,
}

impl Link {
    /// Only the first connection may fail. `greeting` is sent first on each.
    pub async fn open(url: Endpoint, greeting: ClientEvent) -> Result<Self> {
        let mut socket = socket::connect(&url).await?;
        let (outbox, mut outgoing) = mpsc::channel(QUEUE);
        let (news, inbox) = mpsc::channel(QUEUE);
        let task = tokio::spawn(async move {
            let mut retry = FIRST_RETRY;
            loop {
                let connected = Instant::now();
                let Err(cause) = tokio::select! {
                    lost = transmit(socket.0, &greeting, &mut outgoing) => lost,
                    lost = receive(socket.1, &news) => lost,
                };
                if news.send(News::Lost(cause.to_string())).await.is_err() {
                    return;
                }
                // A server that accepts and then hangs up is not hammered.
                if connected.elapsed() > SLOWEST_RETRY {
                    retry = FIRST_RETRY;
                }
                socket = match reconnect(&url, &mut retry).await {
                    Ok(socket) => socket,
                    Err(refusal) => return drop(news.send(News::Refused(refusal)).await),
                };
                while outgoing.try_recv().is_ok() {}
            }
        });
        Ok(Self { outbox, inbox, _task: AbortOnDropHandle::new(task) })
    }

    /// Whether the network has fallen so far behind that audio should wait.
    pub fn is_congested(&self) -> bool {
        self.outbox.capacity() < QUEUE / 4
    }

    /// Never waits. Audio stops at congestion, which leaves room for every other event.
    pub fn send(&self, event: ClientEvent) {
        let _ = self.outbox.try_send(event);
    }

    pub async fn next(&mut self) -> News {
        self.inbox.recv().await.expect("the task runs for as long as the link exists")
    }
}

async fn reconnect(url: &Endpoint, retry: &mut Duration) -> Result<(Sender, Receiver)> {
    loop {
        sleep(retry.mul_f64(0.75 + fastrand::f64() / 4.0)).await;
        *retry = SLOWEST_RETRY.min(*retry * 2);
        match socket::connect(url).await {
            Err(error) if !error.is::<Unauthorized>() => {}
            outcome => return outcome,
        }
    }
}

async fn transmit(
    mut sender: Sender,
    greeting: &ClientEvent,
    outgoing: &mut mpsc::Receiver<ClientEvent>,
) -> Result<Infallible> {
    sender.send(greeting).await?;
    let mut pings = interval(PING_EVERY);
    loop {
        tokio::select! {
            Some(event) = outgoing.recv() => sender.send(&event).await?,
            _ = pings.tick() => sender.ping().await?,
        }
    }
}

async fn receive(mut receiver: Receiver, news: &mpsc::Sender<News>) -> Result<Infallible> {
    loop {
        let frame = timeout(SILENCE_LIMIT, receiver.next_frame()).await;
        if let Some(text) = frame.context("the gateway stopped answering")?? {
            news.send(News::Event(events::parse(&text))).await?;
        }
    }
}
