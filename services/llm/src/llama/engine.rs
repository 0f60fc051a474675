//! The one thread that computes: replies in shared batches, and prefills when there is no reply.

use std::{collections::VecDeque, sync::Arc};

use antiphon_proto::{
    Usage,
    generate_event::{Done, Kind},
};
use antiphon_telemetry::meter;
use tonic::Status;

use super::{
    calls::{self, Calls, Held},
    native::{Halt, Input, Model, Token},
    queue::{Generate, Prefill, Queue},
    slots::Slots,
    text::Text,
};

/// The most prompt tokens in a batch, which is how long other replies may be kept waiting.
pub const PROMPT_CHUNK: usize = 32;
/// Smaller, because a reply that arrives discards the chunk in progress.
const PREFILL_CHUNK: usize = 12;

#[derive(Clone, Copy)]
pub struct Threads {
    pub all: usize,
    /// While the recogniser or the voice is at work. Threads that wait for each other by spinning
    /// are far slower than one thread when a core is taken.
    pub beside_speech: usize,
}

struct Running {
    job: Generate,
    slot: usize,
    /// The prompt and the reply so far.
    tokens: Vec<Token>,
    cached: usize,
    text: Text,
    finished: bool,
}

pub struct Engine {
    model: Arc<Model>,
    slots: Slots,
    threads: Threads,
    queue: Arc<Queue>,
    running: VecDeque<Running>,
}

impl Engine {
    pub fn new(model: Arc<Model>, slots: Slots, threads: Threads, queue: Arc<Queue>) -> Self {
        Self { model, slots, threads, queue, running: VecDeque::new() }
    }

    /// Returns when the queue closes.
    pub fn run(mut self) {
        while self.queue.wait(!self.running.is_empty()) {
            self.work();
        }
    }

    /// Computes one batch, if there is anything to compute.
    pub fn work(&mut self) {
        self.retire();
        self.admit();
        if !self.running.is_empty() {
            self.step();
            self.retire();
        } else if let Some(prefill) = self.queue.next_prefill()
            && self.prefill_chunk(&prefill)
        {
            self.queue.resume_prefill(prefill);
        }
    }

    fn retire(&mut self) {
        self.running.retain(|reply| {
            let over = reply.finished || reply.job.events.is_closed();
            if over {
                meter::add("llm_abandoned", (!reply.finished).into());
                self.slots.release(reply.slot);
            }
            !over
        });
        meter::level("llm_running", self.running.len());
    }

    fn admit(&mut self) {
        while let Some(job) = self.queue.next_generate() {
            // The last token is always computed, for the scores that follow it.
            let prefix = &job.prompt[..job.prompt.len() - 1];
            let reserve = job.prompt.len() + job.max_tokens;
            let Some(slot) = self.slots.claim(&job.conversation, prefix, reserve) else {
                return self.queue.defer_generate(job);
            };
            self.running.push_back(Running {
                slot,
                tokens: job.prompt.clone(),
                cached: self.slots.len(slot),
                text: Text::default(),
                finished: false,
                job,
            });
        }
    }

    /// Runs one batch: the next token of every reply, and a chunk of the shortest prompts.
    fn step(&mut self) {
        let pending = |reply: &Running| reply.tokens.len() - self.slots.len(reply.slot);
        self.running.make_contiguous().sort_by_key(pending);
        let (mut inputs, mut room) = (Vec::new(), PROMPT_CHUNK);
        for reply in &self.running {
            let count = if pending(reply) == 1 { 1 } else { even_chunk(pending(reply), room) };
            room -= if count > 1 { count } else { 0 };
            inputs.extend(self.inputs(reply.slot, &reply.tokens, count, true));
        }
        let callers: Vec<_> = self.running.iter().map(|reply| &reply.job.events).collect();
        let abandoned = || callers.iter().all(|events| events.is_closed());
        match self.slots.decode(&inputs, self.reply_threads(), abandoned) {
            Ok(()) => {}
            Err(Halt::Aborted) => return,
            Err(Halt::Failed(error)) => {
                let failure = format!("llama.cpp failed ({error}); try a smaller context_tokens");
                return self
                    .running
                    .iter_mut()
                    .for_each(|r| r.end(Err(Status::internal(&failure))));
            }
        }
        for reply in &mut self.running {
            let scored = inputs.iter().position(|i| i.sequence == reply.slot && i.wants_logits);
            if let Some(index) = scored {
                reply.advance(&self.model, self.slots.logits(index));
            }
        }
    }

