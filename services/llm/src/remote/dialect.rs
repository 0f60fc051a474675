//! What differs between the chat APIs, and the pieces from which each builds a request.

use std::{collections::BTreeSet, time::Duration};

use antiphon_config::Remote;
use antiphon_proto::{ChatMessage, GenerateRequest, Image, Role, Tool};
use antiphon_providers::{Server, complaint};
use base64::prelude::{BASE64_STANDARD, Engine};
use reqwest::{RequestBuilder, StatusCode};
use serde_json::{Map, Value, json};
use tonic::Status;

use super::{frames::Framing, partial::PartialReply};
use crate::history;

const PROBE_WAIT: Duration = Duration::from_secs(5);
/// Thinking counts against a reply's limit, and would otherwise leave no room for the answer.
pub const THINKING_TOKENS: u32 = 4096;

#[tonic::async_trait]
pub trait Dialect: Send + Sync {
    fn server(&self) -> &Server;

    fn framing(&self) -> Framing {
        Framing::Events
    }

    /// Where [`Self::body`] is posted.
    fn chat(&self, quirks: &Quirks) -> RequestBuilder;

    fn body(&self, request: &GenerateRequest, quirks: &Quirks) -> Value;

    /// The words, in lower case, by which a refusal shows each quirk. The first match counts.
    fn signs(&self) -> &'static [(Quirk, &'static [&'static str])];

    /// Adds one of the reply's objects to `partial`.
    fn read(&self, chunk: &Value, partial: &mut PartialReply);

    /// Takes the signed thoughts of a whole reply, whose first call has this id.
    fn keep(&self, _call_id: &str, _signed: Value) {}

    /// Whether the settings have an open model think, which its server may leave in the text.
    fn may_think_aloud(&self) -> bool {
        false
    }

    /// Fails only if the server is not there or rejects the key.
    async fn describe(&self) -> Result<Description, Status>;

    async fn models(&self) -> Result<Vec<String>, Status>;

    fn warming(&self) -> Warming;
}

/// How to get a server ready, at no cost.
pub enum Warming {
    /// A question with a small answer, which opens a connection.
    Ask(Box<RequestBuilder>),
    /// A body for [`Dialect::chat`] that is answered once the model is loaded.
    Load(Value),
}

/// What a server says of its model.
#[derive(Clone, Default)]
pub struct Description {
    pub tools: Option<bool>,
    pub images: Option<bool>,
    pub context_tokens: Option<u32>,
    pub parameters: Option<u64>,
    /// The source of its chat template, or nothing.
    pub template: String,
}

/// Something that a server refuses and a request can do without. Which models do is published
/// nowhere and keeps changing, so it is learnt from the refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quirk {
    NoStreamOptions,
    RenamesMaxTokens,
    NoTemperature,
    NoTemplateFlags,
    NoTools,
    StrictRoles,
    NoOldSignatures,
    NeedsSignatures,
    /// It reasons unless told not to, and then takes no tools.
    NeedsThinkingOff,
    NeedsResponses,
    NeedsThinkingBudget,
    /// Learnt from replies, and not from a refusal.
    AlwaysThinks,
    // These three are steps down from no thinking at all.
    NoThinkingOff,
    NoMinimalThinking,
    NoThinkingSetting,
}

pub type Quirks = BTreeSet<Quirk>;

/// The least thinking that a server has not refused.
#[derive(Clone, Copy, PartialEq)]
pub enum Thinking {
    Off,
    Minimal,
    Low,
    Unsaid,
}

pub fn least_thinking(quirks: &Quirks) -> Thinking {
    match quirks.last() {
        Some(Quirk::NoThinkingSetting) => Thinking::Unsaid,
        Some(Quirk::NoMinimalThinking) => Thinking::Low,
        Some(Quirk::NoThinkingOff) => Thinking::Minimal,
        _ => Thinking::Off,
    }
}

/// A maker's own library takes an address without the API's version, so people give it so.
pub fn versioned(remote: &Remote, version: &str) -> Remote {
    let mut remote = remote.clone();
    if let Some(url) = remote.base_url.as_mut().filter(|url| !url.path().contains("/v1")) {
        url.set_path(&format!("{}/{version}", url.path().trim_end_matches('/')));
    }
    remote
}

/// The answer to a question that the server need not know, or null.
pub async fn probe(server: &Server, request: RequestBuilder) -> Result<Value, Status> {
    let response = server.attempt(request.timeout(PROBE_WAIT)).await?;
    let status = response.status();
    if status.is_success() {
        return Ok(server.json(response).await.unwrap_or_default());
    }
    let complaint = complaint(response).await;
    match status {
        _ if rejects_key(status, &complaint) => {
            Err(server.refusal(StatusCode::UNAUTHORIZED, &complaint))
        }
        // llama.cpp answers so while it loads, and is to be asked again.
        StatusCode::SERVICE_UNAVAILABLE => Err(server.refusal(status, &complaint)),
        _ => Ok(Value::Null),
    }
}

