//! What a kind of text model must offer.

use antiphon_proto::{Capabilities, GenerateRequest, generate_event::Kind};
use antiphon_service::Limits;
use futures::stream::BoxStream;
use tonic::Status;

/// Text, then `Done` or an error. Dropping it stops the work.
pub type Reply = BoxStream<'static, Result<Kind, Status>>;

/// Requests arrive checked: text messages from the system, the user and the assistant.
#[tonic::async_trait]
pub trait Provider: Send + Sync {
    fn capabilities(&self) -> Capabilities;

    fn limits(&self) -> Limits;

    async fn generate(&self, request: GenerateRequest) -> Result<Reply, Status>;

    /// Returns once the work is queued, so that hints never hold a place that a reply needs.
    async fn prefill(&self, request: GenerateRequest) -> Result<(), Status>;
}

#[cfg(test)]
pub mod testing {
    use antiphon_proto::{ChatMessage, Role, generate_event::Done};
    use futures::TryStreamExt;

    use super::*;

    /// A greedy request whose messages are the system's, then the user's and the assistant's in turn.
    pub fn request(conversation: &str, texts: &[&str]) -> GenerateRequest {
        let roles = [Role::System].into_iter().chain([Role::User, Role::Assistant].repeat(999));
        GenerateRequest {
            messages: roles.zip(texts).map(|(role, text)| ChatMessage::new(role, *text)).collect(),
            max_tokens: 12,
            temperature: Some(0.0),
            conversation_id: conversation.into(),
            ..GenerateRequest::default()
        }
    }

    pub async fn answer(
        provider: &dyn Provider,
        request: GenerateRequest,
    ) -> Result<(String, Done), Status> {
        let (mut reply, mut text) = (provider.generate(request).await?, String::new());
        loop {
            match reply.try_next().await? {
                Some(Kind::Text(piece)) => text += &piece,
                Some(Kind::Done(done)) => return Ok((text, done)),
                other => panic!("a reply ends with `done`, not {other:?}"),
            }
        }
    }
}
