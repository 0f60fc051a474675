//! The settings that a client gives in `session.update` and `response.create`. `None` keeps one.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::{audio::AudioFormat, field::present};

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Update {
    /// `realtime` or `transcription`.
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub instructions: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output_modalities: Option<Vec<Modality>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub audio: Option<AudioUpdate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub antiphon: Option<Extension>,
    #[serde(flatten)]
    pub generation: Generation,
    #[serde(flatten)]
    pub others: Map<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct ResponseOptions {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub instructions: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output_modalities: Option<Vec<Modality>>,
    /// The client's own. It comes back with the response.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub metadata: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conversation: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub audio: Option<ResponseAudio>,
    #[serde(flatten)]
    pub generation: Generation,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct ResponseAudio {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output: Option<OutputUpdate>,
}

/// The model's settings, which a session has and one response may replace.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Generation {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_output_tokens: Option<MaxTokens>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tools: Option<Vec<Tool>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tool_choice: Option<ToolChoice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parallel_tool_calls: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Modality {
    Audio,
    Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(from = "Value", into = "Value")]
pub enum MaxTokens {
    Unlimited,
    /// 0, which is out of range, also stands for what is no count.
    Count(u64),
}

impl From<Value> for MaxTokens {
    fn from(written: Value) -> Self {
        if written == "inf" { Self::Unlimited } else { Self::Count(written.as_u64().unwrap_or(0)) }
    }
}

impl From<MaxTokens> for Value {
    fn from(tokens: MaxTokens) -> Self {
        match tokens {
            MaxTokens::Unlimited => "inf".into(),
            MaxTokens::Count(count) => count.into(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Tool {
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    #[serde(default)]
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    /// A JSON Schema.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parameters: Option<Value>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(from = "Value", into = "Value")]
pub enum ToolChoice {
    Auto,
    None,
    Required,
    Function(String),
    Mcp(Value),
    Invalid(Value),
}

impl From<Value> for ToolChoice {
    fn from(written: Value) -> Self {
        if written["type"] == "mcp" {
            return Self::Mcp(written);
        }
        // The second is how the chat API names a function.
        let name = written["name"].as_str().or(written["function"]["name"].as_str());
        match (written.as_str(), name) {
            (Some("auto"), _) => Self::Auto,
            (Some("none"), _) => Self::None,
            (Some("required"), _) => Self::Required,
            (_, Some(name)) => Self::Function(name.into()),
            _ => Self::Invalid(written),
        }
    }
}

impl From<ToolChoice> for Value {
    fn from(choice: ToolChoice) -> Self {
        match choice {
            ToolChoice::Auto => "auto".into(),
            ToolChoice::None => "none".into(),
            ToolChoice::Required => "required".into(),
            ToolChoice::Function(name) => json!({"type": "function", "name": name}),
            ToolChoice::Mcp(written) | ToolChoice::Invalid(written) => written,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct AudioUpdate {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<InputUpdate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output: Option<OutputUpdate>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct InputUpdate {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub format: Option<AudioFormat>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub transcription: Option<Transcription>,
    /// `Some(None)` makes turns manual.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub turn_detection: Option<Option<Detection>>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct OutputUpdate {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub format: Option<AudioFormat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub voice: Option<Voice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speed: Option<f32>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(from = "Value")]
pub struct Transcription {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<String>,
    /// A tag such as `en-GB`. It may also be written as `languages`, with one entry.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

impl From<Value> for Transcription {
    fn from(written: Value) -> Self {
        let only = written["languages"].as_array().filter(|listed| listed.len() == 1);
        let language = written["language"].as_str().or(only.and_then(|listed| listed[0].as_str()));
        Self {
            model: written["model"].as_str().map(String::from),
            language: language.map(String::from),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(from = "Value", untagged)]
pub enum Voice {
    /// Written as text, or as `{"id": name}`.
    Named(String),
    Invalid(Value),
}

impl From<Value> for Voice {
    fn from(written: Value) -> Self {
        match written.as_str().or(written["id"].as_str()) {
            Some(name) => Self::Named(name.into()),
            None => Self::Invalid(written),
        }
    }
}

/// `turn_detection`: how the server decides that a turn has ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Detection {
    #[serde(rename = "type")]
    pub kind: DetectionKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub threshold: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub silence_duration_ms: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub eagerness: Option<Eagerness>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub create_response: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub interrupt_response: Option<bool>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum DetectionKind {
    ServerVad,
    #[default]
    SemanticVad,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Eagerness {
    Low,
    Medium,
    High,
    Auto,
}

/// `session.antiphon`: a connection's settings that OpenAI's protocol lacks.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Extension {
    pub cancels_echo: Option<bool>,
    pub controls_playback: Option<bool>,
    pub half_duplex: Option<bool>,
    pub wake_phrase: Option<String>,
    pub parrot: Option<bool>,
    pub face: Option<bool>,
    pub announcements: Option<bool>,
    pub tools_after_speech: Option<Vec<String>>,
    /// `Some(None)` stops sharing it.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub time_zone: Option<Option<String>>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub location: Option<Option<Location>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Location {
    pub latitude: f64,
    pub longitude: f64,
}
