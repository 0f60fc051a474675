//! One device's task: it feeds the listener and the loudspeaker, and carries out what they want.

mod cues;
mod duplex;
mod ear;
mod gate;
mod hub;
mod listener;
mod loudspeaker;
mod lull;
mod microphone;
mod patience;
mod playout;
mod recording;
mod waking;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use antiphon_audio::HEARING_RATE;
use antiphon_bus::{Bus, Received, new_id, subject};
use antiphon_config::{Config, Duplex};
use antiphon_onnx::{VAD_FRAME, VadModel};
use antiphon_proto::{
    AttachEvent, AttachRequest, AttachmentState, CommitRequest, ControlReplyRequest,
    DeviceSettings, ReplayRequest, ReplyAudio, ReplyProgress, attach_event, attach_request,
    commit_request::Outcome, control_reply_request::Action, utterance::Phase,
};
use antiphon_telemetry::meter;
use futures::StreamExt;
use tokio::{
    sync::{mpsc, oneshot},
    task::JoinSet,
    time::sleep_until,
};
use tokio_util::sync::CancellationToken;
use tonic::{Status, Streaming};

use self::{
    duplex::Fallback,
    ear::{Ear, EarOptions},
    hub::Cursor,
    listener::{Listener, Output, Room},
    loudspeaker::Loudspeaker,
    microphone::Microphone,
    waking::Waking,
};
use crate::{sounds::Sounds, turn_model::TurnModel, wake_model::WakeModel};

const HEARTBEAT: Duration = Duration::from_secs(1);
/// This long with no input counts as that much silence.
const NO_INPUT: Duration = Duration::from_secs(1);
/// How long after the loudspeaker stops its sound may still reach us.
const ECHO_TAIL: Duration = Duration::from_millis(500);
/// Room kept in the client's queue for events that cannot wait.
const SPARE_EVENTS: usize = 8;
/// Longer than from a commit to the opening of its reply.
const BETWEEN_TURNS: Duration = Duration::from_millis(300);
const QUEUE_FULL_RETRY: Duration = Duration::from_millis(10);

/// What all attachments have in common.
pub struct Shared {
    pub config: Config,
    pub bus: Bus,
    pub stopping: CancellationToken,
    pub address: Box<dyn Fn() -> String + Send + Sync>,
    pub reply_subject: String,
    pub sounds: Sounds,
    pub vad: VadModel,
    pub turn_model: Option<TurnModel>,
    pub wake_model: Option<WakeModel>,
}

pub enum Control {
    Commit(CommitRequest, oneshot::Sender<bool>),
    Reply(ControlReplyRequest, oneshot::Sender<Result<ReplyProgress, Status>>),
    Audio(ReplyAudio),
}

pub type Events = mpsc::Sender<Result<AttachEvent, Status>>;

pub struct Attachment {
    shared: Arc<Shared>,
    events: Events,
    settings: DeviceSettings,
    microphone: Microphone,
    listener: Listener,
    loudspeaker: Loudspeaker,
    waking: Option<Waking>,
    fallback: Fallback,
    meter: Cursor,
    judgements: JoinSet<(u64, anyhow::Result<f32>)>,
    /// When someone was last speaking, or being answered.
    busy_at: Instant,
    /// As last published.
    state: AttachmentState,
}

impl Attachment {
    pub fn new(
        shared: Arc<Shared>,
        open: attach_request::Open,
        events: Events,
    ) -> anyhow::Result<Self> {
        let (id, settings) = (new_id("att"), open.settings.unwrap_or_default());
        let config = &shared.config;
        let capture = &config.capture;
        let options = EarOptions {
            cancel_echo: capture.duplex == Duplex::Full,
            suppress_noise: capture.noise_suppression,
            control_gain: capture.gain_control,
        };
        let ear = Ear::new(&shared.vad, options)?;
        let mut listener = Listener::new(&id, capture);
        listener.configure(settings);
        Ok(Self {
            events,
            settings,
            microphone: Microphone::new(ear, open.elapsed_ms, Instant::now()),
            listener,
            loudspeaker: Loudspeaker::default(),
            waking: shared.wake_model.as_ref().map(|m| Waking::new(m.stream(), &config.wake)),
            fallback: Fallback::default(),
            meter: Cursor::default(),
            judgements: JoinSet::new(),
            busy_at: Instant::now(),
            state: AttachmentState {
                attachment_id: id,
                conversation_id: open.conversation_id,
                device_id: open.device_id,
                capture_address: (shared.address)(),
                reply_subject: shared.reply_subject.clone(),
                ..AttachmentState::default()
            },
            shared,
        })
    }

