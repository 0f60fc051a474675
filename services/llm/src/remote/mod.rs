//! Providers that are servers. They share everything but their [`Dialect`].

mod anthropic;
mod billing;
mod dialect;
mod frames;
mod gemini;
mod ollama;
mod openai;
mod partial;
mod reply;
mod responses;
mod signatures;
#[cfg(test)]
mod tests;
mod thoughts;

use std::{
    pin::pin,
    sync::{
        Arc, Once,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use antiphon_config::{Config, LlmKind, LlmProvider, Price, ProviderEntry};
use antiphon_proto::{
    Capabilities, ChatMessage, GenerateRequest, Offers, Role, generate_event::Kind,
};
use antiphon_providers::{Provider, complaint};
use anyhow::{Context, anyhow};
use futures::{StreamExt, TryStreamExt, stream};
use parking_lot::Mutex;
use reqwest::{RequestBuilder, Response, StatusCode};
use serde_json::Value;
use tokio::time::{Instant, timeout, timeout_at};
use tonic::{Code, Status};

use self::{
    billing::Billing,
    dialect::{Description, Dialect, Quirk, Quirks, Warming},
    reply::{Reader, Waits},
    thoughts::{Habit, Thoughts},
};
use crate::{
    habits, history,
    provider::{
        Attempt, LanguageModel, Reply, cannot_be_made_to_call, cannot_see, has_images, too_small,
    },
    size,
    thinking::Thinking,
};

/// Few APIs can continue a message, so the model is asked to.
const GO_ON: &str = "Your answer was cut off. Go on from its last word. Repeat nothing, and do not \
                     mention the cut.";
const HISTORY_TOKENS: u32 = 2048;
/// Calls wait during a switch of providers, so a server that is away must not hold it up.
const DESCRIPTION_WAIT: Duration = Duration::from_secs(2);
/// A server that has not begun to answer by then may be loading its model.
const COLD_AFTER: Duration = Duration::from_secs(1);
/// For the answer that shows how a model thinks, besides the room for its thoughts.
const TRIAL_TOKENS: u32 = 16;
const LOAD_WAIT_S: u32 = 120;
/// How servers say that a model has no eyes.
const BLIND: [&str; 6] = [
    "image input",
    "multimodal",
    "multi-modal",
    "vision",
    "not support image",
    "image_url is only supported",
];

/// The first is long enough for a server that loads its model on demand.
const ALONE: Waits = Waits { first: Duration::from_secs(60), stall: Duration::from_secs(20) };
const WITH_SPARE: Waits = Waits { first: Duration::from_secs(8), stall: Duration::from_secs(5) };

pub struct Remote {
    dialect: Arc<dyn Dialect>,
    settings: LlmProvider,
    price: Price,
    timeout: Option<Duration>,
    learnt: Mutex<Learnt>,
    habit: Arc<Mutex<Option<Habit>>>,
    /// It has been asked something, only to see whether it thinks.
    tried: AtomicBool,
    told_of_no_tools: Once,
}

#[derive(Default)]
struct Learnt {
    model: Description,
    quirks: Quirks,
}

impl Remote {
    /// A server that is away may come later, so that is no failure here.
    pub async fn start(settings: &LlmProvider) -> anyhow::Result<Self> {
        let remote = Self::new(settings)?;
        _ = timeout(DESCRIPTION_WAIT, remote.check()).await;
        Ok(remote)
    }

    /// Says that the server answers and takes the key, or why not.
    pub async fn examine(settings: &LlmProvider) -> anyhow::Result<String> {
        let remote = Self::new(settings)?;
        remote.check().await.map_err(|status| anyhow!("{}", status.message()))?;
        Ok(format!("{} answers", remote.dialect.server().url("").origin().ascii_serialization()))
    }

    fn new(settings: &LlmProvider) -> anyhow::Result<Self> {
        let reached = settings.remote().context("the provider is no server")?;
        let own = settings.clone();
        let dialect: Arc<dyn Dialect> = match settings.kind {
            LlmKind::Ollama => Arc::new(ollama::Ollama::new(own, &reached)?),
            LlmKind::Anthropic => Arc::new(anthropic::Anthropic::new(own, &reached)?),
            LlmKind::Gemini => Arc::new(gemini::Gemini::new(own, &reached)?),
            LlmKind::Openai | LlmKind::Llama => Arc::new(openai::OpenAi::new(own, &reached)?),
        };
        let (price, timeout) = (reached.price, reached.timeout());
        let ((learnt, habit), told_of_no_tools) = (Default::default(), Once::new());
        Ok(Self {
            dialect,
            settings: settings.clone(),
            price,
            timeout,
            learnt,
            habit,
            tried: false.into(),
            told_of_no_tools,
        })
    }

    fn body(&self, request: &GenerateRequest, quirks: &Quirks) -> Value {
        let mut request = request.clone();
        request.temperature = request.temperature.or(self.settings.temperature);
        if !request.written.is_empty() {
            let resume = [(Role::Assistant, &*request.written), (Role::User, GO_ON)];
            request.messages.extend(resume.map(|(role, text)| ChatMessage::new(role, text)));
        }
        if !self.takes_tools(quirks) {
            request.tools = vec![];
            request.messages = history::without_tools(request.messages);
        }
        let mut quirks = quirks.clone();
        quirks.extend(self.thinks().then_some(Quirk::AlwaysThinks));
        let mut body = self.dialect.body(&request, &quirks);
        dialect::merge(&mut body, &self.settings.extra_body);
        body
    }

    fn takes_tools(&self, quirks: &Quirks) -> bool {
        let usual = || self.why_no_tools().is_none() && !quirks.contains(&Quirk::NoTools);
        self.settings.tools.unwrap_or_else(usual)
    }

    fn why_no_tools(&self) -> Option<&'static str> {
        let learnt = self.learnt.lock();
        let Description { tools, template, parameters, .. } = &learnt.model;
        if *tools == Some(false) {
            return Some("its server says that it takes none");
        }
        habits::calls_needlessly(&self.settings.model, template, *parameters)
            .then_some(habits::NEEDLESS_CALLS)
    }

    /// What its replies have shown, or else what is to be expected of them.
    fn habit(&self) -> Habit {
        let expected = self.dialect.may_think_aloud()
            || habits::always_thinks(&self.settings.model, &self.learnt.lock().model.template);
        let shown = *self.habit.lock();
        shown.unwrap_or(if expected { Habit::ThinksUnmarked } else { Habit::AnswersAtOnce })
    }

    fn thinks(&self) -> bool {
        self.habit() != Habit::AnswersAtOnce
    }

    fn learn(&self, quirks: Quirks) {
        let model = &self.settings.model;
        // Old signatures are a fault of one conversation, not of the server.
        for quirk in quirks.into_iter().filter(|quirk| *quirk != Quirk::NoOldSignatures) {
            match (self.learnt.lock().quirks.insert(quirk), quirk) {
                (false, _) => {}
                (true, Quirk::NoTools) => tracing::warn!(
                    "the server refuses tools for \"{model}\", which from now on talks but cannot \
                     act; turn them on in the server, or use another model"
                ),
                _ => tracing::info!("requests to \"{model}\" now allow for a quirk: {quirk:?}"),
            }
        }
    }

    /// Some servers show no template, and leave thoughts in the text with no opening tag. One that
    /// costs nothing is asked a question of ours, so that no listener finds that out.
    async fn try_out(&self) {
        let is_unknown = self.habit.lock().is_none()
            && self.learnt.lock().model.template.is_empty()
            && !self.thinks();
        if !self.price.free || !is_unknown || self.tried.swap(true, Relaxed) {
            return;
        }
        let messages = vec![ChatMessage::new(Role::User, "Say hello, in one word.")];
        let max_tokens = TRIAL_TOKENS + dialect::THINKING_TOKENS;
        let request = GenerateRequest { messages, max_tokens, ..GenerateRequest::default() };
        match self.begin(&request, &Attempt::default(), true).await {
            Ok(mut reply) => _ = reply.next().await,
            // One that is away may come later.
            Err(why) => self.tried.store(why.code() != Code::Unavailable, Relaxed),
        }
    }

    /// With `suspect`, the text is taken for a thought until it proves not to be one.
    async fn begin(
        &self,
        request: &GenerateRequest,
        Attempt { spare, tab }: &Attempt,
        suspect: bool,
    ) -> Result<Reply, Status> {
        let usual = if *spare { WITH_SPARE } else { ALONE };
        let waits = self.timeout.map_or(usual, |wait| Waits { first: wait, stall: wait });
        let billing = Billing::open(tab, self.price, request);
        let (response, deadline) = match self.open(request, waits.first, *spare).await {
            Ok(opened) => opened,
            // A server that is only slow has the prompt, and charges for it.
            Err(silence) if silence.code() == Code::DeadlineExceeded => return Err(silence),
            Err(refusal) => {
                billing.waive();
                return Err(refusal);
            }
        };
        let thoughts = Thoughts::new(self.habit.clone(), suspect);
        let (dialect, thinking) = (self.dialect.clone(), Thinking::allowed(&self.settings, *spare));
        Ok(Reader::read(dialect, billing, response, deadline, waits, thoughts, thinking))
    }

    /// A model that turns out to think may have spent its whole limit so, and gets a second try.
    async fn reply(&self, request: &GenerateRequest, attempt: &Attempt) -> Result<Reply, Status> {
        let had_room = self.thinks() || self.settings.effort().is_some();
        // A schema leaves no place for unmarked thoughts.
        let suspect = || self.habit() == Habit::ThinksUnmarked && request.json_schema.is_empty();
        let mut reply = self.begin(request, attempt, suspect()).await?;
        match reply.next().await {
            Some(Err(why))
                if why.code() != Code::DeadlineExceeded && !had_room && self.thinks() =>
            {
                self.begin(request, attempt, suspect()).await
            }
            first => Ok(stream::iter(first).chain(reply).boxed()),
        }
    }

    /// A successful response, whose body is still to be read.
    async fn post(&self, request: &GenerateRequest) -> Result<Response, Status> {
        let (server, mut quirks) = (self.dialect.server(), self.learnt.lock().quirks.clone());
        let (mut body, mut sent_elsewhere) = (self.body(request, &quirks), None);
        loop {
            let response = server.attempt(self.dialect.chat(&quirks).json(&body)).await?;
            let status = response.status();
            if status.is_success() {
                self.learn(quirks);
                return Ok(response);
            }
            let complaint = complaint(response).await;
            if dialect::rejects_key(status, &complaint) {
                return Err(server.refusal(StatusCode::UNAUTHORIZED, &complaint));
            }
            // A proxy may pass on the advice to use a route that it lacks.
            if let Some(why) =
                sent_elsewhere.take().filter(|_| matches!(status.as_u16(), 404 | 405))
            {
                return Err(why);
            }
            // llama.cpp refuses a request with 500, and OpenRouter with 404.
            let refused = matches!(status.as_u16(), 400 | 404 | 422 | 500);
            let said = if refused { complaint.to_lowercase() } else { String::new() };
            if has_images(request) && BLIND.iter().any(|sign| said.contains(sign)) {
                return Err(cannot_see(&self.settings.model));
            }
            let shown = self.dialect.signs().iter().filter(|(quirk, words)| {
                let is_needed = *quirk == Quirk::NoTools && request.must_call;
                !is_needed
                    && !quirks.contains(quirk)
                    && words.iter().all(|word| said.contains(word))
            });
            let mut others = shown.map(|&(quirk, _)| {
                let quirks = &quirks | &Quirks::from([quirk]);
                (self.body(request, &quirks), quirks)
            });
            let other = others.find(|(other, _)| *other != body);
            let (refusal, was_elsewhere) =
                (server.refusal(status, &complaint), quirks.contains(&Quirk::NeedsResponses));
            let Some(other) = other else { return Err(refusal) };
            (body, quirks) = other;
            sent_elsewhere =
                (quirks.contains(&Quirk::NeedsResponses) && !was_elsewhere).then_some(refusal);
        }
    }

    /// The response, and when its first token is due. Loading the model has a deadline of its own.
    async fn open(
        &self,
        request: &GenerateRequest,
        wait: Duration,
        spare: bool,
    ) -> Result<(Response, Instant), Status> {
        let (mut deadline, mut posting) = (Instant::now() + wait, pin!(self.post(request)));
        if let Warming::Load(body) = self.dialect.warming() {
            if let Ok(response) = timeout(COLD_AFTER.min(wait), &mut posting).await {
                return Ok((response?, deadline));
            }
            // A server stops loading when its caller leaves, so this outlives the call.
            let loaded = tokio::spawn(self.loading(body).send());
            if !spare || self.settings.load_timeout_s.is_some() {
                tokio::select! {
                    response = &mut posting => return Ok((response?, Instant::now() + wait)),
                    loaded = loaded => match loaded {
                        Ok(Err(error)) if error.is_timeout() => return Err(self.still_loading()),
                        _ => deadline = Instant::now() + wait,
                    },
                }
            }
        }
        let response = timeout_at(deadline, posting).await;
        Ok((response.map_err(|_| self.dialect.server().silent(wait))??, deadline))
    }

    fn loading(&self, mut body: Value) -> RequestBuilder {
        dialect::merge(&mut body, &self.settings.extra_body);
        self.dialect.chat(&Quirks::new()).json(&body).timeout(self.load_wait())
    }

    fn load_wait(&self) -> Duration {
        Duration::from_secs(self.settings.load_timeout_s.unwrap_or(LOAD_WAIT_S).into())
    }

    fn still_loading(&self) -> Status {
        let problem = format!("did not load its model in {} s", self.load_wait().as_secs());
        let fix = "raise `load_timeout_s`, or use a smaller model";
        self.dialect.server().failure(Code::DeadlineExceeded, &problem, fix)
    }
}

#[tonic::async_trait]
impl Provider for Remote {
    fn capabilities(&self) -> Capabilities {
        let (settings, model) = (&self.settings, self.learnt.lock().model.clone());
        let quirks = self.learnt.lock().quirks.clone();
        let context = settings.context_tokens.or(model.context_tokens);
        let fitting = context.map_or(HISTORY_TOKENS, |all| all / 8 * 5);
        let chosen = settings.context_tokens.is_some();
        // A server nearby that has a price passes requests on to one that bills.
        let is_own = self.dialect.server().is_local() && self.price.million_input_tokens.is_none();
        Capabilities {
            models: vec![settings.model.clone()],
            device: "remote".into(),
            free_to_guess: settings.speculate.unwrap_or(is_own),
            // A long history is paid for in every turn, so only the user can ask for one.
            history_tokens: if chosen { fitting } else { fitting.min(HISTORY_TOKENS) },
            context_tokens: context.unwrap_or(0),
            tools: self.takes_tools(&quirks),
            images: settings.images.or(model.images).unwrap_or(true),
            large: size::is_large(settings, model.parameters),
            ..Capabilities::default()
        }
    }

    async fn check(&self) -> Result<(), Status> {
        let model = self.dialect.describe().await?;
        self.learnt.lock().model = model;
        if let Some(why) = self.why_no_tools().filter(|_| self.settings.tools.is_none()) {
            self.told_of_no_tools.call_once(|| habits::tell_of_no_tools(&self.settings.model, why));
        }
        Ok(())
    }

    async fn warm(&self) {
        match self.dialect.warming() {
            Warming::Ask(question) => _ = self.dialect.server().check(*question).await,
            Warming::Load(body) => _ = self.loading(body).send().await,
        }
        if self.settings.kind == LlmKind::Openai {
            self.try_out().await;
        }
    }

    async fn validate(
        &self,
        config: &Config,
        changed: &[String],
    ) -> Result<Option<String>, Status> {
        let keys = ["llm.provider".into(), format!("llm.providers.{}.model", config.llm.provider)];
        if !keys.iter().any(|key| changed.contains(key)) {
            return Ok(None);
        }
        let (listed, model) =
            (self.dialect.models().await.unwrap_or_default(), &self.settings.model);
        // An alias lacks its model's tag or date.
        let mut ends = listed.iter().filter_map(|name| name.strip_prefix(model));
        let known = ends.any(|end| ["", ":latest"].contains(&end) || end.starts_with("-20"));
        Ok((!known && !listed.is_empty()).then(|| {
            format!("the server does not list the model \"{model}\", and may refuse or ignore it")
        }))
    }

    async fn offers(&self) -> Result<Offers, Status> {
        let mut models = self.dialect.models().await?;
        models.sort();
        Ok(Offers { models, ..Offers::default() })
    }
}

#[tonic::async_trait]
impl LanguageModel for Remote {
    async fn generate(&self, request: GenerateRequest, attempt: Attempt) -> Result<Reply, Status> {
        if request.large_only {
            // The owner's own server may have been given another model since it was last asked.
            if self.settings.large.is_none() && self.dialect.server().is_local() {
                self.check().await?;
            }
            if !self.capabilities().large {
                return Err(too_small(&self.settings.model));
            }
        }
        if has_images(&request) && !self.capabilities().images {
            return Err(cannot_see(&self.settings.model));
        }
        let unforceable = self.settings.kind == LlmKind::Ollama || !self.capabilities().tools;
        if request.must_call && unforceable {
            return Err(cannot_be_made_to_call(&self.settings.model));
        }
        if request.must_call && request.tools.is_empty() {
            let fix = "tool_choice asks for a tool that is not there; declare it in `tools`";
            return Err(Status::invalid_argument(fix));
        }
        if self.settings.kind == LlmKind::Anthropic && dialect::wants_any_object(&request) {
            let fix = "Anthropic's API has no JSON mode; give a json_schema with properties";
            return Err(Status::invalid_argument(fix));
        }
        let reply = self.reply(&request, &attempt).await?;
        // A new message starts with no space, which would join its first word to the last.
        let mut joins = request.written.ends_with(|last: char| last.is_ascii_graphic());
        let spaced = reply.map_ok(move |mut event| {
            if let Some(Kind::Text(text)) = &mut event.kind
                && std::mem::take(&mut joins)
                && text.starts_with(char::is_alphanumeric)
            {
                text.insert(0, ' ');
            }
            event
        });
        Ok(spaced.boxed())
    }
}
