//! One conversation's task: it feeds the machine and carries out its commands, in order.

use std::{
    collections::{HashMap, VecDeque},
    sync::Arc,
    time::{Duration, Instant},
};

use antiphon_bus::{Bus, Channel, Directory, new_id, subject};
use antiphon_config::Config;
use antiphon_proto::{
    ConversationEvent,
    capture_client::CaptureClient,
    control_reply_request,
    conversation_event::{Kind, Notice},
};
use antiphon_telemetry::{Span, meter, trace_id, without_quotation};
use tokio::{sync::mpsc, time::timeout};
use tokio_stream::{StreamExt, StreamMap};
use tokio_util::sync::CancellationToken;
use tonic::{Response, Status};

use crate::{
    jobs::{Engines, Events},
    machine::{Action, Command, Conversation, Event, Job},
    store::Store,
};

const CAPTURE_TIMEOUT: Duration = Duration::from_secs(2);
const IDLE: Duration = Duration::from_secs(3600);

pub struct Shared {
    pub config: Config,
    pub bus: Bus,
    pub directory: Directory,
    pub store: Store,
    pub stopping: CancellationToken,
}

pub type Listener = mpsc::Sender<Result<ConversationEvent, Status>>;

pub enum Input {
    Listen { device_id: String, listener: Listener },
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
    listeners: HashMap<String, Listener>,
    turns: HashMap<String, Span>,
}

impl Driver {
    /// Runs until every sender of `inputs` is gone.
    pub async fn run(id: String, shared: Arc<Shared>, mut inputs: mpsc::Receiver<Input>) {
        let stored = shared.store.load(&id).await.unwrap_or_else(|error| {
            tracing::error!("the history of {id} cannot be read: {error:#}");
            Vec::new()
        });
        let mut driver = Self {
            machine: Conversation::new(id.clone(), new_id("item"), &shared.config, stored),
            engines: Engines::new(shared.directory.clone()),
            jobs: StreamMap::new(),
            listeners: HashMap::new(),
            turns: HashMap::new(),
            id,
            shared,
        };
        let mut handled_at = Instant::now();
        loop {
            let deadline = driver.machine.deadline(handled_at).unwrap_or(handled_at + IDLE);
            let event = tokio::select! {
                input = inputs.recv() => match input {
                    Some(Input::Event(event)) => *event,
                    Some(Input::Listen { device_id, listener }) => {
                        driver.listeners.insert(device_id, listener);
                        continue;
                    }
                    None => return,
                },
                Some((_, event)) = driver.jobs.next() => event,
                () = tokio::time::sleep_until(deadline.into()) => Event::Tick,
            };
            handled_at = driver.handle(event).await;
        }
    }

    /// Returns the last time that the machine was told.
    async fn handle(&mut self, event: Event) -> Instant {
        if let Event::Left { device_id } = &event {
            self.listeners.remove(device_id);
        }
        self.machine.brain = self.engines.brain().unwrap_or(self.machine.brain);
        let (mut events, mut now) = (VecDeque::from([event]), Instant::now());
        while let Some(event) = events.pop_front() {
            now = Instant::now();
            for command in self.machine.handle(event, now) {
                events.extend(self.execute(command).await);
            }
        }
        now
    }

    async fn execute(&mut self, Command { turn, action }: Command) -> Option<Event> {
        let traceparent = self.turns.get(&turn).map(Span::traceparent).unwrap_or_default();
        match action {
            Action::BeginTrace { traceparent } => {
                let span = Span::start("orchestrator.turn", &traceparent);
                span.set("antiphon.conversation", self.id.clone());
                self.turns.insert(turn, span);
            }
            Action::EndTrace => drop(self.turns.remove(&turn)),
            Action::Recognize(id, request) => {
                let events = self.engines.recognize(id.clone(), request, &traceparent);
                self.start(Job::Recognize(id), events).await;
            }
            Action::Generate(id, request) => {
                let events = self.engines.generate(id.clone(), request, &traceparent);
                self.start(Job::Generate(id), events).await;
            }
            Action::Prefill(request) => {
                let events = self.engines.prefill(request, &traceparent);
                self.start(Job::Prefill, events).await;
            }
            Action::Speak(id, request) => {
                let events = self.engines.speak(id.clone(), request, &traceparent);
                self.start(Job::Speak(id), events).await;
            }
            Action::Stop(job) => drop(self.jobs.remove(&job)),
            Action::Commit { capture, request } => {
                let utterance_id = request.utterance_id.clone();
                let answer = self.ask(&capture, async |mut at| at.commit(request).await).await;
                let committed = answer.is_ok_and(|answer| answer.committed);
                return Some(Event::Committed { utterance_id, committed });
            }
            Action::Playback { capture, mut request } => {
                if let Some(control_reply_request::Action::Play(play)) = &mut request.action {
                    play.traceparent = traceparent;
                }
                let reply_id = request.reply_id.clone();
                let progress = self.ask(&capture, async |mut at| at.control_reply(request).await);
                return Some(Event::Playback { reply_id, progress: progress.await });
            }
            Action::Store { item, status } => {
                let stored = self.shared.store.put(&self.id, item, status).await;
                self.report(stored);
            }
            Action::Forget { item_id } => {
                let deleted = self.shared.store.delete(&self.id, item_id).await;
                self.report(deleted);
            }
            Action::Emit(event) => self.emit(event, &turn, traceparent).await,
        }
        None
    }

