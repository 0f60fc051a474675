//! The service's speech with no server and no bus, for a caller such as a test on a simulated clock.

use std::sync::Arc;

use antiphon_config::Config;
use antiphon_proto::{Overrides, SpeakRequest};
use tonic::Status;

use crate::{
    provider::{Piece, VoicePool},
    service::work::Work,
};

pub struct InProcessVoice(Arc<VoicePool>);

impl InProcessVoice {
    pub async fn load(config: Config) -> anyhow::Result<Self> {
        VoicePool::start(config, &Overrides::default(), crate::load).await.map(Self)
    }

    /// The pieces that the service would send.
    pub async fn speak(&self, request: SpeakRequest) -> Result<Vec<Piece>, Status> {
        let mut work = Work::start(self.0.clone(), request);
        let mut pieces: Vec<Piece> = Vec::new();
        while !pieces.last().is_some_and(|piece| piece.last) {
            pieces.extend(work.next().await?);
        }
        Ok(pieces)
    }
}