    pub fn id(&self) -> &str {
        &self.state.attachment_id
    }

    pub async fn run(
        mut self,
        mut requests: Streaming<AttachRequest>,
        mut controls: mpsc::Receiver<Control>,
    ) -> anyhow::Result<()> {
        let (shared, events) = (self.shared.clone(), self.events.clone());
        let mut replays = shared.bus.subscribe(&subject::replay(self.id())).await?;
        let mut heartbeat = tokio::time::interval(HEARTBEAT);
        self.answer_with_state().await?;
        loop {
            let deadline = self.deadline(Instant::now());
            let mut overdue = false;
            tokio::select! {
                () = events.closed() => return Ok(()),
                Some(control) = controls.recv() => self.control(control),
                Some(Received { message, reply_to }) = replays.next() => {
                    let (request, to): (ReplayRequest, _) = (message, reply_to.unwrap_or_default());
                    shared.bus.publish(&to, &self.listener.replay(request), "").await;
                }
                Some(judgement) = self.judgements.join_next() => {
                    let (pause, finished) = judgement?;
                    self.listener.judged(pause, finished?, Instant::now());
                }
                request = requests.message(), if !self.listener.is_full() => match request {
                    Ok(Some(request)) => self.request(request).await?,
                    Ok(None) | Err(_) => return Ok(()),
                },
                _ = heartbeat.tick() => {
                    self.take_stock(Instant::now());
                    overdue = true;
                }
                () = sleep_until(deadline.into()) => self.fill_missing_input(Instant::now())?,
            }
            self.play(Instant::now())?;
            self.publish(overdue).await;
            if self.may_move() {
                return Ok(());
            }
        }
    }

    fn deadline(&self, now: Instant) -> Instant {
        let playing = self.loudspeaker.deadline(now);
        let blocked = self.events.capacity() <= SPARE_EVENTS;
        let playing = playing.map(|at| if blocked { now + QUEUE_FULL_RETRY } else { at });
        playing.into_iter().chain(self.input_deadline()).min().unwrap_or(now + HEARTBEAT * 2)
    }

    fn input_deadline(&self) -> Option<Instant> {
        let waiting = self.listener.awaits_quiet() && !self.listener.is_full();
        waiting.then(|| self.microphone.last_input() + NO_INPUT)
    }

    fn fill_missing_input(&mut self, now: Instant) -> anyhow::Result<()> {
        if self.input_deadline().is_some_and(|deadline| now >= deadline) {
            let silence = self.microphone.invent((NO_INPUT * HEARING_RATE).as_secs() as usize);
            self.hear(&silence, now)?;
        }
        Ok(())
    }

    async fn request(&mut self, request: AttachRequest) -> anyhow::Result<()> {
        use attach_request::Kind;
        let now = Instant::now();
        if matches!(request.kind, Some(Kind::EndTurn(_) | Kind::PushToTalk(false))) {
            // Pushes the last samples through the frame that they only partly fill.
            let padding = self.microphone.invent(VAD_FRAME);
            self.hear(&padding, now)?;
        }
        match request.kind {
            Some(Kind::Audio(audio)) => {
                let samples = self.microphone.resample(&audio)?;
                self.hear(&samples, now)?;
            }
            Some(Kind::Settings(settings)) => {
                self.settings = settings;
                self.listener.configure(settings);
            }
            Some(Kind::EndTurn(_)) => {
                self.listener.end_turn(now);
                self.answer_with_state().await?;
            }
            Some(Kind::Clear(_)) => self.listener.clear(now),
            Some(Kind::PushToTalk(held)) => {
                self.listener.hold_button(held, now);
                if !held {
                    self.answer_with_state().await?;
                }
            }
            Some(Kind::Played(played)) => {
                if let Some(reply) = self.loudspeaker.reply(&played.reply_id) {
                    reply.playout.report(Duration::from_millis(played.played_ms.into()), now);
                }
            }
            Some(Kind::Open(_)) | None => {}
        }
        Ok(())
    }

