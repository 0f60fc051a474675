//! One reply, from its first token to its last sample. Until it is committed it is a guess:
//! it works, but shows, stores and plays nothing.

use std::time::{Duration, Instant};

use antiphon_proto::{
    ControlReplyRequest, GenerateEvent, GenerateRequest, Ledger, ReplyProgress, SpeakEvent,
    SpeakRequest, Take, Usage,
    control_reply_request::{Action as Playback, Cancel, Finish, Open, Play},
    conversation_event::{Kind, ReplyStarted, ReplyText, reply_ended::Status},
    generate_event, speak_event,
};

use super::{
    Action, Job,
    ledger::{Timeline, Work, millis_between},
    outbox::{Origin, Outbox},
    script::{Script, Segment},
};
use crate::text::{
    repetition::Repetition,
    segmenter::{Break, Segmenter},
};

const SEGMENTS_AHEAD: usize = 2;
/// A model that writes its first clause within this is not cut at a phrase.
const FIRST_CLAUSE_WAIT: Duration = Duration::from_millis(40);
/// A sentence that is unfinished this long before the voice runs out is cut at a phrase.
const SYNTHESIS_MARGIN: Duration = Duration::from_millis(400);
const ATTEMPTS: u32 = 3;
const RETRY_AFTER: Duration = Duration::from_millis(200);
const SPEAK_STALL: Duration = Duration::from_secs(8);
/// Playout that still lacks a segment this long after TTS finished it has lost a piece.
const LOST_AFTER: Duration = Duration::from_millis(500);
/// Longer than a model server's cold start.
const ANY_STALL: Duration = Duration::from_secs(70);
const MAX_TEXT_BYTES: usize = 64 << 10;

/// Where a reply plays.
#[derive(Clone, Debug, PartialEq)]
pub struct Outlet {
    pub capture: String,
    pub attachment_id: String,
    pub subject: String,
    pub speed: f32,
}

pub enum Source {
    Model(GenerateRequest),
    Text(String),
    Failure(String),
}

pub struct Reply {
    pub id: String,
    pub origin: Origin,
    /// None for a reply in text only.
    pub outlet: Option<Outlet>,
    pub script: Script,
    pub timeline: Timeline,
    pub usage: Option<Usage>,
    pub failure: Option<String>,
    pub ended: Option<Status>,
    /// It was more than an apology, and failed with no loudspeaker left to say so.
    pub lost_outlet: bool,
    committed_at: Option<Instant>,
    /// While the model is writing.
    request: Option<GenerateRequest>,
    attempt: u32,
    written: String,
    repetition: Repetition,
    /// When the model's call failed, and has not been made again.
    rewrite_at: Option<Instant>,
    llm_elapsed: Option<Work>,
    segmenter: Segmenter,
    /// From then on a phrase will do, since the voice would otherwise run out.
    hurry_at: Option<Instant>,
    voice_ends_at: Option<Instant>,
    /// The segment at TTS, and when we last heard of it.
    speaking: Option<(usize, Instant)>,
    retry_at: Option<Instant>,
    finish_sent: bool,
    /// Segments, or bytes of a text reply, that clients have been shown.
    shown: usize,
    ledger_sent: bool,
    progressed_at: Instant,
}

impl Reply {
    pub fn begin(
        id: String,
        origin: Origin,
        outlet: Option<Outlet>,
        source: Source,
        now: Instant,
        out: &mut Outbox,
    ) -> Self {
        let mut reply = Self {
            id,
            origin,
            outlet,
            script: Script::default(),
            timeline: Timeline::default(),
            usage: None,
            failure: None,
            ended: None,
            lost_outlet: false,
            committed_at: None,
            request: None,
            attempt: 0,
            written: String::new(),
            repetition: Repetition::default(),
            rewrite_at: None,
            llm_elapsed: None,
            segmenter: Segmenter::default(),
            hurry_at: None,
            voice_ends_at: None,
            speaking: None,
            retry_at: None,
            finish_sent: false,
            shown: 0,
            ledger_sent: false,
            progressed_at: now,
        };
        match source {
            Source::Model(request) => {
                out.push(&reply.origin, Action::Generate(reply.id.clone(), request.clone()));
                reply.request = Some(request);
            }
            Source::Text(text) => {
                reply.write(&text);
                reply.segmenter.end();
            }
            Source::Failure(message) => reply.failure = Some(message),
        }
        reply.playback(Playback::Open(Open {}), out);
        reply
    }

