//! A connection's stream to capture or the orchestrator, which is opened again when it breaks.

use std::{future::pending, time::Duration};

use antiphon_bus::{Channel, Directory, Service};
use futures::{FutureExt, future::BoxFuture};
use tokio::{
    sync::mpsc,
    time::{Instant, sleep_until, timeout},
};
use tokio_stream::wrappers::ReceiverStream;
use tonic::{Response, Status, Streaming};

use super::protocol::Reach;

const QUEUE: usize = 16;
const REOPEN_EVERY: Duration = Duration::from_millis(200);
/// How long the client's events wait for a service that is restarting. A frozen one takes up to 4 s
/// to notice, and its client must be told within 10.
const OUTAGE: Duration = Duration::from_secs(4);
/// For a service that answers pings but is busy, as with a restore. A frozen one fails sooner.
const OPEN_TIMEOUT: Duration = Duration::from_secs(60);

pub struct Link<Sent, Event> {
    service: Service,
    state: State<Sent, Event>,
    down_since: Instant,
    is_out: bool,
}

enum State<Sent, Event> {
    Down { retry_at: Instant },
    Opening(BoxFuture<'static, Option<Streams<Sent, Event>>>),
    Up(Box<Streams<Sent, Event>>),
}

struct Streams<Sent, Event> {
    requests: mpsc::Sender<Sent>,
    events: Streaming<Event>,
}

pub enum News<Event> {
    Event(Event),
    Reach(Reach),
    /// It has room again, or is due to be opened.
    Ready,
}

impl<Sent: Send + 'static, Event: Send + 'static> Link<Sent, Event> {
    pub fn new(service: Service) -> Self {
        let now = Instant::now();
        Self { service, state: State::Down { retry_at: now }, down_since: now, is_out: false }
    }

    pub fn is_due(&self) -> bool {
        matches!(self.state, State::Down { retry_at } if Instant::now() >= retry_at)
    }

    /// The connection goes on meanwhile, and [`Self::next`] says how it went.
    pub fn open<F>(
        &mut self,
        directory: &Directory,
        first: Sent,
        call: impl FnOnce(Channel, ReceiverStream<Sent>) -> F + Send + 'static,
    ) where
        F: Future<Output = Result<Response<Streaming<Event>>, Status>> + Send,
    {
        let (directory, peer) = (directory.clone(), directory.pick(self.service, None));
        let opening = async move {
            let peer = peer.ok()?;
            let (requests, rest) = mpsc::channel(QUEUE);
            requests.try_send(first).ok()?;
            let sent = ReceiverStream::new(rest);
            let events = timeout(OPEN_TIMEOUT, call(peer.channel, sent)).await.ok()?;
            let events = events.inspect_err(|_| directory.suspect(&peer.replica.id)).ok()?;
            Some(Streams { requests, events: events.into_inner() })
        };
        self.state = State::Opening(opening.boxed());
    }

    pub fn has_room(&self) -> bool {
        matches!(&self.state, State::Up(up) if up.requests.capacity() > 0)
    }

    /// If it cannot be sent, the stream has broken, and [`Self::next`] will say so.
    pub fn send(&self, request: Sent) {
        if let State::Up(up) = &self.state {
            let _ = up.requests.try_send(request);
        }
    }

    /// Safe to cancel. With no `room_for_an_event`, none is read.
    pub async fn next(&mut self, room_for_an_event: bool) -> News<Event> {
        match &mut self.state {
            State::Down { retry_at } => {
                sleep_until(*retry_at).await;
                News::Ready
            }
            State::Opening(opening) => {
                let opened = opening.await;
                self.opened(opened)
            }
            State::Up(up) => {
                let Streams { requests, events } = &mut **up;
                let room = async {
                    if requests.capacity() > 0 || requests.reserve().await.is_err() {
                        pending().await
                    }
                };
                let event = tokio::select! {
                    event = events.message(), if room_for_an_event => event.ok().flatten(),
                    () = room => return News::Ready,
                };
                event.map(News::Event).unwrap_or_else(|| {
                    *self = Self::new(self.service);
                    News::Reach(Reach::Down)
                })
            }
        }
    }

    fn opened(&mut self, streams: Option<Streams<Sent, Event>>) -> News<Event> {
        if let Some(streams) = streams {
            self.state = State::Up(Box::new(streams));
            return News::Reach(Reach::Up);
        }
        self.state = State::Down { retry_at: Instant::now() + REOPEN_EVERY };
        let is_news = !self.is_out && self.down_since.elapsed() >= OUTAGE;
        self.is_out |= is_news;
        if is_news { News::Reach(Reach::Out) } else { News::Ready }
    }
}
