//! The embedded provider: llama.cpp on this machine's processor or GPU.

mod batch;
mod calls;
mod chain;
mod checkpoints;
mod convert;
pub mod device;
mod engine;
mod gguf;
mod grammar;
mod jinja;
mod kernels;
mod native;
mod processor;
mod prompt;
mod quantizer;
mod queue;
mod sampler;
mod slots;
mod source;
mod template;
#[cfg(test)]
mod tests;
mod text;
mod threads;
mod waits;
mod width;

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Weak},
    thread,
    time::Duration,
};

use antiphon_config::{Config, Device, LlmProvider};
use antiphon_proto::{
    Capabilities, ChatMessage, GenerateRequest, Offers, Role, generate_event::Kind,
};
use antiphon_providers::Provider;
use antiphon_service::cores;
use anyhow::{Context as _, anyhow};
use futures::{StreamExt, TryStreamExt, future};
use parking_lot::Mutex;
pub use source::{LARGER_DEFAULT, SMALLER_DEFAULT, converter, fetch};
use tokio::sync::{mpsc, oneshot};
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::Status;

use self::{
    calls::Calls,
    engine::{Engine, PROMPT_CHUNK},
    native::{Context, Grammar, Model, Shape},
    prompt::Prompter,
    queue::{Generate, Prefill, Queue},
    sampler::Sampler,
    slots::{SLOTS, Slots},
    template::Template,
    threads::Threads,
};
use crate::provider::{
    Attempt, LanguageModel, Reply, cannot_be_made_to_call, cannot_see, event, has_images, too_small,
};

const CONTEXT_TOKENS: usize = 2048;
/// The tools' descriptions alone may fill the usual context.
const CONTEXT_TOKENS_WITH_TOOLS: usize = 8192;
/// The cache is larger only if one context needs more.
const CACHE_BYTES: usize = 384 << 20;
/// For a request that sets no `max_tokens`.
const REPLY_TOKENS: usize = 512;
/// Added for a model that is to think first.
const THINKING_TOKENS: usize = 1024;
/// A large model on a small machine may need minutes for a long prompt.
const TOKEN_WAIT: Duration = Duration::from_secs(300);
/// Memory bandwidth, not arithmetic, bounds a reply beyond this.
const MOST_THREADS: usize = 8;
/// Just behind the recogniser and the voice. Any lower, and other programs would starve replies.
const NICENESS: i32 = 2;

pub struct Llama {
    prompter: Arc<Prompter>,
    queue: ClosesOnDrop,
    settings: LlmProvider,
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
    /// Starts one, unless one runs with these settings already: `auto` and the name that it stands
    /// for must not take the memory twice.
    pub async fn shared(config: &Config) -> anyhow::Result<Arc<Self>> {
        static RUNNING: Mutex<Vec<(PathBuf, Weak<Llama>)>> = Mutex::new(Vec::new());
        let file = fetch(config).await?;
        let is_same = |llama: &Arc<Self>| llama.settings == *config.llm.chosen();
        let running = {
            let mut all = RUNNING.lock();
            all.retain(|(_, llama)| llama.strong_count() > 0);
            all.iter().filter(|it| it.0 == file).filter_map(|it| it.1.upgrade()).find(is_same)
        };
        if let Some(llama) = running {
            return Ok(llama);
        }
        let llama = Arc::new(Self::start(config).await?);
        RUNNING.lock().push((file, Arc::downgrade(&llama)));
        Ok(llama)
    }

