//! What a server that makes voices must offer.

use std::time::Duration;

use antiphon_proto::CloneVoiceRequest;
use tonic::Status;

/// For a server to make a voice.
pub const MAKING_WAIT: Duration = Duration::from_secs(90);

/// A voice's id, or None if this server lacks the ability.
pub type Made = Result<Option<String>, Status>;

#[tonic::async_trait]
pub trait VoiceManager: Send + Sync {
    async fn clone_voice(&self, request: CloneVoiceRequest) -> Made;

    async fn design(&self, description: &str) -> Made;

    /// The id may change with the name.
    async fn rename(&self, id: &str, name: &str) -> Made;

    async fn delete(&self, id: &str) -> Made;
}
