//! Speech to text, for recordings sent inline and for utterances on the bus.

mod engine;
mod languages;
mod listener;
mod live;
mod moonshine;
mod parakeet;
mod planner;
mod provider;
mod queue;
mod recording;
mod seq2seq;
mod service;
mod source;
mod tape;
#[cfg(test)]
mod tests;
mod vocabulary;
mod whisper;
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

/// The configured device in words, or why it cannot be used.
pub fn check_device(config: &Config) -> anyhow::Result<String> {
    antiphon_onnx::check_device("asr", config.asr.chosen_device())
}

pub async fn fetch_models(config: &Config) -> anyhow::Result<()> {
    check_device(config)?;
    let (store, device) = (Store::new(&config.models.dir), config.asr.chosen_device());
    let files = source::find(&store, config.asr.chosen(), device).await?;
    languages::Languages::of(config, &files)?;
    Runtime::fetch_for(&store, device).await?;
    VadModel::fetch(&store).await
}
