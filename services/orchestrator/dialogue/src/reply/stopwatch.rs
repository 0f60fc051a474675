//! Times a reply's work, for the one ledger that it reports.

use std::time::Instant;

use antiphon_messages::{Ledger, ReplyProgress};

use crate::ledger::{Timeline, Work, millis_between};

pub struct Stopwatch {
    timeline: Timeline,
    stage_began: Instant,
    /// Planning, writing and tools so far, and how much of that is in stages that are over.
    worked: Option<Work>,
    spent_ms: f32,
    /// When we learnt that the first segment had begun, and the first that is no filler.
    sounded_at: Option<Instant>,
    answered_at: Option<Instant>,
    reported: bool,
}

impl Stopwatch {
    pub fn start(now: Instant) -> Self {
        Self {
            timeline: Timeline::default(),
            stage_began: now,
            worked: None,
            spent_ms: 0.0,
            sounded_at: None,
            answered_at: None,
            reported: false,
        }
    }

    /// Takes over the stages of the turn that the reply answers.
    pub fn follow(&mut self, turn: Timeline) {
        self.timeline.endpointing = turn.endpointing;
        self.timeline.asr = turn.asr;
    }

    /// It will report no ledger.
    pub fn discard(&mut self) {
        self.reported = true;
    }

    pub fn planned(&mut self, now: Instant) {
        self.end_stage(now);
    }

    pub fn tools_began(&mut self, now: Instant) {
        self.stage_began = now;
    }

    pub fn tools_finished(&mut self, now: Instant) {
        let ms = self.end_stage(now);
        if self.timeline.llm.is_none() {
            self.timeline.tools_ms += ms;
        }
    }

    pub fn model_worked(&mut self, elapsed_ms: f32, now: Instant) {
        self.worked = Some(Work { ms: self.spent_ms + elapsed_ms, done_at: now });
    }

    pub fn model_finished(&mut self) {
        self.spent_ms = self.worked.map_or(0.0, |work| work.ms);
    }

    /// Waiting for enough words to say is the model's time too.
    pub fn words_came(&mut self, now: Instant) {
        let until_now =
            |work: Work| Work { ms: work.ms + millis_between(work.done_at, now), done_at: now };
        self.timeline.llm = self.worked.map(until_now);
    }

    pub fn audio_came(&mut self, elapsed_ms: f32, now: Instant) {
        self.timeline.tts.get_or_insert(Work { ms: elapsed_ms, done_at: now });
    }

    pub fn segment_sounded(&mut self, filler: bool, now: Instant) {
        self.sounded_at.get_or_insert(now);
        if !filler {
            self.answered_at.get_or_insert(now);
        }
    }

    pub fn spoken_ledger(&mut self, progress: &ReplyProgress) -> Option<Ledger> {
        // Playout can report the first sound before TTS does. An apology is not an answer.
        self.timeline.tts?;
        // Capture times the first sound, which may be a filler.
        let behind_fillers = millis_between(self.sounded_at?, self.answered_at?);
        self.report(progress.voice_to_voice_ms? + behind_fillers, progress.playout_ms)
    }

    pub fn written_ledger(&mut self, committed_at: Instant, now: Instant) -> Option<Ledger> {
        let decided = self.timeline.endpointing.unwrap_or(Work { ms: 0.0, done_at: committed_at });
        self.report(decided.ms + millis_between(decided.done_at, now), 0.0)
    }

    fn report(&mut self, total_ms: f32, playout_ms: f32) -> Option<Ledger> {
        if self.reported {
            return None;
        }
        self.reported = true;
        let stages = self.timeline.stages(total_ms, playout_ms);
        Some(Ledger { total_ms, stages, ..Ledger::default() })
    }

    /// Returns its length.
    fn end_stage(&mut self, now: Instant) -> f32 {
        let ms = millis_between(self.stage_began, now);
        self.spent_ms += ms;
        self.worked = Some(Work { ms: self.spent_ms, done_at: now });
        ms
    }
}
