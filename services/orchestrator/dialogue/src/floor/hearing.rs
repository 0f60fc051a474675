//! One utterance, from its first sample to its commit.

use std::time::{Duration, Instant};

use antiphon_language::{grammar::Ending, signs, wake, words};
use antiphon_messages::{
    AttachmentState, CommitRequest, Mark, RecognizeRequest, Transcript, Utterance,
    conversation_event::{Discarded, Heard, Kind, Speech},
    recognize_request::Source,
    utterance::Phase,
};

use super::{
    patience::Evidence,
    verdict::{Circumstances, Reason, Verdict, is_clear, judge},
};
use crate::{
    attempts::Attempts,
    command::{Action, Job},
    ledger::{Timeline, Work, millis_between},
    outbox::{Origin, Outbox},
    readings::Readings,
    rivals::Claim,
};

/// Capture tells of a pause in steps of this.
const FRAME_MS: u32 = 32;
/// How long a sound that is no turn may pause before we stop expecting more.
const DISMISS_WAIT: Duration = Duration::from_millis(250);
const LINGER: Duration = Duration::from_millis(200);
/// The longest wait for any news of a paused utterance's transcript.
const TRANSCRIPT_STALL: Duration = Duration::from_secs(20);
const COMMIT_RETRY: Duration = Duration::from_millis(30);
/// Capture repeats its state every second.
const CAPTURE_STALL: Duration = Duration::from_secs(10);

pub struct Hearing {
    origin: Origin,
    utterance: Utterance,
    circumstances: Circumstances,
    right: Right,
    recognition: Recognition,
    attempts: Attempts,
    transcript: Option<Transcript>,
    /// Of its newest transcript.
    pub readings: Option<Readings>,
    commit: Commit,
    /// Clients have been told that speech started, which cannot be taken back.
    announced: bool,
    /// The commit may wait a little longer, at no cost.
    lingers: bool,
    /// What the planner makes of its likely words.
    ending: Ending,
    moments: Moments,
}

/// Whether it may become a turn.
#[derive(Clone, Copy, PartialEq)]
enum Right {
    HasFloor,
    /// It has this conversation's floor, but a device in another one answers.
    Outbid,
    /// Another device had the floor. It is not even transcribed.
    OutOfTurn,
}

/// The call to ASR.
enum Recognition {
    Due {
        at: Instant,
    },
    /// Made, or not needed.
    Settled,
    Failed(String),
}

enum Commit {
    Unsent,
    /// What it will mean if capture agrees.
    Sent(Verdict),
    Refused {
        retry_at: Instant,
    },
}

/// When we learnt each thing.
struct Moments {
    began: Instant,
    paused: Instant,
    ended: Instant,
    /// When the pause was last said to have grown.
    quiet: Instant,
    transcribed: Instant,
    /// When capture last listed it.
    seen: Instant,
}

/// Why capture no longer stands behind an utterance.
pub enum Withdrawal {
    Dropped { reason: String },
    Silence,
}

impl Hearing {
    pub(super) fn new(
        origin: Origin,
        utterance: Utterance,
        circumstances: Circumstances,
        has_floor: bool,
        now: Instant,
    ) -> Self {
        Self {
            origin,
            utterance,
            circumstances,
            right: if has_floor { Right::HasFloor } else { Right::OutOfTurn },
            recognition: if has_floor {
                Recognition::Due { at: now }
            } else {
                Recognition::Settled
            },
            attempts: Attempts::default(),
            transcript: None,
            readings: None,
            commit: Commit::Unsent,
            announced: false,
            lingers: false,
            ending: Ending::default(),
            moments: Moments {
                began: now,
                paused: now,
                ended: now,
                quiet: now,
                transcribed: now,
                seen: now,
            },
        }
    }

    pub(super) fn update(&mut self, utterance: Utterance, now: Instant) {
        let moved = utterance.position != self.utterance.position;
        if moved {
            self.moments.paused = now;
        }
        if moved || !self.has_ended() {
            self.moments.ended = now;
        }
        if utterance.quiet != self.utterance.quiet {
            self.moments.quiet = now;
        }
        self.utterance = utterance;
        self.moments.seen = now;
    }

    /// Returns the words that will not change, if the speaker is still going on.
    pub fn transcribed(
        &mut self,
        transcript: Transcript,
        now: Instant,
        out: &mut Outbox,
    ) -> Option<String> {
        let stable = transcript.text.floor_char_boundary(transcript.stable_bytes as usize);
        let stable = transcript.text[..stable].trim().to_owned();
        let is_news = transcript.text.trim() != self.text();
        let at_lull = transcript.lull;
        self.keep(transcript, now);
        // A wake phrase may turn out to have been misheard.
        if !self.announced || self.impression() == Some(Verdict::Dismiss(Reason::NoWakePhrase)) {
            return None;
        }
        if is_news {
            out.emit(&self.origin, Kind::PartialTranscript(self.event(self.text())));
        }
        (self.verdict().is_none() && !stable.is_empty() && !at_lull).then_some(stable)
    }

