//! The provider for any server that speaks OpenAI's chat completions.

mod key;
mod reply;
mod server;
#[cfg(test)]
mod tests;

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use antiphon_config::LlmProvider;
use antiphon_proto::{Capabilities, ChatMessage, GenerateRequest, Role, generate_event::Kind};
use antiphon_service::Limits;
use anyhow::Context;
use futures::{StreamExt, TryStreamExt};
use reqwest::{Response, StatusCode};
use serde_json::{Value, json};
use tonic::Status;

use self::server::Server;
use crate::provider::{Provider, Reply};

/// The API has no way to continue a message, so the model is asked to.
const GO_ON: &str = "Your answer was cut off. Go on from its last word. Repeat nothing, and do not \
                     mention the cut.";
const CALLS: usize = 256;
const HISTORY_TOKENS: u32 = 2048;
/// Common servers close a connection that has been idle for five seconds.
const REWARM_AFTER: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
struct Waits {
    /// Long enough for a server that loads its model on demand.
    first: Duration,
    stall: Duration,
}

const WAITS: Waits = Waits { first: Duration::from_secs(60), stall: Duration::from_secs(20) };

/// Optional parts of a request that some servers refuse by name, and how to do without them.
const OPTIONAL_FIELDS: [(&str, Option<&str>); 2] =
    [("stream_options", None), ("max_tokens", Some("max_completion_tokens"))];

pub struct OpenAi {
    server: Arc<Server>,
    model: String,
    history_tokens: u32,
    waits: Waits,
    /// Which of [`OPTIONAL_FIELDS`] this server does without.
    refused: [AtomicBool; 2],
    last_used: Mutex<Instant>,
}

impl OpenAi {
    pub async fn start(settings: &LlmProvider) -> anyhow::Result<Self> {
        let base = settings.base_url.as_ref().context("the provider needs a base_url")?;
        let server = Arc::new(Server::new(base, key::read(settings)?)?);
        if let Err(status) = server.warm().await {
            tracing::warn!("{}", status.message());
        }
        Ok(Self {
            server,
            model: settings.model.clone(),
            history_tokens: settings.context_tokens.map_or(HISTORY_TOKENS, |all| all * 5 / 8),
            waits: WAITS,
            refused: Default::default(),
            last_used: Mutex::new(Instant::now()),
        })
    }

    pub async fn check(settings: &LlmProvider) -> anyhow::Result<String> {
        let base = settings.base_url.as_ref().context("the provider needs a base_url")?;
        let warmed = Server::new(base, key::read(settings)?)?.warm().await;
        warmed.map_err(|status| anyhow::anyhow!("{}", status.message()))?;
        Ok(base.origin().ascii_serialization())
    }

    fn body(&self, request: &GenerateRequest, without: [bool; 2]) -> Value {
        let resume = [(Role::Assistant, &*request.written), (Role::User, GO_ON)];
        let resume = resume.map(|(role, text)| ChatMessage::new(role, text));
        let resume = resume.iter().filter(|_| !request.written.is_empty());
        let messages = request.messages.iter().chain(resume).map(|message| {
            let role = match message.role() {
                Role::System => "system",
                Role::Assistant => "assistant",
                _ => "user",
            };
            json!({ "role": role, "content": message.text })
        });
        let mut body = json!({
            "model": self.model,
            "messages": messages.collect::<Vec<_>>(),
            "stream": true,
            "stream_options": { "include_usage": true },
            "max_tokens": Some(request.max_tokens).filter(|&tokens| tokens > 0),
            "temperature": request.temperature,
        });
        let fields = body.as_object_mut().expect("built as an object");
        fields.retain(|_, value| !value.is_null());
        for ((name, instead), _) in OPTIONAL_FIELDS.iter().zip(without).filter(|(_, no)| *no) {
            if let (Some(value), Some(instead)) = (fields.remove(*name), instead) {
                fields.insert((*instead).into(), value);
            }
        }
        body
    }

    /// A successful response, whose body is still to be read.
    async fn post(&self, request: &GenerateRequest) -> Result<Response, Status> {
        let mut without = self.refused.each_ref().map(|refused| refused.load(Relaxed));
        loop {
            let response = self.server.chat(&self.body(request, without)).await?;
            let status = response.status();
            if status.is_success() {
                self.refused.iter().zip(without).for_each(|(flag, no)| flag.store(no, Relaxed));
                return Ok(response);
            }
            let complaint = server::complaint(response).await;
            let invalid =
                matches!(status, StatusCode::BAD_REQUEST | StatusCode::UNPROCESSABLE_ENTITY);
            let named = OPTIONAL_FIELDS.iter().zip(&mut without).find(|((name, instead), no)| {
                invalid && !**no && complaint.contains(instead.unwrap_or(name))
            });
            match named {
                Some((_, no)) => *no = true,
                None => return Err(self.server.refusal(status, &complaint)),
            }
        }
    }

    /// Notes that the connection is in use now, if it has been idle for `least`.
    fn touch(&self, least: Duration) -> bool {
        let mut last_used = self.last_used.lock().expect("no holder panics");
        let idle = last_used.elapsed() >= least;
        if idle {
            *last_used = Instant::now();
        }
        idle
    }
}

#[tonic::async_trait]
impl Provider for OpenAi {
    fn capabilities(&self) -> Capabilities {
        Capabilities {
            models: vec![self.model.clone()],
            device: "remote".into(),
            free_to_guess: self.server.is_local(),
            history_tokens: self.history_tokens,
            ..Capabilities::default()
        }
    }

    /// The waits are kept here instead, where a failure can name the server.
    fn limits(&self) -> Limits {
        Limits { calls: CALLS, first_item: None, stall: None }
    }

    async fn generate(&self, request: GenerateRequest) -> Result<Reply, Status> {
        self.touch(Duration::ZERO);
        let deadline = tokio::time::Instant::now() + self.waits.first;
        let response = tokio::time::timeout_at(deadline, self.post(&request)).await;
        let response = response.map_err(|_| self.server.silent(self.waits.first))??;
        let reply = reply::read(self.server.clone(), response, deadline, self.waits);
        // A new message starts with no space, which would join its first word to the last.
        let mut joins = request.written.ends_with(|last: char| last.is_ascii_graphic());
        let spaced = reply.map_ok(move |kind| match kind {
            Kind::Text(text)
                if std::mem::take(&mut joins) && text.starts_with(char::is_alphanumeric) =>
            {
                Kind::Text(format!(" {text}"))
            }
            kind => kind,
        });
        Ok(spaced.boxed())
    }

    async fn prefill(&self, _: GenerateRequest) -> Result<(), Status> {
        if self.touch(REWARM_AFTER) {
            let server = self.server.clone();
            tokio::spawn(async move { server.warm().await });
        }
        Ok(())
    }
}
