//! One utterance, from its first sample to its commit.

use std::time::{Duration, Instant};

use antiphon_language::{signs, wake, words};
use antiphon_messages::{
    Mark, RecognizeRequest, Transcript, Utterance, recognize_request::Source, utterance::Phase,
};

use super::{
    Action, Job,
    ledger::{Timeline, Work, millis_between},
    outbox::{Origin, Outbox},
    rivals::Claim,
    verdict::{Circumstances, Reason, Verdict, judge},
};

/// How long a pause may last when the words so far cannot be a whole sentence.
const UNFINISHED_WAIT: Duration = Duration::from_millis(1800);
/// How long a sound that is no turn may pause before we stop expecting more.
const DISMISS_WAIT: Duration = Duration::from_millis(250);
const LINGER: Duration = Duration::from_millis(200);
const ATTEMPTS: u32 = 3;
const RETRY_AFTER: Duration = Duration::from_millis(200);
/// The longest wait for any news of a paused utterance's transcript.
const TRANSCRIPT_STALL: Duration = Duration::from_secs(20);
const COMMIT_RETRY: Duration = Duration::from_millis(30);
/// Capture repeats its state every second.
const CAPTURE_STALL: Duration = Duration::from_secs(10);

pub struct Hearing {
    pub origin: Origin,
    pub utterance: Utterance,
    pub circumstances: Circumstances,
    /// Clients have been told that speech started, which cannot be taken back.
    pub announced: bool,
    /// What a commit that is on its way will mean.
    pub committing: Option<Verdict>,
    /// The commit may wait a little longer, at no cost.
    pub lingers: bool,
    pub transcript: Option<Transcript>,
    pub is_outbid: bool,
    began_at: Instant,
    transcribed_at: Instant,
    has_floor: bool,
    failure: Option<String>,
    attempt: u32,
    retry_at: Option<Instant>,
    paused_at: Instant,
    ended_at: Instant,
    seen_at: Instant,
    commit_after: Instant,
}

