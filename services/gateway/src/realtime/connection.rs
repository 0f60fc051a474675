//! One client's task, over typed events, for any protocol that can be adapted to them. It alone
//! orders what the client sees, and it reopens either upstream stream without closing the socket.

use std::{future::pending, time::Duration};

use antiphon_bus::Service;
use antiphon_proto::{
    AttachEvent, AttachRequest, AttachmentState, ConversationEvent, JoinRequest, attach_event,
    attach_request, capture_client::CaptureClient, join_request,
    orchestrator_client::OrchestratorClient,
};
use antiphon_telemetry::{Span, meter};
use antiphon_wire::server::ServerMessage;
use futures::{Sink, SinkExt, Stream, StreamExt, stream::FuturesUnordered};
use governor::clock::DefaultClock;
use tokio::{
    sync::mpsc,
    time::{Instant, interval_at, sleep_until, timeout},
};
use tokio_stream::wrappers::ReceiverStream;
use tonic::{Status, Streaming};

use super::{
    lookup,
    protocol::{Merge, Protocol, Request, Upstream},
    throttle::Throttle,
};
use crate::{App, controls, error::ApiError};

const UPSTREAM_QUEUE: usize = 16;
const REOPEN_EVERY: Duration = Duration::from_millis(200);
const OPEN_TIMEOUT: Duration = Duration::from_secs(2);
/// How long the client's events wait for a service that is restarting.
const OUTAGE: Duration = Duration::from_secs(10);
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

#[expect(clippy::large_enum_variant, reason = "nearly all are events")]
pub enum Outgoing {
    Event(ServerMessage),
    Ping,
}

struct Link<Sent, Event> {
    requests: mpsc::Sender<Sent>,
    events: Streaming<Event>,
}

struct Connection<'a> {
    app: &'a App,
    protocol: Protocol,
    capture: Option<Link<AttachRequest, AttachEvent>>,
    orchestrator: Option<Link<JoinRequest, ConversationEvent>>,
    /// The attachment, for an orchestrator that has restarted.
    attachment: Option<AttachmentState>,
    /// Capture owes an answer that must reach the orchestrator before the client's next event.
    awaiting_state: bool,
    /// That answer is to a commit.
    committing: bool,
    merge: Merge,
    /// The open response's, with its reply's id.
    span: Option<(String, Span)>,
    logged_warnings: Vec<String>,
    reopen_at: Instant,
    broken_since: Option<Instant>,
    outage_reported: bool,
    /// The orchestrator went away during a reply.
    lost_reply: bool,
    throttle: Throttle,
    /// The client is over a rate, and is not read until then.
    read_at: Option<Instant>,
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
        connection.reopen().await;
        connection.forward();
        connection.merge.release(&mut connection.protocol, now());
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
        let events = connection.take_events().into_iter().map(Outgoing::Event).map(Ok);
        match timeout(SEND_TIMEOUT, outgoing.send_all(&mut futures::stream::iter(events))).await {
            Ok(Ok(())) => {}
            Ok(Err(_)) => return,
            Err(_) => return meter::count("clients_dropped_for_not_reading"),
        }
        // Not reading the socket is how fast input meets backpressure.
        connection.read_at = connection.throttle.wait().map(|wait| Instant::now() + wait);
        let may_read = connection.is_caught_up() && lookups.is_empty();
        let deadline = connection.deadline();
        let room = connection.room_upstream();
        tokio::select! {
            message = incoming.next(), if may_read => match message {
                Some(message) => connection.on_client(message),
                None => return,
            },
            event = next(&mut connection.capture), if !connection.merge.holds_audio() => {
                connection.on_capture(event);
            }
            event = next(&mut connection.orchestrator), if !connection.merge.holds_event() => {
                connection.on_orchestrator(event);
            }
            Some((answer, id)) = answers.next() => connection.protocol.on_answer(answer, id),
            Some(prepared) = lookups.next() => connection.protocol.on_prepared(prepared, now()),
            () = room => {}
            () = sleep_until(deadline) => {}
            _ = pings.tick() => drop(timeout(SEND_TIMEOUT, outgoing.send(Outgoing::Ping)).await),
            () = app.stopping.cancelled() => return,
        }
    }
}

/// The time, as the protocol is told it.
fn now() -> std::time::Instant {
    Instant::now().into_std()
}

