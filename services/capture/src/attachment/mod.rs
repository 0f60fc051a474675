//! One device's microphone and loudspeaker, with no socket, task or clock read.
//!
//! Give an [`Attachment`] an input and the time, then call [`Attachment::advance`] and carry out
//! what it returns, in order. With no input by [`Attachment::deadline`], the input is
//! [`Attachment::tick`].

#![deny(clippy::disallowed_methods)]

mod apology;
mod cues;
mod duplex;
mod ear;
mod gate;
mod hiss;
mod hub;
mod listener;
mod loudspeaker;
mod lull;
mod microphone;
mod output;
pub mod patience;
mod playout;
mod recording;
mod reference;
mod sound;
#[cfg(test)]
mod tests;
mod tones;
mod waking;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use antiphon_audio::{HEARING_RATE, RateError, level_db};
use antiphon_bus::new_id;
use antiphon_config::{Config, Duplex};
use antiphon_onnx::VAD_FRAME;
use antiphon_proto::{
    AttachmentState, CommitRequest, ControlReplyRequest, DeviceSettings, ReplayRequest, ReplyAudio,
    ReplyProgress, UtteranceAudio, attach_event, attach_request, commit_request::Outcome,
    control_reply_request::Action, utterance::Phase,
};
use antiphon_telemetry::meter;

use self::{
    apology::Apology,
    duplex::Fallback,
    ear::{Ear, EarOptions},
    hub::Cursor,
    listener::{Listener, Room},
    loudspeaker::Loudspeaker,
    microphone::Microphone,
    waking::Waking,
};
pub use self::{
    output::Output,
    sound::{Clip, Purpose, Sound, Sounds},
};
use crate::models::Models;

const HEARTBEAT: Duration = Duration::from_secs(1);
/// This long with no input counts as that much silence.
const NO_INPUT: Duration = Duration::from_secs(1);
/// How long after the loudspeaker stops its sound may still reach us.
const ECHO_TAIL: Duration = Duration::from_millis(500);
/// Longer than from a commit to the opening of its reply.
const BETWEEN_TURNS: Duration = Duration::from_millis(300);
/// Longer than the gap between two rounds of a ring, in which "stop" needs no wake word.
const AFTER_A_RING: Duration = Duration::from_secs(6);
const QUEUE_FULL_RETRY: Duration = Duration::from_millis(10);

/// Where the other services reach an attachment.
#[derive(Default)]
pub struct Addresses {
    pub capture_address: String,
    pub reply_subject: String,
}

#[derive(Debug, thiserror::Error)]
pub enum ReplyError {
    #[error(transparent)]
    Rate(#[from] RateError),
    #[error("that reply is no longer open")]
    NotOpen,
}

pub struct Attachment {
    config: Arc<Config>,
    settings: DeviceSettings,
    microphone: Microphone,
    listener: Listener,
    loudspeaker: Loudspeaker,
    waking: Option<Waking>,
    fallback: Fallback,
    /// No orchestrator is listening.
    unattended: bool,
    apology: Option<Apology>,
    meter: Cursor,
    /// When someone was last speaking, or being answered.
    busy_at: Instant,
    next_heartbeat: Instant,
    /// The state is published next time even if it has not changed.
    heartbeat_due: bool,
    /// As last published.
    state: AttachmentState,
    outputs: Vec<Output>,
}

impl Attachment {
    /// Its first outputs answer `open`.
    pub fn new(
        config: Arc<Config>,
        models: &Models,
        open: attach_request::Open,
        addresses: Addresses,
        now: Instant,
    ) -> anyhow::Result<Self> {
        let id = new_id("att");
        let settings = open.settings.unwrap_or_default();
        let capture = &config.capture;
        let options = EarOptions {
            cancel_echo: capture.duplex == Duplex::Full,
            suppress_noise: capture.noise_suppression,
            control_gain: capture.gain_control,
        };
        let ear = Ear::new(&models.vad, options)?;
        let mut listener = Listener::new(&id, capture);
        listener.configure(settings);
        let mut attachment = Self {
            settings,
            microphone: Microphone::new(ear, open.elapsed_ms, now),
            listener,
            loudspeaker: Loudspeaker::new(&config.conversation.language, now),
            waking: models.wake.as_ref().map(|model| Waking::new(model.stream(), &config.wake)),
            fallback: Fallback::default(),
            unattended: false,
            apology: None,
            meter: Cursor::default(),
            busy_at: now,
            next_heartbeat: now,
            heartbeat_due: false,
            state: AttachmentState {
                attachment_id: id,
                conversation_id: open.conversation_id,
                device_id: open.device_id,
                capture_address: addresses.capture_address,
                reply_subject: addresses.reply_subject,
                ..AttachmentState::default()
            },
            outputs: Vec::new(),
            config,
        };
        attachment.answer_with_state(now);
        Ok(attachment)
    }

