//! The embedded provider: llama.cpp on this machine's processor or GPU.

mod convert;
pub mod device;
mod engine;
mod gguf;
mod native;
mod processor;
mod prompt;
mod queue;
mod sampler;
mod slots;
mod source;
mod template;
#[cfg(test)]
mod tests;
mod text;

use std::{path::Path, sync::Arc, thread, time::Duration};

use antiphon_config::{Config, Device};
use antiphon_proto::{Capabilities, ChatMessage, GenerateRequest, Role};
use antiphon_service::{Limits, cores};
use anyhow::{Context as _, anyhow};
use futures::{StreamExt, TryStreamExt};
pub use source::fetch;
use tokio::sync::{mpsc, oneshot};
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::Status;

use self::{
    engine::{Engine, PROMPT_CHUNK, SLOTS, Threads},
    native::{Context, Model, Shape, Token},
    prompt::Prompter,
    queue::{Generate, MAX_WAITING, Prefill, Queue},
    slots::Slots,
};
use crate::provider::{Provider, Reply};

const CONTEXT_TOKENS: usize = 2048;
/// For a request that sets no `max_tokens`.
const REPLY_TOKENS: usize = 512;
/// Memory bandwidth, not arithmetic, bounds a reply beyond this.
const MOST_THREADS: usize = 8;
const NICENESS: i32 = 5;

pub struct Llama {
    prompter: Arc<Prompter>,
    queue: ClosesOnDrop,
    capabilities: Capabilities,
}

/// Held at both ends, so that neither waits for the other after it has gone.
struct ClosesOnDrop(Arc<Queue>);

impl Drop for ClosesOnDrop {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl Llama {
    pub async fn start(config: &Config) -> anyhow::Result<Self> {
        let (file, chosen) = (fetch(config).await?, config.llm.chosen());
        let all = cores::thread_budget(config.llm.threads, MOST_THREADS);
        let threads = Threads { all, beside_speech: all.min(cores::count() - 1).max(1) };
        let device = config.llm.chosen_device();
        let asked = chosen.context_tokens.map(|tokens| tokens as usize);
        let (queue, (loaded, loading)) = (ClosesOnDrop(Arc::default()), oneshot::channel());
        let engine_end = ClosesOnDrop(queue.0.clone());
        thread::Builder::new().name("llm".into()).spawn(move || {
            cores::yield_to_audio(NICENESS);
            let context = asked.unwrap_or(CONTEXT_TOKENS);
            match load(&file, device, context, threads, engine_end.0.clone()) {
                Ok((prompter, engine)) => {
                    _ = loaded.send(Ok(prompter));
                    engine.run();
                }
                Err(error) => _ = loaded.send(Err(error)),
            }
        })?;
        let prompter = Arc::new(loading.await.context("the model's thread stopped")??);
        let roomy = asked.is_some() || device != Device::Cpu;
        let capabilities = Capabilities {
            models: vec![chosen.model.clone()],
            device: device.into(),
            instructions: native::compiled_instructions().into_iter().map(Into::into).collect(),
            threads: all as u32,
            free_to_guess: true,
            history_tokens: history_tokens(prompter.context, roomy, all) as u32,
            ..Capabilities::default()
        };
        let llama = Self { prompter, queue, capabilities };
        llama.warm_up(&config.conversation.instructions).await.map_err(|status| {
            anyhow!("the model \"{}\" cannot answer: {}", chosen.model, status.message())
        })?;
        Ok(llama)
    }

    /// Pages the weights in, and leaves the usual instructions in the cache.
    async fn warm_up(&self, instructions: &str) -> Result<(), Status> {
        let messages =
            vec![ChatMessage::new(Role::System, instructions), ChatMessage::new(Role::User, "Hi")];
        let request = GenerateRequest { messages, max_tokens: 2, ..GenerateRequest::default() };
        self.generate(request).await?.try_collect::<Vec<_>>().await.map(drop)
    }

