//! One conversation's task: it feeds the machine and carries out its commands, in order.

mod audience;
mod reactions;
mod replay;
mod shared;
mod traces;
mod view;

use std::{
    collections::{HashMap, HashSet, VecDeque},
    sync::Arc,
    time::{Duration, Instant},
};

use antiphon_bus::{Channel, new_id, subject};
use antiphon_dialogue::{
    Action, Announcement, CaptureError, Command, Conversation, Delivery, Event, Job, Standing,
};
use antiphon_language::replies;
use antiphon_proto::{
    ConversationEvent,
    capture_client::CaptureClient,
    control_reply_request,
    conversation_event::{Card, Kind},
    join_request::Kind::{Open, Settings},
};
use antiphon_skills::may_run_unrecorded;
use antiphon_store::{Asker, News};
use antiphon_telemetry::Span;
use antiphon_tools::Outcome;
use futures::FutureExt;
use tokio::{
    sync::{mpsc, oneshot, watch},
    time::timeout,
};
use tokio_stream::{StreamExt, StreamMap};
use tokio_util::sync::CancellationToken;
use tonic::{Response, Status};

use self::{
    audience::{Audience, Listener, WeakListener},
    reactions::Reactions,
    replay::to_all,
    traces::Traces,
};
pub use self::{replay::Wanted, shared::Shared};
use crate::jobs::{Engines, Events};

const CAPTURE_TIMEOUT: Duration = Duration::from_secs(2);
const IDLE: Duration = Duration::from_secs(3600);

pub enum Input {
    Listen {
        device_id: String,
        listener: Listener,
        replay: Wanted,
    },
    /// The stream that `listener` was for has ended.
    Leave {
        device_id: String,
        listener: WeakListener,
    },
    Announce {
        announcement: Announcement,
        delivery: oneshot::Sender<Delivery>,
    },
    /// A stored card has changed.
    Revise(Card),
    Event(Box<Event>),
}

impl From<Event> for Input {
    fn from(event: Event) -> Self {
        Self::Event(Box::new(event))
    }
}

pub struct Driver {
    id: String,
    shared: Arc<Shared>,
    machine: Conversation,
    engines: Engines,
    jobs: StreamMap<Job, Events>,
    audience: Audience,
    traces: Traces,
    reactions: Reactions,
    announcers: HashMap<String, oneshot::Sender<Delivery>>,
    /// Open calls that could not be stored, and so must not act.
    unlogged: HashSet<String>,
    memory_deletions: watch::Receiver<()>,
}

