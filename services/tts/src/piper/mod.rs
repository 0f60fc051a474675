//! Piper voices, run on ONNX Runtime.

mod engine;
mod network;
mod planar;
mod settings;
mod speech;
mod split;
#[cfg(test)]
pub mod tests;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use antiphon_config::{Config, Device, TtsProvider};
use antiphon_language::Language;
use antiphon_models::{Model, Store, catalogue};
use antiphon_onnx::Runtime;
use antiphon_proto::{Capabilities, Offers};
use antiphon_providers::Provider;
use anyhow::{Context, anyhow};
use tonic::Status;

pub use self::engine::LEVEL_DB;
use self::{engine::Engine, network::Network, settings::Settings, speech::PiperSpeech};
use crate::{
    local,
    phonemes::{Formants, Script},
    provider::{
        Pieces, SPEEDS, SynthesisRequest, Voice, offered, split_speaker, validate_delivery,
        voice_key,
    },
    scheduler::Scheduler,
};

const REPOSITORY: &str = "rhasspy/piper-voices";
/// One piece is too small to keep more threads busy; further ones get their own network.
const THREADS_PER_LANE: usize = 4;

pub struct Piper {
    /// As the configuration has it, without a speaker.
    voice: String,
    can: Capabilities,
    engine: Arc<Engine>,
    scheduler: Scheduler,
}

impl Piper {
    pub async fn fetch(store: &Store, voice: &str, device: Device) -> anyhow::Result<()> {
        voice_file(store, split_speaker(voice).0).await?;
        Runtime::fetch_for(store, device).await
    }

    pub async fn language_of(store: &Store, voice: &str) -> anyhow::Result<Language> {
        let file = voice_file(store, split_speaker(voice).0).await?;
        Ok(Language::of(Settings::beside(&file)?.locale()))
    }

    pub async fn load(
        store: &Store,
        chosen: &str,
        device: Device,
        threads: usize,
    ) -> anyhow::Result<Self> {
        let (voice, speaker) = split_speaker(chosen);
        let (file, speaker) = (voice_file(store, voice).await?, speaker.to_owned());
        let runtime = Runtime::load_for(store, device).await?;
        let lanes = threads.div_ceil(THREADS_PER_LANE);
        let engine = local::load(move || {
            let open = || Network::load(&runtime, &file, threads / lanes);
            Engine::warmed(&file, &speaker, lanes, open)
        });
        let engine = Arc::new(engine.await?);
        let can = local::capabilities(chosen, engine.settings.locale(), device, threads);
        Ok(Self { voice: voice.into(), can, engine, scheduler: Scheduler::start(lanes)? })
    }
}

#[tonic::async_trait]
impl Provider for Piper {
    fn capabilities(&self) -> Capabilities {
        self.can.clone()
    }

    async fn validate(
        &self,
        config: &Config,
        changed: &[String],
    ) -> Result<Option<String>, Status> {
        let language = &config.conversation.language;
        let passed_over =
            self.for_language(config, language).filter(|_| changed.contains(&voice_key(config)));
        let passed_over = passed_over.map(|own| {
            let (name, voice) = (Language::of(language).english_name(), &own.tts.chosen().voice);
            format!("this voice is not for {name}, which {voice} speaks if it can be fetched")
        });
        Ok(validate_delivery(config, changed, false, SPEEDS)?.or(passed_over))
    }

    fn for_language(&self, config: &Config, language: &str) -> Option<Config> {
        voice_for(config, Language::of(self.engine.settings.locale()), language)
    }

    async fn offers(&self) -> Result<Offers, Status> {
        let others = catalogued().filter(|&name| name != self.voice).map(offered);
        let speakers = self.engine.settings.speakers().into_iter();
        let speakers = speakers.map(|speaker| offered(&format!("{}#{speaker}", self.voice)));
        let voices = [offered(&self.voice)].into_iter().chain(speakers).chain(others).collect();
        Ok(Offers { voices, ..Offers::default() })
    }
}

impl Voice for Piper {
    fn is_steady(&self) -> bool {
        true
    }

    fn speak(&self, request: SynthesisRequest) -> Pieces {
        let settings = &self.engine.settings;
        if let Some(speech) = Formants::in_place_of(settings.locale(), &request) {
            return self.scheduler.speak(Box::new(speech), request.urgent);
        }
        let rules = request.language_or(settings.locale()).cutting_rules();
        let script = Script::new(&settings.espeak.voice, &request.text, &rules);
        let speech = PiperSpeech::new(self.engine.clone(), script, request.speed);
        self.scheduler.speak(Box::new(speech), request.urgent)
    }
}

/// With the voice that a language's pack names, if the `own` language of the chosen one is another.
pub fn voice_for(config: &Config, own: Language, language: &str) -> Option<Config> {
    let wanted = Language::of(language);
    let is_other = !language.is_empty() && wanted.base() != own.base();
    let voice = wanted.voice().filter(|_| is_other && config.needs_a_voice_for(language))?;
    let mut config = config.choosing::<TtsProvider>(&config.tts.provider);
    config.tts.providers.get_mut(&config.tts.provider)?.voice = voice;
    Some(config)
}

fn catalogued() -> impl Iterator<Item = &'static str> {
    let is_voice = |model: &&Model| model.files.iter().any(|f| f.name.ends_with(".onnx.json"));
    catalogue::all().iter().filter(is_voice).map(|model| model.name.as_str())
}

/// Where the repository keeps a voice that is called, say, `de_DE-thorsten-medium`.
fn hub_folder(voice: &str) -> Option<String> {
    let [locale, name, quality] = voice.split('-').collect::<Vec<_>>()[..] else { return None };
    let is_plain = voice.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    let (language, _) = locale.split_once('_').filter(|_| is_plain)?;
    Some(format!("{language}/{locale}/{name}/{quality}"))
}

async fn voice_file(store: &Store, voice: &str) -> anyhow::Result<PathBuf> {
    let file = format!("{voice}.onnx");
    if catalogued().any(|name| name == voice) {
        return Ok(store.fetch(voice).await?.join(file));
    }
    if Path::new(voice).is_file() {
        return Ok(voice.into());
    }
    let folder = hub_folder(voice).ok_or_else(|| {
        anyhow!(
            "there is no voice or file \"{voice:.200}\"; set the voice to a Piper .onnx file, or \
             to a name from huggingface.co/{REPOSITORY} such as {}",
            Vec::from_iter(catalogued()).join(", ")
        )
    })?;
    let settings = format!("{file}.json");
    let fetched = store.fetch_hub_folder(REPOSITORY, &folder, vec![&file, &settings]).await;
    Ok(fetched.with_context(|| format!("cannot get the voice {voice}"))?.join(file))
}
