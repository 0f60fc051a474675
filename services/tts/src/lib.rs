//! Text to speech, streamed in pieces to the caller or onto the bus.

mod piper;
mod provider;
mod scheduler;
mod service;

use std::{sync::Arc, time::Duration};

use antiphon_config::{Config, TtsKind};
use antiphon_models::Store;
use antiphon_proto::{Capabilities, tts_server::TtsServer};
use antiphon_service::{Host, Limits, cores};

use crate::{piper::Piper, provider::Voice, scheduler::Scheduler, service::TtsService};

const MOST_THREADS: usize = 8;
const LIMITS: Limits = Limits {
    calls: 64,
    first_item: Some(Duration::from_secs(30)),
    stall: Some(Duration::from_secs(30)),
};

/// The configured device in words, or why it cannot be used.
pub fn check_device(config: &Config) -> anyhow::Result<String> {
    antiphon_onnx::check_device("tts", config.tts.chosen_device())
}

/// Whether eSpeak NG, which the voices need, is installed.
pub fn check_phonemes() -> anyhow::Result<()> {
    piper::espeak::phonemes("en", "a").map(drop)
}

/// Downloads all that [`run`] needs, so that it then works offline.
pub async fn fetch_models(config: &Config) -> anyhow::Result<()> {
    check_device(config)?;
    let (provider, store) = (config.tts.chosen(), Store::new(&config.models.dir));
    match provider.kind {
        TtsKind::Piper => Piper::fetch(&store, &provider.voice, config.tts.chosen_device()).await,
    }
}

pub async fn run(host: Host) -> anyhow::Result<()> {
    let (config, device) = (&host.config, host.config.tts.chosen_device());
    check_device(config)?;
    let (provider, store) = (config.tts.chosen(), Store::new(&config.models.dir));
    let threads = cores::thread_budget(config.tts.threads, MOST_THREADS);
    let voice: Arc<dyn Voice> = match provider.kind {
        TtsKind::Piper => Arc::new(Piper::load(&store, &provider.voice, device, threads).await?),
    };
    let delay_ms = config.faults.tts_delay_ms;
    let fakes = (delay_ms > 0).then(|| format!("tts_delay_ms={delay_ms}"));
    let can = Capabilities { fakes: fakes.into_iter().collect(), ..voice.capabilities() };
    let service = TtsService {
        scheduler: Scheduler::start(voice.lanes())?,
        voice,
        bus: host.bus.clone(),
        delay: Duration::from_millis(delay_ms.into()),
    };
    host.serve(TtsServer::new(service), LIMITS, can).await
}