impl Driver {
    /// Runs until every sender of `inputs` is gone. While a call is open it holds one itself, made
    /// from `own`, unless it is dismissed.
    pub async fn run(
        id: String,
        shared: Arc<Shared>,
        (own, mut inputs): (mpsc::WeakSender<Input>, mpsc::Receiver<Input>),
        dismiss: CancellationToken,
    ) {
        let mut memory_deletions = shared.memory_deletions.clone();
        memory_deletions.mark_unchanged();
        let store = &shared.store;
        let stored =
            tokio::try_join!(store.load(&id), store.load_calls(&id), store.provenance(&id));
        let (items, calls, provenance) = stored.unwrap_or_else(|error| {
            tracing::error!("the history of {id} cannot be read: {error:#}");
            Default::default()
        });
        let config = shared.config.borrow().clone();
        let mut driver = Self {
            machine: Conversation::new(id.clone(), id_prefix(), config, (items, calls)),
            engines: Engines::new(shared.directory.clone()),
            jobs: StreamMap::new(),
            audience: Audience::new(id.clone(), shared.clone()),
            traces: Traces::default(),
            reactions: Reactions::new(shared.directory.clone()),
            announcers: HashMap::new(),
            unlogged: HashSet::new(),
            memory_deletions,
            id,
            shared,
        };
        driver.machine.restore_provenance(provenance);
        let mut handled_at = Instant::now();
        let mut lifeline = None;
        let mut settings = driver.shared.config.clone();
        settings.mark_unchanged();
        loop {
            let deadline = driver.machine.deadline(handled_at).unwrap_or(handled_at + IDLE);
            let event = tokio::select! {
                input = inputs.recv() => match input {
                    Some(Input::Event(event)) => *event,
                    Some(Input::Announce { announcement, delivery }) => {
                        driver.announcers.insert(announcement.id.clone(), delivery);
                        Event::Announce(announcement)
                    }
                    Some(Input::Revise(card)) => {
                        driver.audience.send(&mut to_all(Kind::Card(card)), &driver.machine, "").await;
                        continue;
                    }
                    Some(Input::Listen { device_id, listener, replay }) => {
                        let since_ms = replay.since_ms();
                        driver.audience.join(device_id.clone(), listener, replay).await;
                        let Some(since_ms) = since_ms else { continue };
                        Event::Watching { device_id, since_ms }
                    }
                    Some(Input::Leave { device_id, listener }) => {
                        if driver.audience.has_replaced(&device_id, &listener) {
                            continue;
                        }
                        Event::Left { device_id }
                    }
                    None => break,
                },
                Some((_, event)) = driver.jobs.next() => event,
                Some(fired) = driver.reactions.found() => {
                    for mut event in fired {
                        driver.audience.send(&mut event, &driver.machine, "").await;
                    }
                    continue;
                }
                Ok(()) = settings.changed() => {
                    driver.refresh();
                    driver.audience.tell_profiles(&driver.machine, |_| true);
                    Event::Tick
                }
                () = dismiss.cancelled(), if lifeline.is_some() => Event::Closing,
                () = tokio::time::sleep_until(deadline.into()) => Event::Tick,
            };
            // Taken first, since a device may leave while its call is being made.
            let sender = own.upgrade();
            let resettled = resettled_by(&event);
            let change = change_in(&event);
            handled_at = driver.handle(event).await;
            if let Some((device_id, item_id)) = change {
                driver.audience.tell_one(&device_id, Kind::ItemSettled(item_id));
            }
            driver.audience.tell_profiles(&driver.machine, |id| Some(id) == resettled.as_deref());
            if let Some(expected) = resettled.and_then(|id| driver.machine.expected_of(&id)) {
                driver.shared.planner.expect(&expected);
            }
            lifeline = sender.filter(|_| driver.machine.has_open_calls());
        }
        let closed_at = driver.handle(Event::Closing).await;
        driver.shared.rivals.lock().post(&driver.id, Vec::new(), closed_at);
    }

    /// Returns the last time that the machine was told.
    async fn handle(&mut self, event: Event) -> Instant {
        self.shared.places.follow(&self.id, &event);
        if let Event::Left { device_id } = &event {
            self.audience.leave(device_id);
        }
        self.refresh();
        let mut events = VecDeque::from_iter(self.forgotten().await.into_iter().chain([event]));
        let mut now = Instant::now();
        while let Some(mut event) = events.pop_front() {
            now = Instant::now();
            if let Event::Transcript { utterance_id, transcript } = &mut event
                && let Some(request) = self.machine.to_weigh(utterance_id, transcript, now)
            {
                self.shared.planner.weigh(&request, transcript);
            }
            let commands = self.machine.handle(event, now);
            self.shared.rivals.lock().post(&self.id, self.machine.claims(), now);
            for command in commands {
                events.extend(self.execute(command).await);
            }
        }
        now
    }

    /// News of the memories that have been deleted since the last event, if any have.
    async fn forgotten(&mut self) -> Option<Event> {
        if !self.memory_deletions.borrow_and_update().has_changed() {
            return None;
        }
        let stored = self.shared.store.provenance(&self.id).await;
        let stored = stored.unwrap_or_else(|error| {
            tracing::error!("what {} must forget cannot be read: {error:#}", self.id);
            self.memory_deletions.mark_changed();
            Vec::new()
        });
        let forgotten = stored.into_iter().filter(|(_, provenance)| provenance.is_forgotten);
        Some(Event::Forgotten { item_ids: forgotten.map(|(id, _)| id).collect() })
    }

    /// Tells the machine what it cannot find out for itself.
    fn refresh(&mut self) {
        self.machine.configure(self.shared.config.borrow().clone());
        if let Some(capabilities) = self.engines.capabilities() {
            self.machine.set_capabilities(capabilities);
        }
        self.machine.set_tools(self.shared.toolbox.armed());
        self.machine.set_house_rings(self.shared.ringing.is_any());
        self.machine.set_now(local_time(&self.machine, &self.shared.toolbox));
        self.machine.set_time(jiff::Timestamp::now().as_millisecond());
    }

