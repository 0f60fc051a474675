//! The ear and the loudspeaker: echo cancelling, voice detection, end of turn, wake word, playout.
//!
//! [`attachment`] decides, and `driver` does.

pub mod attachment;
mod driver;
mod models;
mod service;
mod sounds;
mod turn_model;
mod wake_model;

use std::sync::Arc;

use antiphon_audio::cleaner::{Cleaner, Options};
use antiphon_bus::{Directory, subject};
use antiphon_config::Duplex;
use antiphon_proto::{Capabilities, capture_server::CaptureServer};
use antiphon_service::{Host, Limits, cores};
use anyhow::Context;

pub use crate::models::{Models, fetch_models};
use crate::{driver::Shared, service::CaptureService};

/// Attachments and their short calls together.
const LIMITS: Limits = Limits { calls: 2048, first_item: None, stall: None };

pub async fn run(host: Host) -> anyhow::Result<()> {
    let config = host.config.clone();
    if config.capture.duplex == Duplex::Full {
        Cleaner::new(Options { cancel_echo: true, suppress_noise: true }).context(
            "full duplex needs echo cancelling; set capture.duplex = \"half\" to do without",
        )?;
    }
    let models = Models::load(&config).await?;
    let names = [Some("silero-vad"), models.turn.as_ref().map(|_| "smart-turn")];
    let names = names.into_iter().chain([config.wake.model.as_deref()]).flatten();
    let delay = config.faults.playout_delay_ms;
    let capabilities = Capabilities {
        provider: "local".into(),
        models: names.map(String::from).collect(),
        device: "cpu".into(),
        instructions: cores::vector_instructions(),
        threads: 1,
        fakes: Vec::from_iter((delay > 0).then(|| format!("playout delayed by {delay} ms"))),
        ..Capabilities::default()
    };
    let replica = host.replica();
    let directory = Directory::watch(&host.bus).await?;
    let languages = sounds::Languages::of(&config);
    let shared = Shared {
        sounds: sounds::prepare(directory.clone(), &config.conversation, languages.clone()).await,
        languages,
        directory,
        bus: host.bus.clone(),
        stopping: host.stopping.clone(),
        address: Box::new(host.address()),
        reply_subject: subject::reply_audio(&replica.id),
        config: Arc::new(config),
        models,
    };
    let service = CaptureService::start(Arc::new(shared)).await?;
    host.serve(CaptureServer::new(service), LIMITS, capabilities).await
}
