//! What each kind of server must offer.

use std::{ops::RangeInclusive, sync::Arc, time::Duration};

use antiphon_proto::{Offers, offers};
use futures::stream::BoxStream;
use tonic::{Code, Status};

use crate::{
    provider::{SynthesisRequest, find_voice},
    voice_manager::VoiceManager,
};

/// Some samples as a server sent them, and their rate.
pub struct Chunk(pub Vec<f32>, pub u32);

/// They end without an error only if the server said all that it meant to.
pub type Chunks = BoxStream<'static, Result<Chunk, Status>>;

#[tonic::async_trait]
pub trait Api: Send + Sync + 'static {
    /// Those that its server takes.
    const SPEEDS: RangeInclusive<f32>;

    async fn speak(self: Arc<Self>, request: SynthesisRequest) -> Result<Chunks, Status>;

    async fn check(&self) -> Result<(), Status>;

    async fn warm(&self) {
        let _ = self.check().await;
    }

    /// With no voices if the server does not say which it has.
    async fn offers(&self) -> Result<Offers, Status>;

    /// Whether it would speak in `voice`, when it lists these.
    fn has(voices: &[offers::Voice], voice: &str) -> bool {
        find_voice(voices, voice).is_some()
    }

    fn follows_styles(&self) -> bool {
        false
    }

    fn voice_manager(&self) -> Option<&dyn VoiceManager> {
        None
    }

    fn failure(&self, code: Code, problem: &str, fix: &str) -> Status;

    fn silent(&self, wait: Duration) -> Status;
}
