//! Makes utterances out of frames, and owns the commit point.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use antiphon_audio::HEARING_RATE;
use antiphon_config::{Capture, EndOfTurn};
use antiphon_proto::{
    DeviceSettings, Mark, ReplayRequest, Utterance, UtteranceAudio,
    utterance::{Phase, Quiet},
};

use super::{
    gate::{FRAME_MS, Gate, State},
    hub::{Cursor, Hub},
    microphone::TimedFrame,
    output::Output,
    patience,
    recording::{Recording, stands_out},
};

const HUB_FRAMES: usize = 128;
/// Half a minute, for a turn that the client ends and the detector misses.
const DELIBERATE_HUB_FRAMES: usize = 940;
/// About 300 ms. Long silence harms the recogniser.
const PRE_ROLL_FRAMES: u64 = 10;
const VOICE_END_FRAMES: u64 = 12;
/// A wake word and the model's delay in spotting it fit in this.
const WAKE_WORD_FRAMES: u64 = 44;
/// Longer than any cough or acknowledgement.
const SUSTAINED_MS: u32 = 900;
/// The end-of-turn model needs to hear some of the pause.
const JUDGE_AFTER_MS: u32 = 192;

/// After this much quiet, speech is a new utterance even if the last is uncommitted.
const CLOSE_AFTER_MS: u32 = 3000;
/// Input waits while this many are uncommitted.
const MAX_UNCOMMITTED: usize = 8;
const UNCOMMITTED_FOR: Duration = Duration::from_secs(60);
const DROPPED_FOR: Duration = Duration::from_secs(3);

/// What is true of the room as a frame is heard.
#[derive(Clone, Copy, Default)]
pub struct Room {
    pub playing: bool,
    pub asleep: bool,
}

struct Committed {
    id: String,
    position: u64,
    voice_end: Instant,
}

pub struct Listener {
    pub hub: Hub<TimedFrame>,
    pub outputs: Vec<Output>,
    /// Whether its state has changed since it was last published.
    pub changed: bool,
    attachment_id: String,
    config: Capture,
    settings: DeviceSettings,
    button_held: bool,
    gate: Gate,
    /// Where the recogniser's copy has got to.
    recorded: Cursor,
    /// Numbers the pauses, so that a late judgement is not applied to a newer one.
    pause: u64,
    /// The last pause that the model was asked about.
    asked: u64,
    /// The last frame that was in an utterance, since the client last ended a turn.
    detected_at: Option<u64>,
    open: Option<Recording>,
    closed: VecDeque<Recording>,
    committed: VecDeque<Committed>,
}

impl Listener {
    pub fn new(attachment_id: &str, config: &Capture) -> Self {
        Self {
            hub: Hub::new(HUB_FRAMES),
            outputs: Vec::new(),
            changed: false,
            attachment_id: attachment_id.into(),
            config: config.clone(),
            settings: DeviceSettings::default(),
            button_held: false,
            gate: Gate::new(config.vad_threshold),
            recorded: Cursor::default(),
            pause: 0,
            asked: 0,
            detected_at: None,
            open: None,
            closed: VecDeque::new(),
            committed: VecDeque::new(),
        }
    }

    pub fn configure(&mut self, settings: DeviceSettings) {
        self.settings = settings;
        self.change_of_control();
    }

    pub fn hear(&mut self, heard: TimedFrame, room: Room, now: Instant) {
        let change = self.gate.hear(heard.frame.speech);
        self.hub.push(heard);
        if self.open.is_none() {
            if change == Some(State::Speech) && (!room.asleep || self.is_deliberate()) {
                self.begin(self.gate.run().into(), room, now);
            } else {
                return self.gate.reset();
            }
        }
        self.detected_at = Some(self.hub.end());
        match change {
            Some(State::Speech) => {
                let voiced = u64::from(self.gate.run()) + PRE_ROLL_FRAMES;
                self.skip_all_but(if self.may_have_missed_speech() {
                    self.hub.held()
                } else {
                    voiced
                });
                self.enter(Phase::Speech, now);
            }
            Some(State::Pause) => {
                self.pause += 1;
                self.enter(Phase::Pause, now);
                let lull_ms = self.open.as_ref().and_then(|open| open.lull.length_ms());
                self.gate.backdate(lull_ms.unwrap_or(0));
                let patience = self.patience_ms(None);
                match self.gate.be_patient(patience) {
                    Some(_) => self.enter(Phase::End, now),
                    None => self.go_on(now),
                }
            }
            Some(State::End) => self.enter(Phase::End, now),
            Some(State::Idle) | None => self.go_on(now),
        }
        self.tell_quiet(now);
    }

