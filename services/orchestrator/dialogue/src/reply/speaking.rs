//! A reply's words on their way through TTS and playout, a segment at a time.

use std::time::{Duration, Instant};

use antiphon_messages::{
    ReplyProgress, SpeakEvent, SpeakRequest, Take,
    control_reply_request::{Action as Playback, Finish},
    speak_event::Kind,
};
use antiphon_speakable::Break;

use super::{Reply, Stage};
use crate::{
    Action, Job,
    ledger::{Work, millis_between},
    outbox::Outbox,
    script::Segment,
};

const SEGMENTS_AHEAD: usize = 2;
/// A sentence that is unfinished this long before the voice runs out is cut at a phrase.
const SYNTHESIS_MARGIN: Duration = Duration::from_millis(400);
const SPEAK_STALL: Duration = Duration::from_secs(8);
/// Playout that still lacks a segment this long after TTS finished it has lost a piece.
const LOST_AFTER: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Voice {
    /// The segment at TTS, and when we last heard of it.
    pub speaking: Option<(usize, Instant)>,
    pub retry_at: Option<Instant>,
    /// From then on a phrase will do, since the voice would otherwise run out.
    pub hurry_at: Option<Instant>,
    /// The model's note on how it should sound.
    pub affect: String,
    takes_affect: bool,
    ends_at: Option<Instant>,
    finish_sent: bool,
    /// When we learnt that the first segment had begun, and the first that is no filler.
    sounded_at: Option<Instant>,
    answered_at: Option<Instant>,
}

impl Voice {
    pub fn is_finished(&self) -> bool {
        self.finish_sent
    }
}

impl Reply {
    /// The model's note on how to sound becomes the voice's style.
    pub fn heed_affect(&mut self) {
        self.voice.takes_affect = true;
    }

    pub fn spoke(&mut self, event: SpeakEvent, now: Instant) {
        let voice = &mut self.voice;
        let Some((index, heard_at)) = &mut voice.speaking else { return };
        (*heard_at, self.progressed_at) = (now, now);
        let segment = &mut self.script.segments[*index];
        match event.kind {
            Some(Kind::Words(timed)) => segment.words.extend(timed.words),
            Some(Kind::Published(_)) if !segment.filler => {
                self.timeline.tts.get_or_insert(Work { ms: event.elapsed_ms, done_at: now });
            }
            Some(Kind::Done(done)) => {
                let length =
                    Duration::from_secs(done.samples.min(1 << 32)) / done.sample_rate.max(1);
                let took = Duration::from_millis(event.elapsed_ms as u64).min(length);
                let ends = voice.ends_at.unwrap_or(now).max(now - took) + length;
                (voice.ends_at, voice.hurry_at) = (Some(ends), Some(ends - SYNTHESIS_MARGIN));
                (segment.spoken_at, voice.speaking) = (Some(now), None);
            }
            Some(Kind::Published(_) | Kind::Audio(_)) | None => {}
        }
    }

    pub fn played(&mut self, progress: ReplyProgress, now: Instant) {
        let known = &self.script.progress;
        // Capture's answers and its published state are not ordered against each other.
        if known.finished || progress.sent_samples < known.sent_samples {
            return;
        }
        if progress.played_ms > known.played_ms {
            self.progressed_at = now;
        }
        self.script.progress = progress;
        for segment in self.script.segments.iter().take(self.script.begun()) {
            self.voice.sounded_at.get_or_insert(now);
            if !segment.filler {
                self.voice.answered_at.get_or_insert(now);
            }
        }
    }

    /// Capture times the first sound, which may be a filler.
    pub(super) fn voice_to_answer_ms(&self) -> Option<f32> {
        let behind_fillers = millis_between(self.voice.sounded_at?, self.voice.answered_at?);
        Some(self.script.progress.voice_to_voice_ms? + behind_fillers)
    }

    pub(super) fn speaking_deadlines(&self) -> [Option<Instant>; 4] {
        let stalls = self.voice.speaking.map(|(_, heard_at)| heard_at + SPEAK_STALL);
        let lost = self.starved_since().map(|(_, spoken_at)| spoken_at + LOST_AFTER);
        [self.voice.retry_at, self.voice.hurry_at, stalls, lost]
    }