    /// Sets the call going now, so that it does not wait behind the commands that follow.
    async fn start(&mut self, job: Job, events: Events) {
        tracing::debug!(?job, "starting");
        let mut events = Box::pin(futures::StreamExt::peekable(events));
        let _ = futures::poll!(events.as_mut().peek());
        self.jobs.insert(job, events);
    }

    fn ask<T, F, C>(
        &self,
        capture: &str,
        call: C,
    ) -> impl Future<Output = Result<T, String>> + use<T, F, C>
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
            answer.map(Response::into_inner).map_err(|e| format!("capture failed: {}", e.message()))
        }
    }

    async fn emit(&mut self, mut event: ConversationEvent, turn: &str, traceparent: String) {
        event.conversation_id.clone_from(&self.id);
        let span = self.turns.get(turn);
        let published = match &mut event.kind {
            Some(Kind::UserTurn(_)) => "user_turn",
            Some(Kind::ReplyText(_)) => "reply_text",
            Some(Kind::ReplyStarted(started)) => {
                started.traceparent.clone_from(&traceparent);
                "reply_started"
            }
            Some(Kind::ReplyEnded(ended)) => {
                span.filter(|_| !ended.error.is_empty())
                    .inspect(|span| span.fail(without_quotation(&ended.error)));
                "reply_ended"
            }
            Some(Kind::Ledger(ledger)) => {
                ledger.trace_id = trace_id(&traceparent);
                for stage in ledger.stages.iter_mut().filter(|it| it.ms + it.hidden_ms > 0.0) {
                    stage.host = self.engines.last_host(&stage.name).into();
                }
                let stages = ledger.stages.iter().map(|stage| (&*stage.name, stage.ms));
                for (name, ms) in stages.chain([("total", ledger.total_ms)]) {
                    span.inspect(|span| {
                        span.set(format!("antiphon.ledger.{name}_ms"), f64::from(ms))
                    });
                }
                "ledger"
            }
            Some(Kind::Discarded(discarded)) => {
                span.inspect(|span| span.set("antiphon.discarded", discarded.reason.clone()));
                ""
            }
            _ => "",
        };
        self.tell(&event);
        if !published.is_empty() {
            let subject = subject::conversation(&self.id, published);
            self.shared.bus.publish(&subject, &event, &traceparent).await;
        }
        if let Some(Kind::Ledger(ledger)) = event.kind {
            let stored = self.shared.store.put_ledger(&self.id, ledger).await;
            self.report(stored);
        }
    }

    /// A device whose queue is full loses its stream, and holds up nobody.
    fn tell(&mut self, event: &ConversationEvent) {
        self.listeners.retain(|_, listener| {
            let sent = listener.try_send(Ok(event.clone()));
            if let Err(mpsc::error::TrySendError::Full(_)) = sent {
                meter::count("slow_devices_dropped");
            }
            sent.is_ok()
        });
    }

    fn report(&mut self, stored: anyhow::Result<()>) {
        if let Err(error) = stored {
            let message = format!("this turn was not saved ({error:#}); check the disk");
            tracing::error!("{message}");
            meter::count("writes_failed");
            let kind = Some(Kind::Notice(Notice { code: "not_saved".into(), message }));
            self.tell(&ConversationEvent { kind, ..ConversationEvent::default() });
        }
    }
}