    /// The acoustic wake word has just been heard: an utterance starts with it.
    pub fn woke(&mut self, word: &str, room: Room, now: Instant) {
        if self.open.is_none() {
            self.begin(WAKE_WORD_FRAMES - PRE_ROLL_FRAMES, room, now);
            self.gate.force_speech();
            self.enter(Phase::Speech, now);
        }
        if let Some(open) = &mut self.open {
            open.state.wake_word = word.into();
            self.changed = true;
        }
    }

    /// Whether a voice, and not just our own echo, was heard over the length of a wake word.
    pub fn heard_a_voice(&self) -> bool {
        let recent = self.hub.end().saturating_sub(WAKE_WORD_FRAMES)..self.hub.end();
        self.hub.peek(recent).filter(|h| h.frame.speech >= self.gate.threshold).count() >= 6
    }

    pub fn judged(&mut self, pause: u64, finished: f32, now: Instant) {
        let Some(open) = &mut self.open else { return };
        if pause != self.pause || open.state.phase() == Phase::Speech {
            return;
        }
        if self.config.end_of_turn == EndOfTurn::Shadow {
            return tracing::info!(finished, utterance = open.state.id(), "end-of-turn shadow");
        }
        tracing::debug!(finished, utterance = open.state.id(), "end of turn");
        open.state.finished_probability = Some(finished);
        self.changed = true;
        if self.gate.be_patient(self.patience_ms(Some(finished))).is_some() {
            self.enter(Phase::End, now);
        }
    }

    pub fn hold_button(&mut self, held: bool, now: Instant) {
        if self.button_held && !held {
            self.end_turn(now);
        } else if held && !self.button_held && self.open.is_none() {
            self.skip_all_but(PRE_ROLL_FRAMES);
        }
        self.button_held = held;
        self.change_of_control();
    }

    /// The client's own end of turn. It makes an utterance even if the detector heard nothing,
    /// unless it only follows a turn that has just ended by itself.
    pub fn end_turn(&mut self, now: Instant) {
        let just_detected =
            self.detected_at.take().is_some_and(|at| self.hub.end() - at < self.hub.held());
        if self.open.is_none() && !self.is_deliberate() && (just_detected || !self.heard_a_sound())
        {
            return;
        }
        if self.open.is_none() || self.may_have_missed_speech() {
            self.skip_all_but(self.hub.held());
            if self.open.is_some() {
                self.enter(Phase::Speech, now);
            }
        }
        let at_ms = self.hub.peek(0..self.hub.end()).next_back().map_or(0, |h| h.client_ms);
        let empty = || Recording::new(&self.attachment_id, self.hub.end(), at_ms, now);
        self.open.get_or_insert_with(empty).state.deliberate = true;
        self.close(now);
        self.gate.cut_off();
    }

    pub fn clear(&mut self, now: Instant) {
        self.withdraw("cleared by the client", now);
        self.skip_all_but(0);
        self.detected_at = None;
        self.gate.cut_off();
    }

    pub fn withdraw(&mut self, reason: &str, now: Instant) {
        if let Some(mut open) = self.open.take() {
            open.withdraw(reason, now);
            self.closed.push_back(open);
            self.gate.reset();
            self.changed = true;
        }
    }

    /// Withdraws those of the ended utterances that are `chosen`, and returns them as they were.
    pub fn withdraw_ended(
        &mut self,
        chosen: impl Fn(&Utterance) -> bool,
        now: Instant,
    ) -> Vec<Utterance> {
        let is_doomed = |recording: &Recording| {
            matches!(recording.state.phase(), Phase::End | Phase::Closed)
                && chosen(&recording.state)
        };
        if self.open.as_ref().is_some_and(is_doomed) {
            self.close(now);
        }
        let mut withdrawn = Vec::new();
        for recording in self.closed.iter_mut().filter(|recording| is_doomed(recording)) {
            withdrawn.push(recording.state.clone());
            recording.withdraw("the orchestrator was away", now);
            self.changed = true;
        }
        withdrawn
    }

