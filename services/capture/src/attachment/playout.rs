//! One reply on its way to a loudspeaker: held until released, then paced.

use std::{
    collections::{BTreeMap, VecDeque},
    time::{Duration, Instant},
};

use antiphon_audio::{AUDIBLE, Resampler, pcm};
use antiphon_proto::{Cue, ReplyAudio, ReplyProgress, cue::Kind};

use super::cues::Cues;

/// The least that is sent at once when pacing, and the most at any time.
const SMALLEST_PIECE: Duration = Duration::from_millis(10);
const LARGEST_PIECE: Duration = Duration::from_millis(500);
/// Audio beyond these is ignored; the orchestrator stays two segments ahead.
const MAX_SEGMENTS_AHEAD: u32 = 16;
const MAX_SEGMENT: Duration = Duration::from_secs(300);
/// How late a client that reports its position may be before we stop waiting for it.
const REPORT_GRACE: Duration = Duration::from_secs(3);
const REPORT_TOLERANCE: Duration = Duration::from_millis(30);

#[derive(Clone, Copy)]
pub struct Pacing {
    pub rate: u32,
    /// How far sending may run ahead of hearing; none to send at once.
    pub lead: Option<Duration>,
    /// The client pauses when told, and reports its position.
    pub obedient: bool,
}

#[derive(Default)]
struct Segment {
    attempt: u32,
    /// Samples at the voice's own rate, to notice a gap.
    received: u64,
    resampler: Option<Resampler>,
    unsent: VecDeque<f32>,
    cues: Cues,
    complete: bool,
}

struct Release {
    at: Instant,
    voice_end: Instant,
}

pub struct Playout {
    pacing: Pacing,
    progress: ReplyProgress,
    /// Sound that goes before the next segment and is no part of the answer.
    prelude: VecDeque<f32>,
    segments: BTreeMap<u32, Segment>,
    current: u32,
    /// Samples sent of each segment that has begun.
    sent: Vec<usize>,
    /// Those of the audio that was last sent.
    cues: Vec<Cue>,
    count: Option<u32>,
    release: Option<Release>,
    first_audio_at: Option<Instant>,
    held_since: Option<Instant>,
    /// When the client's queue will run dry. Its reports correct this.
    dry_at: Instant,
    /// When it would for a client that plays each piece at once. This sets the pace, so that a
    /// loudspeaker that starts late still gets an even stream.
    paced_to: Instant,
    reported: Duration,
}

impl Playout {
    pub fn new(reply_id: String, pacing: Pacing, now: Instant) -> Self {
        Self {
            pacing,
            progress: ReplyProgress { reply_id, ..ReplyProgress::default() },
            prelude: VecDeque::new(),
            segments: BTreeMap::new(),
            current: 0,
            sent: Vec::new(),
            cues: Vec::new(),
            count: None,
            release: None,
            first_audio_at: None,
            held_since: None,
            dry_at: now,
            paced_to: now,
            reported: Duration::ZERO,
        }
    }

    pub fn reply_id(&self) -> &str {
        &self.progress.reply_id
    }

    pub fn rate(&self) -> u32 {
        self.pacing.rate
    }

    /// After a gap the rest of a take is ignored: playout starves, and it is spoken again.
    pub fn receive(&mut self, piece: ReplyAudio, now: Instant) {
        let (take, audio) = (piece.take.unwrap_or_default(), piece.audio.unwrap_or_default());
        let expected = self.current..self.count.unwrap_or(self.current + MAX_SEGMENTS_AHEAD);
        if self.progress.finished || !expected.contains(&take.segment) {
            return;
        }
        let room = self.samples(MAX_SEGMENT);
        let known = self.segments.get(&take.segment).map_or(0, |segment| segment.attempt);
        if let Some(sent) =
            self.sent.get_mut(take.segment as usize).filter(|_| take.attempt > known)
        {
            // Its words start again, so what was played of them no longer counts as heard.
            let abandoned = std::mem::take(sent);
            self.progress.lead_in_ms += millis(self.duration(abandoned));
        }
        let segment = self.segments.entry(take.segment).or_default();
        if take.attempt > segment.attempt {
            *segment = Segment { attempt: take.attempt, ..Segment::default() };
        }
        let in_order = take.attempt == segment.attempt && piece.offset == segment.received;
        if !in_order || segment.complete || segment.unsent.len() > room {
            return;
        }
        segment.received += audio.sample_count();
        segment.cues.add(piece.cues);
        if segment.resampler.is_none() {
            segment.resampler = Resampler::new(audio.sample_rate, self.pacing.rate).ok();
        }
        if let Some(resampler) = &mut segment.resampler {
            segment.unsent.extend(resampler.push(&pcm::decode(&audio.pcm)));
            if piece.last {
                segment.unsent.extend(resampler.finish());
            }
        }
        segment.complete = piece.last;
        self.first_audio_at.get_or_insert(now);
    }

