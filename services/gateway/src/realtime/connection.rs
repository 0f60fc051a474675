//! One socket's task. It alone orders what the client sees, and it reopens either upstream stream
//! without closing the socket.

use std::{future::pending, time::Duration};

use antiphon_bus::Service;
use antiphon_proto::{
    AttachEvent, AttachRequest, AttachmentState, ConversationEvent, JoinRequest, attach_event,
    attach_request, capture_client::CaptureClient, conversation_event, join_request,
    orchestrator_client::OrchestratorClient,
};
use antiphon_telemetry::meter;
use axum::extract::ws::Message;
use futures::{Sink, SinkExt, Stream, StreamExt, stream::FuturesUnordered};
use tokio::{
    sync::mpsc,
    time::{Instant, interval_at, sleep_until, timeout},
};
use tokio_stream::wrappers::ReceiverStream;
use tonic::{Status, Streaming};

use super::{
    lookup,
    pace::Pace,
    protocol::{Protocol, Upstream},
};
use crate::{App, error::ApiError};

const UPSTREAM_QUEUE: usize = 16;
const REOPEN_EVERY: Duration = Duration::from_millis(200);
const OPEN_TIMEOUT: Duration = Duration::from_secs(2);
/// How long the client's events wait for a service that is restarting.
const OUTAGE: Duration = Duration::from_secs(10);
/// How long an event waits for one on the other stream that should precede it.
const REORDER: Duration = Duration::from_secs(1);
/// A client that reads nothing for this long is dropped.
pub const SEND_TIMEOUT: Duration = Duration::from_secs(30);
const PING_EVERY: Duration = Duration::from_secs(30);

struct Link<Request, Event> {
    requests: mpsc::Sender<Request>,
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
    early_audio: Option<(attach_event::Playback, Instant)>,
    early_end: Option<(ConversationEvent, Instant)>,
    /// A reply that the orchestrator never announced.
    orphan: String,
    reopen_at: Instant,
    broken_since: Option<Instant>,
    outage_reported: bool,
    /// The orchestrator went away during a reply.
    lost_reply: bool,
    pace: Pace,
    /// The client is over a rate, and is not read until then.
    read_at: Option<Instant>,
}

pub async fn run(
    app: &App,
    mut incoming: impl Stream<Item = Message> + Unpin,
    mut socket: impl Sink<Message> + Unpin,
    protocol: Protocol,
) {
    let mut it = Connection {
        app,
        protocol,
        capture: None,
        orchestrator: None,
        attachment: None,
        awaiting_state: false,
        committing: false,
        early_audio: None,
        early_end: None,
        orphan: String::new(),
        reopen_at: Instant::now(),
        broken_since: None,
        outage_reported: false,
        lost_reply: false,
        pace: Pace::new(Instant::now()),
        read_at: None,
    };
    let (mut answers, mut lookups) = (FuturesUnordered::new(), FuturesUnordered::new());
    let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
    loop {
        it.reopen().await;
        it.forward();
        it.release_early_events();
        // One at a time keeps them in order, and the conversation goes on while a model loads.
        if answers.is_empty()
            && let Some((control, event_id)) = it.protocol.controls.pop_front()
        {
            answers.push(async { (control.answer_type(), control.run(app).await, event_id) });
        }
        if let Some(event) = it.protocol.unprepared.take() {
            lookups.push(lookup::prepare(app, event, it.protocol.session.clone()));
        }
        let events = it.protocol.to_client.drain(..);
        let mut events = futures::stream::iter(events).map(|e| Ok(Message::text(e.to_string())));
        match timeout(SEND_TIMEOUT, socket.send_all(&mut events)).await {
            Ok(Ok(())) => {}
            Ok(Err(_)) => return,
            Err(_) => return meter::count("clients_dropped_for_not_reading"),
        }
        drop(events);
        // Not reading the socket is how fast input meets backpressure.
        it.read_at.take_if(|at| Instant::now() >= *at);
        let caught_up =
            it.protocol.upstream.is_empty() && !it.awaiting_state && it.read_at.is_none();
        let (deadline, room) = (it.deadline(), it.room_upstream());
        tokio::select! {
            message = incoming.next(), if caught_up && lookups.is_empty() => match message {
                Some(message) => it.on_client(message),
                None => return,
            },
            event = next(&mut it.capture), if it.early_audio.is_none() => it.on_capture(event),
            event = next(&mut it.orchestrator), if it.early_end.is_none() => it.on_orchestrator(event),
            Some(answer) = answers.next() => it.protocol.answer(answer),
            Some(prepared) = lookups.next() => it.protocol.on_prepared(prepared),
            () = room => {}
            () = sleep_until(deadline) => {}
            _ = pings.tick() => drop(timeout(SEND_TIMEOUT, socket.send(Message::Ping([][..].into()))).await),
            () = app.stopping.cancelled() => return,
        }
    }
}

