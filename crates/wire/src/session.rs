//! The settings that are in force, as `session.created` and `session.updated` report them.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    audio::AudioFormat,
    settings::{Eagerness, Extension, MaxTokens, Modality, Tool, ToolChoice},
};

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Session {
    Realtime(Box<RealtimeSession>),
    Transcription(Box<TranscriptionSession>),
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(tag = "object", rename = "realtime.session")]
pub struct RealtimeSession {
    pub id: String,
    pub model: String,
    pub instructions: String,
    pub output_modalities: Vec<Modality>,
    pub max_output_tokens: MaxTokens,
    pub tools: Vec<Tool>,
    pub tool_choice: ToolChoice,
    pub parallel_tool_calls: bool,
    pub truncation: String,
    pub audio: SessionAudio,
    /// This and the next three are OpenAI's, and null from Antiphon.
    pub prompt: Option<Value>,
    pub reasoning: Option<Value>,
    pub tracing: Option<Value>,
    pub include: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub antiphon: Option<Extension>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(tag = "object", rename = "realtime.transcription_session")]
pub struct TranscriptionSession {
    pub id: String,
    pub audio: SessionAudio,
    pub include: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub antiphon: Option<Extension>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct SessionAudio {
    pub input: Input,
    /// A transcription session has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output: Option<Output>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Input {
    pub format: AudioFormat,
    pub noise_reduction: Option<NoiseReduction>,
    pub transcription: InputTranscription,
    pub turn_detection: Option<TurnDetection>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Output {
    pub format: AudioFormat,
    pub voice: String,
    pub speed: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum NoiseReduction {
    NearField,
    FarField,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct InputTranscription {
    pub model: String,
    pub language: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TurnDetection {
    SemanticVad {
        eagerness: Eagerness,
        #[serde(skip_serializing_if = "Option::is_none")]
        threshold: Option<f64>,
        create_response: bool,
        interrupt_response: bool,
    },
    ServerVad {
        threshold: f64,
        prefix_padding_ms: u32,
        silence_duration_ms: u32,
        idle_timeout_ms: Option<u32>,
        create_response: bool,
        interrupt_response: bool,
    },
}