    pub fn release(&mut self, voice_end: Instant, now: Instant) {
        self.release.get_or_insert(Release { at: now, voice_end });
    }

    /// Plays `samples` ahead of the answer, unless the answer has begun.
    pub fn lead_in(&mut self, samples: Vec<f32>) {
        if self.sent.is_empty() {
            self.progress.lead_in_ms += millis(self.duration(samples.len()));
            self.prelude.extend(samples);
        }
    }

    pub fn finish(&mut self, count: u32) {
        self.count = Some(count);
    }

    /// Plays what has arrived of the first `count` segments, and then the apology.
    pub fn apologise(&mut self, count: u32, text: String, samples: Vec<f32>, now: Instant) {
        let count = count.clamp(self.sent.len() as u32, self.current + MAX_SEGMENTS_AHEAD);
        let count = count.max(self.current);
        for index in self.current..count {
            self.segments.entry(index).or_default().complete = true;
        }
        let mut apology = Segment { unsent: samples.into(), complete: true, ..Segment::default() };
        let words = (!text.is_empty()).then(|| Kind::Word(text.clone()));
        apology.cues.add(words.map(|words| Cue { at_ms: 0.0, kind: Some(words) }));
        self.segments.insert(count, apology);
        self.first_audio_at.get_or_insert(now);
        self.count = Some(count + 1);
        self.progress.apology = text;
    }

    /// Returns whether this changed anything.
    pub fn hold(&mut self, held: bool, now: Instant) -> bool {
        let held = held && self.release.is_some() && !self.progress.finished;
        if held == self.held_since.is_some() {
            return false;
        }
        self.dry_at = now + self.queued(now);
        self.paced_to = now + self.ahead(now);
        self.held_since = held.then_some(now);
        true
    }

    /// The client's own word on what has been heard.
    pub fn report(&mut self, played: Duration, now: Instant) {
        if self.progress.finished {
            return;
        }
        self.reported = played;
        self.dry_at = now + self.sent_duration().saturating_sub(played);
        self.paced_to = self.dry_at.min(now + self.ahead(now));
        self.held_since = self.held_since.map(|_| now);
    }

    pub fn cancel(&mut self, now: Instant) {
        self.progress = ReplyProgress { finished: true, starved_of: None, ..self.progress(now) };
        self.segments.clear();
        self.prelude = VecDeque::new();
        self.dry_at = self.dry_at.min(now);
        self.held_since = None;
    }

    /// The audio that is due now, if any.
    pub fn poll(&mut self, now: Instant) -> Option<Vec<f32>> {
        if self.release.is_none() || self.held_since.is_some() || self.progress.finished {
            return None;
        }
        let queued = self.queued(now);
        let due =
            self.pacing.lead.map_or(LARGEST_PIECE, |lead| lead.saturating_sub(self.ahead(now)));
        let wanted = if due < SMALLEST_PIECE { 0 } else { self.samples(due.min(LARGEST_PIECE)) };
        let mut piece: Vec<f32> = self.prelude.drain(..wanted.min(self.prelude.len())).collect();
        while self.prelude.is_empty()
            && !self.all_sent()
            && let Some(segment) = self.segments.get_mut(&self.current)
        {
            let from = piece.len();
            piece.extend(segment.unsent.drain(..(wanted - from).min(segment.unsent.len())));
            let over = segment.complete && segment.unsent.is_empty();
            if over || piece.len() > from {
                self.sent.resize(self.current as usize + 1, 0);
                let sent = &mut self.sent[self.current as usize];
                *sent += piece.len() - from;
                let start = self.progress.sent_samples as usize + piece.len() - *sent;
                let ms = |samples: usize| samples as f32 * 1000.0 / self.pacing.rate as f32;
                self.cues.extend(segment.cues.due(ms(start), ms(*sent), over));
            }
            if let Some(audible) = piece[from..].iter().position(|sample| sample.abs() > AUDIBLE) {
                self.note_first_sound(now + queued + self.duration(from + audible));
            }
            if !over {
                break;
            }
            self.segments.remove(&self.current);
            self.current += 1;
        }
        if piece.is_empty() {
            if self.finishes_at().is_some_and(|end| now >= end) {
                self.progress = ReplyProgress { finished: true, ..self.progress(now) };
            }
            return None;
        }
        self.progress.sent_samples += piece.len() as u64;
        let length = self.duration(piece.len());
        self.dry_at = now + queued + length;
        self.paced_to = now + self.ahead(now) + length;
        Some(piece)
    }

