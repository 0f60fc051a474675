//! A simulated person on any Realtime socket, with a microphone and a loudspeaker that keep real
//! time. Times are seconds since the call began, on the caller's clock alone.

mod clip;
mod room;
mod timeline;

use std::{sync::Arc, time::Duration};

use antiphon_wire::{audio::Audio, client::ClientEvent, server::ServerEvent};
use anyhow::{Result, anyhow, bail};
use parking_lot::{Mutex, MutexGuard};
use serde::Serialize;
use serde_json::{Value, json};
use tokio::{
    sync::mpsc,
    time::{Instant, sleep, sleep_until},
};
use tokio_util::task::AbortOnDropHandle;

pub use self::{
    clip::Clip,
    room::{Echo, Gap, Options, Room},
    timeline::{Span, position, seconds},
};
use crate::{
    Endpoint, RATE, events,
    socket::{self, Receiver, Sender},
};

const FRAME: usize = RATE as usize / 50;
const FRAMES_PER_REPORT: usize = 5;
/// The loudspeaker's whole timeline is kept, at 6 MB a minute.
const LONGEST_CALL_S: f64 = 3600.0;
const SOUND_PATIENCE_S: f64 = 15.0;
const EVENT_PATIENCE_S: f64 = 30.0;
/// How often a wait looks again. Measurements come from the timeline, so this does not blur them.
const POLL: Duration = Duration::from_millis(10);
/// Quiet shorter than this lies inside one span of sound.
const SPAN_BREAK_S: f64 = 0.1;

/// A server event. Audio deltas are kept without their audio.
#[derive(Clone, Debug)]
pub struct Event {
    pub at: f64,
    pub parsed: ServerEvent,
    /// As the server wrote it.
    pub body: Value,
}

/// One connection. Dropping it cuts the line.
pub struct Caller {
    line: Arc<Line>,
    outbox: mpsc::Sender<String>,
    task: AbortOnDropHandle<()>,
}

struct Line {
    began: Instant,
    state: Mutex<State>,
}

struct State {
    room: Room,
    events: Vec<Event>,
    playing_item: String,
    /// Why the call is over.
    ended: Option<String>,
}

impl Caller {
    /// Dials a ws or wss URL, exactly as given.
    pub async fn dial(url: impl Into<Endpoint>, options: Options) -> Result<Self> {
        let (sender, receiver) = socket::connect(&url.into()).await?;
        let room = Room::new(options);
        let state = State { room, events: Vec::new(), playing_item: String::new(), ended: None };
        let line = Arc::new(Line { began: Instant::now(), state: Mutex::new(state) });
        let (outbox, outgoing) = mpsc::channel(64);
        let task = tokio::spawn({
            let line = line.clone();
            async move {
                let outcome = tokio::select! {
                    outcome = line.transmit(sender, outgoing, options) => outcome,
                    outcome = line.receive(receiver) => outcome,
                };
                line.state().ended = outcome.err().map(|error| error.to_string());
            }
        });
        Ok(Self { line, outbox, task: AbortOnDropHandle::new(task) })
    }

    /// Closes the socket politely.
    pub async fn hang_up(self) {
        drop(self.outbox);
        let _ = self.task.await;
    }

    pub fn now(&self) -> f64 {
        self.line.now()
    }

    pub async fn until(&self, moment: f64) {
        sleep_until(self.line.began + Duration::from_secs_f64(moment.max(0.0))).await;
    }

    /// Starts the clip now, and returns when its voice starts and ends.
    pub fn say(&self, clip: &Clip) -> Span {
        let mut state = self.line.state();
        let now = self.now();
        state.room.say(position(now), clip.samples.clone());
        Span { start: now + clip.voice_start, end: now + clip.voice_end }
    }

    /// Takes a [`ClientEvent`], or any JSON.
    pub async fn send(&self, event: impl Serialize) -> Result<()> {
        let sent = self.outbox.send(serde_json::to_string(&event)?).await;
        sent.map_err(|_| anyhow!(self.ended().unwrap_or_else(|| "the call is over".into())))
    }

    /// Sends `session.update` and waits for the server to accept it.
    pub async fn configure(&self, session: impl Serialize) -> Result<()> {
        let mut session = serde_json::to_value(session)?;
        session["type"] = "realtime".into();
        let updates = self.of_type("session.updated").len();
        self.send(json!({"type": "session.update", "session": session})).await?;
        self.wait_for("session.updated", updates + 1).await.map(drop)
    }

    /// Why the connection was lost, if it was.
    pub fn ended(&self) -> Option<String> {
        self.line.state().ended.clone()
    }

    pub fn events(&self) -> Vec<Event> {
        self.line.state().events.clone()
    }

    pub fn of_type(&self, kind: &str) -> Vec<Event> {
        self.since(0.0, kind)
    }

    /// The events of one type that came at or after a moment.
    pub fn since(&self, moment: f64, kind: &str) -> Vec<Event> {
        self.select(moment, |event| (event.body["type"] == kind).then(|| event.clone()))
    }

