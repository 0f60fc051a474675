//! What the service needs of a provider, whether it is a model here or a server.

use antiphon_config::AsrProvider;
use antiphon_proto::Audio;
use antiphon_providers::{Provider, ProviderPool};
use tonic::Status;

use crate::{feed::Feed, languages::Languages, replies::Replies};

pub type RecognizerPool = ProviderPool<AsrProvider, dyn Recognizer>;

#[derive(Clone)]
pub enum Input<'a> {
    Recording(&'a Audio),
    Utterance(Feed),
}

#[tonic::async_trait]
pub trait Recognizer: Provider {
    fn languages(&self) -> &Languages;

    /// Returns when it has sent the last transcript. Dropping it stops the work.
    async fn transcribe(&self, input: Input<'_>, replies: &Replies<'_>) -> Result<(), Status>;
}

/// Whether a change bears on which language a provider is asked to hear.
pub fn touches_language(changed: &[String]) -> bool {
    changed.iter().any(|key| key == "conversation.language" || key.starts_with("asr."))
}
