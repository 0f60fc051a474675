//! Text to speech, streamed in pieces to the caller or onto the bus.

mod in_process;
mod kokoro;
mod local;
mod phonemes;
mod piper;
mod polish;
mod provider;
mod remote;
mod scheduler;
mod service;
mod shape;
mod voice_manager;
mod voices;

use std::{sync::Arc, time::Duration};

use antiphon_config::{Config, ProviderEntry, TtsKind, TtsProvider};
use antiphon_models::Store;
use antiphon_proto::{tts_server::TtsServer, voices_server::VoicesServer};
use antiphon_service::{Host, Limits, cores};
use anyhow::anyhow;

pub use crate::{in_process::InProcessVoice, provider::Piece};
use crate::{
    kokoro::Kokoro,
    piper::Piper,
    provider::{Voice, VoicePool, voice_key},
    remote::{ElevenLabs, OpenAi, Realtime, Remote, Wyoming},
    service::TtsService,
    voices::{MAX_RECORDING_BYTES, VoicesService},
};

const MOST_THREADS: usize = 8;
const LIMITS: Limits = Limits {
    calls: 64,
    first_item: Some(Duration::from_secs(30)),
    stall: Some(Duration::from_secs(30)),
};

/// The configured devices in words, or why one cannot be used.
pub fn check_device(config: &Config) -> anyhow::Result<String> {
    let device = |config: Config| match config.tts.chosen().remote() {
        Some(_) => Ok("remote".into()),
        None => antiphon_onnx::check_device("tts", config.tts.chosen_device()),
    };
    let mut devices =
        config.fallback_chain::<TtsProvider>().map(device).collect::<Result<Vec<_>, _>>()?;
    devices.dedup();
    Ok(devices.join(", then "))
}

/// Whether eSpeak NG, which the local voices need, is installed.
pub fn check_phonemes() -> anyhow::Result<()> {
    phonemes::espeak::phonemes("en", "a").map(drop)
}

/// For each provider in use that is a server, its name and whether it answers.
pub async fn check_servers(config: &Config) -> Vec<(String, anyhow::Result<String>)> {
    let check = async |config: Config| {
        let (name, changed) = (config.tts.provider.clone(), [voice_key(&config)]);
        let outcome = async {
            let voice = load(config.clone()).await?;
            let failure = |status: tonic::Status| anyhow!("{}", status.message());
            voice.check().await.map_err(failure)?;
            voice.validate(&config, &changed).await.map_err(failure)?;
            Ok("its server answers".to_owned())
        };
        (name, outcome.await)
    };
    let remote = config
        .fallback_chain::<TtsProvider>()
        .filter(|config| config.tts.chosen().remote().is_some());
    futures::future::join_all(remote.map(check)).await
}

/// Downloads all that [`run`] needs, so that it then works offline.
pub async fn fetch_models(config: &Config) -> anyhow::Result<()> {
    check_device(config)?;
    let store = Store::new(&config.models.dir);
    for config in Vec::from_iter(config.fallback_chain::<TtsProvider>()) {
        let (entry, device) = (config.tts.chosen(), config.tts.chosen_device());
        match entry.kind {
            TtsKind::Piper => Piper::fetch(&store, &entry.voice, device).await?,
            TtsKind::Kokoro => drop(Kokoro::fetch(&store, entry, device).await?),
            TtsKind::Openai | TtsKind::Elevenlabs | TtsKind::Wyoming => {}
        }
    }
    Ok(())
}

/// The voices of the configured languages. The service starts without them.
pub async fn fetch_for_languages(config: &Config) -> anyhow::Result<()> {
    let (store, entry) = (Store::new(&config.models.dir), config.tts.chosen());
    if entry.kind != TtsKind::Piper || config.languages().is_empty() {
        return Ok(());
    }
    let own = Piper::language_of(&store, &entry.voice).await?;
    let mut outcomes = Vec::new();
    for language in config.languages() {
        if let Some(config) = piper::voice_for(config, own, &language) {
            outcomes.push(fetch_models(&config).await);
        }
    }
    outcomes.into_iter().collect()
}

pub async fn run(host: Host) -> anyhow::Result<()> {
    let (pool, delay_ms) = (VoicePool::join(&host, load).await?, host.config.faults.tts_delay_ms);
    let service = TtsService {
        pool: pool.clone(),
        bus: host.bus.clone(),
        delay: Duration::from_millis(delay_ms.into()),
    };
    let voices = VoicesServer::new(VoicesService(pool.clone()));
    let host = host.also(voices.max_decoding_message_size(2 * MAX_RECORDING_BYTES));
    pool.serve(host, TtsServer::new(service), LIMITS, delay_ms).await
}

async fn load(config: Config) -> anyhow::Result<Arc<dyn Voice>> {
    check_device(&config)?;
    let (entry, device) = (config.tts.chosen(), config.tts.chosen_device());
    let store = Store::new(&config.models.dir);
    let threads = cores::thread_budget(config.tts.threads, MOST_THREADS);
    Ok(match entry.kind {
        TtsKind::Piper => Arc::new(Piper::load(&store, &entry.voice, device, threads).await?),
        TtsKind::Kokoro => Arc::new(Kokoro::load(&store, entry, device, threads).await?),
        TtsKind::Openai if Realtime::serves(entry) => {
            Arc::new(Remote::new(entry, Realtime::new(entry)?))
        }
        TtsKind::Openai => Arc::new(Remote::new(entry, OpenAi::new(entry)?)),
        TtsKind::Elevenlabs => Arc::new(Remote::new(entry, ElevenLabs::new(entry)?)),
        TtsKind::Wyoming => Arc::new(Remote::new(entry, Wyoming::new(entry)?)),
    })
}