    pub fn id(&self) -> &str {
        &self.state.attachment_id
    }

    /// False while so many utterances are uncommitted that the device must wait.
    pub fn takes_requests(&self) -> bool {
        !self.listener.is_full()
    }

    /// Nobody has been speaking, or being answered, for a moment.
    pub fn is_between_turns(&self, now: Instant) -> bool {
        now - self.busy_at >= BETWEEN_TURNS
    }

    pub fn request(&mut self, request: attach_request::Kind, now: Instant) -> anyhow::Result<()> {
        use attach_request::Kind;
        if matches!(request, Kind::EndTurn(_) | Kind::PushToTalk(false)) {
            // Pushes the last samples through the frame that they only partly fill.
            let padding = self.microphone.invent(VAD_FRAME);
            self.hear(&padding, now)?;
        }
        match request {
            Kind::Audio(audio) => {
                let samples = self.microphone.resample(&audio)?;
                self.hear(&samples, now)?;
            }
            Kind::Settings(settings) => {
                self.settings = settings;
                self.listener.configure(settings);
            }
            Kind::EndTurn(_) => {
                self.listener.end_turn(now);
                self.answer_with_state(now);
            }
            Kind::Clear(_) => self.listener.clear(now),
            Kind::PushToTalk(held) => {
                self.listener.hold_button(held, now);
                if !held {
                    self.answer_with_state(now);
                }
            }
            Kind::Played(played) => {
                if let Some(reply) = self.loudspeaker.reply(&played.reply_id) {
                    reply.playout.report(Duration::from_millis(played.played_ms.into()), now);
                }
            }
            Kind::Unattended(unattended) => self.unattended = unattended,
            Kind::Apologise(reply_id) => {
                if let Some(earlier) = self.apology.take() {
                    earlier.stop(&mut self.loudspeaker, now);
                }
                self.apology = (!reply_id.is_empty()).then(|| Apology::new(reply_id));
            }
            Kind::Withdraw(id) => drop(self.listener.withdraw_ended(|it| it.id() == id, now)),
            Kind::Open(_) => {}
        }
        Ok(())
    }

    /// The end-of-turn model's answer to [`Output::Judge`].
    pub fn judged(&mut self, pause: u64, finished: f32, now: Instant) {
        self.listener.judged(pause, finished, now);
    }

    pub fn replay(&self, request: ReplayRequest) -> UtteranceAudio {
        self.listener.replay(request)
    }

    /// Succeeds only if no speech, even suspected, lies beyond the request's position.
    pub fn commit(&mut self, request: &CommitRequest, now: Instant) -> bool {
        if !self.listener.commit(&request.utterance_id, request.position) {
            return false;
        }
        match (request.outcome(), &mut self.waking) {
            (Outcome::FalseAlarm, _) if self.loudspeaker.is_replying() => {
                self.fallback.false_pause(now);
            }
            (Outcome::Elsewhere, Some(waking)) => waking.sleep(),
            _ => {}
        }
        true
    }

    pub fn control_reply(
        &mut self,
        request: ControlReplyRequest,
        sounds: &Sounds,
        now: Instant,
    ) -> Result<ReplyProgress, ReplyError> {
        if let Some(Action::Open(open)) = &request.action {
            self.loudspeaker.language.clone_from(&open.language);
            self.loudspeaker.open(request.reply_id.clone(), &self.settings, &self.config, now)?;
        }
        let reply = self.loudspeaker.reply(&request.reply_id).ok_or(ReplyError::NotOpen)?;
        match request.action {
            Some(Action::Play(play)) => {
                let voice_end = self.listener.voice_end(&play.utterance_id).unwrap_or(reply.opened);
                reply.play(voice_end, &play, &self.config, now);
            }
            Some(Action::Finish(finish)) if finish.apologise => {
                reply.apologise(finish.segments, finish.failed_stage(), sounds, now);
            }
            Some(Action::Finish(finish)) => reply.playout.finish(finish.segments),
            Some(Action::Cancel(_)) => self.loudspeaker.cancel(now),
            Some(Action::Open(_)) | None => {}
        }
        self.loudspeaker.progress(now).ok_or(ReplyError::NotOpen)
    }