    pub async fn start(config: &Config) -> anyhow::Result<Self> {
        let (file, chosen) = (fetch(config).await?, config.llm.chosen());
        let all = cores::thread_budget(config.llm.threads, MOST_THREADS);
        let device = config.llm.chosen_device();
        let adapts = config.llm.threads == 0 && device == Device::Cpu;
        let threads = Threads { all, beside_speech: all.min(cores::count() - 1).max(1), adapts };
        let (queue, (loaded, loading)) = (ClosesOnDrop(Arc::default()), oneshot::channel());
        let (engine_end, settings) = (ClosesOnDrop(queue.0.clone()), chosen.clone());
        thread::Builder::new().name(waits::unique_name()).spawn(move || {
            cores::yield_to_audio(NICENESS);
            match load(&file, device, &settings, threads, engine_end.0.clone()) {
                Ok((prompter, engine)) => {
                    _ = loaded.send(Ok(prompter));
                    engine.run();
                }
                Err(error) => _ = loaded.send(Err(error)),
            }
        })?;
        let prompter = Arc::new(loading.await.context("the model's thread stopped")??);
        let roomy = chosen.context_tokens.is_some() || device != Device::Cpu;
        let capabilities = Capabilities {
            models: vec![chosen.model.clone()],
            device: device.into(),
            instructions: prompter.model.instructions().into_iter().map(Into::into).collect(),
            threads: all as u32,
            free_to_guess: chosen.speculate.unwrap_or(true),
            tools: prompter.template.has_tools(),
            large: crate::size::is_large(chosen, Some(prompter.model.parameters())),
            context_tokens: prompter.context as u32,
            history_tokens: history_tokens(prompter.context, roomy, all) as u32,
            ..Capabilities::default()
        };
        let llama = Self { prompter, queue, settings: chosen.clone(), capabilities };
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
        // Two tokens may be half of a call, so no call is looked for.
        let reply = self.queue_reply(request, None).await?;
        // A model that thinks has room for far more than two.
        reply.take(3).try_collect::<Vec<_>>().await.map(drop)
    }

    async fn queue_reply(
        &self,
        request: GenerateRequest,
        calls: Option<Calls>,
    ) -> Result<Reply, Status> {
        let (conversation, spoken) = (request.conversation_id.clone(), request.spoken);
        let temperature = request.temperature.or(self.settings.temperature);
        let (max_tokens, (events, reply)) =
            (self.reply_tokens(&request), mpsc::unbounded_channel());
        if self.prompter.template.opens_thought && request.json_schema.is_empty() {
            // The prompt holds the tag, and callers need it to know a thought from an answer.
            let tag = if request.written.is_empty() { "<think>" } else { "" };
            _ = events.send(Ok(Kind::Text(tag.into())));
        }
        let prepare = move |prompter: &Prompter| {
            let grammar = constraint(&prompter.model, &request.json_schema)?;
            let sampler = Sampler::new(prompter.model.vocabulary(), temperature, grammar);
            Ok((prompter.whole(request, max_tokens)?, sampler))
        };
        let (prompt, sampler) = self.tokenize(prepare).await?;
        let max_tokens = max_tokens.min(self.prompter.context - prompt.len());
        let job = Generate {
            conversation,
            prompt,
            max_tokens,
            sampler,
            calls,
            spoken,
            events,
            paused: None,
        };
        self.queue.0.generate(job)?;
        let wait = self.settings.timeout_s.map_or(TOKEN_WAIT, Duration::from_secs_f32);
        let kinds = tokio_stream::StreamExt::timeout(UnboundedReceiverStream::new(reply), wait);
        let kinds = kinds.map(move |kind| kind.unwrap_or_else(|_| Err(stalled(wait))));
        let kinds = kinds.try_filter(|kind| future::ready(*kind != Kind::Text(String::new())));
        Ok(kinds.map_ok(event).boxed())
    }

    /// The receiver completes when the work is done or replaced.
    async fn queue_prefill(
        &self,
        request: GenerateRequest,
    ) -> Result<oneshot::Receiver<()>, Status> {
        let (max_tokens, conversation) =
            (self.reply_tokens(&request), request.conversation_id.clone());
        let prompt = self.tokenize(move |prompter| prompter.prefix(request, max_tokens)).await?;
        let (_settled, settled) = oneshot::channel();
        self.queue.0.prefill(Prefill { conversation, prompt, _settled });
        Ok(settled)
    }

    async fn tokenize<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Prompter) -> Result<T, Status> + Send + 'static,
    ) -> Result<T, Status> {
        let prompter = self.prompter.clone();
        let tokens = tokio::task::spawn_blocking(move || work(&prompter)).await;
        tokens.map_err(|error| Status::internal(format!("tokenizing failed: {error}")))?
    }

    fn reply_tokens(&self, request: &GenerateRequest) -> usize {
        let thinks = self.settings.effort().is_some() || self.prompter.template.opens_thought;
        let thinking = if thinks { THINKING_TOKENS } else { 0 };
        match request.max_tokens {
            0 => REPLY_TOKENS + thinking,
            tokens => tokens as usize + thinking,
        }
    }
}