    /// Succeeds only if no speech, even suspected, lies beyond `position`.
    pub fn commit(&mut self, id: &str, position: u64) -> bool {
        let settled = |recording: &Recording| {
            recording.state.id() == id
                && recording.state.position == position
                && !matches!(recording.state.phase(), Phase::Speech | Phase::Dropped)
        };
        let recording = if let Some(index) = self.closed.iter().position(settled) {
            self.closed.remove(index)
        } else if self.gate.run() == 0 {
            self.open.take_if(|open| settled(open)).inspect(|_| self.gate.reset())
        } else {
            None
        };
        if let Some(recording) = recording {
            let piece = UtteranceAudio { mark: Mark::End.into(), ..recording.piece(position) };
            let traceparent = recording.state.traceparent.clone();
            self.outputs.push(Output::Audio { piece, traceparent });
            self.changed = true;
            self.committed.truncate(MAX_UNCOMMITTED);
            let voice_end = recording.voice_end;
            self.committed.push_front(Committed { id: id.into(), position, voice_end });
        }
        self.committed.iter().any(|known| known.id == id && known.position == position)
    }

    pub fn voice_end(&self, committed_id: &str) -> Option<Instant> {
        self.committed.iter().find(|known| known.id == committed_id).map(|known| known.voice_end)
    }

    pub fn replay(&self, request: ReplayRequest) -> UtteranceAudio {
        let ReplayRequest { utterance_id, position } = request;
        match self.recordings().find(|recording| recording.state.id() == utterance_id) {
            Some(recording) => recording.piece(position),
            None => {
                let mark = Mark::End.into();
                UtteranceAudio { utterance_id, position, mark, ..UtteranceAudio::default() }
            }
        }
    }

    pub fn forget_stale(&mut self, now: Instant) {
        self.closed.retain(|recording| {
            let dropped = recording.state.phase() == Phase::Dropped;
            let length = Duration::from_secs(recording.len()) / HEARING_RATE;
            now - recording.changed_at
                < if dropped { DROPPED_FOR } else { UNCOMMITTED_FOR + length }
        });
    }

    pub fn recordings(&self) -> impl Iterator<Item = &Recording> {
        self.closed.iter().chain(&self.open)
    }

    pub fn open(&self) -> Option<&Recording> {
        self.open.as_ref()
    }

    pub fn is_full(&self) -> bool {
        self.closed.len() >= MAX_UNCOMMITTED
    }

    /// Someone may be speaking, or has spoken and has not been judged yet.
    pub fn suspects_speech(&self, asleep: bool) -> bool {
        self.button_held
            || (self.gate.run() > 0 && !asleep)
            || self.recordings().any(|recording| recording.state.phase() != Phase::Dropped)
    }

    /// Only more frames can end what is being heard.
    pub fn awaits_quiet(&self) -> bool {
        !self.is_deliberate() && (self.open.is_some() || self.gate.run() > 0)
    }

    pub fn button_held(&self) -> bool {
        self.button_held
    }

    /// Only the client ends turns.
    pub fn is_deliberate(&self) -> bool {
        self.button_held || self.settings.manual_turns
    }

    fn change_of_control(&mut self) {
        let deliberate = self.is_deliberate();
        self.hub.resize(if deliberate { DELIBERATE_HUB_FRAMES } else { HUB_FRAMES });
        // Someone who presses a button means to speak, so fainter signs of it will do.
        let threshold = self.settings.vad_threshold.unwrap_or(self.config.vad_threshold);
        self.gate.threshold = if deliberate { threshold / 2.0 } else { threshold };
        if let Some(open) = &mut self.open {
            open.state.deliberate = deliberate;
        }
        // The next frame ends a pause that is now overdue.
        let patience = self.patience_ms(None);
        let soonest = self.gate.quiet_ms().saturating_add(FRAME_MS);
        self.gate.be_patient(patience.map(|ms| ms.max(soonest)));
        self.changed = true;
    }

    fn is_semantic(&self) -> bool {
        self.config.end_of_turn == EndOfTurn::Semantic
            && self.settings.semantic_turns != Some(false)
    }

    fn patience_ms(&self, finished: Option<f32>) -> Option<u32> {
        let voiced_ms = self.open.as_ref().map_or(0, |open| open.state.voiced_ms);
        (!self.is_deliberate()).then(|| match self.is_semantic() {
            true => patience::after(finished, voiced_ms, self.allowance()),
            false => self.settings.silence_ms.unwrap_or(self.config.silence_ms),
        })
    }

    /// The pause that this device allows a finished turn, and an unfinished one.
    fn allowance(&self) -> [u32; 2] {
        [self.config.finished_silence_ms, self.config.unfinished_silence_ms]
            .map(|ms| (ms as f32 * self.settings.patience.unwrap_or(1.0)) as u32)
    }

