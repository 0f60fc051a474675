//! A connection's settings: as the client writes them, and as capture and the orchestrator need them.

use std::ops::RangeInclusive;

use antiphon_config::{Config, EndOfTurn, Location};
use antiphon_proto::{DeviceSettings, SessionSettings};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value, json};

use super::{extension::Extension, tools};
use crate::error::ApiError;

pub const MAX_TEXT_BYTES: usize = 64 << 10;
const DEFAULT_RATE: u32 = 24_000;
const SERVER_VAD_SILENCE_MS: u32 = 500;
/// Ignoring these would leave a client of the beta protocol with settings that it did not choose.
const BETA_KEYS: [&str; 4] =
    ["modalities", "turn_detection", "input_audio_format", "output_audio_format"];

#[derive(Clone)]
pub struct Session {
    id: String,
    pub input_rate: u32,
    output_rate: u32,
    detection: Option<Detection>,
    extension: Extension,
    default_instructions: String,
    conversation: SessionSettings,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
struct Detection {
    #[serde(rename = "type")]
    kind: DetectionKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    threshold: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    silence_duration_ms: Option<u32>,
    create_response: Option<bool>,
    interrupt_response: Option<bool>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
enum DetectionKind {
    ServerVad,
    SemanticVad,
}

#[derive(Deserialize)]
pub struct Update {
    #[serde(rename = "type")]
    kind: Option<String>,
    instructions: Option<String>,
    output_modalities: Option<Vec<Modality>>,
    max_output_tokens: Option<Value>,
    audio: Option<AudioUpdate>,
    tools: Option<Vec<tools::Declared>>,
    antiphon: Option<Extension>,
    #[serde(flatten)]
    others: Map<String, Value>,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Modality {
    Audio,
    Text,
}

#[derive(Default, Deserialize)]
struct AudioUpdate {
    input: Option<InputUpdate>,
    output: Option<OutputUpdate>,
}

#[derive(Default, Deserialize)]
struct InputUpdate {
    format: Option<Format>,
    #[serde(default, deserialize_with = "present")]
    turn_detection: Option<Option<Detection>>,
}

#[derive(Default, Deserialize)]
struct OutputUpdate {
    format: Option<Format>,
    speed: Option<f32>,
}

#[derive(Deserialize)]
struct Format {
    #[serde(rename = "type")]
    kind: Option<String>,
    rate: Option<u32>,
}

/// Tells null, which turns a setting off, from absence, which keeps it.
pub fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

impl Session {
    pub fn new(id: String, config: &Config) -> Self {
        let semantic = config.capture.end_of_turn == EndOfTurn::Semantic;
        Self {
            id,
            input_rate: DEFAULT_RATE,
            output_rate: DEFAULT_RATE,
            detection: Some(Detection {
                kind: if semantic { DetectionKind::SemanticVad } else { DetectionKind::ServerVad },
                threshold: None,
                silence_duration_ms: (!semantic).then_some(config.capture.silence_ms),
                create_response: Some(true),
                interrupt_response: Some(true),
            }),
            extension: Extension::default(),
            default_instructions: config.conversation.instructions.clone(),
            conversation: SessionSettings::default(),
        }
    }

    /// All of the update, or none of it.
    pub fn updated(&self, update: Update) -> Result<Self, ApiError> {
        if update.kind.is_some_and(|kind| kind != "realtime") {
            return Err(ApiError::unsupported("session.type must be \"realtime\""));
        }
        if let Some(key) = BETA_KEYS.into_iter().find(|&key| update.others.contains_key(key)) {
            let fix = "use output_modalities and audio.input or audio.output";
            return Err(ApiError::unsupported(format!(
                "session.{key} is from the beta protocol; {fix}"
            )));
        }
        let mut next = self.clone();
        if let Some(instructions) = update.instructions {
            next.conversation.instructions = Some(limited("instructions", instructions)?);
        }
        if let Some(declared) = update.tools {
            next.conversation.tools = tools::declared(declared)?;
        }
        if let Some(modalities) = update.output_modalities {
            next.conversation.text_only = !modalities.contains(&Modality::Audio);
        }
        if let Some(tokens) = update.max_output_tokens {
            let number = if tokens == "inf" { Some(4096) } else { tokens.as_u64() };
            next.conversation.max_tokens =
                within("max_output_tokens", number.unwrap_or(0), 1..=4096)? as u32;
        }
        let audio = update.audio.unwrap_or_default();
        let (input, output) = (audio.input.unwrap_or_default(), audio.output.unwrap_or_default());
        next.input_rate = input.format.map_or(Ok(self.input_rate), Format::rate)?;
        next.output_rate = output.format.map_or(Ok(self.output_rate), Format::rate)?;
        if let Some(speed) = output.speed {
            next.conversation.speed = within("audio.output.speed", speed, 0.25..=4.0)?;
        }
        if let Some(detection) = input.turn_detection {
            next.detection = detection.map(Detection::checked).transpose()?;
        }
        if let Some(given) = update.antiphon {
            next.extension = given.checked()?.over(next.extension);
        }
        Ok(next)
    }

