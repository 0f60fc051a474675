//! A reply's words on their way through TTS and playout, a segment at a time.

use std::time::{Duration, Instant};

use antiphon_messages::{
    ControlReplyRequest, FailedStage, ReplyProgress, SpeakEvent, SpeakRequest, Take, Tone,
    control_reply_request::{Action as Playback, Cancel, Finish, Open, Play},
    speak_event::Kind,
};
use antiphon_speakable::Break;

use super::{outlet::Outlet, script::Script, stopwatch::Stopwatch, text::Text};
use crate::{
    command::{Action, Job},
    outbox::{Origin, Outbox},
};

const SEGMENTS_AHEAD: usize = 2;
/// A model that writes its first clause within this is not cut at a phrase.
const FIRST_CLAUSE_WAIT: Duration = Duration::from_millis(40);
/// A sentence that is unfinished this long before the voice runs out is cut at a phrase.
const SYNTHESIS_MARGIN: Duration = Duration::from_millis(400);
const SPEAK_STALL: Duration = Duration::from_secs(8);
/// Playout that still lacks a segment this long after TTS finished it has lost a piece.
const LOST_AFTER: Duration = Duration::from_millis(500);

pub struct Speech {
    reply_id: String,
    origin: Origin,
    outlet: Outlet,
    playout: Playout,
    synthesis: Synthesis,
    pace: Pace,
    affect: Affect,
    script: Script,
    /// How many segments clients have been shown.
    shown: usize,
}

/// What capture has been told.
#[derive(Clone, Copy, PartialEq)]
enum Playout {
    Unopened,
    Open,
    /// It knows how many segments there are.
    Finished,
}

/// What TTS is doing.
#[derive(Clone, Copy, PartialEq)]
enum Synthesis {
    Idle,
    Running { segment: usize, heard_at: Instant },
    Retrying { at: Instant },
}

#[derive(Default)]
struct Pace {
    /// When the voice will run out of what has been synthesized.
    ends_at: Option<Instant>,
    /// From then on a phrase will do for a segment.
    hurry_at: Option<Instant>,
}

/// The model's note on how it should sound.
#[derive(Default)]
struct Affect {
    note: String,
    heeded: bool,
}

impl Speech {
    pub fn new(reply_id: &str, origin: &Origin, outlet: Outlet) -> Self {
        Self {
            reply_id: reply_id.into(),
            origin: origin.clone(),
            outlet,
            playout: Playout::Unopened,
            synthesis: Synthesis::Idle,
            pace: Pace::default(),
            affect: Affect::default(),
            script: Script::default(),
            shown: 0,
        }
    }

    pub fn open(&mut self, out: &mut Outbox) {
        if self.playout == Playout::Unopened {
            self.playout = Playout::Open;
            self.control(Playback::Open(Open { language: self.outlet.language.clone() }), out);
        }
    }

    pub fn play(&self, utterance_id: &str, tone: Tone, out: &mut Outbox) {
        let play = Play { utterance_id: utterance_id.into(), tone: tone.into(), ..Play::default() };
        self.control(Playback::Play(play), out);
    }

    pub fn cancel(&self, out: &mut Outbox) {
        self.control(Playback::Cancel(Cancel {}), out);
    }

    pub fn heed_affect(&mut self) {
        self.affect.heeded = true;
    }

    pub fn model_wrote(&mut self, has_begun: bool, affect: Option<&str>, now: Instant) {
        if let Some(note) = affect {
            self.affect.note = note.into();
        }
        if self.script.is_empty() && has_begun {
            self.pace.hurry_at.get_or_insert(now + FIRST_CLAUSE_WAIT);
        }
    }

    /// The model's words so far have been taken back.
    pub fn start_over(&mut self) {
        self.pace.hurry_at = None;
    }

    /// Sends the next segment to TTS, or tells capture that there is none. `is_written` says that
    /// `text` will not grow.
    pub fn advance(
        &mut self,
        text: &mut Text,
        is_written: bool,
        stopwatch: &mut Stopwatch,
        now: Instant,
        out: &mut Outbox,
    ) {
        if self.synthesis != Synthesis::Idle {
            return;
        }
        let next = self.synthesized();
        if next == self.script.segments.len() {
            text.drop_spent_passages();
            if is_written && !text.has_passages() {
                return self.finish(None, out);
            }
            let is_far_ahead = next >= self.script.begun() + SEGMENTS_AHEAD;
            if is_far_ahead || !self.cut_segment(text, stopwatch, now) {
                return;
            }
        }
        self.synthesize(next, now, out);
    }