    fn hear(&mut self, samples: &[f32], now: Instant) -> anyhow::Result<()> {
        if now - self.microphone.last_input() >= NO_INPUT {
            self.loudspeaker.catch_up(now);
        }
        let mut played = self.loudspeaker.played(samples.len());
        if self.settings.cancels_echo {
            played.fill(0.0);
        }
        let capture = &self.shared.config.capture;
        let half_duplex = capture.duplex == Duplex::Half
            || self.settings.half_duplex
            || self.fallback.is_half_duplex(now);
        let cooldown = Duration::from_millis(capture.cooldown_ms.into());
        let deaf = half_duplex
            && !self.listener.is_deliberate()
            && self.loudspeaker.sounded_within(cooldown, now);
        let lag = Duration::from_millis(self.microphone.ear.echo_delay_ms().unwrap_or(0).into());
        let playing = self.loudspeaker.sounded_within(ECHO_TAIL + lag, now);
        for mut heard in self.microphone.hear(samples, &played, now)? {
            if deaf {
                (heard.frame.speech, heard.frame.samples) = (0.0, [0.0; VAD_FRAME]);
            }
            let room = Room { playing, asleep: self.is_asleep(now) };
            let stage = |l: &Listener| l.open().map(|o| (o.state.phase(), o.state.sustained));
            let before = stage(&self.listener);
            self.listener.hear(heard, room, now);
            if before.is_some() && stage(&self.listener) != before {
                self.withdraw_if_echo(now);
            }
            if let Some(waking) = &mut self.waking
                && waking.detect(&mut self.listener.hub)?
                && (!playing || self.listener.heard_a_voice())
            {
                waking.wake(now);
                self.listener.woke(&waking.word, room, now);
            }
        }
        // Fast input would outrun a meter that read only once a second.
        let levels = self.listener.hub.read(&mut self.meter).flat_map(|h| h.frame.level_db);
        self.state.microphone_db = levels.fold(self.state.microphone_db, f32::max);
        Ok(())
    }

    fn withdraw_if_echo(&mut self, now: Instant) {
        let Some(open) = self.listener.open() else { return };
        let state = &open.state;
        let can_tell = state.phase() == Phase::Pause || state.sustained;
        let suspect = state.over_playback && !state.deliberate && can_tell;
        if suspect && self.microphone.ear.was_echo(open.onset..self.listener.hub.end()) {
            self.listener.withdraw("echo of the reply", now);
            self.fallback.false_pause(now);
        }
    }

    fn control(&mut self, control: Control) {
        let now = Instant::now();
        match control {
            Control::Commit(request, answer) => {
                let committed = self.listener.commit(&request.utterance_id, request.position);
                let false_alarm = committed && request.outcome() == Outcome::FalseAlarm;
                if false_alarm && self.loudspeaker.is_replying() {
                    self.fallback.false_pause(now);
                }
                if committed && request.outcome() == Outcome::Elsewhere {
                    self.waking.iter_mut().for_each(Waking::sleep);
                }
                let _ = answer.send(committed);
            }
            Control::Reply(request, answer) => drop(answer.send(self.control_reply(request, now))),
            Control::Audio(piece) => {
                let id = piece.take.as_ref().map_or("", |take| &take.reply_id);
                if let Some(reply) = self.loudspeaker.reply(id) {
                    reply.playout.receive(piece, now);
                }
            }
        }
    }

    fn control_reply(
        &mut self,
        request: ControlReplyRequest,
        now: Instant,
    ) -> Result<ReplyProgress, Status> {
        let Shared { config, sounds, .. } = &*self.shared;
        if let Some(Action::Open(_)) = request.action {
            let opened =
                self.loudspeaker.open(request.reply_id.clone(), &self.settings, config, now);
            opened.map_err(|error| Status::invalid_argument(error.to_string()))?;
        }
        let gone = || Status::not_found("that reply is no longer open");
        let reply = self.loudspeaker.reply(&request.reply_id).ok_or_else(gone)?;
        match request.action {
            Some(Action::Play(play)) => {
                let voice_end = self.listener.voice_end(&play.utterance_id).unwrap_or(reply.opened);
                reply.play(voice_end, &play.traceparent, config, now);
            }
            Some(Action::Finish(finish)) if finish.apologise => {
                let apology = sounds.apology();
                let samples = apology.at_rate(reply.playout.rate());
                reply.playout.apologise(finish.segments, apology.text.clone(), samples, now);
            }
            Some(Action::Finish(finish)) => reply.playout.finish(finish.segments),
            Some(Action::Cancel(_)) => self.loudspeaker.cancel(now),
            Some(Action::Open(_)) | None => {}
        }
        self.loudspeaker.progress(now).ok_or_else(gone)
    }