    /// What `pick` takes from the events that came at or after a moment.
    pub fn select<T>(&self, moment: f64, pick: impl Fn(&Event) -> Option<T>) -> Vec<T> {
        let events = &self.line.state().events;
        let recent = &events[events.partition_point(|event| event.at < moment)..];
        recent.iter().filter_map(pick).collect()
    }

    /// Waits up to 30 s for the `count`th event of a type, counting from one.
    pub async fn wait_for(&self, kind: &str, count: usize) -> Result<Event> {
        let nth = || self.of_type(kind).into_iter().nth(count.saturating_sub(1));
        if let Some(event) = self.wait_until(self.now() + EVENT_PATIENCE_S, nth).await {
            return Ok(event);
        }
        let complaint = self.select(0.0, |event| events::failure(&event.parsed)).pop();
        let cause = self.ended().or(complaint).unwrap_or_else(|| "check the server's log".into());
        bail!("`{kind}` number {count} did not come within {EVENT_PATIENCE_S} s; {cause}")
    }

    /// Waits until `found` gives something, the deadline passes or the connection is lost.
    pub async fn wait_until<T>(&self, deadline: f64, found: impl Fn() -> Option<T>) -> Option<T> {
        loop {
            let last_look = self.now() >= deadline || self.ended().is_some();
            match found() {
                None if !last_look => sleep(POLL).await,
                outcome => return outcome,
            }
        }
    }

    /// Waits up to 15 s for the loudspeaker's first audible sample after a moment.
    pub async fn first_sound(&self, after: f64) -> Option<f64> {
        let first = || self.line.state().room.audible(position(after)).next().map(seconds);
        self.wait_until(self.now().max(after) + SOUND_PATIENCE_S, first).await
    }

    /// When the loudspeaker was audible, or is queued to be, after a moment.
    pub fn audible_spans(&self, after: f64) -> Vec<Span> {
        let mut spans: Vec<Span> = Vec::new();
        for at in self.line.state().room.audible(position(after)).map(seconds) {
            match spans.last_mut() {
                Some(span) if at - span.end < SPAN_BREAK_S => span.end = at,
                _ => spans.push(Span { start: at, end: at }),
            }
        }
        spans
    }

    /// When the loudspeaker's queue runs out, or last did.
    pub fn queued_until(&self) -> f64 {
        seconds(self.line.state().room.played.len())
    }

    /// The loudspeaker's samples from a moment to the end of its queue, at [`RATE`].
    pub fn played(&self, after: f64) -> Vec<f32> {
        self.line.state().room.played.get(position(after)..).unwrap_or_default().to_vec()
    }

    pub fn gaps(&self) -> Vec<Gap> {
        self.line.state().room.gaps.clone()
    }
}

impl Line {
    fn now(&self) -> f64 {
        self.began.elapsed().as_secs_f64()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock()
    }

    /// Sends each frame once its last sample has happened, and the caller's events in between.
    async fn transmit(
        &self,
        mut sender: Sender,
        mut outgoing: mpsc::Receiver<String>,
        options: Options,
    ) -> Result<()> {
        let mut frames = 0;
        let mut last_report = None;
        while seconds(frames * FRAME) < LONGEST_CALL_S {
            let span = frames * FRAME..(frames + 1) * FRAME;
            tokio::select! {
                biased;
                () = sleep_until(self.began + Duration::from_secs_f64(seconds(span.end))) => {
                    let frame = self.state().room.hear(span);
                    sender.send(&events::append(&frame)).await?;
                    frames += 1;
                    if options.reports_playback && frames % FRAMES_PER_REPORT == 0 {
                        let report = self.playback_report();
                        if let Some(news) = report.as_ref().filter(|_| report != last_report) {
                            sender.send(news).await?;
                        }
                        last_report = report;
                    }
                }
                event = outgoing.recv() => match event {
                    Some(event) => sender.send_json(event).await?,
                    None => {
                        sender.close().await;
                        return Ok(());
                    }
                },
            }
        }
        bail!("a simulated call lasts an hour at most; use fewer turns")
    }

    fn playback_report(&self) -> Option<ClientEvent> {
        let state = self.state();
        let played_ms = state.room.reply_position(position(self.now()))? * 1000 / RATE as usize;
        let item_id = state.playing_item.clone();
        Some(ClientEvent::Playback { item_id, played_ms: played_ms as f64 })
    }

    async fn receive(&self, mut receiver: Receiver) -> Result<()> {
        loop {
            let Some(text) = receiver.next_frame().await? else { continue };
            let at = self.now();
            let Ok(Value::Object(mut body)) = serde_json::from_str(&text) else { continue };
            let mut parsed = events::parse(&text);
            let mut state = self.state();
            match &mut parsed {
                ServerEvent::AudioDelta(audio) => {
                    if state.playing_item != audio.at.item_id {
                        state.playing_item = audio.at.item_id.clone();
                        state.room.begin_reply();
                    }
                    state.room.queue(position(at), &events::samples(audio));
                    audio.delta = Audio::default();
                    body.remove("delta");
                }
                ServerEvent::ResponseCreated { .. } => state.room.begin_reply(),
                ServerEvent::SpeechStarted { .. } => state.room.drop_queue(position(at)),
                _ => {}
            }
            state.events.push(Event { at, parsed, body: body.into() });
        }
    }
}