    async fn execute(&mut self, Command { turn, action }: Command) -> Option<Event> {
        let account = self.traces.account(&turn);
        let shared = self.shared.clone();
        match action {
            Action::BeginTrace { traceparent } => self.traces.begin(turn, &self.id, &traceparent),
            Action::EndTrace => {
                let (reply_id, tally) = self.traces.end(&turn)?;
                let id = self.id.clone();
                tokio::spawn(async move {
                    if let Err(error) =
                        shared.store.add_costs(&id, reply_id, tally.by_stage()).await
                    {
                        tracing::warn!("a turn's cost was not saved: {error:#}");
                    }
                });
            }
            Action::Recognize(id, mut request) => {
                if let Some(expected) = self.machine.expected_in(&id) {
                    shared.planner.prime(&mut request, &expected);
                }
                let events = self.engines.recognize(id.clone(), request, &account);
                self.start(Job::Recognize(id), events).await;
            }
            Action::Plan(reply_id, request) => {
                shared.voices.hear(&request.caller, &request.text);
                self.start_one(Job::Plan(reply_id.clone()), async move {
                    let plan = shared.planner.plan(request, &account.traceparent).await;
                    Event::Planned { reply_id, plan }
                })
                .await;
            }
            Action::Generate(id, request) => {
                let events = self.engines.generate(id.clone(), request, &account);
                self.start(Job::Generate(id), events).await;
            }
            Action::Prefill(request) => {
                let events = self.engines.prefill(request, &account);
                self.start(Job::Prefill, events).await;
            }
            Action::Speak(id, mut request) => {
                if let Some((listener, is_an_announcement)) = self.machine.listener(&id) {
                    shared.voices.tune(&mut request, &listener, is_an_announcement);
                }
                let events = self.engines.speak(id.clone(), request, &account);
                self.start(Job::Speak(id), events).await;
            }
            Action::Run { call_id, assessed, caller }
                if self.unlogged.contains(&call_id) && !may_run_unrecorded(&assessed.spec) =>
            {
                let outcome =
                    Outcome::failure(replies::NOT_RUN_UNRECORDED.said_in(caller.language));
                return Some(Event::Ran { call_id, outcome });
            }
            Action::Run { call_id, assessed, caller } => {
                self.start_one(Job::Tool(call_id.clone()), async move {
                    let span = Span::start("orchestrator.tool", &account.traceparent);
                    span.set("antiphon.tool", assessed.call.name.clone());
                    let outcome = shared.toolbox.run(assessed, caller).await;
                    shared.planner.check_grammars();
                    Event::Ran { call_id, outcome }
                })
                .await;
            }
            Action::AskApproval(request) => {
                let call_id = request.id.clone();
                self.start_one(Job::Tool(call_id.clone()), async move {
                    Event::Approved { call_id, approved: shared.approvals.ask(request).await }
                })
                .await;
            }
            Action::Warm => shared.bus.publish(subject::WARM, &(), "").await,
            Action::Stop(job) => drop(self.jobs.remove(&job)),
            Action::Commit { capture, request } => {
                let utterance_id = request.utterance_id.clone();
                let standing = shared.rivals.lock().settle(&utterance_id, Instant::now());
                match standing {
                    Standing::Answer => {}
                    Standing::Wait => {
                        return Some(Event::Committed { utterance_id, committed: false });
                    }
                    Standing::Yield => return Some(Event::Outbid { utterance_id }),
                }
                let answer = self.ask(&capture, async |mut at| at.commit(request).await).await;
                let committed = answer.is_ok_and(|answer| answer.committed);
                return Some(Event::Committed { utterance_id, committed });
            }
            Action::Playback { capture, mut request } => {
                if let Some(control_reply_request::Action::Play(play)) = &mut request.action {
                    play.traceparent = account.traceparent;
                }
                let reply_id = request.reply_id.clone();
                let progress = self.ask(&capture, async |mut at| at.control_reply(request).await);
                return Some(Event::Playback { reply_id, progress: progress.await });
            }
            Action::Store { item, status } => {
                let stored = self.shared.store.put(&self.id, item, status).await;
                self.audience.report(stored);
            }
            Action::Trace { item_id, provenance } => {
                match shared.store.trace(&self.id, item_id.clone(), provenance).await {
                    Ok(true) => return Some(Event::Forgotten { item_ids: vec![item_id] }),
                    traced => self.audience.report(traced.map(drop)),
                }
            }
            Action::Place { item_id, before } => {
                let placed = self.shared.store.place(&self.id, item_id, before).await;
                self.audience.report(placed);
            }
            Action::Log(record) => {
                let call_id = record.id.clone();
                let is_open = record.result.is_none();
                let stored = shared.store.put_call(&self.id, record).await;
                if is_open && stored.is_err() {
                    self.unlogged.insert(call_id);
                } else {
                    self.unlogged.remove(&call_id);
                }
                self.audience.report(stored);
            }
            Action::Owe(announcement) => shared.unheard.add(self.news(announcement)).await,
            Action::Announced { id, delivery } => drop(self.announcers.remove(&id)?.send(delivery)),
            Action::Ringing { id, room } => shared.ringing.began(id, room),
            Action::StopRinging { room } => shared.ringing.stop(&room),
            Action::Forget { item_id } => {
                let deleted = self.shared.store.delete(&self.id, item_id).await;
                self.audience.report(deleted);
            }
            Action::Emit(event) => self.emit(event, &turn, &account.traceparent).await,
        }
        None
    }