    pub fn commit(&mut self, utterance_id: &str, request_id: &str, now: Instant, out: &mut Outbox) {
        (self.committed_at, self.progressed_at) = (Some(now), now);
        let started = ReplyStarted {
            reply_id: self.id.clone(),
            request_id: request_id.into(),
            text_only: self.outlet.is_none(),
            ..ReplyStarted::default()
        };
        out.emit(&self.origin, Kind::ReplyStarted(started));
        let play = Play { utterance_id: utterance_id.into(), ..Play::default() };
        self.playback(Playback::Play(play), out);
    }

    /// Stops all work. Capture's answer says how much was heard.
    pub fn cut(&mut self, status: Status, out: &mut Outbox) {
        if self.ended.is_none() {
            self.ended = Some(status);
            self.stop_work(out);
            self.playback(Playback::Cancel(Cancel {}), out);
        }
    }

    /// Ended, and nothing more will be learnt about it.
    pub fn is_over(&self) -> bool {
        self.ended.is_some() && (self.outlet.is_none() || self.script.progress.finished)
    }

    pub fn awaits_words(&self) -> bool {
        self.outlet.is_some() && self.request.is_some() && self.script.segments.is_empty()
    }

    pub fn is_audible(&self) -> bool {
        self.script.begun() > 0
    }

    pub fn heard(&self) -> String {
        match (&self.outlet, self.ended) {
            (None, _) => self.written[..self.shown].trim().into(),
            (Some(_), Some(Status::Completed)) => self.script.text(usize::MAX),
            (Some(_), _) => self.script.heard(),
        }
    }

    pub fn generated(&mut self, event: GenerateEvent, now: Instant, out: &mut Outbox) {
        if self.request.is_none() {
            return;
        }
        self.progressed_at = now;
        self.llm_elapsed = Some(Work { ms: event.elapsed_ms, done_at: now });
        match event.kind {
            Some(generate_event::Kind::Text(text)) if self.written.len() < MAX_TEXT_BYTES => {
                let fresh = self.repetition.filter(&text);
                self.write(&fresh);
                if self.script.segments.is_empty() {
                    self.hurry_at.get_or_insert(now + FIRST_CLAUSE_WAIT);
                }
            }
            Some(generate_event::Kind::Text(_)) => self.stop_writing(out),
            Some(generate_event::Kind::Done(done)) => {
                self.usage = done.usage;
                self.stop_writing(out);
            }
            Some(generate_event::Kind::ToolCall(_)) | None => {}
        }
    }

    pub fn spoke(&mut self, event: SpeakEvent, now: Instant) {
        let Some((index, heard_at)) = &mut self.speaking else { return };
        (*heard_at, self.progressed_at) = (now, now);
        let segment = &mut self.script.segments[*index];
        match event.kind {
            Some(speak_event::Kind::Words(timed)) => segment.words.extend(timed.words),
            Some(speak_event::Kind::Published(_)) => {
                self.timeline.tts.get_or_insert(Work { ms: event.elapsed_ms, done_at: now });
            }
            Some(speak_event::Kind::Done(done)) => {
                let length =
                    Duration::from_secs(done.samples.min(1 << 32)) / done.sample_rate.max(1);
                let took = Duration::from_millis(event.elapsed_ms as u64).min(length);
                let ends = self.voice_ends_at.unwrap_or(now).max(now - took) + length;
                self.voice_ends_at = Some(ends);
                self.hurry_at = Some(ends - SYNTHESIS_MARGIN);
                (segment.spoken_at, self.speaking) = (Some(now), None);
            }
            Some(speak_event::Kind::Audio(_)) | None => {}
        }
    }