    pub fn for_capture(&self) -> DeviceSettings {
        let detection = self.detection.as_ref();
        DeviceSettings {
            manual_turns: detection.is_none(),
            unpaced: detection.is_none(),
            cancels_echo: self.extension.cancels_echo == Some(true),
            controls_playback: self.extension.controls_playback == Some(true),
            half_duplex: self.extension.half_duplex == Some(true),
            silence_ms: detection.and_then(|detection| detection.silence_duration_ms),
            vad_threshold: detection.and_then(|detection| detection.threshold),
            semantic_turns: detection.map(|detection| detection.kind == DetectionKind::SemanticVad),
            output_rate: self.output_rate,
            uninterruptible: self.is_uninterruptible(),
        }
    }

    pub fn for_orchestrator(&self) -> SessionSettings {
        SessionSettings {
            manual_replies: self.detection.is_none_or(|d| d.create_response == Some(false)),
            uninterruptible: self.is_uninterruptible(),
            wake_phrase: self.extension.wake_phrase.clone(),
            parrot: self.extension.parrot,
            tools_after_speech: self.extension.tools_after_speech.clone().unwrap_or_default(),
            time_zone: self.extension.time_zone.clone().flatten(),
            location: self.extension.location.flatten().map(|Location { latitude, longitude }| {
                antiphon_proto::Location { latitude, longitude }
            }),
            ..self.conversation.clone()
        }
    }

    pub fn is_uninterruptible(&self) -> bool {
        self.detection.is_none_or(|detection| detection.interrupt_response == Some(false))
    }

    pub fn detects_turns(&self) -> bool {
        self.detection.is_some()
    }

    pub fn describe(&self, extended: bool) -> Value {
        let format = |rate| json!({"type": "audio/pcm", "rate": rate});
        let SessionSettings { instructions, text_only, max_tokens, speed, .. } = &self.conversation;
        let mut session = json!({
            "id": self.id, "object": "realtime.session", "type": "realtime", "model": "antiphon",
            "instructions": instructions.as_ref().unwrap_or(&self.default_instructions),
            "output_modalities": [if *text_only { "text" } else { "audio" }],
            "max_output_tokens": if *max_tokens == 0 { json!("inf") } else { json!(max_tokens) },
            "tools": self.conversation.tools.iter().map(tools::describe).collect::<Value>(),
            "audio": {
                "input": {
                    "format": format(self.input_rate),
                    "transcription": {"model": "antiphon"},
                    "turn_detection": self.detection,
                },
                "output": {
                    "format": format(self.output_rate),
                    "speed": if *speed == 0.0 { 1.0 } else { *speed },
                },
            },
        });
        if extended {
            session["antiphon"] = json!(self.extension);
        }
        session
    }
}

impl Detection {
    fn checked(self) -> Result<Self, ApiError> {
        let by_silence = self.kind == DetectionKind::ServerVad;
        let silence = self.silence_duration_ms.or(by_silence.then_some(SERVER_VAD_SILENCE_MS));
        Ok(Self {
            kind: self.kind,
            threshold: self.threshold.map(|t| within("threshold", t, 0.05..=1.0)).transpose()?,
            silence_duration_ms: (silence.map(|ms| within("silence_duration_ms", ms, 0..=10_000)))
                .transpose()?,
            create_response: self.create_response.or(Some(true)),
            interrupt_response: self.interrupt_response.or(Some(true)),
        })
    }
}

impl Format {
    fn rate(self) -> Result<u32, ApiError> {
        if self.kind.is_some_and(|kind| kind != "audio/pcm") {
            return Err(ApiError::unsupported("the audio format must be audio/pcm"));
        }
        within("the audio rate", self.rate.unwrap_or(DEFAULT_RATE), 8000..=48_000)
    }
}

pub fn within<T>(name: &str, value: T, range: RangeInclusive<T>) -> Result<T, ApiError>
where
    T: PartialOrd + std::fmt::Display,
{
    let outside =
        || ApiError::invalid(format!("{name} must be from {} to {}", range.start(), range.end()));
    Some(value).filter(|value| range.contains(value)).ok_or_else(outside)
}

pub fn limited(name: &str, text: String) -> Result<String, ApiError> {
    within(&format!("the length of {name}, in bytes,"), text.len(), 0..=MAX_TEXT_BYTES)
        .map(|_| text)
}
