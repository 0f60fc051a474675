//! One client's task, over typed events, for any protocol that can be adapted to them. It alone
//! orders what the client sees, and it reopens either upstream stream without closing the socket.

use std::time::Duration;

use antiphon_bus::Service;
use antiphon_proto::{
    AttachEvent, AttachRequest, ConversationEvent, JoinRequest, attach_event,
    capture_client::CaptureClient, orchestrator_client::OrchestratorClient,
};
use antiphon_telemetry::{Span, meter};
use antiphon_wire::server::ServerMessage;
use futures::{Sink, SinkExt, Stream, StreamExt, future::OptionFuture, stream::FuturesUnordered};
use governor::clock::DefaultClock;
use tokio::time::{Instant, interval_at, sleep_until, timeout};

use super::{
    link::{Link, News},
    lookup,
    protocol::{Merge, Protocol, Reach, Request, Upstream},
    seats::{self, Seat},
    throttle::Throttle,
};
use crate::{App, controls};

/// A client that reads nothing for this long is dropped.
pub const SEND_TIMEOUT: Duration = Duration::from_secs(30);
const PING_EVERY: Duration = Duration::from_secs(30);
const WARNINGS_LOGGED: usize = 16;

/// One message from the client.
pub struct Incoming {
    /// Its size as it arrived, which counts against the client's rate.
    pub bytes: usize,
    /// None for a ping or the like.
    pub request: Option<Request>,
}

pub enum Outgoing {
    Event(ServerMessage),
    /// With its payload.
    Ping(String),
}

struct Connection<'a> {
    app: &'a App,
    protocol: Protocol,
    capture: Link<AttachRequest, AttachEvent>,
    orchestrator: Link<JoinRequest, ConversationEvent>,
    seat: Option<Seat>,
    merge: Merge,
    /// The open response's, with its reply's id.
    span: Option<(String, Span)>,
    logged_warnings: Vec<String>,
    throttle: Throttle,
    /// The client is over a rate, and is not read until then.
    read_at: Option<Instant>,
    /// Another socket wants the seat, and gets it unless the client is heard from by then.
    answer_by: Option<Instant>,
}

pub async fn run(
    app: &App,
    mut incoming: impl Stream<Item = Incoming> + Unpin,
    mut outgoing: impl Sink<Outgoing> + Unpin,
    protocol: Protocol,
) {
    let mut connection = Connection::new(app, protocol);
    let mut answers = FuturesUnordered::new();
    let mut lookups = FuturesUnordered::new();
    let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
    loop {
        connection.resume().await;
        connection.reopen();
        connection.merge.release(&mut connection.protocol, now());
        connection.forward();
        let apology_ends_by = connection.protocol.watch_apology(now());
        connection.trace_response();
        // One at a time keeps them in order, and the conversation goes on while a model loads.
        if answers.is_empty()
            && let Some((control, event_id)) = connection.protocol.controls.pop_front()
        {
            answers.push(async { (controls::run(app, control).await, event_id) });
        }
        if let Some(request) = connection.protocol.unprepared.take() {
            lookups.push(lookup::prepare(app, request, connection.protocol.session.clone()));
        }
        let ping = connection.protocol.receipts.take_ping(now()).map(Outgoing::Ping);
        let events = connection.take_events().into_iter().map(Outgoing::Event).chain(ping).map(Ok);
        match timeout(SEND_TIMEOUT, outgoing.send_all(&mut futures::stream::iter(events))).await {
            Ok(Ok(())) => {}
            Ok(Err(_)) => return,
            Err(_) => return meter::count("clients_dropped_for_not_reading"),
        }
        // Not reading the socket is how fast input meets backpressure.
        connection.read_at = connection.throttle.wait().map(|wait| Instant::now() + wait);
        let may_read = connection.is_caught_up() && lookups.is_empty();
        let deadline = connection.deadline(apology_ends_by);
        // A client that is not being read cannot be heard from.
        connection.answer_by.take_if(|_| !may_read);
        let answer_by = connection.answer_by;
        let wanted = OptionFuture::from(connection.seat.as_ref().map(Seat::wanted));
        tokio::select! {
            message = incoming.next(), if may_read => match message {
                Some(message) => connection.on_client(message),
                None => return,
            },
            news = connection.capture.next(!connection.merge.holds_audio()) => {
                connection.on_capture(news);
            }
            news = connection.orchestrator.next(!connection.merge.holds_event()) => {
                connection.on_orchestrator(news);
            }
            Some((answer, id)) = answers.next() => connection.protocol.on_answer(answer, id),
            Some(prepared) = lookups.next() => connection.protocol.on_prepared(prepared, now()),
            () = sleep_until(deadline) => {}
            Some(()) = wanted, if may_read => {
                connection.answer_by = Some(Instant::now() + seats::PONG_WAIT);
                pings.reset_immediately();
            }
            Some(()) = OptionFuture::from(answer_by.map(sleep_until)) => return,
            _ = pings.tick() => {
                let _ = timeout(SEND_TIMEOUT, outgoing.send(Outgoing::Ping(String::new()))).await;
            }
            () = app.stopping.cancelled() => return,
        }
    }
}

/// The time, as the protocol is told it.
fn now() -> std::time::Instant {
    Instant::now().into_std()
}

