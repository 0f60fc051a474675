//! What a kind of text model must offer.

use antiphon_proto::{GenerateEvent, GenerateRequest, generate_event::Kind};
use antiphon_providers::{Provider, Tab};
use futures::stream::BoxStream;
use tonic::Status;

/// Text, then any tool calls, then `Done` or an error. Dropping it stops the work.
pub type Reply = BoxStream<'static, Result<GenerateEvent, Status>>;

/// What a provider knows of the call that it is given.
#[derive(Clone, Default)]
pub struct Attempt {
    /// Another provider could take over, so a long wait is of no use.
    pub spare: bool,
    /// Where each request that may be paid for is noted.
    pub tab: Tab,
}

/// Requests arrive checked, and with their history [`paired`](crate::history::paired).
#[tonic::async_trait]
pub trait LanguageModel: Provider {
    /// One that is not large refuses a `large_only` request as [`too_small`].
    async fn generate(&self, request: GenerateRequest, attempt: Attempt) -> Result<Reply, Status>;

    /// Returns once the work is queued, so that hints never hold a place that a reply needs.
    async fn prefill(&self, _request: GenerateRequest) -> Result<(), Status> {
        Ok(())
    }
}

pub fn event(kind: Kind) -> GenerateEvent {
    GenerateEvent { kind: Some(kind), ..GenerateEvent::default() }
}

pub fn has_images(request: &GenerateRequest) -> bool {
    request.messages.iter().any(|message| !message.images.is_empty())
}

pub fn cannot_see(model: &str) -> Status {
    Status::unimplemented(format!(
        "the model \"{model}\" cannot see images; send only text, or choose a model that can"
    ))
}

pub fn too_small(model: &str) -> Status {
    Status::unimplemented(format!(
        "the model \"{model}\" is not known to be large enough for this question; use one of 20 \
         billion parameters or more, or set `large = true` for it"
    ))
}

pub fn cannot_be_made_to_call(model: &str) -> Status {
    Status::unimplemented(format!(
        "the model \"{model}\" cannot be made to call a tool; set tool_choice to \"auto\", or use a \
         model with tools behind an openai, anthropic or gemini provider"
    ))
}