    /// A piece of a reply, from TTS.
    pub fn receive(&mut self, piece: ReplyAudio, now: Instant) {
        let id = piece.take.as_ref().map_or("", |take| &take.reply_id);
        if let Some(reply) = self.loudspeaker.reply(id) {
            reply.playout.receive(piece, now);
        }
    }

    /// The deadline has come.
    pub fn tick(&mut self, now: Instant) -> anyhow::Result<()> {
        if now >= self.next_heartbeat {
            self.next_heartbeat += HEARTBEAT;
            self.heartbeat_due = true;
            self.take_stock(now);
        }
        if self.input_deadline().is_some_and(|deadline| now >= deadline) {
            let silence = self.microphone.invent((NO_INPUT * HEARING_RATE).as_secs() as usize);
            self.hear(&silence, now)?;
        }
        Ok(())
    }

    /// Plays what is due, and returns all that is to be done. `room` is how many events the device
    /// can take: audio waits for room, and other events do not.
    pub fn advance(&mut self, sounds: &Sounds, room: usize, now: Instant) -> Vec<Output> {
        self.loudspeaker.reference.keep_time(now);
        if self.unattended {
            let unanswered = self.listener.withdraw_ended(|_| true, now).into_iter();
            self.outputs.extend(unanswered.map(attach_event::Kind::Unanswered).map(Output::Device));
        }
        self.follow_apology(sounds, now);
        self.play(sounds, room, now);
        self.follow_apology(sounds, now);
        let heartbeat_due = std::mem::take(&mut self.heartbeat_due);
        self.publish(heartbeat_due, now);
        std::mem::take(&mut self.outputs)
    }

    /// When to call [`Self::tick`].
    pub fn deadline(&self, room: usize, now: Instant) -> Instant {
        let playing = self.loudspeaker.deadline(now);
        let playing = playing.map(|at| if room == 0 { now + QUEUE_FULL_RETRY } else { at });
        playing.into_iter().chain(self.input_deadline()).fold(self.next_heartbeat, Instant::min)
    }

    fn input_deadline(&self) -> Option<Instant> {
        let waiting = self.listener.awaits_quiet() && !self.listener.is_full();
        waiting.then(|| self.microphone.last_input() + NO_INPUT)
    }