/// Google answers 400 to a wrong key.
pub fn rejects_key(status: StatusCode, complaint: &str) -> bool {
    status == StatusCode::UNAUTHORIZED || complaint.contains("API_KEY_INVALID")
}

pub fn token_limit(request: &GenerateRequest, thinks: bool) -> Option<u32> {
    let room = if thinks { THINKING_TOKENS } else { 0 };
    (request.max_tokens > 0).then(|| request.max_tokens.saturating_add(room))
}

/// Rounded, since 0.3 as a float is 0.30000001192 in JSON.
pub fn temperature(request: &GenerateRequest, quirks: &Quirks) -> Option<f64> {
    let value = request.temperature.filter(|_| !quirks.contains(&Quirk::NoTemperature))?;
    Some((f64::from(value) * 1e4).round() / 1e4)
}

/// None for prose, and for JSON of any shape.
pub fn schema(request: &GenerateRequest) -> Option<Value> {
    serde_json::from_str(&request.json_schema).ok().filter(|_| !wants_any_object(request))
}

/// What the APIs call JSON mode. As a schema, they would refuse it or allow only `{}`.
pub fn wants_any_object(request: &GenerateRequest) -> bool {
    serde_json::from_str::<Value>(&request.json_schema)
        .is_ok_and(|it| it == json!({"type": "object"}))
}

/// OpenAI's name for that, in both of its APIs.
pub fn json_mode(request: &GenerateRequest) -> Option<Value> {
    wants_any_object(request).then(|| json!({"type": "json_object"}))
}

/// OpenAI enforces a schema only if every object is closed and all its properties are required.
pub fn is_strict(schema: &Value) -> bool {
    let mut names = schema["properties"].as_object().into_iter().flat_map(|all| all.keys());
    let closed = schema["additionalProperties"] == false
        && names.all(|name| lists(&schema["required"], name) == Some(true));
    let fields = schema.as_object().into_iter().flat_map(|fields| fields.values());
    (closed || schema["type"] != "object")
        && schema.get("oneOf").is_none()
        && fields.chain(items(schema)).all(is_strict)
}

/// A tool as OpenAI and Ollama declare it.
pub fn function(tool: &Tool) -> Value {
    let parameters = history::object(&tool.parameters_json);
    let Tool { name, description, .. } = tool;
    let function = json!({"name": name, "description": description, "parameters": parameters});
    json!({"type": "function", "function": function})
}

pub fn encoded(image: &Image) -> String {
    BASE64_STANDARD.encode(&image.data)
}

pub fn data_url(image: &Image) -> String {
    format!("data:{};base64,{}", image.media_type, encoded(image))
}

/// The instructions, and then the parts of each turn, for an API in which the user speaks first and
/// last and in turn with the assistant. The flag marks the user's turns, which hold tools' results.
pub fn turns(
    messages: Vec<ChatMessage>,
    parts: impl Fn(&ChatMessage) -> Vec<Value>,
) -> (Option<String>, Vec<(bool, Vec<Value>)>) {
    let (mut system, mut turns) = (None, Vec::<(bool, Vec<Value>)>::new());
    let said = messages.into_iter().filter(|message| {
        let holds_more = message.images.len() + message.tool_calls.len() > 0;
        holds_more || message.role() == Role::Tool || !message.text.trim().is_empty()
    });
    for message in history::alternating(said.collect()) {
        let users = message.role() != Role::Assistant;
        match turns.last_mut() {
            _ if message.role() == Role::System => system = Some(message.text),
            Some((last, joined)) if *last == users => joined.extend(parts(&message)),
            _ => turns.push((users, parts(&message))),
        }
    }
    if turns.last().is_none_or(|(users, _)| !users) {
        turns.push((true, parts(&ChatMessage::new(Role::User, "Go on."))));
    }
    (system, turns)
}

/// Without its fields that are null or hold nothing.
pub fn compact(mut object: Value) -> Value {
    let empty = [Value::Null, json!([]), json!({})];
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|_, value| !empty.contains(value));
    }
    object
}

/// Lays `extra` over `body`, object by object.
pub fn merge(body: &mut Value, extra: &Map<String, Value>) {
    for (key, value) in extra {
        match (&mut body[key], value) {
            (own @ Value::Object(_), Value::Object(inner)) => merge(own, inner),
            (own, value) => *own = value.clone(),
        }
    }
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> + Clone {
    list.as_array().into_iter().flatten()
}

/// One text field of each item.
pub fn names(list: &Value, field: &str) -> Vec<String> {
    items(list).filter_map(|item| item[field].as_str()).map(Into::into).collect()
}

/// Whether a list of texts holds `text`, if it is a list.
pub fn lists(list: &Value, text: &str) -> Option<bool> {
    Some(list.as_array()?.iter().any(|item| item == text))
}

pub fn count(number: &Value) -> Option<u32> {
    number.as_u64()?.try_into().ok()
}

pub fn words(text: &Value) -> Option<&str> {
    text.as_str().filter(|text| !text.is_empty())
}