    /// What it would ask for, if this were its transcript.
    pub fn request_in(&self, transcript: &Transcript) -> Option<String> {
        match judge(transcript, &self.utterance, &self.circumstances) {
            Verdict::Request(words) => Some(words),
            _ => None,
        }
    }

    pub fn recognition_failed(&mut self, message: &str, retryable: bool, now: Instant) {
        self.recognition = match self.attempts.fail(retryable, now) {
            Some(at) => Recognition::Due { at },
            None => Recognition::Failed(message.into()),
        };
    }

    pub fn advance_recognition(&mut self, language: String, now: Instant, out: &mut Outbox) {
        if self.transcript_deadline().is_some_and(|deadline| now >= deadline) {
            out.push(&self.origin, Action::Stop(Job::Recognize(self.id().into())));
            self.recognition = Recognition::Failed("asr stalled; see its log".into());
        }
        if self.recognition_due().is_some_and(|at| now >= at) {
            self.recognition = Recognition::Settled;
            let source = self.utterance.source.clone().map(Source::Utterance);
            let wake_phrase = self.awaited_phrase().unwrap_or_default().into();
            let request = RecognizeRequest {
                source,
                language,
                partials: true,
                wake_phrase,
                ..Default::default()
            };
            out.push(&self.origin, Action::Recognize(self.id().into(), request));
        }
    }

    /// Tells clients that speech has started, once it is certainly for us. Returns whether it did.
    pub fn announce_if_certain(&mut self, reply_is_open: bool, out: &mut Outbox) -> bool {
        if self.announced || !self.is_for_us(reply_is_open) {
            return false;
        }
        self.announced = true;
        let started = Speech { item_id: self.id().into(), at_ms: self.utterance.start_ms };
        out.emit(&self.origin, Kind::SpeechStarted(started));
        true
    }

    pub fn set_ending(&mut self, ending: Ending) {
        self.ending = ending;
    }

    /// It `lingers` while committing would gain nothing, and is `held` while it must wait.
    pub fn commit_if_due(
        &mut self,
        attachment: &AttachmentState,
        lingers: bool,
        held: bool,
        now: Instant,
        out: &mut Outbox,
    ) {
        let Some(verdict) = self.verdict().filter(|_| !self.is_committing()) else { return };
        self.lingers = lingers;
        if held || self.due(&verdict).is_none_or(|due| now < due) {
            return;
        }
        let request = CommitRequest {
            attachment_id: attachment.attachment_id.clone(),
            utterance_id: self.id().into(),
            position: self.utterance.position,
            outcome: verdict.outcome().into(),
        };
        let capture = attachment.capture_address.clone();
        out.push(&self.origin, Action::Commit { capture, request });
        self.commit = Commit::Sent(verdict);
    }

    /// Returns what the commit means, if capture has agreed to it.
    pub fn commit_answered(&mut self, committed: bool, now: Instant) -> Option<Verdict> {
        match std::mem::replace(&mut self.commit, Commit::Unsent) {
            Commit::Sent(verdict) if committed => Some(verdict),
            _ => {
                self.commit = Commit::Refused { retry_at: now + COMMIT_RETRY };
                None
            }
        }
    }

    pub fn outbid(&mut self) {
        if self.has_floor() {
            self.right = Right::Outbid;
        }
        self.commit = Commit::Unsent;
    }

    pub(super) fn stop(&self, out: &mut Outbox) {
        out.push(&self.origin, Action::Stop(Job::Recognize(self.id().into())));
        if self.announced {
            let stopped = Speech { item_id: self.id().into(), at_ms: self.utterance.end_ms };
            out.emit(&self.origin, Kind::SpeechStopped(stopped));
        }
    }

    pub fn report_turn(&self, text: &str, out: &mut Outbox) {
        out.emit(&self.origin, Kind::UserTurn(self.event(text)));
    }

    pub fn report_discarded(&self, reason: &str, out: &mut Outbox) {
        let discarded = Discarded {
            item_id: self.id().into(),
            text: self.text().into(),
            reason: reason.into(),
        };
        out.emit(&self.origin, Kind::Discarded(discarded));
        out.push(&self.origin, Action::EndTrace);
    }

    /// A discarded sound has a reply after all.
    pub fn reopen_trace(&self, out: &mut Outbox) {
        let traceparent = self.utterance.traceparent.clone();
        out.push(&self.origin, Action::BeginTrace { traceparent });
    }