impl Hearing {
    pub fn new(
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
            announced: false,
            committing: None,
            lingers: false,
            transcript: None,
            is_outbid: false,
            began_at: now,
            transcribed_at: now,
            has_floor,
            failure: None,
            attempt: 0,
            retry_at: has_floor.then_some(now),
            paused_at: now,
            ended_at: now,
            seen_at: now,
            commit_after: now,
        }
    }

    pub fn id(&self) -> &str {
        self.utterance.id()
    }

    pub fn has_floor(&self) -> bool {
        self.has_floor
    }

    pub fn text(&self) -> &str {
        self.transcript.as_ref().map_or("", |transcript| transcript.text.trim())
    }

    pub fn update(&mut self, utterance: Utterance, now: Instant) {
        let moved = utterance.position != self.utterance.position;
        if moved {
            self.paused_at = now;
        }
        if moved || !self.has_ended() {
            self.ended_at = now;
        }
        (self.utterance, self.seen_at) = (utterance, now);
    }

    pub fn transcribed(&mut self, mut transcript: Transcript, now: Instant) {
        // "Stop" has already cut the reply off, so a later, murkier reading does not undo it.
        let hushed = self.announced && self.impression() == Some(Verdict::Hush);
        let reading = judge(&transcript, &self.utterance, &self.circumstances);
        if hushed && matches!(reading, Verdict::Dismiss(_)) {
            (transcript.text, transcript.stable_bytes) = (self.text().into(), 0);
        }
        let repeats = |known: &Transcript| {
            known.position == transcript.position && known.mark() != Mark::Unspecified
        };
        if !self.transcript.as_ref().is_some_and(repeats) {
            (self.transcript, self.transcribed_at) = (Some(transcript), now);
        }
    }

    pub fn failed(&mut self, message: &str, retryable: bool, now: Instant) {
        self.attempt += 1;
        if retryable && self.attempt < ATTEMPTS {
            self.retry_at = Some(now + RETRY_AFTER * (self.attempt - 1));
        } else {
            self.failure = Some(message.into());
        }
    }

    pub fn commit_refused(&mut self, now: Instant) {
        (self.committing, self.commit_after) = (None, now + COMMIT_RETRY);
    }

    pub fn advance(&mut self, language: &str, now: Instant, out: &mut Outbox) {
        if self.transcript_deadline().is_some_and(|deadline| now >= deadline) {
            out.push(&self.origin, Action::Stop(Job::Recognize(self.id().into())));
            self.failure = Some("asr stalled; see its log".into());
        }
        if self.retry_at.take_if(|at| now >= *at).is_some() {
            let source = self.utterance.source.clone().map(Source::Utterance);
            let request = RecognizeRequest { source, language: language.into(), partials: true };
            out.push(&self.origin, Action::Recognize(self.id().into(), request));
        }
    }

    /// Why capture no longer stands behind this utterance, if it does not.
    pub fn withdrawn(&self, now: Instant) -> Option<&str> {
        match self.utterance.phase() {
            Phase::Dropped => Some(&self.utterance.drop_reason),
            _ => (now >= self.seen_at + CAPTURE_STALL).then_some("capture went silent"),
        }
    }

    /// The verdict on everything said up to the present pause.
    pub fn verdict(&self) -> Option<Verdict> {
        if self.utterance.phase() == Phase::Speech {
            return None;
        }
        match &self.failure {
            _ if !self.has_floor => Some(Verdict::Dismiss(Reason::NotItsTurn)),
            _ if self.is_outbid => Some(Verdict::Dismiss(Reason::Outbid)),
            _ if self.is_transcribed() => self.impression(),
            Some(message) if self.announced => Some(Verdict::Failure(message.clone())),
            Some(_) => Some(Verdict::Dismiss(Reason::Unclear)),
            None => None,
        }
    }

    /// The words that will probably be the whole request.
    pub fn likely_request(&self) -> Option<String> {
        let at_lull = self.transcript.as_ref().is_some_and(|transcript| transcript.lull);
        let early = || self.impression().filter(|_| at_lull && !signs::is_unfinished(self.text()));
        match self.verdict().or_else(early)? {
            Verdict::Request(text) => Some(text),
            _ => None,
        }
    }

    /// None once it is clear that this is no request with a wake word in it.
    pub fn claim(&self) -> Option<Claim> {
        let request = match self.verdict() {
            None => None,
            Some(Verdict::Request(text)) => Some(text),
            Some(Verdict::Summons) => Some(String::new()),
            Some(_) => return None,
        };
        let may_hold =
            |phrase| request.is_none() || wake::request_with(phrase, self.text()).is_some();
        let by_name = !self.utterance.wake_word.is_empty()
            || self.circumstances.wake_phrase.as_deref().is_some_and(may_hold);
        (by_name && !self.utterance.deliberate).then(|| Claim {
            utterance_id: self.id().into(),
            began_at: self.began_at,
            level_db: self.utterance.peak_db.unwrap_or(f32::MIN),
            request,
        })
    }

    /// Whether this is certainly someone speaking to us.
    pub fn is_for_us(&self, reply_is_open: bool) -> bool {
        let Circumstances { asleep, playing, .. } = &self.circumstances;
        let addressed = !asleep || !self.utterance.wake_word.is_empty();
        let unambiguous = !reply_is_open && playing.is_empty();
        let by_words = match self.impression() {
            Some(Verdict::Dismiss(_)) => return self.is_plainly_for_us(addressed && unambiguous),
            // One word of a partial transcript is often half of an acknowledgement.
            Some(Verdict::Request(text)) => self.is_transcribed() || words::count(&text) > 1,
            Some(_) => true,
            None => false,
        };
        self.is_plainly_for_us(by_words || (addressed && (unambiguous || self.utterance.sustained)))
    }

    /// When `verdict` may be acted on, unless speech resumes first.
    pub fn due(&self, verdict: &Verdict) -> Option<Instant> {
        let due = match (self.utterance.phase(), verdict) {
            (Phase::Closed, _) => self.ended_at,
            _ if self.utterance.deliberate => return None,
            (_, Verdict::Dismiss(_) | Verdict::Summons) => self.paused_at + DISMISS_WAIT,
            (Phase::End, _) => self.decided_at() + LINGER * self.lingers.into(),
            _ => return None,
        };
        Some(due.max(self.commit_after))
    }

    pub fn timeline(&self) -> Timeline {
        let done_at = self.decided_at();
        let ms = self.utterance.endpointing_ms + millis_between(self.ended_at, done_at);
        let asr = self.transcript.as_ref().map(|transcript| transcript.elapsed_ms);
        Timeline {
            endpointing: Some(Work { ms, done_at }),
            asr: asr.map(|ms| Work { ms, done_at: self.transcribed_at }),
            ..Timeline::default()
        }
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let due = self.verdict().and_then(|verdict| self.due(&verdict));
        let soon = [due, self.retry_at, self.transcript_deadline()].into_iter().flatten();
        soon.filter(|&at| at > now).chain([self.seen_at + CAPTURE_STALL]).min()
    }

    fn is_plainly_for_us(&self, evidence: bool) -> bool {
        self.has_floor && (evidence || self.utterance.deliberate)
    }

    fn impression(&self) -> Option<Verdict> {
        Some(judge(self.transcript.as_ref()?, &self.utterance, &self.circumstances))
    }

    fn is_transcribed(&self) -> bool {
        self.transcript.as_ref().is_some_and(|transcript| {
            transcript.position == self.utterance.position && transcript.mark() != Mark::Unspecified
        }) && self.utterance.phase() != Phase::Speech
    }

    fn has_ended(&self) -> bool {
        matches!(self.utterance.phase(), Phase::End | Phase::Closed)
    }

    /// The transcript is a second sign of an unfinished turn, when the model's is heeded at all.
    fn decided_at(&self) -> Instant {
        let heeded = self.utterance.finished_probability.is_some() && !self.utterance.deliberate;
        let waits = heeded && self.utterance.phase() == Phase::End;
        match waits && signs::is_unfinished(self.text()) {
            true => self.ended_at.max(self.paused_at + UNFINISHED_WAIT),
            false => self.ended_at,
        }
    }

    fn transcript_deadline(&self) -> Option<Instant> {
        let waiting = self.utterance.phase() != Phase::Speech && self.verdict().is_none();
        waiting.then(|| self.paused_at.max(self.transcribed_at) + TRANSCRIPT_STALL)
    }
}