    /// Notices speech that is lost or has stalled. Returns the failure, if it is past trying again.
    pub fn watch(
        &mut self,
        has_failed: bool,
        now: Instant,
        out: &mut Outbox,
    ) -> Option<&'static str> {
        let mut failure = None;
        let lost = self.starved_of().filter(|(_, lost_at)| !has_failed && now >= *lost_at);
        if let Some((segment, _)) = lost {
            self.stop_job(out);
            self.go_back_to(segment, now);
            if !self.try_again(true, now) {
                failure = Some("speech was lost on the bus; check NATS");
            }
        } else if self.stalls_at().is_some_and(|at| now >= at) {
            self.stop_job(out);
            self.try_again(false, now);
            failure = Some("tts stalled; see its log");
        }
        if self.retries_at().is_some_and(|at| now >= at) {
            self.synthesis = Synthesis::Idle;
        }
        failure
    }

    pub fn spoke(&mut self, event: SpeakEvent, stopwatch: &mut Stopwatch, now: Instant) {
        let Synthesis::Running { segment, heard_at } = &mut self.synthesis else { return };
        *heard_at = now;
        let segment = &mut self.script.segments[*segment];
        match event.kind {
            Some(Kind::Words(timed)) => segment.words.extend(timed.words),
            Some(Kind::Published(_)) if !segment.filler => {
                stopwatch.audio_came(event.elapsed_ms, now);
            }
            Some(Kind::Done(done)) => {
                let length =
                    Duration::from_secs(done.samples.min(1 << 32)) / done.sample_rate.max(1);
                self.pace.add(length, Duration::from_millis(event.elapsed_ms as u64), now);
                segment.synthesized_at = Some(now);
                self.synthesis = Synthesis::Idle;
            }
            Some(Kind::Published(_) | Kind::Audio(_)) | None => {}
        }
    }

    /// The call to TTS has failed. Returns whether it will be made again.
    pub fn try_again(&mut self, retryable: bool, now: Instant) -> bool {
        let Synthesis::Running { segment, .. } = self.synthesis else { return false };
        let retry_at = self.script.segments[segment].attempts.fail(retryable, now);
        self.synthesis = retry_at.map_or(Synthesis::Idle, |at| Synthesis::Retrying { at });
        retry_at.is_some()
    }

    pub fn stop_synthesis(&mut self) {
        self.synthesis = Synthesis::Idle;
    }

    /// Returns whether more has played.
    pub fn played(
        &mut self,
        progress: ReplyProgress,
        stopwatch: &mut Stopwatch,
        now: Instant,
    ) -> bool {
        let known = &self.script.progress;
        // Capture's answers and its published state are not ordered against each other.
        if known.finished || progress.sent_samples < known.sent_samples {
            return false;
        }
        let has_moved = progress.played_ms > known.played_ms;
        self.script.progress = progress;
        for segment in self.script.segments.iter().take(self.script.begun()) {
            stopwatch.segment_sounded(segment.filler, now);
        }
        has_moved
    }

    pub fn truncate(&mut self, played_ms: f32) {
        self.script.truncated_at = Some(played_ms);
    }

    pub fn lose_outlet(&mut self) {
        self.script.progress.finished = true;
    }

    /// The text that has begun to play since this was last asked.
    pub fn newly_begun(&mut self) -> String {
        let apology = &self.script.progress.apology;
        let apology = (!apology.is_empty()).then(|| format!(" {apology}"));
        let texts = self.script.segments.iter().map(|segment| &segment.text).chain(&apology);
        let mut begun = String::new();
        for text in texts.take(self.script.begun()).skip(self.shown) {
            begun.push_str(text);
            self.shown += 1;
        }
        begun
    }

    pub fn deadlines(&self, has_failed: bool) -> [Option<Instant>; 4] {
        let lost_at = self.starved_of().filter(|_| !has_failed).map(|(_, lost_at)| lost_at);
        [self.retries_at(), self.pace.hurry_at, self.stalls_at(), lost_at]
    }

    pub fn is_open(&self) -> bool {
        self.playout != Playout::Unopened
    }

    /// Capture has been told that no more segments will come.
    pub fn is_finished(&self) -> bool {
        self.playout == Playout::Finished
    }

    pub fn has_played_out(&self) -> bool {
        self.script.progress.finished
    }

    pub fn is_synthesizing(&self) -> bool {
        matches!(self.synthesis, Synthesis::Running { .. })
    }

    pub fn attachment_id(&self) -> &str {
        &self.outlet.attachment_id
    }

    pub fn script(&self) -> &Script {
        &self.script
    }

    pub fn into_script(self) -> Script {
        self.script
    }

    fn cut_segment(&mut self, text: &mut Text, stopwatch: &mut Stopwatch, now: Instant) -> bool {
        let answered = self.script.segments.iter().filter(|segment| !segment.filler).count();
        let weakest = match self.pace.hurry_at {
            Some(at) if now >= at && !text.has_passages() => Break::Phrase,
            _ if answered < 2 => Break::Clause,
            _ => Break::Sentence,
        };
        let Some(segment) = text.cut(weakest) else { return false };
        if answered == 0 && !segment.filler {
            stopwatch.words_came(now);
        }
        self.script.segments.push(segment);
        true
    }

    fn synthesize(&mut self, index: usize, now: Instant, out: &mut Outbox) {
        let segment = &mut self.script.segments[index];
        segment.words.clear();
        let take = Take {
            reply_id: self.reply_id.clone(),
            segment: index as u32,
            attempt: segment.attempts.number(),
        };
        let request = SpeakRequest {
            text: segment.text.trim_start().into(),
            speed: self.outlet.speed,
            subject: self.outlet.subject.clone(),
            take: Some(take),
            urgent: index == 0,
            style: if self.affect.heeded { self.affect.note.clone() } else { String::new() },
            language: self.outlet.language.clone(),
            voice: self.outlet.voice.clone(),
            tuning: None,
        };
        out.push(&self.origin, Action::Speak(self.reply_id.clone(), request));
        self.synthesis = Synthesis::Running { segment: index, heard_at: now };
    }

    /// Makes a segment that never reached playout the one at TTS again, in place of a later one.
    fn go_back_to(&mut self, lost: usize, now: Instant) {
        if let Synthesis::Running { segment: later, .. } = self.synthesis {
            self.script.segments[later].attempts.abandon();
        }
        self.synthesis = Synthesis::Running { segment: lost, heard_at: now };
        self.script.segments[lost].synthesized_at = None;
        self.script.progress.starved_of = None;
        self.playout = Playout::Open;
    }

    /// Capture plays the segments that it has, and then says sorry for any stage that `failed`.
    pub fn finish(&mut self, failed: Option<FailedStage>, out: &mut Outbox) {
        let segments = self.synthesized();
        self.playout = Playout::Finished;
        self.script.segments.truncate(segments.max(self.script.begun()));
        let (apologise, failed_stage) = (failed.is_some(), failed.unwrap_or_default().into());
        let finish = Finish { segments: segments as u32, apologise, failed_stage };
        self.control(Playback::Finish(finish), out);
    }

    fn control(&self, action: Playback, out: &mut Outbox) {
        if !self.is_open() {
            return;
        }
        let request = ControlReplyRequest {
            attachment_id: self.outlet.attachment_id.clone(),
            reply_id: self.reply_id.clone(),
            action: Some(action),
        };
        out.push(&self.origin, Action::Playback { capture: self.outlet.capture.clone(), request });
    }

    fn stop_job(&self, out: &mut Outbox) {
        out.push(&self.origin, Action::Stop(Job::Speak(self.reply_id.clone())));
    }

    /// How many segments TTS has finished, with no gap.
    fn synthesized(&self) -> usize {
        self.script.segments.iter().take_while(|segment| segment.synthesized_at.is_some()).count()
    }

    /// The finished segment that playout waits for, and when that counts as lost.
    fn starved_of(&self) -> Option<(usize, Instant)> {
        let index = self.script.progress.starved_of? as usize;
        Some((index, self.script.segments.get(index)?.synthesized_at? + LOST_AFTER))
    }

    fn stalls_at(&self) -> Option<Instant> {
        match self.synthesis {
            Synthesis::Running { heard_at, .. } => Some(heard_at + SPEAK_STALL),
            _ => None,
        }
    }

    fn retries_at(&self) -> Option<Instant> {
        match self.synthesis {
            Synthesis::Retrying { at } => Some(at),
            _ => None,
        }
    }
}

impl Pace {
    /// Counts a segment of this length, which may have played since TTS began it.
    fn add(&mut self, length: Duration, took: Duration, now: Instant) {
        let ends_at = self.ends_at.unwrap_or(now).max(now - took.min(length)) + length;
        self.ends_at = Some(ends_at);
        self.hurry_at = Some(ends_at - SYNTHESIS_MARGIN);
    }
}