    fn reply_threads(&self) -> usize {
        let spoken = || self.running.iter().filter(|reply| reply.job.spoken);
        if spoken().count() > 0 && spoken().all(|reply| reply.text.has_first_phrase()) {
            self.threads.beside_speech
        } else {
            self.threads.all
        }
    }

    /// Computes a little of `job`, and says whether more remains.
    fn prefill_chunk(&mut self, job: &Prefill) -> bool {
        if self.slots.hold(&job.conversation, &job.prompt) {
            return false;
        }
        let Some(slot) = self.slots.claim(&job.conversation, &job.prompt, job.prompt.len()) else {
            return false;
        };
        let count = even_chunk(job.prompt.len() - self.slots.len(slot), PREFILL_CHUNK);
        let inputs: Vec<_> = self.inputs(slot, &job.prompt, count, false).collect();
        let (queue, threads) = (&self.queue, self.threads.beside_speech);
        let outcome = match count {
            0 => Ok(()),
            _ => self.slots.decode(&inputs, threads, || queue.has_generate()),
        };
        self.slots.release(slot);
        count > 0 && !matches!(outcome, Err(Halt::Failed(_)))
    }

    /// The next `count` of `tokens` that the slot lacks.
    fn inputs(
        &self,
        slot: usize,
        tokens: &[Token],
        count: usize,
        score_last: bool,
    ) -> impl Iterator<Item = Input> {
        let start = self.slots.len(slot);
        (start..start + count).map(move |position| Input {
            token: tokens[position],
            sequence: slot,
            position,
            wants_logits: score_last && position + 1 == tokens.len(),
        })
    }
}

/// Every batch reads all the weights, so a last chunk of one or two tokens would be a waste.
fn even_chunk(pending: usize, most: usize) -> usize {
    if pending == 0 || most < 2 { 0 } else { pending.div_ceil(pending.div_ceil(most)) }
}

impl Running {
    fn advance(&mut self, model: &Model, logits: &[f32]) {
        let Some(token) = self.job.sampler.sample(logits) else {
            return self.end(Err(Status::internal("the model is damaged; download it again")));
        };
        if model.ends_reply(token) {
            return self.done(false);
        }
        self.tokens.push(token);
        let marks_call = self.job.calls.is_some() && calls::is_marker(&model.piece(token, true));
        let mut text = self.text.push(&model.piece(token, marks_call));
        if let Some(calls) = &mut self.job.calls {
            text = calls.push(&text);
        }
        // Even an empty text is sent, to show that the model is at work.
        self.send(Kind::Text(text));
        if self.tokens.len() == self.job.prompt.len() + self.job.max_tokens {
            self.done(true);
        }
    }

    fn send(&self, kind: Kind) {
        _ = self.job.events.send(Ok(kind));
    }

    fn done(&mut self, cut_short: bool) {
        match self.job.calls.take().map(Calls::finish) {
            None => {}
            Some(Held::Text(text)) => self.send(Kind::Text(text)),
            Some(Held::Calls(calls)) => {
                calls.into_iter().for_each(|c| self.send(Kind::ToolCall(c)))
            }
            Some(Held::Garbled) => {
                let fix = match cut_short {
                    true => "raise conversation.max_tokens",
                    false => "try again, or use a stronger model",
                };
                let failure = format!("the model wrote a tool call that cannot be read; {fix}");
                return self.end(Err(Status::aborted(failure)));
            }
        }
        let usage = Usage {
            input_tokens: self.job.prompt.len() as u32,
            output_tokens: (self.tokens.len() - self.job.prompt.len()) as u32,
            cached_tokens: self.cached as u32,
        };
        self.end(Ok(Kind::Done(Done { cut_short, usage: Some(usage) })));
    }

    fn end(&mut self, last: Result<Kind, Status>) {
        _ = self.job.events.send(last);
        self.finished = true;
    }
}
