//! The `antiphon.v1.Llm` service: replies from an embedded llama.cpp or from a model server.

mod auto;
mod encode;
mod habits;
mod hint;
mod history;
mod llama;
mod memory;
mod provider;
mod remote;
mod service;
mod size;
#[cfg(test)]
mod tests;
mod thinking;

use std::{sync::Arc, time::Duration};

use antiphon_config::{Config, LlmKind, LlmProvider};
use antiphon_proto::{MAX_MESSAGE_BYTES, llm_server::LlmServer};
use antiphon_providers::ProviderPool;
use antiphon_service::{Host, Limits};
pub use auto::{stand_in, wanted as auto_model};
pub use encode::fetch_encoders;
use futures::future::join_all;
pub use hint::stronger_model_hint;
pub use llama::converter;

use crate::{
    encode::Encoders, llama::Llama, provider::LanguageModel, remote::Remote, service::Service,
};

/// Each provider keeps its own waits, where a failure can name its cause.
const LIMITS: Limits = Limits { calls: 256, first_item: None, stall: None };

pub async fn run(host: Host) -> anyhow::Result<()> {
    let pool = tokio::select! {
        pool = ProviderPool::<LlmProvider, _>::join(&host, load) => pool?,
        () = host.stopping.cancelled() => return Ok(()),
    };
    if let Ok(first) = pool.chain().await.head().provider().cloned() {
        tokio::spawn(async move { first.warm().await });
    }
    let delay_ms = host.config.faults.llm_delay_ms;
    let service = Service {
        pool: pool.clone(),
        encoders: Encoders::start(&host.config),
        delay: Duration::from_millis(delay_ms.into()),
    };
    let server = LlmServer::new(service).max_decoding_message_size(MAX_MESSAGE_BYTES);
    pool.serve(host, server, LIMITS, delay_ms).await
}

/// The embedded providers' devices in words, or why one cannot be used.
pub fn check_device(config: &Config) -> anyhow::Result<String> {
    let check = |config: Config| llama::device::check(config.llm.chosen_device());
    let mut devices = embedded(config).map(check).collect::<anyhow::Result<Vec<_>>>()?;
    devices.dedup();
    Ok(if devices.is_empty() { "remote".into() } else { devices.join(", ") })
}

/// Each provider in use that is a server, and whether it answers and takes the key.
pub async fn check_servers(config: &Config) -> Vec<(String, anyhow::Result<String>)> {
    let remote = config.fallback_chain::<LlmProvider>().filter(|config| !is_embedded(config));
    let check = async |config: Config| {
        let outcome = Remote::examine(config.llm.chosen()).await;
        (config.llm.provider, outcome)
    };
    join_all(remote.map(check)).await
}

/// Downloads and converts what the providers in use need, so that [`run`] then works offline.
/// Returns the embedded models' names.
pub async fn fetch_models(config: &Config) -> anyhow::Result<Vec<String>> {
    let mut names = Vec::new();
    for config in Vec::from_iter(embedded(config)) {
        names.push(auto::fetched(config).await?.llm.chosen().model.clone());
    }
    Ok(names)
}

fn embedded(config: &Config) -> impl Iterator<Item = Config> {
    config.fallback_chain::<LlmProvider>().filter(is_embedded)
}

fn is_embedded(config: &Config) -> bool {
    config.llm.chosen().kind == LlmKind::Llama
}

async fn load(config: Config) -> anyhow::Result<Arc<dyn LanguageModel>> {
    Ok(match is_embedded(&config) {
        true => Llama::shared(&auto::fetched(config).await?).await?,
        false => Arc::new(Remote::start(config.llm.chosen()).await?),
    })
}