    pub fn id(&self) -> &str {
        self.utterance.id()
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn is_from(&self, device_id: &str) -> bool {
        self.origin.device_id == device_id
    }

    pub fn text(&self) -> &str {
        self.transcript.as_ref().map_or("", |transcript| transcript.text.trim())
    }

    pub fn has_floor(&self) -> bool {
        self.right != Right::OutOfTurn
    }

    pub fn is_announced(&self) -> bool {
        self.announced
    }

    pub fn is_committing(&self) -> bool {
        matches!(self.commit, Commit::Sent(_))
    }

    /// The client marked its start and its end.
    pub fn is_deliberate(&self) -> bool {
        self.utterance.deliberate
    }

    pub fn is_closed(&self) -> bool {
        self.utterance.phase() == Phase::Closed
    }

    /// It was taken for speech over an answer, by its sound alone or by its words.
    pub fn has_cut_in(&self) -> bool {
        let Circumstances { over_reply, ringing, .. } = self.circumstances;
        self.announced && over_reply && !ringing && !self.is_deliberate()
    }

    /// It is clear, and began after "Shall I ...?" had been heard.
    pub fn is_reliable_answer(&self) -> bool {
        self.transcript.as_ref().is_some_and(is_clear) && self.circumstances.question_heard
    }

    pub fn withdrawal(&self, now: Instant) -> Option<Withdrawal> {
        match self.utterance.phase() {
            Phase::Dropped => {
                Some(Withdrawal::Dropped { reason: self.utterance.drop_reason.clone() })
            }
            _ => (now >= self.moments.seen + CAPTURE_STALL).then_some(Withdrawal::Silence),
        }
    }

    /// The words that will probably be the whole request.
    pub fn likely_request(&self) -> Option<String> {
        let at_lull = self.transcript.as_ref().is_some_and(|transcript| transcript.lull);
        let early = || self.impression().filter(|_| at_lull && !self.is_unfinished());
        match self.verdict().or_else(early)? {
            Verdict::Request(text) => Some(text),
            _ => None,
        }
    }

    /// None once it is clear that this is no request with a wake word in it.
    pub(super) fn claim(&self) -> Option<Claim> {
        let request = match self.verdict() {
            None => None,
            Some(Verdict::Request(text)) => Some(text),
            Some(Verdict::Summons) => Some(String::new()),
            Some(_) => return None,
        };
        let was_heard = self.transcript.as_ref().is_some_and(|transcript| transcript.addressed);
        let may_hold = |phrase| {
            request.is_none()
                || was_heard
                || wake::request_with(phrase, self.text(), self.circumstances.language).is_some()
        };
        let by_name = !self.utterance.wake_word.is_empty()
            || self.circumstances.wake_phrase.as_deref().is_some_and(may_hold);
        (by_name && !self.is_deliberate()).then(|| Claim {
            utterance_id: self.id().into(),
            began_at: self.moments.began,
            level_db: self.utterance.peak_db.unwrap_or(f32::MIN),
            request,
        })
    }

    pub fn timeline(&self) -> Timeline {
        let asr = self.transcript.as_ref().map(|transcript| transcript.elapsed_ms);
        Timeline {
            endpointing: self.endpointing(),
            asr: asr.map(|ms| Work { ms, done_at: self.moments.transcribed }),
            ..Timeline::default()
        }
    }

    pub(super) fn deadline(&self, now: Instant) -> Option<Instant> {
        let due = self.verdict().and_then(|verdict| self.due(&verdict));
        let soon = [due, self.recognition_due(), self.transcript_deadline()].into_iter().flatten();
        soon.filter(|&at| at > now).chain([self.moments.seen + CAPTURE_STALL]).min()
    }

    fn keep(&mut self, mut transcript: Transcript, now: Instant) {
        // "Stop" has already cut the reply off, so a later, murkier reading does not undo it.
        let hushed = self.announced && self.impression() == Some(Verdict::Hush);
        let reading = judge(&transcript, &self.utterance, &self.circumstances);
        if hushed && matches!(reading, Verdict::Dismiss(_)) {
            transcript.text = self.text().into();
            transcript.stable_bytes = 0;
        }
        let repeats = |known: &Transcript| {
            known.position == transcript.position && known.mark() != Mark::Unspecified
        };
        if !self.transcript.as_ref().is_some_and(repeats) {
            self.transcript = Some(transcript);
            self.moments.transcribed = now;
        }
    }

    fn event(&self, text: &str) -> Heard {
        let duration_ms = self.utterance.end_ms.saturating_sub(self.utterance.start_ms) as u32;
        Heard { item_id: self.id().into(), text: text.into(), spoken: true, duration_ms }
    }

    /// The verdict on everything said up to the present pause.
    fn verdict(&self) -> Option<Verdict> {
        if self.utterance.phase() == Phase::Speech {
            return None;
        }
        match (self.right, &self.recognition) {
            (Right::OutOfTurn, _) => Some(Verdict::Dismiss(Reason::NotItsTurn)),
            (Right::Outbid, _) => Some(Verdict::Dismiss(Reason::Outbid)),
            _ if self.is_transcribed() => self.impression(),
            (_, Recognition::Failed(message)) if self.announced => {
                Some(Verdict::Failure(message.clone()))
            }
            (_, Recognition::Failed(_)) => Some(Verdict::Dismiss(Reason::Unclear)),
            _ => None,
        }
    }

    /// The verdict on the words so far, whether or not they are all.
    fn impression(&self) -> Option<Verdict> {
        Some(judge(self.transcript.as_ref()?, &self.utterance, &self.circumstances))
    }

    /// The phrase that it must hold, if nothing else shows that it is meant for us.
    fn awaited_phrase(&self) -> Option<&str> {
        let is_meant = self.is_deliberate() || !self.utterance.wake_word.is_empty();
        self.circumstances.wake_phrase.as_deref().filter(|_| self.circumstances.asleep && !is_meant)
    }

    /// Whether this is certainly someone speaking to us.
    fn is_for_us(&self, reply_is_open: bool) -> bool {
        let Circumstances { asleep, playing, .. } = &self.circumstances;
        let addressed = !asleep || !self.utterance.wake_word.is_empty();
        let unambiguous = !reply_is_open && playing.is_empty();
        let by_sound = addressed && (unambiguous || self.utterance.sustained);
        let is_evident = match self.impression() {
            Some(Verdict::Dismiss(_)) => addressed && unambiguous,
            // One word of a partial transcript is often half of an acknowledgement.
            Some(Verdict::Request(text)) => {
                by_sound || self.is_transcribed() || words::count(&text) > 1
            }
            Some(_) => true,
            None => by_sound,
        };
        self.has_floor() && (is_evident || self.is_deliberate())
    }

    /// When `verdict` may be acted on, unless speech resumes first.
    fn due(&self, verdict: &Verdict) -> Option<Instant> {
        let due = match (self.utterance.phase(), verdict) {
            (Phase::Closed, _) => self.moments.ended,
            _ if self.is_deliberate() => return None,
            (_, Verdict::Dismiss(_) | Verdict::Summons) => self.moments.paused + DISMISS_WAIT,
            _ if self.lingers => self.endpointing()?.done_at + LINGER,
            _ => self.endpointing()?.done_at,
        };
        match self.commit {
            Commit::Refused { retry_at } => Some(due.max(retry_at)),
            _ => Some(due),
        }
    }

    fn is_transcribed(&self) -> bool {
        self.transcript.as_ref().is_some_and(|transcript| {
            transcript.position == self.utterance.position && transcript.mark() != Mark::Unspecified
        }) && self.utterance.phase() != Phase::Speech
    }

    fn is_unfinished(&self) -> bool {
        signs::is_unfinished(self.text(), self.circumstances.language)
    }

    fn has_ended(&self) -> bool {
        matches!(self.utterance.phase(), Phase::End | Phase::Closed)
    }

    /// The wait for the end of the turn, once the pause has been long enough.
    fn endpointing(&self) -> Option<Work> {
        let (Some(quiet), Some(Verdict::Request(text))) = (self.utterance.quiet, self.verdict())
        else {
            let by_capture =
                Work { ms: self.utterance.endpointing_ms, done_at: self.moments.ended };
            return self.has_ended().then_some(by_capture);
        };
        let evidence = Evidence {
            text: &text,
            language: self.circumstances.language,
            ending: self.ending,
            sounds_finished: self.utterance.finished_probability,
        };
        let wait_ms = evidence.wait_ms([quiet.finished_ms, quiet.unfinished_ms]);
        // The pause went on while the words were awaited, which is no part of this wait.
        let spare_ms = quiet.heard_ms.checked_sub(wait_ms)? / FRAME_MS * FRAME_MS;
        let spare = Duration::from_millis(spare_ms.into());
        let done_at = self.moments.quiet - spare.min(self.moments.quiet - self.moments.paused);
        let ms = quiet.elapsed_ms - millis_between(done_at, self.moments.quiet);
        Some(Work { ms: ms.max(0.0), done_at })
    }

    fn recognition_due(&self) -> Option<Instant> {
        match self.recognition {
            Recognition::Due { at } => Some(at),
            _ => None,
        }
    }

    fn transcript_deadline(&self) -> Option<Instant> {
        let waiting = self.utterance.phase() != Phase::Speech && self.verdict().is_none();
        waiting.then(|| self.moments.paused.max(self.moments.transcribed) + TRANSCRIPT_STALL)
    }
}
