//! The `antiphon.v1.Llm` service: replies from an embedded llama.cpp or an OpenAI-compatible server.

mod hint;
mod llama;
mod openai;
mod provider;
mod service;

use std::{sync::Arc, time::Duration};

use antiphon_config::{Config, LlmKind};
use antiphon_proto::{MAX_MESSAGE_BYTES, llm_server::LlmServer};
use antiphon_service::Host;
pub use hint::stronger_model_hint;

use crate::{llama::Llama, openai::OpenAi, provider::Provider, service::Service};

pub async fn run(host: Host) -> anyhow::Result<()> {
    let config = &host.config;
    let provider: Arc<dyn Provider> = tokio::select! {
        provider = start(config) => provider?,
        () = host.stopping.cancelled() => return Ok(()),
    };
    let (limits, mut can) = (provider.limits(), provider.capabilities());
    can.provider = config.llm.provider.clone();
    can.free_to_guess = config.llm.chosen().speculate.unwrap_or(can.free_to_guess);
    let delay_ms = config.faults.llm_delay_ms;
    if delay_ms > 0 {
        can.fakes.push(format!("faults.llm_delay_ms = {delay_ms}"));
    }
    let service = Service { provider, delay: Duration::from_millis(delay_ms.into()) };
    let server = LlmServer::new(service).max_decoding_message_size(MAX_MESSAGE_BYTES);
    host.serve(server, limits, can).await
}

/// The configured device in words, or why it cannot be used.
pub fn check_device(config: &Config) -> anyhow::Result<String> {
    match config.llm.chosen().kind {
        LlmKind::Llama => llama::device::check(config.llm.chosen_device()),
        LlmKind::Openai => Ok("remote".into()),
    }
}

/// The server that is configured, if any, provided that it answers and takes the key.
pub async fn check_server(config: &Config) -> anyhow::Result<Option<String>> {
    match config.llm.chosen().kind {
        LlmKind::Llama => Ok(None),
        LlmKind::Openai => OpenAi::check(config.llm.chosen()).await.map(Some),
    }
}

/// Downloads and converts what the chosen provider needs, so that [`run`] then works offline.
pub async fn fetch_models(config: &Config) -> anyhow::Result<()> {
    match config.llm.chosen().kind {
        LlmKind::Llama => llama::fetch(config).await.map(drop),
        LlmKind::Openai => Ok(()),
    }
}

async fn start(config: &Config) -> anyhow::Result<Arc<dyn Provider>> {
    let chosen = config.llm.chosen();
    anyhow::ensure!(
        chosen.context_tokens.is_none_or(|tokens| (256..=1 << 24).contains(&tokens)),
        "`llm.providers.{}.context_tokens` is out of range; use 256 to 16777216, or remove it",
        config.llm.provider
    );
    Ok(match chosen.kind {
        LlmKind::Llama => Arc::new(Llama::start(config).await?),
        LlmKind::Openai => Arc::new(OpenAi::start(chosen).await?),
    })
}