    /// The receiver completes when the work is done or replaced.
    async fn queue_prefill(
        &self,
        request: GenerateRequest,
    ) -> Result<oneshot::Receiver<()>, Status> {
        let (max_tokens, messages) = (reply_tokens(&request), request.messages);
        let prompt = self.tokenize(move |prompter| prompter.prefix(messages, max_tokens)).await?;
        let (_settled, settled) = oneshot::channel();
        self.queue.0.prefill(Prefill { conversation: request.conversation_id, prompt, _settled });
        Ok(settled)
    }

    async fn tokenize(
        &self,
        work: impl FnOnce(&Prompter) -> Result<Vec<Token>, Status> + Send + 'static,
    ) -> Result<Vec<Token>, Status> {
        let prompter = self.prompter.clone();
        let tokens = tokio::task::spawn_blocking(move || work(&prompter)).await;
        tokens.map_err(|error| Status::internal(format!("tokenizing failed: {error}")))?
    }
}

#[tonic::async_trait]
impl Provider for Llama {
    fn capabilities(&self) -> Capabilities {
        self.capabilities.clone()
    }

    fn limits(&self) -> Limits {
        // A large model on a small machine may need minutes for a long prompt.
        let wait = Some(Duration::from_secs(300));
        Limits { calls: SLOTS + MAX_WAITING, first_item: wait, stall: wait }
    }

    async fn generate(&self, request: GenerateRequest) -> Result<Reply, Status> {
        let (max_tokens, messages) = (reply_tokens(&request), request.messages);
        let written = request.written;
        let prompt =
            self.tokenize(move |prompter| prompter.whole(messages, &written, max_tokens)).await?;
        let (events, reply) = mpsc::unbounded_channel();
        self.queue.0.generate(Generate {
            conversation: request.conversation_id,
            max_tokens: max_tokens.min(self.prompter.context - prompt.len()),
            prompt,
            temperature: request.temperature,
            spoken: request.spoken,
            events,
        })?;
        Ok(UnboundedReceiverStream::new(reply).boxed())
    }

    async fn prefill(&self, request: GenerateRequest) -> Result<(), Status> {
        self.queue_prefill(request).await.map(drop)
    }
}

/// Runs on the engine's thread, whose priority the workers inherit.
fn load(
    file: &Path,
    device: Device,
    context: usize,
    threads: Threads,
    queue: Arc<Queue>,
) -> anyhow::Result<(Prompter, Engine)> {
    let name = file.display();
    let fix = match device {
        Device::Cpu => "delete it and download it again, or use another",
        Device::Cuda(_) => "use a model that fits the GPU's free memory, or download it again",
    };
    let model = Model::load(file, device::find(device)?);
    let model = Arc::new(model.map_err(|error| anyhow!("cannot load {name} ({error}); {fix}"))?);
    let context = context.min(model.trained_context().max(256));
    let prompter = Prompter::new(model.clone(), context).map_err(|error| {
        anyhow!(
            "cannot use the chat template in {name} ({error}); use another model, or run this one \
             in a model server with kind = \"openai\""
        )
    })?;
    // Conversations seldom fill their context, so they share room for one and a half.
    let cells = context * 3 / 2;
    let shape =
        Shape { cells, sequences: SLOTS, batch: PROMPT_CHUNK + SLOTS, threads: threads.all };
    let computing = Context::new(model.clone(), shape).map_err(|error| {
        anyhow!("cannot run {name} ({error}); use a chat model, or a smaller context_tokens")
    })?;
    Ok((prompter, Engine::new(model, Slots::new(computing, SLOTS, cells), threads, queue)))
}

fn reply_tokens(request: &GenerateRequest) -> usize {
    match request.max_tokens {
        0 => REPLY_TOKENS,
        tokens => tokens as usize,
    }
}

/// Every token of history slows every later one, so unless the user chose a context or a GPU, a
/// small machine keeps less than would fit.
fn history_tokens(context: usize, roomy: bool, threads: usize) -> usize {
    let fitting = context * 5 / 8;
    if roomy { fitting } else { fitting.min(192 * threads.max(2)) }
}
