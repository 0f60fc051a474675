//! Speech to text, for recordings sent inline and for utterances on the bus.

mod checkpoint;
mod feed;
mod grammars;
mod languages;
mod listener;
mod local;
mod model;
mod moonshine;
mod parakeet;
mod pieces;
mod recognizer;
mod recording;
mod remote;
mod replies;
mod seq2seq;
mod service;
mod source;
mod task;
#[cfg(test)]
mod tests;
mod vocabulary;
mod wake;
mod whisper;
mod words;

use std::sync::Arc;

use antiphon_config::{AsrProvider, Config, Device, ProviderEntry};
use antiphon_models::Store;
use antiphon_onnx::{Runtime, VadModel};
use antiphon_proto::{MAX_MESSAGE_BYTES, asr_server::AsrServer};
use antiphon_providers::ProviderPool;
use antiphon_service::{Host, Limits};
use anyhow::anyhow;
pub use checkpoint::convert as convert_whisper;
pub use local::stepped::{Progress, SteppedRecognizer, SteppedUtterance};
pub use vocabulary::check_vocabulary;

use crate::{local::Local, recognizer::Recognizer, remote::Remote};

/// An utterance's stream is rightly quiet for as long as its speaker is.
const LIMITS: Limits = Limits { calls: 64, first_item: None, stall: None };

pub async fn run(host: Host) -> anyhow::Result<()> {
    // A process has one runtime library, and the CPU's would not do for a fallback on a GPU.
    let devices = Vec::from_iter(run_here(&host.config).map(|config| config.asr.chosen_device()));
    if let Some(&gpu) = devices.iter().find(|device| **device != Device::Cpu) {
        check_device(&host.config)?;
        Runtime::load_for(&Store::new(&host.config.models.dir), gpu).await?;
    }
    let pool = ProviderPool::join(&host, load).await?;
    let service = service::Service::new(pool.clone(), &host.config, host.bus.clone()).await;
    let server = AsrServer::new(service).max_decoding_message_size(MAX_MESSAGE_BYTES);
    let delay_ms = host.config.faults.asr_delay_ms;
    pool.serve(host, server, LIMITS, delay_ms).await
}

/// The configured devices in words, or why one cannot be used.
pub fn check_device(config: &Config) -> anyhow::Result<String> {
    let check = |config: Config| antiphon_onnx::check_device("asr", config.asr.chosen_device());
    let mut devices = run_here(config).map(check).collect::<anyhow::Result<Vec<_>>>()?;
    devices.dedup();
    Ok(if devices.is_empty() { "a model server".into() } else { devices.join(", ") })
}

pub async fn fetch_models(config: &Config) -> anyhow::Result<()> {
    check_device(config)?;
    for config in run_here(config).chain(wake::foreseen_listeners(config)) {
        let (store, device) = (Store::new(&config.models.dir), config.asr.chosen_device());
        let files = source::find(&store, config.asr.chosen(), device).await?;
        languages::Languages::of(&config, &files)?;
        Runtime::fetch_for(&store, device).await?;
        VadModel::fetch(&store).await?;
    }
    Ok(())
}

/// What the configured languages need besides. The service starts without it.
pub async fn fetch_for_languages(config: &Config) -> anyhow::Result<()> {
    match config.languages().iter().find_map(|it| languages::recogniser_for(config, it)) {
        Some(own) => fetch_models(&own).await,
        None => Ok(()),
    }
}

/// The name of each server in use, and whether it answers and takes its key.
pub async fn check_servers(config: &Config) -> Vec<(String, anyhow::Result<String>)> {
    let servers = config
        .fallback_chain::<AsrProvider>()
        .filter(|config| config.asr.chosen().remote().is_some());
    let checks = servers.map(|config| async {
        let name = config.asr.provider.clone();
        let check = async {
            let checked = load(config).await?.check().await;
            checked.map(|()| "answers".into()).map_err(|why| anyhow!("{}", why.message()))
        };
        (name, check.await)
    });
    futures::future::join_all(checks).await
}

/// Loads the chosen provider.
async fn load(config: Config) -> anyhow::Result<Arc<dyn Recognizer>> {
    let provider = config.asr.chosen();
    Ok(match provider.remote() {
        Some(server) => Arc::new(Remote::new(provider, &server)?),
        None => Arc::new(Local::load(&config).await?),
    })
}

/// A configuration for each provider in use that is a model in this process.
fn run_here(config: &Config) -> impl Iterator<Item = Config> {
    config.fallback_chain::<AsrProvider>().filter(|config| config.asr.chosen().remote().is_none())
}
