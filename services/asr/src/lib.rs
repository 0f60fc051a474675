//! Speech to text, for recordings sent inline and for utterances on the bus.

mod engine;
mod listener;
mod live;
mod moonshine;
mod planner;
mod provider;
mod queue;
mod recording;
mod service;
mod tape;
#[cfg(test)]
mod tests;
mod words;

use antiphon_config::Config;
use antiphon_models::Store;
use antiphon_onnx::{Runtime, VadModel};
use antiphon_proto::{MAX_MESSAGE_BYTES, asr_server::AsrServer};
use antiphon_service::{Host, Limits};

/// An utterance's stream is rightly quiet for as long as its speaker is.
const LIMITS: Limits = Limits { calls: 64, first_item: None, stall: None };

pub async fn run(host: Host) -> anyhow::Result<()> {
    let (service, can) = service::Service::load(&host.config, host.bus.clone()).await?;
    let server = AsrServer::new(service).max_decoding_message_size(MAX_MESSAGE_BYTES);
    host.serve(server, LIMITS, can).await
}

pub async fn fetch_models(config: &Config) -> anyhow::Result<()> {
    let store = Store::new(&config.models.dir);
    moonshine::folder(&store, &config.asr.chosen().model).await?;
    Runtime::fetch(&store).await?;
    VadModel::fetch(&store).await
}
