//! A call's response stream, which every provider's transcripts pass through.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use antiphon_bus::Service;
use antiphon_config::Price;
use antiphon_language::grammar::Sayable;
use antiphon_proto::Transcript;
use antiphon_providers::{Bill, Tab, cost};
use antiphon_telemetry::meter;
use tokio::{sync::mpsc, time::Instant};
use tonic::Status;

use crate::{grammars::Awaited, model::length, vocabulary::Vocabulary};

/// Transcripts that wait for a slow reader.
const QUEUE: usize = 8;

/// What lasts from one provider's attempt at a call to the next.
pub struct ResponseStream {
    pub sender: mpsc::Sender<Result<Transcript, Status>>,
    pub partials: bool,
    pub vocabulary: Arc<Vocabulary>,
    pub grammar: Awaited,
    pub key_terms: Vec<String>,
    /// Injected before each new answer.
    pub delay: Duration,
    tab: Tab,
    /// The wake phrase has been heard.
    pub addressed: AtomicBool,
}

impl ResponseStream {
    pub fn new(
        partials: bool,
        vocabulary: Arc<Vocabulary>,
        delay: Duration,
    ) -> (Self, mpsc::Receiver<Result<Transcript, Status>>) {
        let (sender, receiver) = mpsc::channel(QUEUE);
        let (tab, addressed) = (Tab::default(), false.into());
        let (grammar, key_terms) = Default::default();
        (Self { sender, partials, vocabulary, grammar, key_terms, delay, tab, addressed }, receiver)
    }
}

/// One provider's attempt. Each transcript is timed from `since`.
pub struct Replies<'a> {
    /// The one to hear; empty if the model is to find out.
    pub language: String,
    /// Another provider could take over.
    pub has_spare: bool,
    stream: &'a ResponseStream,
    price: Price,
    bill: Bill,
    /// Called with each answer for a mark.
    on_answer: &'a (dyn Fn() + Sync),
    samples_billed: AtomicUsize,
    answered_at: AtomicU64,
}

impl<'a> Replies<'a> {
    pub fn new(
        stream: &'a ResponseStream,
        price: Price,
        on_answer: &'a (dyn Fn() + Sync),
        language: String,
        has_spare: bool,
    ) -> Self {
        let (samples_billed, answered_at) = (0.into(), u64::MAX.into());
        let bill = stream.tab.open(Service::Asr);
        Self { language, has_spare, stream, price, bill, on_answer, samples_billed, answered_at }
    }

    /// The commands that may be said. It never waits, so one may come in the middle of a call.
    pub fn grammar(&self) -> Option<Arc<Sayable>> {
        self.stream.grammar.get().cloned()
    }

    /// The likeliest is first.
    pub fn key_terms(&self) -> &[String] {
        &self.stream.key_terms
    }

    /// The answer for a mark.
    pub async fn send(&self, transcript: Transcript, since: Instant) {
        let is_new = self.answered_at.swap(transcript.position, Relaxed) != transcript.position;
        if is_new && !self.stream.delay.is_zero() {
            tokio::time::sleep(self.stream.delay).await;
        }
        (self.on_answer)();
        let _ = self.stream.sender.send(Ok(self.finish(transcript, since))).await;
    }

    /// Drops the transcript if the reader is behind.
    pub fn offer(&self, transcript: Transcript, since: Instant) {
        if self.stream.sender.try_send(Ok(self.finish(transcript, since))).is_err() {
            meter::count("asr_partials_unread");
        }
    }

    pub fn partial(&self, transcript: Transcript, since: Instant) {
        if self.stream.partials {
            self.offer(transcript, since);
        }
    }

    pub fn bill(&self, samples: usize) {
        self.charge_for(self.samples_billed.fetch_add(samples, Relaxed) + samples);
    }

    /// For sound that the server did not take after all.
    pub fn refund(&self, samples: usize) {
        self.charge_for(self.samples_billed.fetch_sub(samples, Relaxed) - samples);
    }

    fn charge_for(&self, samples: usize) {
        self.bill.set(if samples == 0 {
            Some(0)
        } else {
            cost::audio(&self.price, length(samples))
        });
    }

    fn finish(&self, mut transcript: Transcript, since: Instant) -> Transcript {
        self.stream.vocabulary.repair(&mut transcript);
        let elapsed_ms = since.elapsed().as_secs_f32() * 1000.0;
        let addressed = self.stream.addressed.load(Relaxed);
        Transcript { elapsed_ms, cost_micros: self.stream.tab.total(), addressed, ..transcript }
    }
}