/// None when the stream has ended; never, while there is no stream.
async fn next<Sent, Event>(link: &mut Option<Link<Sent, Event>>) -> Option<Event> {
    match link {
        Some(link) => link.events.message().await.ok().flatten(),
        None => pending().await,
    }
}

impl<'a> Connection<'a> {
    fn new(app: &'a App, protocol: Protocol) -> Self {
        Self {
            app,
            protocol,
            capture: None,
            orchestrator: None,
            attachment: None,
            awaiting_state: false,
            committing: false,
            merge: Merge::default(),
            span: None,
            logged_warnings: Vec::new(),
            reopen_at: Instant::now(),
            broken_since: None,
            outage_reported: false,
            lost_reply: false,
            throttle: Throttle::new(DefaultClock::default()),
            read_at: None,
        }
    }

    fn is_caught_up(&self) -> bool {
        self.protocol.upstream.is_empty() && !self.awaiting_state && self.read_at.is_none()
    }

    fn on_client(&mut self, Incoming { bytes, request }: Incoming) {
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

    fn on_capture(&mut self, event: Option<AttachEvent>) {
        let Some(event) = event else {
            self.capture = None;
            self.awaiting_state = false;
            return;
        };
        match event.kind {
            Some(attach_event::Kind::State(state)) => self.pass_on(state),
            Some(attach_event::Kind::Detour(state)) => {
                let request = Upstream::Orchestrator(join_request::Kind::Attachment(state));
                if self.orchestrator.is_some() && self.protocol.upstream.len() < UPSTREAM_QUEUE {
                    self.protocol.upstream.push_front(request);
                }
            }
            Some(attach_event::Kind::Hold(hold)) => self.protocol.on_hold(hold),
            Some(attach_event::Kind::Playback(audio)) => self.merge.push_audio(audio, now()),
            None => {}
        }
    }

    fn pass_on(&mut self, state: AttachmentState) {
        if std::mem::take(&mut self.committing) && state.utterances.is_empty() {
            let message = "there is no uncommitted speech; turn detection commits it by itself";
            let error = ApiError::refusal("input_audio_buffer_commit_empty", message);
            self.protocol.outbox.send_error(&error, None);
        }
        self.attachment = Some(AttachmentState { utterances: Vec::new(), ..state.clone() });
        self.awaiting_state = false;
        let request = Upstream::Orchestrator(join_request::Kind::Attachment(state));
        self.protocol.upstream.push_front(request);
    }

    fn on_orchestrator(&mut self, event: Option<ConversationEvent>) {
        let Some(event) = event else {
            self.orchestrator = None;
            self.lost_reply |= self.protocol.is_speaking();
            return self.protocol.abandon_response("the orchestrator restarted; ask again");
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
        let outage = self.broken_since.is_some_and(|since| since.elapsed() >= OUTAGE);
        while let Some(request) = self.protocol.upstream.front().filter(|_| !self.awaiting_state) {
            let (service, room) = match request {
                Upstream::Capture(_) => (Service::Capture, room(&self.capture)),
                Upstream::Orchestrator(_) => (Service::Orchestrator, room(&self.orchestrator)),
            };
            if !room.unwrap_or(outage) {
                return;
            }
            let sent = match (self.protocol.upstream.pop_front(), &self.capture, &self.orchestrator)
            {
                (Some(Upstream::Capture(kind)), Some(link), _) => {
                    self.committing = matches!(kind, attach_request::Kind::EndTurn(_));
                    self.awaiting_state =
                        self.committing || kind == attach_request::Kind::PushToTalk(false);
                    link.requests.try_send(AttachRequest { kind: Some(kind) }).is_ok()
                }
                (Some(Upstream::Orchestrator(kind)), _, Some(link)) => {
                    link.requests.try_send(JoinRequest { kind: Some(kind) }).is_ok()
                }
                _ => false,
            };
            if !sent {
                meter::count("client_events_dropped");
            }
            if !sent && outage && !std::mem::replace(&mut self.outage_reported, true) {
                let message = format!("{service} is down, so input is lost; see `antiphon status`");
                self.protocol.outbox.send_error(&Status::unavailable(message).into(), None);
            }
        }
    }

    /// Completes when the request at the head of the queue has room.
    fn room_upstream(&self) -> impl Future<Output = ()> + use<> {
        let head = self.protocol.upstream.front().filter(|_| !self.awaiting_state);
        let capture = self.capture.as_ref().filter(|_| matches!(head, Some(Upstream::Capture(_))));
        let orchestrator =
            self.orchestrator.as_ref().filter(|_| matches!(head, Some(Upstream::Orchestrator(_))));
        let senders = (
            capture.map(|link| link.requests.clone()),
            orchestrator.map(|link| link.requests.clone()),
        );
        async move {
            match senders {
                (Some(capture), _) => drop(capture.reserve().await),
                (_, Some(orchestrator)) => drop(orchestrator.reserve().await),
                _ => pending().await,
            }
        }
    }

    fn deadline(&self) -> Instant {
        let merge_at = self.merge.deadline().map(Instant::from_std);
        let reopen_at = self.broken_since.map(|_| self.reopen_at);
        let deadlines = [merge_at, reopen_at, self.read_at];
        deadlines.into_iter().flatten().min().unwrap_or(Instant::now() + PING_EVERY)
    }

    fn is_broken(&self) -> bool {
        self.capture.is_none() || self.orchestrator.is_none()
    }

    async fn reopen(&mut self) {
        if self.is_broken() && Instant::now() >= self.reopen_at {
            if self.orchestrator.is_none() {
                self.orchestrator =
                    timeout(OPEN_TIMEOUT, self.join()).await.ok().and_then(Result::ok);
            }
            if self.capture.is_none() {
                self.capture = timeout(OPEN_TIMEOUT, self.attach()).await.ok().and_then(Result::ok);
            }
            self.reopen_at = Instant::now() + REOPEN_EVERY;
        }
        self.broken_since =
            self.is_broken().then(|| self.broken_since.unwrap_or_else(Instant::now));
        self.outage_reported &= self.is_broken();
    }

    async fn join(&mut self) -> Result<Link<JoinRequest, ConversationEvent>, Status> {
        let peer = self.app.directory.pick(Service::Orchestrator, None)?;
        let open = join_request::Kind::Open(join_request::Open {
            conversation_id: self.protocol.conversation_id.clone(),
            device_id: self.protocol.device_id.clone(),
            settings: Some(self.protocol.session.for_orchestrator()),
            lost_reply: self.lost_reply,
            replay_items: self.protocol.sharing.items,
            replay_since: self.protocol.sharing.since.clone(),
        });
        let first = [Some(open), self.attachment.clone().map(join_request::Kind::Attachment)];
        let first: Vec<_> =
            first.into_iter().flatten().map(|kind| JoinRequest { kind: Some(kind) }).collect();
        let (requests, rest) = mpsc::channel(UPSTREAM_QUEUE);
        let stream = futures::stream::iter(first).chain(ReceiverStream::new(rest));
        let events = OrchestratorClient::new(peer.channel).join(stream).await;
        let events = events.inspect_err(|_| self.app.directory.suspect(&peer.replica.id))?;
        self.lost_reply = false;
        Ok(Link { requests, events: events.into_inner() })
    }

    async fn attach(&mut self) -> Result<Link<AttachRequest, AttachEvent>, Status> {
        let peer = self.app.directory.pick(Service::Capture, None)?;
        let open = attach_request::Kind::Open(attach_request::Open {
            conversation_id: self.protocol.conversation_id.clone(),
            device_id: self.protocol.device_id.clone(),
            settings: Some(self.protocol.session.for_capture()),
            elapsed_ms: self.protocol.input_ms as u64,
        });
        let (requests, rest) = mpsc::channel(UPSTREAM_QUEUE);
        let stream = futures::stream::iter([AttachRequest { kind: Some(open) }]);
        let events =
            CaptureClient::new(peer.channel).attach(stream.chain(ReceiverStream::new(rest))).await;
        let events = events.inspect_err(|_| self.app.directory.suspect(&peer.replica.id))?;
        self.awaiting_state = true;
        Ok(Link { requests, events: events.into_inner() })
    }
}

/// None while the link is down.
fn room<Sent, Event>(link: &Option<Link<Sent, Event>>) -> Option<bool> {
    link.as_ref().map(|link| link.requests.capacity() > 0 || link.requests.is_closed())
}
