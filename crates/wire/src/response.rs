//! A response, and the events that build it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{audio::Audio, field::or_default, item::Item, settings::Modality};

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, tag = "object", rename = "realtime.response")]
pub struct Response {
    #[serde(deserialize_with = "or_default")]
    pub id: String,
    #[serde(deserialize_with = "or_default")]
    pub status: ResponseStatus,
    #[serde(deserialize_with = "or_default")]
    pub status_details: Option<StatusDetails>,
    #[serde(deserialize_with = "or_default")]
    pub output: Vec<Item>,
    #[serde(deserialize_with = "or_default")]
    pub usage: Option<Usage>,
    pub metadata: Value,
    /// Empty if the response was cancelled before it began.
    #[serde(deserialize_with = "or_default", skip_serializing_if = "Vec::is_empty")]
    pub output_modalities: Vec<Modality>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ResponseStatus {
    InProgress,
    Completed,
    Cancelled,
    Failed,
    #[default]
    #[serde(other)]
    Incomplete,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct StatusDetails {
    #[serde(rename = "type")]
    pub kind: ResponseStatus,
    /// `turn_detected`, `client_cancelled` or `max_output_tokens`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Failure>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Failure {
    #[serde(rename = "type", deserialize_with = "or_default")]
    pub kind: String,
    #[serde(deserialize_with = "or_default")]
    pub code: String,
    #[serde(deserialize_with = "or_default")]
    pub message: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Usage {
    pub total_tokens: u32,
    pub input_tokens: u32,
    pub output_tokens: u32,
    pub input_token_details: InputTokens,
    pub output_token_details: OutputTokens,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct InputTokens {
    pub text_tokens: u32,
    pub audio_tokens: u32,
    pub cached_tokens: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct OutputTokens {
    pub text_tokens: u32,
    pub audio_tokens: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct OutputItem {
    pub response_id: String,
    pub output_index: usize,
    #[serde(deserialize_with = "or_default")]
    pub item: Item,
}

/// Which part of which response an event is about.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Position {
    #[serde(deserialize_with = "or_default")]
    pub response_id: String,
    #[serde(deserialize_with = "or_default")]
    pub item_id: String,
    pub output_index: usize,
    pub content_index: usize,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ContentPart {
    Audio { transcript: String },
    Text { text: String },
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct AudioDelta {
    #[serde(flatten)]
    pub at: Position,
    #[serde(default)]
    pub delta: Audio,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct TextDelta {
    #[serde(flatten)]
    pub at: Position,
    #[serde(default)]
    pub delta: String,
}

/// Which function call an event has the arguments of.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct CallPosition {
    pub response_id: String,
    pub item_id: String,
    pub output_index: usize,
    pub call_id: String,
    pub name: String,
}