    fn play(&mut self, now: Instant) -> anyhow::Result<()> {
        let asleep = self.is_asleep(now);
        let held = !self.settings.uninterruptible && self.listener.suspects_speech(asleep);
        if let Some(event) = self.loudspeaker.hold(held, now) {
            self.send(event)?;
        }
        let was_replying = self.loudspeaker.is_replying();
        if was_replying || self.listener.suspects_speech(asleep) {
            self.busy_at = now;
        }
        while self.events.capacity() > SPARE_EVENTS
            && let Some(event) = self.loudspeaker.poll(&self.shared.sounds, now)
        {
            self.send(event)?;
        }
        // The follow-up window runs from the end of a reply.
        if let Some(waking) = &mut self.waking
            && was_replying
        {
            waking.stay_awake(now);
        }
        Ok(())
    }

    fn is_asleep(&self, now: Instant) -> bool {
        !self.loudspeaker.is_replying() && self.waking.as_ref().is_some_and(|w| w.is_asleep(now))
    }

    /// While capture drains, a device is let go between turns, and the gateway takes it elsewhere.
    fn may_move(&self) -> bool {
        self.shared.stopping.is_cancelled() && self.busy_at.elapsed() >= BETWEEN_TURNS
    }

    fn take_stock(&mut self, now: Instant) {
        self.listener.forget_stale(now);
        let dropped = self.listener.hub.dropped();
        meter::add("microphone_frames_dropped", dropped - self.state.dropped_frames);
        self.state.dropped_frames = dropped;
    }

    /// Publishes new audio, and the state if it has changed or is `overdue`.
    async fn publish(&mut self, overdue: bool) {
        let (bus, now) = (self.shared.bus.clone(), Instant::now());
        let mut changed = overdue;
        for output in std::mem::take(&mut self.listener.outputs) {
            match output {
                Output::Audio { piece, traceparent } => {
                    bus.publish(&subject::utterance(&piece.utterance_id), &piece, &traceparent)
                        .await;
                }
                Output::Judge { pause, samples } => {
                    // Fast input makes pauses quicker than they can be judged; silence ends those.
                    let model = self.shared.turn_model.clone();
                    if let Some(model) = model.filter(|_| self.judgements.len() < 2) {
                        let judge = move || (pause, model.finished_probability(&samples));
                        self.judgements.spawn_blocking(judge);
                    }
                }
                Output::Changed => changed = true,
            }
        }
        let (reply, asleep) = (self.loudspeaker.progress(now), self.is_asleep(now));
        changed |=
            milestones(&reply) != milestones(&self.state.reply) || asleep != self.state.asleep;
        if changed {
            let state = &mut self.state;
            state.sequence += 1;
            state.utterances = self.listener.recordings().map(|r| r.state.clone()).collect();
            state.fell_back_to_half_duplex = self.fallback.is_half_duplex(now);
            state.push_to_talk_held = self.listener.button_held();
            (state.reply, state.asleep) = (reply, asleep);
            bus.publish(&subject::attachment(&state.attachment_id), state, "").await;
            if !bus.is_connected() && self.events.capacity() > SPARE_EVENTS {
                let _ = self.send(attach_event::Kind::Detour(self.state.clone()));
            }
        }
        if overdue {
            self.state.microphone_db = antiphon_audio::level_db(&[]);
        }
    }

    async fn answer_with_state(&mut self) -> anyhow::Result<()> {
        self.publish(true).await;
        self.send(attach_event::Kind::State(self.state.clone()))
    }

    fn send(&self, kind: attach_event::Kind) -> anyhow::Result<()> {
        let sent = self.events.try_send(Ok(AttachEvent { kind: Some(kind) }));
        sent.map_err(|_| anyhow::anyhow!("the device has stopped reading"))
    }
}

/// The parts of a reply's progress that are worth a message of their own.
fn milestones(reply: &Option<ReplyProgress>) -> Option<impl PartialEq + use<>> {
    let reply = reply.as_ref()?;
    Some((reply.segment_ms.len(), reply.finished, reply.voice_to_voice_ms, reply.starved_of))
}