    fn hear(&mut self, samples: &[f32], now: Instant) -> anyhow::Result<()> {
        let mut played = self.loudspeaker.reference.take(samples.len(), now);
        if self.settings.cancels_echo {
            played.fill(0.0);
        }
        let cooldown = Duration::from_millis(self.config.capture.cooldown_ms.into());
        let deaf = self.is_half_duplex(now)
            && !self.listener.is_deliberate()
            && self.loudspeaker.sounded_within(cooldown, now);
        let lag = Duration::from_millis(self.microphone.ear.echo_delay_ms().unwrap_or(0).into());
        let playing = self.loudspeaker.sounded_within(ECHO_TAIL + lag, now);
        for mut heard in self.microphone.hear(samples, &played, now)? {
            if deaf {
                heard.frame.speech = 0.0;
                heard.frame.samples = [0.0; VAD_FRAME];
            }
            let room = Room { playing, asleep: self.is_asleep(now) };
            let stage = |l: &Listener| l.open().map(|o| (o.state.phase(), o.state.sustained));
            let before = stage(&self.listener);
            self.listener.hear(heard, room, now);
            if before.is_some() && stage(&self.listener) != before {
                self.withdraw_if_echo(now);
            }
            self.hide_lull_if_echo();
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
        let can_tell = open.state.phase() == Phase::Pause || open.state.sustained;
        if can_tell && self.is_echo_so_far() {
            self.listener.withdraw("echo of the reply", now);
            self.fallback.false_pause(now);
        }
    }

    /// A lull is transcribed at once, and a scrap of echo can be read as "stop".
    fn hide_lull_if_echo(&mut self) {
        let outputs = &self.listener.outputs;
        if matches!(outputs.last(), Some(Output::Audio { piece, .. }) if piece.lull)
            && self.is_echo_so_far()
            && let Some(Output::Audio { piece, .. }) = self.listener.outputs.last_mut()
        {
            piece.lull = false;
        }
    }

    fn is_echo_so_far(&self) -> bool {
        self.listener.open().is_some_and(|open| {
            open.state.over_playback
                && !open.state.deliberate
                && self.microphone.ear.was_echo(open.onset..self.listener.hub.end())
        })
    }

    fn play(&mut self, sounds: &Sounds, room: usize, now: Instant) {
        let suspects_speech = self.listener.suspects_speech(self.is_asleep(now));
        let hisses = !self.is_half_duplex(now)
            && self.microphone.hiss_ms(now).is_some_and(|ms| self.loudspeaker.yields_to_hiss(ms));
        let held = (suspects_speech || hisses) && !self.settings.uninterruptible;
        self.outputs.extend(self.loudspeaker.hold(held, now).map(Output::Device));
        let was_replying = self.loudspeaker.is_replying();
        if was_replying || suspects_speech {
            self.busy_at = now;
        }
        let taken =
            self.outputs.iter().filter(|output| matches!(output, Output::Device(_))).count();
        for _ in taken..room {
            let Some(playback) = self.loudspeaker.poll(sounds, now) else { break };
            self.outputs.push(Output::Device(playback));
        }
        // The follow-up window runs from the end of a reply.
        if let Some(waking) = &mut self.waking
            && was_replying
        {
            let at_least = if self.loudspeaker.rings() { AFTER_A_RING } else { Duration::ZERO };
            waking.stay_awake(at_least, now);
        }
    }

    fn follow_apology(&mut self, sounds: &Sounds, now: Instant) {
        let Some(apology) = &mut self.apology else { return };
        let setting = (self.settings, &*self.config, sounds);
        if let Some(over) = apology.advance(&mut self.loudspeaker, setting, now) {
            self.apology = None;
            self.outputs.push(Output::Device(over));
        }
    }

    fn is_half_duplex(&self, now: Instant) -> bool {
        self.config.capture.duplex == Duplex::Half
            || self.settings.half_duplex
            || self.fallback.is_half_duplex(now)
    }

    fn is_asleep(&self, now: Instant) -> bool {
        !self.loudspeaker.is_replying() && self.waking.as_ref().is_some_and(|w| w.is_asleep(now))
    }

    fn take_stock(&mut self, now: Instant) {
        self.listener.forget_stale(now);
        let dropped = self.listener.hub.dropped();
        meter::add("microphone_frames_dropped", dropped - self.state.dropped_frames);
        self.state.dropped_frames = dropped;
    }

    /// Puts out the listener's work, and the state if it has changed or is `overdue`.
    fn publish(&mut self, overdue: bool, now: Instant) {
        self.outputs.append(&mut self.listener.outputs);
        let reply = self.loudspeaker.progress(now);
        let asleep = self.is_asleep(now);
        let changed = std::mem::take(&mut self.listener.changed)
            || milestones(&reply) != milestones(&self.state.reply)
            || asleep != self.state.asleep;
        if changed || overdue {
            let state = &mut self.state;
            state.sequence += 1;
            state.utterances = self.listener.recordings().map(|r| r.state.clone()).collect();
            state.fell_back_to_half_duplex = self.fallback.is_half_duplex(now);
            state.push_to_talk_held = self.listener.button_held();
            state.reply = reply;
            state.asleep = asleep;
            self.outputs.push(Output::State(state.clone()));
        }
        if overdue {
            self.state.microphone_db = level_db(&[]);
        }
    }

    fn answer_with_state(&mut self, now: Instant) {
        self.publish(true, now);
        self.outputs.push(Output::Device(attach_event::Kind::State(self.state.clone())));
    }
}

/// The parts of a reply's progress that are worth a message of their own.
fn milestones(reply: &Option<ReplyProgress>) -> Option<impl PartialEq + use<>> {
    let reply = reply.as_ref()?;
    Some((reply.segment_ms.len(), reply.finished, reply.voice_to_voice_ms, reply.starved_of))
}
