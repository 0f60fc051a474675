//! One utterance's sound and state, kept until its turn ends.

use std::time::{Duration, Instant};

use antiphon_audio::{HEARING_RATE, pcm};
use antiphon_bus::{new_id, subject};
use antiphon_proto::{Audio, Mark, Utterance, UtteranceAudio, UtteranceSource, utterance::Phase};
use antiphon_telemetry::Span;
use bytes::Bytes;

use super::{gate::FRAME_MS, lull::Lull, microphone::TimedFrame};

const REPLAY_SAMPLES: usize = 8 * HEARING_RATE as usize;
/// Frames in which the detector is all but certain, and how many of them rule out a noise.
const CERTAIN: f32 = 0.85;
const CERTAIN_FRAMES: u32 = 4;
/// Voice lies within this of the utterance's loudest moment, and this far above the room.
const VOICE_RANGE_DB: f32 = 27.0;
const ABOVE_ROOM_DB: f32 = 10.0;
/// In quarters of a frame.
const SHORTEST_WORD: usize = 12;

pub struct Recording {
    pub state: Utterance,
    /// The hub's number for its first voiced frame.
    pub onset: u64,
    pub voice_end: Instant,
    pub changed_at: Instant,
    pub lull: Lull,
    span: Span,
    pcm: Vec<u8>,
    peak_db: f32,
    certain_frames: u32,
}

impl Recording {
    pub fn new(attachment_id: &str, onset: u64, start_ms: u64, now: Instant) -> Self {
        let (id, span) = (new_id("item"), Span::start("capture.utterance", ""));
        let source = UtteranceSource {
            subject: subject::utterance(&id),
            replay_subject: subject::replay(attachment_id),
            utterance_id: id,
        };
        let state = Utterance {
            source: Some(source),
            phase: Phase::Speech.into(),
            start_ms,
            end_ms: start_ms,
            traceparent: span.traceparent(),
            ..Utterance::default()
        };
        let (peak_db, lull) = (f32::MIN, Lull::new());
        Self {
            state,
            onset,
            voice_end: now,
            changed_at: now,
            lull,
            span,
            pcm: Vec::new(),
            peak_db,
            certain_frames: 0,
        }
    }

    pub fn len(&self) -> u64 {
        self.pcm.len() as u64 / 2
    }

    pub fn is_surely_speech(&self) -> bool {
        self.certain_frames >= CERTAIN_FRAMES
    }

    pub fn append<'a>(&mut self, frames: impl Iterator<Item = &'a TimedFrame>, threshold: f32) {
        for TimedFrame { frame, at, client_ms } in frames {
            self.pcm.extend(pcm::encode(&frame.samples));
            // Silence that we made up takes no time on the client's timeline.
            self.state.end_ms = self.state.end_ms.max(*client_ms);
            self.lull.hear(frame.level_db);
            self.certain_frames += u32::from(frame.speech >= CERTAIN);
            if frame.speech >= threshold {
                self.state.voiced_ms += FRAME_MS;
                self.voice_end = *at;
                self.peak_db = frame.level_db.into_iter().fold(self.peak_db, f32::max);
                self.state.peak_db = Some(self.peak_db);
            }
        }
    }

    /// The detector lets go late, so the last voiced sample is found by level in `recent` frames.
    pub fn find_voice_end<'a>(
        &mut self,
        recent: impl DoubleEndedIterator<Item = &'a TimedFrame> + Clone,
    ) {
        let room_db = recent.clone().flat_map(|heard| heard.frame.level_db).fold(0.0, f32::min);
        let voice_db = (self.peak_db - VOICE_RANGE_DB).max(room_db + ABOVE_ROOM_DB);
        let last_voiced = recent.rev().find_map(|TimedFrame { frame, at, .. }| {
            let after = frame.level_db.iter().rev().position(|&level| level >= voice_db)?;
            Some(*at - Duration::from_millis(FRAME_MS.into()) * after as u32 / 4)
        });
        self.voice_end = last_voiced.unwrap_or(self.voice_end);
    }

    pub fn enter(&mut self, phase: Phase, now: Instant) {
        let ending = matches!(phase, Phase::End | Phase::Closed);
        if ending && self.state.phase() != Phase::End {
            self.state.endpointing_ms = (now - self.voice_end).as_secs_f32() * 1000.0;
        }
        if phase == Phase::Speech {
            self.state.finished_probability = None;
        } else {
            self.state.position = self.len();
        }
        self.state.quiet.take_if(|_| !matches!(phase, Phase::Pause | Phase::End));
        self.state.set_phase(phase);
        self.changed_at = now;
    }

    pub fn withdraw(&mut self, reason: &str, now: Instant) {
        self.enter(Phase::Dropped, now);
        self.state.drop_reason = reason.into();
        self.span.set("antiphon.dropped", reason.to_owned());
    }

    /// What follows `position`, as much as fits one message.
    pub fn piece(&self, position: u64) -> UtteranceAudio {
        let position = position.min(self.len());
        let from = position as usize * 2;
        let to = self.pcm.len().min(from + REPLAY_SAMPLES * 2);
        let mark = match self.state.phase() {
            _ if to < self.pcm.len() => Mark::Unspecified,
            Phase::Unspecified | Phase::Speech => Mark::Unspecified,
            Phase::Pause | Phase::End => Mark::Pause,
            Phase::Closed | Phase::Dropped => Mark::End,
        };
        let pcm = Bytes::copy_from_slice(&self.pcm[from..to]);
        UtteranceAudio {
            utterance_id: self.state.id().into(),
            position,
            audio: Some(Audio { pcm, sample_rate: HEARING_RATE }),
            mark: mark.into(),
            surely_speech: self.is_surely_speech(),
            lull: to == self.pcm.len() && self.lull.length_ms().is_some(),
        }
    }

    /// All that follows `position`, in at least one message.
    pub fn pieces(&self, position: u64) -> impl Iterator<Item = UtteranceAudio> {
        (position..self.len().max(position + 1)).step_by(REPLAY_SAMPLES).map(|at| self.piece(at))
    }

    /// The last eight seconds.
    pub fn tail(&self) -> Vec<f32> {
        pcm::decode(&self.pcm[self.pcm.len().saturating_sub(REPLAY_SAMPLES * 2)..])
    }
}

/// Whether something in the frames rises above the room, for as long as a word takes.
pub fn stands_out<'a>(frames: impl Iterator<Item = &'a TimedFrame>) -> bool {
    let mut levels: Vec<_> = frames.flat_map(|heard| heard.frame.level_db).collect();
    levels.sort_by(|a, b| b.total_cmp(a));
    let (word_db, room_db) = (levels.get(SHORTEST_WORD), levels.get(levels.len() * 9 / 10));
    word_db.zip(room_db).is_some_and(|(word_db, room_db)| *word_db >= room_db + ABOVE_ROOM_DB)
}