/// None when the stream has ended; never, while there is no stream.
async fn next<Request, Event>(link: &mut Option<Link<Request, Event>>) -> Option<Event> {
    match link {
        Some(link) => link.events.message().await.ok().flatten(),
        None => pending().await,
    }
}

impl Connection<'_> {
    fn on_client(&mut self, message: Message) {
        match &message {
            Message::Text(text) => self.protocol.on_client(text),
            Message::Binary(_) => {
                let error = ApiError::invalid("send events as JSON text frames, not binary");
                self.protocol.send_error(&error, None);
            }
            _ => {}
        }
        let requests = self.protocol.upstream.iter();
        let requests = requests.filter(|it| matches!(it, Upstream::Orchestrator(_))).count();
        let requests =
            requests + self.protocol.controls.len() + self.protocol.unprepared.iter().len();
        self.read_at = self.pace.after(message.into_data().len(), requests, Instant::now());
        self.read_at.inspect(|_| meter::count("client_events_slowed"));
    }

    fn on_capture(&mut self, event: Option<AttachEvent>) {
        let Some(event) = event else {
            (self.capture, self.awaiting_state) = (None, false);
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
            Some(attach_event::Kind::Playback(audio)) if audio.reply_id != self.orphan => {
                self.early_audio = Some((audio, Instant::now() + REORDER));
            }
            _ => {}
        }
    }

    fn pass_on(&mut self, state: AttachmentState) {
        if std::mem::take(&mut self.committing) && state.utterances.is_empty() {
            let message = "there is no uncommitted speech; turn detection commits it by itself";
            let error = ApiError::refusal("input_audio_buffer_commit_empty", message);
            self.protocol.send_error(&error, None);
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
        self.early_end = Some((event, Instant::now() + REORDER));
    }

    fn release_early_events(&mut self) {
        let (protocol, now) = (&mut self.protocol, Instant::now());
        let awaits_audio = |protocol: &Protocol, event: &ConversationEvent| match &event.kind {
            Some(conversation_event::Kind::ReplyEnded(ended)) => protocol.awaits_audio(ended),
            _ => false,
        };
        // Each can be what the other was waiting for.
        for _ in 0..2 {
            let due =
                self.early_end.take_if(|(event, by)| now >= *by || !awaits_audio(protocol, event));
            due.into_iter().for_each(|(event, _)| protocol.on_conversation(event));
            if let Some((audio, _)) =
                self.early_audio.take_if(|(a, _)| protocol.knows_reply(&a.reply_id))
            {
                protocol.on_playback(audio);
                self.early_end.iter_mut().for_each(|(_, by)| *by = now + REORDER);
            }
        }
        if let Some((audio, _)) = self.early_audio.take_if(|(_, by)| now >= *by) {
            self.orphan = audio.reply_id;
        }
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
                self.protocol.send_error(&Status::unavailable(message).into(), None);
            }
        }
    }

    /// Completes when the request at the head of the queue has room.
    fn room_upstream(&self) -> impl Future<Output = ()> + use<> {
        let head = self.protocol.upstream.front().filter(|_| !self.awaiting_state);
        let capture = self.capture.as_ref().filter(|_| matches!(head, Some(Upstream::Capture(_))));
        let orchestrator =
            self.orchestrator.as_ref().filter(|_| matches!(head, Some(Upstream::Orchestrator(_))));
        let senders =
            (capture.map(|l| l.requests.clone()), orchestrator.map(|l| l.requests.clone()));
        async move {
            match senders {
                (Some(capture), _) => drop(capture.reserve().await),
                (_, Some(orchestrator)) => drop(orchestrator.reserve().await),
                _ => pending().await,
            }
        }
    }

    fn deadline(&self) -> Instant {
        let early = [self.early_audio.as_ref().map(|e| e.1), self.early_end.as_ref().map(|e| e.1)];
        let deadlines =
            early.into_iter().chain([self.broken_since.map(|_| self.reopen_at), self.read_at]);
        deadlines.flatten().min().unwrap_or(Instant::now() + PING_EVERY)
    }

    async fn reopen(&mut self) {
        let broken = |it: &Self| it.capture.is_none() || it.orchestrator.is_none();
        if broken(self) && Instant::now() >= self.reopen_at {
            if self.orchestrator.is_none() {
                self.orchestrator =
                    timeout(OPEN_TIMEOUT, self.join()).await.ok().and_then(Result::ok);
            }
            if self.capture.is_none() {
                self.capture = timeout(OPEN_TIMEOUT, self.attach()).await.ok().and_then(Result::ok);
            }
            self.reopen_at = Instant::now() + REOPEN_EVERY;
        }
        self.broken_since = broken(self).then(|| self.broken_since.unwrap_or_else(Instant::now));
        self.outage_reported &= broken(self);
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
fn room<Request, Event>(link: &Option<Link<Request, Event>>) -> Option<bool> {
    link.as_ref().map(|link| link.requests.capacity() > 0 || link.requests.is_closed())
}