    pub fn failed(&mut self, job: &Job, message: &str, retryable: bool, now: Instant) {
        let (attempt, again_at) = match (job, self.speaking) {
            (Job::Speak(_), Some((index, _))) => {
                self.speaking = None;
                (&mut self.script.segments[index].attempt, &mut self.retry_at)
            }
            (Job::Generate(_), _) if self.request.is_some() => {
                (&mut self.attempt, &mut self.rewrite_at)
            }
            _ => return,
        };
        *attempt = if retryable { *attempt + 1 } else { ATTEMPTS };
        *again_at = (*attempt < ATTEMPTS).then(|| now + RETRY_AFTER * (*attempt - 1));
        if again_at.is_none() {
            self.failure = Some(message.into());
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
    }

    /// Capture is gone, or has lost the reply.
    pub fn lose_outlet(&mut self, message: &str, out: &mut Outbox) {
        if self.ended.is_none() {
            self.lost_outlet = self.failure.is_none() || !self.written.is_empty();
            (self.ended, self.failure) = (Some(Status::Failed), Some(message.into()));
            self.stop_work(out);
        }
        self.script.progress.finished = true;
    }

    pub fn advance(&mut self, now: Instant, out: &mut Outbox) {
        if self.ended.is_some() {
            return;
        }
        self.watch(now, out);
        self.retry_at.take_if(|at| now >= *at);
        if self.rewrite_at.take_if(|at| now >= *at).is_some() {
            self.rewrite(out);
        }
        if self.outlet.is_some() {
            self.speak(now, out);
        }
        let Some(committed_at) = self.committed_at else { return };
        self.show(committed_at, now, out);
        let written_out =
            self.outlet.is_none() && (self.request.is_none() || self.failure.is_some());
        if self.ended.is_none() && (written_out || self.script.progress.finished) {
            self.ended =
                Some(if self.failure.is_some() { Status::Failed } else { Status::Completed });
        }
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let stalls = self.speaking.map(|(_, heard_at)| heard_at + SPEAK_STALL);
        let lost = self.starved_since().map(|(_, spoken_at)| spoken_at + LOST_AFTER);
        let soon =
            [self.retry_at, self.rewrite_at, self.hurry_at, stalls, lost].into_iter().flatten();
        soon.filter(|&at| at > now).chain([self.progressed_at + ANY_STALL]).min()
    }

    fn write(&mut self, text: &str) {
        self.written.push_str(text);
        self.segmenter.push(text);
    }

    /// Words that may have been heard cannot be taken back, so the next replica goes on from them.
    fn rewrite(&mut self, out: &mut Outbox) {
        let Some(request) = self.request.clone() else { return };
        if self.script.segments.is_empty() && self.shown == 0 {
            (self.written, self.segmenter, self.hurry_at) = Default::default();
        }
        self.repetition = Repetition::of(&self.written);
        let request = GenerateRequest { written: self.written.clone(), ..request };
        out.push(&self.origin, Action::Generate(self.id.clone(), request));
    }

    fn stop_writing(&mut self, out: &mut Outbox) {
        self.request = None;
        self.segmenter.end();
        out.push(&self.origin, Action::Stop(Job::Generate(self.id.clone())));
        if !self.written.contains(char::is_alphanumeric) {
            self.failure = Some("the model's reply had no words; try again".into());
        }
    }

    fn stop_work(&mut self, out: &mut Outbox) {
        (self.request, self.speaking, self.retry_at) = (None, None, None);
        out.push(&self.origin, Action::Stop(Job::Generate(self.id.clone())));
        out.push(&self.origin, Action::Stop(Job::Speak(self.id.clone())));
    }

    fn watch(&mut self, now: Instant, out: &mut Outbox) {
        let speak = Job::Speak(self.id.clone());
        if let Some((index, _)) = self.starved_since().filter(|(_, at)| now >= *at + LOST_AFTER) {
            out.push(&self.origin, Action::Stop(speak.clone()));
            if let Some((later, _)) = self.speaking.replace((index, now)) {
                self.script.segments[later].attempt += 1;
            }
            (self.script.segments[index].spoken_at, self.finish_sent) = (None, false);
            self.script.progress.starved_of = None;
            self.failed(&speak, "speech was lost on the bus; check NATS", true, now);
        }
        if self.speaking.is_some_and(|(_, heard_at)| now >= heard_at + SPEAK_STALL) {
            out.push(&self.origin, Action::Stop(speak.clone()));
            self.failed(&speak, "tts stalled; see its log", false, now);
        }
        if now >= self.progressed_at + ANY_STALL {
            self.progressed_at = now;
            self.failure.get_or_insert("the reply stalled; see `antiphon status`".into());
            if self.finish_sent || self.is_audible() {
                self.cut(Status::Failed, out);
            }
        }
    }

    fn starved_since(&self) -> Option<(usize, Instant)> {
        let index = self.script.progress.starved_of.filter(|_| self.failure.is_none())? as usize;
        Some((index, self.script.segments.get(index)?.spoken_at?))
    }

    fn speak(&mut self, now: Instant, out: &mut Outbox) {
        if self.finish_sent || self.ended.is_some() {
            return;
        }
        let spoken = self.script.segments.iter().take_while(|s| s.spoken_at.is_some()).count();
        if self.failure.is_some() {
            self.stop_work(out);
            return self.finish(spoken, out);
        }
        if self.speaking.is_some() || self.retry_at.is_some() {
            return;
        }
        if spoken == self.script.segments.len() {
            if self.request.is_none() && self.segmenter.is_empty() {
                return self.finish(spoken, out);
            }
            if spoken >= self.script.begun() + SEGMENTS_AHEAD || !self.cut_segment(now) {
                return;
            }
        }
        let Some(outlet) = &self.outlet else { return };
        let segment = &mut self.script.segments[spoken];
        segment.words.clear();
        let take =
            Take { reply_id: self.id.clone(), segment: spoken as u32, attempt: segment.attempt };
        let request = SpeakRequest {
            text: segment.text.trim_start().into(),
            speed: outlet.speed,
            subject: outlet.subject.clone(),
            take: Some(take),
            urgent: spoken == 0,
            ..SpeakRequest::default()
        };
        out.push(&self.origin, Action::Speak(self.id.clone(), request));
        self.speaking = Some((spoken, now));
    }

    fn cut_segment(&mut self, now: Instant) -> bool {
        let weakest = match self.hurry_at {
            Some(at) if now >= at && self.request.is_some() => Break::Phrase,
            _ if self.script.segments.len() < 2 => Break::Clause,
            _ => Break::Sentence,
        };
        let Some(text) = self.segmenter.take(weakest) else { return false };
        if self.script.segments.is_empty() {
            self.timeline.llm = self.llm_until(now);
        }
        self.script.segments.push(Segment { text, ..Segment::default() });
        true
    }

    /// Waiting for more words is the model's time too.
    fn llm_until(&self, now: Instant) -> Option<Work> {
        let Work { ms, done_at } = self.llm_elapsed?;
        Some(Work { ms: ms + millis_between(done_at, now), done_at: now })
    }

    fn finish(&mut self, segments: usize, out: &mut Outbox) {
        self.finish_sent = true;
        self.script.segments.truncate(segments.max(self.script.begun()));
        let finish = Finish { segments: segments as u32, apologise: self.failure.is_some() };
        self.playback(Playback::Finish(finish), out);
    }

    fn show(&mut self, committed_at: Instant, now: Instant, out: &mut Outbox) {
        let progress = &self.script.progress;
        let (text, total_ms): (String, _) = if self.outlet.is_some() {
            let segments = self.script.segments.iter().map(|segment| segment.text.clone());
            let apology = (!progress.apology.is_empty()).then(|| format!(" {}", progress.apology));
            let begun = segments.chain(apology).take(self.script.begun()).skip(self.shown);
            (begun.inspect(|_| self.shown += 1).collect(), progress.voice_to_voice_ms)
        } else {
            let text = self.written[self.shown..].to_owned();
            self.shown = self.written.len();
            self.timeline.llm = self.llm_until(now);
            let decided =
                self.timeline.endpointing.unwrap_or(Work { ms: 0.0, done_at: committed_at });
            (text, (self.shown > 0).then(|| decided.ms + millis_between(decided.done_at, now)))
        };
        if !text.is_empty() {
            out.emit(&self.origin, Kind::ReplyText(ReplyText { reply_id: self.id.clone(), text }));
        }
        // Playout can report the first sound before TTS does. An apology is not an answer.
        let answered = self.outlet.is_none() || self.timeline.tts.is_some();
        if let Some(total_ms) = total_ms.filter(|_| answered && !self.ledger_sent) {
            self.ledger_sent = true;
            let stages = self.timeline.stages(total_ms, progress.playout_ms);
            let ledger =
                Ledger { reply_id: self.id.clone(), total_ms, stages, ..Ledger::default() };
            out.emit(&self.origin, Kind::Ledger(ledger));
        }
    }

    fn playback(&self, action: Playback, out: &mut Outbox) {
        let Some(outlet) = &self.outlet else { return };
        let request = ControlReplyRequest {
            attachment_id: outlet.attachment_id.clone(),
            reply_id: self.id.clone(),
            action: Some(action),
        };
        out.push(&self.origin, Action::Playback { capture: outlet.capture.clone(), request });
    }
}
