//! The ear and the loudspeaker: echo cancelling, voice detection, end of turn, wake word, playout.

mod attachment;
mod service;
mod sounds;
mod turn_model;
mod wake_model;

use std::sync::Arc;

use antiphon_audio::cleaner::{Cleaner, Options};
use antiphon_bus::{Directory, subject};
use antiphon_config::{Config, Duplex, EndOfTurn};
use antiphon_models::Store;
use antiphon_onnx::{Runtime, VadModel};
use antiphon_proto::{Capabilities, capture_server::CaptureServer};
use antiphon_service::{Host, Limits, cores};
use anyhow::Context;

use crate::{
    attachment::Shared, service::CaptureService, sounds::Sounds, turn_model::TurnModel,
    wake_model::WakeModel,
};

/// Attachments and their short calls together.
const LIMITS: Limits = Limits { calls: 2048, first_item: None, stall: None };

pub async fn fetch_models(config: &Config) -> anyhow::Result<()> {
    let store = Store::new(&config.models.dir);
    Runtime::fetch(&store).await?;
    store.fetch("silero-vad").await?;
    if config.capture.end_of_turn != EndOfTurn::Silence {
        store.fetch("smart-turn").await?;
    }
    if let Some(model) = &config.wake.model {
        WakeModel::fetch(&store, model).await?;
    }
    Ok(())
}

pub async fn run(host: Host) -> anyhow::Result<()> {
    let config = host.config.clone();
    if config.capture.duplex == Duplex::Full {
        Cleaner::new(Options { cancel_echo: true, suppress_noise: true }).context(
            "full duplex needs echo cancelling; set capture.duplex = \"half\" to do without",
        )?;
    }
    let store = Store::new(&config.models.dir);
    let runtime = Runtime::load(&store).await?;
    let vad = VadModel::load(&runtime, &store).await?;
    let turn_model = match config.capture.end_of_turn {
        EndOfTurn::Silence => None,
        _ => Some(TurnModel::load(&runtime, &store).await?),
    };
    let wake_model = match &config.wake.model {
        Some(model) => Some(WakeModel::load(&runtime, &store, model).await?),
        None => None,
    };
    let models = [Some("silero-vad"), turn_model.as_ref().map(|_| "smart-turn")];
    let models = models.into_iter().chain([config.wake.model.as_deref()]).flatten();
    let delay = config.faults.playout_delay_ms;
    let capabilities = Capabilities {
        provider: "local".into(),
        models: models.map(String::from).collect(),
        device: "cpu".into(),
        instructions: cores::vector_instructions(),
        threads: 1,
        fakes: Vec::from_iter((delay > 0).then(|| format!("playout delayed by {delay} ms"))),
        ..Capabilities::default()
    };
    let replica = host.replica();
    let shared = Shared {
        sounds: Sounds::prepare(Directory::watch(&host.bus).await?, &config.conversation).await,
        bus: host.bus.clone(),
        stopping: host.stopping.clone(),
        address: Box::new(host.address()),
        reply_subject: subject::reply_audio(&replica.id),
        config,
        vad,
        turn_model,
        wake_model,
    };
    let service = CaptureService::start(Arc::new(shared)).await?;
    host.serve(CaptureServer::new(service), LIMITS, capabilities).await
}