    /// The orchestrator has the words too, so it chooses how much of a pause ends the turn.
    fn tell_quiet(&mut self, now: Instant) {
        let may_choose = self.is_semantic() && !self.is_deliberate();
        let [finished_ms, unfinished_ms] = self.allowance();
        let Some(open) = &mut self.open else { return };
        if !may_choose {
            open.state.quiet = None;
        } else if open.state.phase() != Phase::Speech && self.gate.run() == 0 {
            let elapsed_ms = (now - open.voice_end).as_secs_f32() * 1000.0;
            let heard_ms = self.gate.quiet_ms();
            open.state.quiet = Some(Quiet { heard_ms, elapsed_ms, finished_ms, unfinished_ms });
            self.changed = true;
        }
    }

    /// The speaker means to be heard, and what opened the utterance may have been only a noise.
    fn may_have_missed_speech(&self) -> bool {
        self.is_deliberate() && self.open.as_ref().is_some_and(|open| !open.is_surely_speech())
    }

    fn heard_a_sound(&self) -> bool {
        stands_out(self.hub.peek(self.recorded.0..self.hub.end()))
    }

    /// Earlier frames will never be recorded.
    fn skip_all_but(&mut self, frames: u64) {
        self.recorded.0 = self.recorded.0.max(self.hub.end().saturating_sub(frames));
    }

    fn begin(&mut self, voiced_frames: u64, room: Room, now: Instant) {
        let onset = self.hub.end().saturating_sub(voiced_frames);
        self.skip_all_but(voiced_frames + PRE_ROLL_FRAMES);
        let first = self.hub.peek(self.recorded.0..self.hub.end()).next();
        let start_ms = first.map_or(0, |heard| heard.client_ms.saturating_sub(FRAME_MS.into()));
        let mut recording = Recording::new(&self.attachment_id, onset, start_ms, now);
        recording.state.over_playback = room.playing;
        recording.state.deliberate = self.is_deliberate();
        self.open = Some(recording);
    }

    /// A frame that left the gate as it was.
    fn go_on(&mut self, now: Instant) {
        let Some(open) = &self.open else { return };
        let quiet_ms = self.gate.quiet_ms();
        let shadow = self.config.end_of_turn == EndOfTurn::Shadow;
        let asks_model = (self.is_semantic() || shadow) && !self.is_deliberate();
        match open.state.phase() {
            Phase::Speech => self.record(Phase::Speech, now),
            Phase::Pause
                if quiet_ms >= JUDGE_AFTER_MS && asks_model && self.asked != self.pause =>
            {
                self.asked = self.pause;
                let mut samples = open.tail();
                let pause = self.hub.peek(self.recorded.0..self.hub.end());
                samples.extend(pause.flat_map(|heard| heard.frame.samples));
                self.outputs.push(Output::Judge { pause: self.pause, samples });
            }
            Phase::End if quiet_ms >= CLOSE_AFTER_MS && !self.is_deliberate() => self.close(now),
            _ => {}
        }
    }

    fn enter(&mut self, phase: Phase, now: Instant) {
        self.record(phase, now);
        self.changed = true;
    }

    fn close(&mut self, now: Instant) {
        self.enter(Phase::Closed, now);
        self.closed.extend(self.open.take());
        self.gate.reset();
    }

    /// Adds the new frames, unless they are a pause's silence, and publishes them with their mark.
    fn record(&mut self, phase: Phase, now: Instant) {
        let Some(open) = &mut self.open else { return };
        let (from, was_speech) = (open.len(), open.state.phase() == Phase::Speech);
        if was_speech || phase == Phase::Speech {
            open.append(self.hub.read(&mut self.recorded), self.gate.threshold);
        }
        if was_speech && phase != Phase::Speech && open.len() > 0 {
            let end = self.hub.end();
            open.find_voice_end(self.hub.peek(end.saturating_sub(VOICE_END_FRAMES)..end));
        }
        open.enter(phase, now);
        if phase != Phase::End {
            for piece in open.pieces(from) {
                let traceparent = open.state.traceparent.clone();
                self.outputs.push(Output::Audio { piece, traceparent });
            }
        }
        if !open.state.sustained && open.state.voiced_ms >= SUSTAINED_MS {
            open.state.sustained = true;
            self.changed = true;
        }
        let longest = u64::from(self.config.max_utterance_s) * u64::from(HEARING_RATE);
        if phase == Phase::Speech && open.len() >= longest {
            self.close(now);
        }
    }
}

#[cfg(test)]
mod tests;
