//! What a kind of text model must offer.

use antiphon_proto::{GenerateEvent, GenerateRequest, generate_event::Kind};
use antiphon_providers::Provider;
use futures::stream::BoxStream;
use tonic::Status;

/// Text, then any tool calls, then `Done` or an error. Dropping it stops the work.
pub type Reply = BoxStream<'static, Result<GenerateEvent, Status>>;

/// Requests arrive checked, and with their history [`paired`](crate::history::paired).
#[tonic::async_trait]
pub trait Writer: Provider {
    /// With a `spare` provider to take over, a long wait is of no use.
    async fn generate(&self, request: GenerateRequest, spare: bool) -> Result<Reply, Status>;

    /// Returns once the work is queued, so that hints never hold a place that a reply needs.
    async fn prefill(&self, _request: GenerateRequest) -> Result<(), Status> {
        Ok(())
    }
}

pub fn event(kind: Kind, cost_micros: Option<u64>) -> GenerateEvent {
    GenerateEvent { kind: Some(kind), cost_micros, ..GenerateEvent::default() }
}

pub fn has_images(request: &GenerateRequest) -> bool {
    request.messages.iter().any(|message| !message.images.is_empty())
}

pub fn cannot_see(model: &str) -> Status {
    Status::unimplemented(format!(
        "the model \"{model}\" cannot see images; send only text, or choose a model that can"
    ))
}

pub fn cannot_be_made_to_call(model: &str) -> Status {
    Status::unimplemented(format!(
        "the model \"{model}\" cannot be made to call a tool; set tool_choice to \"auto\", or use a \
         model with tools behind an openai, anthropic or gemini provider"
    ))
}

#[cfg(test)]
pub mod testing {
    use antiphon_proto::{ChatMessage, Role, Tool, ToolCall, generate_event::Done};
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

    pub fn weather_tool() -> Tool {
        let schema = r#"{"type":"object","properties":{"place":{"type":"string"}}}"#;
        Tool {
            name: "weather".into(),
            description: "Today's".into(),
            parameters_json: schema.into(),
        }
    }

    /// The assistant's message that asks for the weather in Oslo once for each id.
    pub fn calling(ids: &[&str]) -> ChatMessage {
        let call = |id: &&str| ToolCall {
            id: (*id).into(),
            name: "weather".into(),
            arguments_json: r#"{"place":"Oslo"}"#.into(),
        };
        let tool_calls = ids.iter().map(call).collect();
        ChatMessage { tool_calls, ..ChatMessage::new(Role::Assistant, "") }
    }

    pub fn result(id: &str, text: &str) -> ChatMessage {
        ChatMessage { tool_call_id: id.into(), ..ChatMessage::new(Role::Tool, text) }
    }

    #[derive(Debug, Default)]
    pub struct Answer {
        pub text: String,
        pub calls: Vec<ToolCall>,
        pub done: Done,
        /// Each event's.
        pub costs: Vec<Option<u64>>,
    }

    pub async fn answer(writer: &dyn Writer, request: GenerateRequest) -> Result<Answer, Status> {
        gather(writer.generate(request, false).await?).await
    }

    pub async fn gather(mut reply: Reply) -> Result<Answer, Status> {
        let mut answer = Answer::default();
        loop {
            let event = reply.try_next().await?.expect("a reply ends with `done`");
            answer.costs.push(event.cost_micros);
            match event.kind {
                Some(Kind::Text(piece)) => answer.text += &piece,
                Some(Kind::ToolCall(call)) => answer.calls.push(call),
                Some(Kind::Done(done)) => return Ok(Answer { done, ..answer }),
                None => {}
            }
        }
    }
}
