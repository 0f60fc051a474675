//! One call to the model: what of its text is kept, when it is stopped, and what it asks of tools.

use std::time::{Duration, Instant};

use antiphon_language::{Language, repetition::Repetition, words::has_words};
use antiphon_messages::GenerateRequest;
use antiphon_speakable::{Filter, SentenceLimit};
use antiphon_tools::ToolCall;

use super::guard::{Breach, Guard};
use crate::{attempts::Attempts, call_record, licence::Licence};

/// Reasoning counts too.
const MAX_TEXT_BYTES: usize = 256 << 10;
const MAX_WITHHELD_BYTES: usize = 250;
const MAX_CALLS_IN_A_ROUND: usize = 16;

#[derive(Clone, Copy)]
pub struct Limits {
    /// Zero for no limit.
    pub sentences: u32,
    pub time: Duration,
    /// By whose rules sentences are counted.
    pub language: Language,
}

pub struct Writer {
    request: GenerateRequest,
    limits: Limits,
    licence: Option<Licence>,
    ends_at: Instant,
    attempts: Attempts,
    /// The call has failed, and is made again then.
    retry_at: Option<Instant>,
    draft: Draft,
    calls: Vec<ToolCall>,
}

/// What a call to the model leaves.
pub struct Written {
    /// The words that were still held back.
    pub rest: String,
    pub has_words: bool,
    pub calls: Vec<ToolCall>,
    /// Why the rest of its words were withheld.
    pub breach: Option<Breach>,
}

impl Writer {
    /// With no `licence`, the model may say anything.
    pub fn new(
        request: GenerateRequest,
        limits: Limits,
        licence: Option<Licence>,
        now: Instant,
    ) -> Self {
        Self {
            draft: Draft::new(request.spoken, limits, licence.clone()),
            licence,
            request,
            limits,
            ends_at: now + limits.time,
            attempts: Attempts::default(),
            retry_at: None,
            calls: Vec::new(),
        }
    }

    /// Returns what of the model's text is the reply's.
    pub fn push(&mut self, text: &str) -> String {
        self.draft.push(text)
    }

    pub fn add_call(&mut self, call: antiphon_messages::ToolCall) {
        if self.calls.len() < MAX_CALLS_IN_A_ROUND {
            self.calls.push(call_record::from_message(call));
        }
    }

    /// The model's note on how it should sound.
    pub fn affect(&self) -> Option<&str> {
        self.draft.filter.affect()
    }

    pub fn has_said_enough(&self) -> bool {
        // A call may follow the last sentence that is allowed.
        let full = self.draft.limit.is_reached()
            && (self.request.tools.is_empty() || self.draft.overflows);
        // And it may follow words that are withheld, but not a speech.
        let is_muted = self.draft.guard.as_ref().is_some_and(|guard| match &*self.request.tools {
            [] => guard.is_breached(),
            _ => guard.withheld() > MAX_WITHHELD_BYTES,
        });
        full || is_muted || self.draft.filter.is_over() || self.draft.raw.len() > MAX_TEXT_BYTES
    }

    /// The words after those that `push` has returned, which the guard has yet to rule on.
    pub fn held(&self) -> &str {
        self.draft.guard.as_ref().map_or("", Guard::held)
    }

    /// The guard may still be holding them.
    pub fn has_begun(&self) -> bool {
        self.draft.has_begun
    }

    pub fn has_words(&self) -> bool {
        self.draft.has_words
    }

    pub fn is_out_of_time(&self, now: Instant) -> bool {
        now >= self.ends_at
    }

    /// The call has failed. Returns whether it will be made again.
    pub fn try_again(&mut self, retryable: bool, now: Instant) -> bool {
        // A model that cannot be made to call a tool may still choose to.
        let retryable = retryable || std::mem::take(&mut self.request.must_call);
        self.retry_at = self.attempts.fail(retryable, now);
        self.retry_at.is_some()
    }

    pub fn is_due_again(&self, now: Instant) -> bool {
        self.retry_at.is_some_and(|at| now >= at)
    }

    pub fn start_over(&mut self) {
        self.draft = Draft::new(self.request.spoken, self.limits, self.licence.clone());
    }

    /// The request that goes on from what has been written.
    pub fn resume(&mut self) -> GenerateRequest {
        self.retry_at = None;
        self.calls.clear();
        self.draft.repetition = Repetition::of(&self.draft.raw);
        GenerateRequest { written: self.draft.raw.clone(), ..self.request.clone() }
    }

    pub fn finish(mut self) -> Written {
        let rest = self.draft.end();
        // What lies beyond the limit would not have been said anyway.
        let guard = self.draft.guard.filter(|_| !self.draft.limit.is_reached());
        let breach = guard.and_then(Guard::into_breach);
        Written { rest, has_words: self.draft.has_words, calls: self.calls, breach }
    }

    pub fn deadlines(&self) -> [Option<Instant>; 2] {
        [self.retry_at, Some(self.ends_at)]
    }
}

/// The model's text on its way to being the reply's.
struct Draft {
    raw: String,
    repetition: Repetition,
    filter: Filter,
    guard: Option<Guard>,
    limit: SentenceLimit,
    has_begun: bool,
    has_words: bool,
    /// Words have come beyond the limit.
    overflows: bool,
}

impl Draft {
    fn new(spoken: bool, limits: Limits, licence: Option<Licence>) -> Self {
        Self {
            raw: String::new(),
            repetition: Repetition::default(),
            filter: if spoken { Filter::default() } else { Filter::for_text() },
            guard: licence.map(Guard::new),
            limit: SentenceLimit::new(limits.sentences as usize, limits.language.cutting_rules()),
            has_begun: false,
            has_words: false,
            overflows: false,
        }
    }

    fn push(&mut self, text: &str) -> String {
        let fresh = self.repetition.filter(text);
        self.raw.push_str(&fresh);
        let mut clean = self.filter.push(&fresh);
        self.has_begun |= !clean.is_empty();
        if let Some(guard) = &mut self.guard {
            clean = guard.push(&clean);
        }
        self.admit(clean)
    }

    fn end(&mut self) -> String {
        let mut rest = self.filter.push(&self.repetition.end()) + &self.filter.end();
        if let Some(guard) = &mut self.guard {
            rest = guard.end(&rest);
        }
        self.admit(rest)
    }

    fn admit(&mut self, text: String) -> String {
        self.overflows |= self.limit.is_reached() && has_words(&text);
        let admitted = self.limit.admit(&text);
        self.has_words |= has_words(&admitted);
        admitted
    }
}