    pub(super) fn advance_speaking(&mut self, now: Instant, out: &mut Outbox) {
        self.watch_speech(now, out);
        self.voice.retry_at.take_if(|at| now >= *at);
        if self.voice.finish_sent {
            return;
        }
        let spoken = self.script.segments.iter().take_while(|s| s.spoken_at.is_some()).count();
        if self.failure.is_some() {
            self.stop_work(out);
            return self.finish(spoken, out);
        }
        if self.voice.speaking.is_some() || self.voice.retry_at.is_some() {
            return;
        }
        if spoken == self.script.segments.len() {
            self.passages.retain(|passage| !passage.text.is_empty());
            if matches!(self.stage, Stage::Written) && self.passages.is_empty() {
                return self.finish(spoken, out);
            }
            if spoken >= self.script.begun() + SEGMENTS_AHEAD || !self.cut_segment(now) {
                return;
            }
        }
        self.speak(spoken, now, out);
    }

    fn speak(&mut self, index: usize, now: Instant, out: &mut Outbox) {
        let Some(outlet) = &self.outlet else { return };
        let segment = &mut self.script.segments[index];
        segment.words.clear();
        let take =
            Take { reply_id: self.id.clone(), segment: index as u32, attempt: segment.attempt };
        let request = SpeakRequest {
            text: segment.text.trim_start().into(),
            speed: outlet.speed,
            subject: outlet.subject.clone(),
            take: Some(take),
            urgent: index == 0,
            style: if self.voice.takes_affect { self.voice.affect.clone() } else { String::new() },
            language: outlet.language.clone(),
            voice: outlet.voice.clone(),
        };
        out.push(&self.origin, Action::Speak(self.id.clone(), request));
        self.voice.speaking = Some((index, now));
    }

    fn watch_speech(&mut self, now: Instant, out: &mut Outbox) {
        let speak = Job::Speak(self.id.clone());
        if let Some((index, _)) = self.starved_since().filter(|(_, at)| now >= *at + LOST_AFTER) {
            out.push(&self.origin, Action::Stop(speak.clone()));
            if let Some((later, _)) = self.voice.speaking.replace((index, now)) {
                self.script.segments[later].attempt += 1;
            }
            (self.script.segments[index].spoken_at, self.voice.finish_sent) = (None, false);
            self.script.progress.starved_of = None;
            self.failed(&speak, "speech was lost on the bus; check NATS", true, now);
        }
        if self.voice.speaking.is_some_and(|(_, heard_at)| now >= heard_at + SPEAK_STALL) {
            out.push(&self.origin, Action::Stop(speak.clone()));
            self.failed(&speak, "tts stalled; see its log", false, now);
        }
    }

    fn starved_since(&self) -> Option<(usize, Instant)> {
        let index = self.script.progress.starved_of.filter(|_| self.failure.is_none())? as usize;
        Some((index, self.script.segments.get(index)?.spoken_at?))
    }

    fn cut_segment(&mut self, now: Instant) -> bool {
        let answered = self.script.segments.iter().filter(|segment| !segment.filler).count();
        let weakest = match self.voice.hurry_at {
            Some(at) if now >= at && self.passages.is_empty() => Break::Phrase,
            _ if answered < 2 => Break::Clause,
            _ => Break::Sentence,
        };
        let (words, filler) = match self.passages.front_mut() {
            Some(passage) => (&mut passage.text, passage.filler),
            None => (&mut self.segmenter, false),
        };
        let Some(text) = words.take(weakest) else { return false };
        if answered == 0 && !filler {
            self.timeline.llm = self.worked_until(now);
        }
        self.script.segments.push(Segment { text, filler, ..Segment::default() });
        true
    }

    fn finish(&mut self, segments: usize, out: &mut Outbox) {
        self.voice.finish_sent = true;
        self.script.segments.truncate(segments.max(self.script.begun()));
        let finish = Finish { segments: segments as u32, apologise: self.failure.is_some() };
        self.playback(Playback::Finish(finish), out);
    }
}
