//! A provider whose model runs in this process.

mod buffer;
mod engine;
mod live;
mod policy;
mod queue;
mod recording;
pub mod stepped;

use std::sync::atomic::AtomicUsize;

use antiphon_config::{AsrKind, Config};
use antiphon_models::Store;
use antiphon_onnx::{Detector, Runtime, VadModel};
use antiphon_proto::{Capabilities, Offers};
use antiphon_providers::Provider;
use antiphon_service::cores;
use tonic::Status;

use self::engine::Engine;
use crate::{
    languages::{Languages, recogniser_for},
    moonshine::Moonshine,
    parakeet::Parakeet,
    recognizer::{Input, Recognizer, touches_language},
    replies::Replies,
    source,
    whisper::Whisper,
};

const MOST_THREADS: usize = 8;
/// One transcription gains little from more, so further threads serve other utterances.
const THREADS_PER_WORKER: usize = 4;

pub struct Local {
    engine: Engine,
    vad: VadModel,
    /// How many utterances are being spoken just now.
    speaking: AtomicUsize,
    kind: AsrKind,
    languages: Languages,
    can: Capabilities,
}

impl Local {
    /// Fetches, loads and warms up the chosen provider.
    pub async fn load(config: &Config) -> anyhow::Result<Self> {
        let (store, provider) = (Store::new(&config.models.dir), config.asr.chosen());
        let threads = cores::thread_budget(config.asr.threads, MOST_THREADS);
        let workers = (threads / THREADS_PER_WORKER).max(1);
        let (device, each) = (config.asr.chosen_device(), threads / workers);
        antiphon_onnx::check_device("asr", device)?;
        let files = source::find(&store, provider, device).await?;
        let languages = Languages::of(config, &files)?;
        let runtime = Runtime::load_for(&store, device).await?;
        let vad = VadModel::load(&runtime, &store).await?;
        let engine = match provider.kind {
            AsrKind::Parakeet => Engine::start::<Parakeet>(workers, each, &runtime, &files).await,
            AsrKind::Whisper => Engine::start::<Whisper>(workers, each, &runtime, &files).await,
            _ => Engine::start::<Moonshine>(workers, each, &runtime, &files).await,
        }?;
        let can = Capabilities {
            models: vec![provider.model.clone()],
            languages: languages.known.clone(),
            device: device.into(),
            instructions: cores::vector_instructions(),
            threads: threads as u32,
            free_to_guess: true,
            ..Capabilities::default()
        };
        Ok(Self { engine, vad, speaking: AtomicUsize::new(0), kind: provider.kind, languages, can })
    }
}

#[tonic::async_trait]
impl Provider for Local {
    fn capabilities(&self) -> Capabilities {
        self.can.clone()
    }

    async fn validate(
        &self,
        config: &Config,
        changed: &[String],
    ) -> Result<Option<String>, Status> {
        crate::vocabulary::validate_words(config, changed)?;
        let language = &config.conversation.language;
        let has_help = config.asr.chosen().kind == AsrKind::Moonshine
            && (config.asr.order().len() > 1 || recogniser_for(config, language).is_some());
        if touches_language(changed) && !has_help {
            self.languages.choose(language)?;
        }
        Ok(None)
    }

    fn for_language(&self, config: &Config, language: &str) -> Option<Config> {
        recogniser_for(config, language)
    }

    async fn offers(&self) -> Result<Offers, Status> {
        let mut models: Vec<_> = source::offered(self.kind).map(String::from).collect();
        if !models.contains(&self.can.models[0]) {
            models.push(self.can.models[0].clone());
        }
        Ok(Offers { models, ..Offers::default() })
    }
}

#[tonic::async_trait]
impl Recognizer for Local {
    fn languages(&self) -> &Languages {
        &self.languages
    }

    async fn transcribe(&self, input: Input<'_>, replies: &Replies<'_>) -> Result<(), Status> {
        match input {
            Input::Recording(audio) => {
                recording::transcribe(&self.engine, &self.vad, audio, replies).await
            }
            Input::Utterance(feed) => {
                let vad = Detector::new(&self.vad);
                live::transcribe(&self.engine, vad, &self.speaking, feed, replies).await
            }
        }
    }
}