#[tonic::async_trait]
impl Provider for Llama {
    fn capabilities(&self) -> Capabilities {
        self.capabilities.clone()
    }

    async fn offers(&self) -> Result<Offers, Status> {
        let mut models = Vec::from(source::CATALOGUED.map(String::from));
        if !models.contains(&self.settings.model) {
            models.push(self.settings.model.clone());
        }
        Ok(Offers { models, ..Offers::default() })
    }
}

#[tonic::async_trait]
impl LanguageModel for Llama {
    /// It is slow only while it works, so a spare is no reason to give up on it sooner.
    async fn generate(&self, request: GenerateRequest, _: Attempt) -> Result<Reply, Status> {
        if has_images(&request) {
            return Err(cannot_see(&self.settings.model));
        }
        if request.large_only && !self.capabilities.large {
            return Err(too_small(&self.settings.model));
        }
        if request.must_call {
            return Err(cannot_be_made_to_call(&self.settings.model));
        }
        let may_call = self.capabilities.tools && request.json_schema.is_empty();
        let calls = may_call.then(|| Calls::new(request.tools.clone()));
        self.queue_reply(request, calls).await
    }

    async fn prefill(&self, request: GenerateRequest) -> Result<(), Status> {
        self.queue_prefill(request).await.map(drop)
    }
}

fn constraint(model: &Arc<Model>, json_schema: &str) -> Result<Option<Grammar>, Status> {
    if json_schema.is_empty() {
        return Ok(None);
    }
    let grammar = grammar::rules(&crate::history::object(json_schema)).and_then(|rules| {
        Grammar::new(model.clone(), &rules).ok_or(grammar::SchemaError::LeftRecursive)
    });
    grammar.map(Some).map_err(|why| {
        Status::invalid_argument(format!("json_schema cannot be followed ({why}); simplify it"))
    })
}

fn stalled(wait: Duration) -> Status {
    Status::deadline_exceeded(format!(
        "the model wrote nothing for {} s; check this machine's load, or use a smaller model",
        wait.as_secs_f32()
    ))
}

/// Runs on the engine's thread, whose priority the workers inherit.
fn load(
    file: &Path,
    device: Device,
    settings: &LlmProvider,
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
    let (start, _, end) = model.bounds();
    let sources = [None, Some(c"tool_use")].map(|name| model.chat_template(name));
    let (start, end) = (model.spelling(start), model.spelling(end));
    let template = Template::new(sources, [&start, &end], model.parameters(), settings);
    let template = template.map_err(|error| {
        anyhow!(
            "cannot use the chat template in {name} ({error}); use another model, or run this one \
             in a model server with kind = \"openai\""
        )
    })?;
    let usual = if template.has_tools() { CONTEXT_TOKENS_WITH_TOOLS } else { CONTEXT_TOKENS };
    let context = settings.context_tokens.map_or(usual, |tokens| tokens as usize);
    let context = context.min(model.trained_context().max(256));
    let prompter = Prompter::new(model.clone(), template, context);
    let cells = cells(context, model.cell_bytes(), device);
    let shape =
        Shape { cells, sequences: SLOTS, batch: PROMPT_CHUNK + SLOTS, threads: threads.all };
    let computing = Context::new(model.clone(), shape).map_err(|error| {
        anyhow!("cannot run {name} ({error}); use a chat model, or a smaller context_tokens")
    })?;
    Ok((prompter, Engine::new(model, Slots::new(computing, SLOTS, cells), threads, queue)))
}

/// Conversations seldom fill their context, so they share room for one and a half, or for as
/// little as one where that takes too much of this machine's memory.
fn cells(context: usize, cell_bytes: usize, device: Device) -> usize {
    let affordable = match device {
        Device::Cpu => CACHE_BYTES / cell_bytes.max(1),
        Device::Cuda(_) => usize::MAX,
    };
    affordable.clamp(context, context * 3 / 2)
}

/// Every token of history slows every later one, so unless the user chose a context or a GPU, a
/// small machine keeps less than would fit.
fn history_tokens(context: usize, roomy: bool, threads: usize) -> usize {
    let fitting = context * 5 / 8;
    if roomy { fitting } else { fitting.min(192 * threads.max(2)) }
}