    fn news(&self, Announcement { id, device_id, text, card, .. }: Announcement) -> News {
        let (conversation_id, due_ms) = (self.id.clone(), jiff::Timestamp::now().as_millisecond());
        let device_name = self.machine.device_name(&device_id).into();
        let asker = Asker { conversation_id, device_id, device_name, asked_ms: due_ms };
        News { id, text, card, due_ms, asker }
    }

    async fn emit(&mut self, mut event: ConversationEvent, turn: &str, traceparent: &str) {
        if let Some(kind) = &mut event.kind {
            self.traces.complete(turn, kind, &self.engines);
        }
        self.audience.send(&mut event, &self.machine, traceparent).await;
        self.audience.keep(&event).await;
        if let Some(Kind::UserTurn(_)) = &event.kind {
            self.shared.places.note_turn(&event.device_id, Instant::now());
        }
        if let Some(Kind::PartialTranscript(words) | Kind::UserTurn(words)) = &event.kind {
            let planner = &self.shared.planner;
            for mut fired in self.reactions.hear(planner, &event.device_id, words, traceparent) {
                self.audience.send(&mut fired, &self.machine, traceparent).await;
            }
        }
    }

    /// Sets the call going now, so that it does not wait behind the commands that follow.
    async fn start(&mut self, job: Job, events: Events) {
        tracing::debug!(?job, "starting");
        let mut events = Box::pin(futures::StreamExt::peekable(events));
        let _ = futures::poll!(events.as_mut().peek());
        self.jobs.insert(job, events);
    }

    async fn start_one(&mut self, job: Job, work: impl Future<Output = Event> + Send + 'static) {
        self.start(job, Box::pin(work.into_stream())).await;
    }

    fn ask<T, F, C>(
        &self,
        capture: &str,
        call: C,
    ) -> impl Future<Output = Result<T, CaptureError>> + use<T, F, C>
    where
        C: FnOnce(CaptureClient<Channel>) -> F,
        F: Future<Output = Result<Response<T>, Status>>,
    {
        let peer = self.shared.directory.at(capture);
        async move {
            let answer =
                timeout(CAPTURE_TIMEOUT, async { call(CaptureClient::new(peer?.channel)).await });
            let answer =
                answer.await.unwrap_or_else(|_| Err(Status::deadline_exceeded("it stalled")));
            answer.map(Response::into_inner).map_err(|status| CaptureError(status.message().into()))
        }
    }
}

/// Where a conversation's user is.
pub fn local_time(
    machine: &Conversation,
    toolbox: &antiphon_skills::Toolbox,
) -> jiff::ZonedDateTime {
    let zone = toolbox.zone(machine.time_zone().as_deref());
    jiff::Timestamp::now().to_zoned_datetime(zone)
}

/// The device whose own settings the event changes.
fn resettled_by(event: &Event) -> Option<String> {
    match event {
        Event::Request { device_id, request: Open(_) | Settings(_) } => Some(device_id.clone()),
        _ => None,
    }
}

/// The device, and the item that it changes.
fn change_in(event: &Event) -> Option<(String, String)> {
    let Event::Request { device_id, request } = event else { return None };
    Some((device_id.clone(), request.changed_item()?.into()))
}

/// It leaves room for a count, since LiveKit sends back only a hash of an id over 32 bytes.
fn id_prefix() -> String {
    new_id("item")[..23].into()
}
