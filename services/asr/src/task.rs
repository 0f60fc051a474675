//! One call's work, given to each provider in turn.

use std::sync::Arc;

use antiphon_providers::{FallbackChain, PooledProvider};
use tonic::Status;

use crate::{
    recognizer::{Input, Recognizer},
    replies::{Replies, ResponseStream},
};

#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub chain: &'a FallbackChain<dyn Recognizer>,
    /// As it was asked for.
    pub language: &'a str,
    pub stream: &'a ResponseStream,
}

impl Task<'_> {
    /// Each transcript holds everything said so far, so a provider can take over at any point.
    pub async fn transcribe(self, input: Input<'_>) -> Result<(), Status> {
        self.chain.first_to_succeed(|pooled| self.attempt(pooled, input.clone())).await
    }

    pub async fn attempt(
        self,
        pooled: Arc<PooledProvider<dyn Recognizer>>,
        input: Input<'_>,
    ) -> Result<(), Status> {
        let language = language_for(&pooled, self.language)?;
        // Callers hang up once they have the words at a pause.
        let on_answer = || pooled.succeeded();
        let has_spare = self.chain.has_spare(&pooled);
        let replies = Replies::new(self.stream, pooled.price, &on_answer, language, has_spare);
        pooled.provider()?.transcribe(input, &replies).await
    }
}

pub fn language_for(
    pooled: &PooledProvider<dyn Recognizer>,
    asked: &str,
) -> Result<String, Status> {
    pooled.provider()?.languages().choose(asked).map_err(Status::from)
}
