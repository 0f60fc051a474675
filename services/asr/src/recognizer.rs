//! What the service needs of a provider, whether it is a model here or a server.

use std::sync::Arc;

use antiphon_config::{AsrProvider, Config, ProviderEntry};
use antiphon_proto::Audio;
use antiphon_providers::{Provider, ProviderPool};
use tonic::Status;

use crate::{feed::Feed, languages::Languages, local::Local, remote::Remote, replies::Replies};

pub type RecognizerPool = ProviderPool<AsrProvider, dyn Recognizer>;

#[derive(Clone)]
pub enum Sound<'a> {
    Recording(&'a Audio),
    Utterance(Feed),
}

#[tonic::async_trait]
pub trait Recognizer: Provider {
    fn languages(&self) -> &Languages;

    /// Returns when it has sent the last transcript. Dropping it stops the work.
    async fn transcribe(&self, sound: Sound<'_>, replies: &Replies<'_>) -> Result<(), Status>;
}

/// Loads the chosen provider.
pub async fn load(config: Config) -> anyhow::Result<Arc<dyn Recognizer>> {
    let provider = config.asr.chosen();
    Ok(match provider.remote() {
        Some(server) => Arc::new(Remote::new(provider, &server)?),
        None => Arc::new(Local::load(&config).await?),
    })
}

/// Whether a change bears on which language a provider is asked to hear.
pub fn touches_language(changed: &[String]) -> bool {
    changed.iter().any(|key| key == "conversation.language" || key.starts_with("asr."))
}