    /// Those of the audio that `poll` has given, on the reply's timeline.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    /// When `poll` next has something to do, unless more audio arrives first.
    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        if self.release.is_none() || self.held_since.is_some() || self.progress.finished {
            return None;
        }
        if !self.has_audio() {
            return self.finishes_at().or((self.dry_at > now).then_some(self.dry_at));
        }
        let wait = |lead| (self.ahead(now) + SMALLEST_PIECE).saturating_sub(lead);
        Some(now + self.pacing.lead.map_or(Duration::ZERO, wait))
    }

    pub fn progress(&self, now: Instant) -> ReplyProgress {
        if self.progress.finished {
            return self.progress.clone();
        }
        // Unpaced, we cannot know: all that was sent counts until the client truncates it.
        let unheard = self.pacing.lead.map_or(Duration::ZERO, |_| self.queued(now));
        let dry = self.release.is_some() && unheard.is_zero() && !self.has_audio();
        ReplyProgress {
            segment_ms: self.sent.iter().map(|&sent| millis(self.duration(sent))).collect(),
            played_ms: millis(self.sent_duration().saturating_sub(unheard)),
            starved_of: (dry && !self.all_sent()).then_some(self.current),
            ..self.progress.clone()
        }
    }

    /// How much the client has yet to play.
    pub fn queued(&self, now: Instant) -> Duration {
        self.dry_at.saturating_duration_since(self.client_clock(now))
    }

    fn ahead(&self, now: Instant) -> Duration {
        self.paced_to.saturating_duration_since(self.client_clock(now))
    }

    /// It stands still while an obedient client is paused.
    fn client_clock(&self, now: Instant) -> Instant {
        self.held_since.filter(|_| self.pacing.obedient).unwrap_or(now)
    }

    /// When the loudspeaker fell, or will fall, silent. None if it never sounded.
    pub fn silent_from(&self) -> Option<Instant> {
        let paused = self.held_since.filter(|_| self.pacing.obedient);
        (self.progress.sent_samples > 0).then(|| paused.unwrap_or(self.dry_at))
    }

    pub fn is_finished(&self) -> bool {
        self.progress.finished
    }

    pub fn is_live(&self) -> bool {
        self.release.is_some() && !self.progress.finished
    }

    pub fn awaits_first_audio(&self) -> bool {
        self.is_live() && self.first_audio_at.is_none()
    }

    fn note_first_sound(&mut self, at: Instant) {
        if let (None, Some(release)) = (self.progress.voice_to_voice_ms, &self.release) {
            let ready = self.first_audio_at.map_or(release.at, |first| first.max(release.at));
            self.progress.voice_to_voice_ms = Some(millis(at - release.voice_end));
            self.progress.playout_ms = millis(at - ready);
        }
    }

    fn finishes_at(&self) -> Option<Instant> {
        let unconfirmed = self.reported + REPORT_TOLERANCE < self.sent_duration();
        (self.all_sent() && self.prelude.is_empty()).then(|| match self.pacing.lead {
            None => self.release.as_ref().map_or(self.dry_at, |release| release.at),
            Some(_) if self.pacing.obedient && unconfirmed => self.dry_at + REPORT_GRACE,
            Some(_) => self.dry_at,
        })
    }

    fn has_audio(&self) -> bool {
        let segment = self.segments.get(&self.current).filter(|_| !self.all_sent());
        !self.prelude.is_empty() || segment.is_some_and(|s| s.complete || !s.unsent.is_empty())
    }

    fn all_sent(&self) -> bool {
        self.count.is_some_and(|count| self.current >= count)
    }

    fn sent_duration(&self) -> Duration {
        self.duration(self.progress.sent_samples as usize)
    }

    fn duration(&self, samples: usize) -> Duration {
        Duration::from_secs(samples as u64) / self.pacing.rate
    }

    fn samples(&self, duration: Duration) -> usize {
        (duration * self.pacing.rate).as_secs() as usize
    }
}

fn millis(duration: Duration) -> f32 {
    duration.as_micros() as f32 / 1000.0
}

#[cfg(test)]
mod tests;
