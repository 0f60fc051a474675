//! One call to the model: what of its text is kept, when it is stopped, and what it asks of tools.

use std::time::{Duration, Instant};

use antiphon_language::{repetition::Repetition, words::has_words};
use antiphon_messages::{GenerateEvent, GenerateRequest, ToolCall, Usage, generate_event::Kind};
use antiphon_speakable::{Filter, SentenceLimit};

use super::{Reply, Stage};
use crate::{Action, Job, ledger::Work, outbox::Outbox};

/// A model that writes its first clause within this is not cut at a phrase.
const FIRST_CLAUSE_WAIT: Duration = Duration::from_millis(40);
/// Reasoning counts too.
const MAX_TEXT_BYTES: usize = 256 << 10;
const MAX_CALLS_IN_A_ROUND: usize = 16;

#[derive(Clone, Copy)]
pub struct Limits {
    /// Zero for no limit.
    pub sentences: u32,
    pub time: Duration,
}

pub struct Writer {
    pub(super) attempt: u32,
    /// The call has failed, and is made again then.
    pub(super) retry_at: Option<Instant>,
    pub(super) ends_at: Instant,
    request: GenerateRequest,
    sentences: u32,
    draft: Draft,
    calls: Vec<ToolCall>,
}

/// The model's text on its way to being the reply's.
struct Draft {
    raw: String,
    repetition: Repetition,
    filter: Filter,
    limit: SentenceLimit,
    has_words: bool,
    /// Words have come beyond the limit.
    overflows: bool,
}

impl Draft {
    fn new(spoken: bool, sentences: u32) -> Self {
        Self {
            raw: String::new(),
            repetition: Repetition::default(),
            filter: if spoken { Filter::default() } else { Filter::for_text() },
            limit: SentenceLimit::new(sentences as usize),
            has_words: false,
            overflows: false,
        }
    }

    fn push(&mut self, text: &str) -> String {
        let fresh = self.repetition.filter(text);
        self.raw.push_str(&fresh);
        let clean = self.filter.push(&fresh);
        self.admit(clean)
    }

    fn end(&mut self) -> String {
        let rest = self.filter.end();
        self.admit(rest)
    }

    fn admit(&mut self, text: String) -> String {
        self.overflows |= self.limit.is_reached() && has_words(&text);
        let admitted = self.limit.admit(&text);
        self.has_words |= has_words(&admitted);
        admitted
    }
}

impl Writer {
    /// A model that cannot be made to call a tool may still choose to. False if nothing changes.
    pub(super) fn stop_insisting(&mut self) -> bool {
        std::mem::take(&mut self.request.must_call)
    }

    fn has_said_enough(&self) -> bool {
        // A call may follow the last sentence that is allowed.
        let full = self.draft.limit.is_reached()
            && (self.request.tools.is_empty() || self.draft.overflows);
        full || self.draft.filter.is_over() || self.draft.raw.len() > MAX_TEXT_BYTES
    }
}

impl Reply {
    pub fn generate(
        &mut self,
        request: GenerateRequest,
        limits: Limits,
        now: Instant,
        out: &mut Outbox,
    ) {
        let request = GenerateRequest { spoken: self.outlet.is_some(), ..request };
        out.push(&self.origin, Action::Generate(self.id.clone(), request.clone()));
        self.progressed_at = now;
        self.stage = Stage::Writing(Box::new(Writer {
            attempt: 0,
            retry_at: None,
            ends_at: now + limits.time,
            draft: Draft::new(request.spoken, limits.sentences),
            sentences: limits.sentences,
            calls: Vec::new(),
            request,
        }));
    }

    pub fn generated(&mut self, event: GenerateEvent, now: Instant, out: &mut Outbox) {
        let Stage::Writing(writer) = &mut self.stage else { return };
        self.progressed_at = now;
        self.worked = Some(Work { ms: self.spent_ms + event.elapsed_ms, done_at: now });
        match event.kind {
            Some(Kind::Text(text)) => {
                let text = writer.draft.push(&text);
                if let Some(note) = writer.draft.filter.affect() {
                    self.voice.affect = note.into();
                }
                let enough = writer.has_said_enough();
                self.write(&text);
                if self.script.segments.is_empty() && !text.is_empty() {
                    self.voice.hurry_at.get_or_insert(now + FIRST_CLAUSE_WAIT);
                }
                if enough {
                    self.stop_writing(NO_WORDS, out);
                }
            }
            Some(Kind::ToolCall(call)) if writer.calls.len() < MAX_CALLS_IN_A_ROUND => {
                writer.calls.push(call);
            }
            Some(Kind::Done(done)) => {
                self.usage = self.usage.into_iter().chain(done.usage).reduce(sum);
                self.stop_writing(if done.cut_short { OUT_OF_TOKENS } else { NO_WORDS }, out);
            }
            Some(Kind::ToolCall(_)) | None => {}
        }
    }

    pub(super) fn advance_writing(&mut self, now: Instant, out: &mut Outbox) {
        let Stage::Writing(writer) = &mut self.stage else { return };
        if now >= writer.ends_at {
            return self.stop_writing(OUT_OF_TIME, out);
        }
        if writer.retry_at.take_if(|at| now >= *at).is_none() {
            return;
        }
        // Words that may have been heard cannot be taken back, so the next replica goes on from them.
        if self.script.segments.is_empty() && self.shown == 0 && self.passages.is_empty() {
            (self.written, self.segmenter, self.voice.hurry_at) = Default::default();
            writer.draft = Draft::new(writer.request.spoken, writer.sentences);
        }
        writer.calls.clear();
        writer.draft.repetition = Repetition::of(&writer.draft.raw);
        let written = writer.draft.raw.clone();
        let request = GenerateRequest { written, ..writer.request.clone() };
        out.push(&self.origin, Action::Generate(self.id.clone(), request));
    }

    /// `excuse` is the failure if there is nothing to say.
    fn stop_writing(&mut self, excuse: &str, out: &mut Outbox) {
        let Stage::Writing(mut writer) = std::mem::replace(&mut self.stage, Stage::Written) else {
            return;
        };
        out.push(&self.origin, Action::Stop(Job::Generate(self.id.clone())));
        self.spent_ms = self.worked.map_or(0.0, |work| work.ms);
        let rest = writer.draft.end();
        self.say(&rest);
        if !writer.calls.is_empty() {
            (self.stage, self.rounds.by_model) = (Stage::Calling(writer.calls), true);
        } else if !writer.draft.has_words {
            match self.rounds.results.join(" ") {
                results if results.is_empty() => self.failure = Some(excuse.into()),
                results => self.say(&results),
            }
        }
    }
}

const NO_WORDS: &str = "the model's reply had no words; try again";
const OUT_OF_TOKENS: &str =
    "the model used up its tokens before it said a word; raise conversation.max_tokens";
const OUT_OF_TIME: &str = "the model said nothing in time; raise conversation.max_stream_s";

fn sum(one: Usage, other: Usage) -> Usage {
    Usage {
        input_tokens: one.input_tokens.saturating_add(other.input_tokens),
        output_tokens: one.output_tokens.saturating_add(other.output_tokens),
        cached_tokens: one.cached_tokens.saturating_add(other.cached_tokens),
    }
}
