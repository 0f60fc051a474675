//! An engine that the test works batch by batch, on a clock that only batches move.

use std::time::Instant;

use futures::FutureExt;

use super::*;

pub struct Stepped {
    pub llama: Llama,
    pub engine: Engine,
    pub now: Instant,
    /// The tokens in each batch so far.
    pub batches: Vec<usize>,
}

/// A reply, and what has come of it.
pub struct Asked {
    reply: Reply,
    pub text: String,
    /// The time at which each piece of the text came.
    pub pieces: Vec<Instant>,
    pub usage: Option<Usage>,
}

impl Stepped {
    pub fn new(file: &Path, context_tokens: u32) -> Self {
        let context_tokens = Some(context_tokens);
        let settings = LlmProvider { context_tokens, ..LlmProvider::embedded("test") };
        let threads = Threads { all: 1, beside_speech: 1, adapts: false };
        let (queue, capabilities) = (ClosesOnDrop(Arc::default()), Capabilities::default());
        let (prompter, engine) =
            load(file, Device::Cpu, &settings, threads, queue.0.clone()).unwrap();
        let llama = Llama { prompter: prompter.into(), queue, settings, capabilities };
        Self { llama, engine, now: Instant::now(), batches: Vec::new() }
    }

    /// A batch takes about as long as with a model of 1.7 billion weights on one core.
    pub fn work(&mut self) {
        assert!(self.batches.len() < 5000, "the engine is going round in circles");
        let tokens = self.engine.work(self.now);
        self.now += Duration::from_millis(45 + 18 * tokens as u64);
        self.batches.push(tokens);
    }

    pub async fn begin(&self, conversation: &str, texts: &[&str], max_tokens: u32) -> Asked {
        let request = GenerateRequest { max_tokens, spoken: true, ..request(conversation, texts) };
        self.send(request).await
    }

    pub async fn send(&self, request: GenerateRequest) -> Asked {
        let reply = self.llama.generate(request, Attempt::default()).await.unwrap();
        Asked { reply, text: String::new(), pieces: Vec::new(), usage: None }
    }

    /// Works until `asked` has ended, and says how many batches that took.
    pub fn finish(&mut self, asked: &mut Asked) -> usize {
        let before = self.batches.len();
        while !asked.has_ended(self.now) {
            self.work();
        }
        self.batches.len() - before
    }

    pub async fn ask(&mut self, conversation: &str, texts: &[&str]) -> (String, Usage) {
        let mut asked = self.begin(conversation, texts, 4).await;
        self.finish(&mut asked);
        (asked.text, asked.usage.unwrap())
    }

    /// Works until the prefill has ended, and says how many tokens were computed.
    pub async fn prefill(&mut self, conversation: &str, texts: &[&str]) -> usize {
        let before = self.batches.len();
        let mut settled = self.llama.queue_prefill(request(conversation, texts)).await.unwrap();
        while settled.try_recv() == Err(oneshot::error::TryRecvError::Empty) {
            self.work();
        }
        self.batches[before..].iter().sum()
    }
}

impl Asked {
    /// Reads what has come by `now`.
    pub fn has_ended(&mut self, now: Instant) -> bool {
        while self.usage.is_none()
            && let Some(event) = tokio::task::unconstrained(self.reply.next()).now_or_never()
        {
            match event.unwrap().unwrap().kind {
                Some(Kind::Text(piece)) => {
                    self.text += &piece;
                    self.pieces.push(now);
                }
                Some(Kind::Done(done)) => self.usage = done.usage,
                other => panic!("{other:?}"),
            }
        }
        self.usage.is_some()
    }
}
