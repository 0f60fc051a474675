//! What the providers' tests share.

use antiphon_proto::{
    ChatMessage, GenerateEvent, GenerateRequest, Role, Tool, ToolCall,
    generate_event::{Done, Kind},
};
use futures::{StreamExt, TryStreamExt};
use tonic::Status;

use crate::provider::{Attempt, LanguageModel, Reply};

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
    Tool { name: "weather".into(), description: "Today's".into(), parameters_json: schema.into() }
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

pub async fn answer(model: &dyn LanguageModel, request: GenerateRequest) -> Result<Answer, Status> {
    let attempt = Attempt::default();
    let (tab, reply) = (attempt.tab.clone(), model.generate(request, attempt).await?);
    gather(reply.map_ok(move |it| GenerateEvent { cost_micros: tab.total(), ..it }).boxed()).await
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