impl<'a> Connection<'a> {
    fn new(app: &'a App, protocol: Protocol) -> Self {
        Self {
            app,
            seat: app.seats.take(&protocol.conversation_id),
            protocol,
            capture: Link::new(Service::Capture),
            orchestrator: Link::new(Service::Orchestrator),
            merge: Merge::default(),
            span: None,
            logged_warnings: Vec::new(),
            throttle: Throttle::new(DefaultClock::default()),
            read_at: None,
            answer_by: None,
        }
    }

    fn is_caught_up(&self) -> bool {
        self.protocol.is_caught_up() && self.read_at.is_none()
    }

    fn on_client(&mut self, Incoming { bytes, request }: Incoming) {
        self.answer_by = None;
        let protocol = &mut self.protocol;
        if let Some(request) = request {
            protocol.on_client(request, now());
        }
        let is_change = |request: &&Upstream| matches!(request, Upstream::Orchestrator(_));
        let changes = protocol.upstream.iter().filter(is_change).count()
            + protocol.controls.len()
            + usize::from(protocol.unprepared.is_some());
        self.throttle.charge(bytes, changes);
        if self.throttle.wait().is_some() {
            meter::count("client_events_slowed");
        }
    }

    fn on_capture(&mut self, news: News<AttachEvent>) {
        match news {
            News::Event(AttachEvent { kind: Some(attach_event::Kind::Playback(audio)) }) => {
                self.merge.push_audio(self.protocol.adopt(audio), now());
            }
            News::Event(AttachEvent { kind: Some(kind) }) => self.protocol.on_capture(kind),
            News::Reach(reach) => self.protocol.capture_is(reach),
            News::Event(_) | News::Ready => {}
        }
    }

    fn on_orchestrator(&mut self, news: News<ConversationEvent>) {
        let event = match news {
            News::Event(event) => event,
            News::Reach(reach) => return self.protocol.orchestrator_is(reach),
            News::Ready => return,
        };
        if let Some(kind) =
            event.kind.as_ref().filter(|_| event.device_id == self.protocol.device_id)
        {
            self.app.metrics.observe(kind);
        }
        self.merge.push_event(event, now());
    }

    /// Keeps a span open for as long as a response is.
    fn trace_response(&mut self) {
        let Some(open) = self.protocol.open_response() else {
            self.span = None;
            return;
        };
        if self.span.as_ref().is_none_or(|(reply_id, _)| *reply_id != open.reply_id) {
            let span = Span::start("gateway.response", &open.traceparent);
            self.span = Some((open.reply_id.clone(), span));
        }
    }

    /// Most clients do not show warnings, so the first few are also logged.
    fn take_events(&mut self) -> Vec<ServerMessage> {
        let events = self.protocol.outbox.take();
        for warning in events.iter().flat_map(|event| &event.warnings) {
            let logged = &mut self.logged_warnings;
            if logged.len() < WARNINGS_LOGGED && !logged.contains(warning) {
                tracing::warn!("for a Realtime client, {}", warning.replace(char::is_control, " "));
                logged.push(warning.clone());
            }
        }
        events
    }

    /// Sends the client's requests on, in order, as far as there is room.
    fn forward(&mut self) {
        while let Some(request) =
            self.protocol.next_request(self.capture.has_room(), self.orchestrator.has_room())
        {
            match request {
                Upstream::Capture(kind) => self.capture.send(AttachRequest { kind: Some(kind) }),
                Upstream::Orchestrator(kind) => {
                    self.orchestrator.send(JoinRequest { kind: Some(kind) });
                }
            }
        }
    }

    fn deadline(&self, apology: Option<std::time::Instant>) -> Instant {
        let protocols = [
            self.merge.deadline(),
            self.protocol.resent.deadline(),
            self.protocol.receipts.ping_at(),
            apology,
        ];
        let deadlines = protocols.into_iter().flatten().map(Instant::from_std).chain(self.read_at);
        deadlines.min().unwrap_or(Instant::now() + PING_EVERY)
    }

    fn reopen(&mut self) {
        let directory = &self.app.directory;
        if self.orchestrator.is_due() {
            self.orchestrator.open(directory, self.protocol.joining(), async |channel, sent| {
                OrchestratorClient::new(channel).join(sent).await
            });
        }
        if self.capture.is_due() {
            self.capture.open(directory, self.protocol.attaching(), async |channel, sent| {
                CaptureClient::new(channel).attach(sent).await
            });
        }
    }

    /// Moves to the conversation whose history the client has just sent again, if there is one.
    async fn resume(&mut self) {
        let Some(history) = self.protocol.resent.whole(now()) else { return };
        let (found, seat) = seats::resume(self.app, history).await.unwrap_or_default();
        if seat.is_some() {
            self.seat = seat;
            self.protocol.conversation_id = found.conversation_id;
            self.capture = Link::new(Service::Capture);
            self.orchestrator = Link::new(Service::Orchestrator);
            self.protocol.capture_is(Reach::Down);
            self.protocol.orchestrator_is(Reach::Down);
        }
        for change in self.protocol.resent.take_new(found.held_ids).into_iter().rev() {
            self.protocol.upstream.push_front(Upstream::Orchestrator(change));
        }
    }
}
