//! A connection's settings: as the client writes them, and as capture and the orchestrator need them.

use std::ops::RangeInclusive;

use antiphon_config::{Capture, Config, Location};
use antiphon_proto::{DeviceSettings, SessionSettings};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value, json};

use super::{
    detection::Detection,
    extension::Extension,
    format::{Format, Written},
    generation::{Choices, describe_tool_choice, must_call},
    tools,
};
use crate::{api::names::DEFAULT_VOICE, error::ApiError, realtime::lookup};

pub const MAX_TEXT_BYTES: usize = 64 << 10;
/// Ignoring these would leave a client of the beta protocol with settings that it did not choose.
const BETA_KEYS: [&str; 4] =
    ["modalities", "turn_detection", "input_audio_format", "output_audio_format"];

#[derive(Clone)]
pub struct Session {
    id: String,
    /// Chooses the profile.
    pub device_name: String,
    /// How far ahead replies are sent, if not as configured.
    pub lead_ms: Option<u32>,
    pub input: Format,
    pub output: Format,
    /// Turns are transcribed, and never answered.
    pub transcribes_only: bool,
    capture: Capture,
    detection: Option<Detection>,
    extension: Extension,
    default_instructions: String,
    conversation: SessionSettings,
}

#[derive(Deserialize)]
pub struct Update {
    #[serde(rename = "type")]
    kind: Option<String>,
    instructions: Option<String>,
    output_modalities: Option<Vec<Modality>>,
    audio: Option<AudioUpdate>,
    antiphon: Option<Extension>,
    #[serde(flatten)]
    choices: Choices,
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
    format: Option<Written>,
    #[serde(default, deserialize_with = "present")]
    transcription: Option<Value>,
    #[serde(default, deserialize_with = "present")]
    turn_detection: Option<Option<Detection>>,
}

#[derive(Default, Deserialize)]
pub struct OutputUpdate {
    pub format: Option<Written>,
    pub voice: Option<Value>,
    speed: Option<f32>,
}

/// Tells null, which turns a setting off, from absence, which keeps it.
pub fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

impl Session {
    pub fn new(id: String, config: &Config) -> Self {
        Self {
            id,
            device_name: String::new(),
            lead_ms: None,
            input: Format::default(),
            output: Format::default(),
            transcribes_only: false,
            detection: Some(Detection::default()),
            capture: config.capture.clone(),
            extension: Extension::default(),
            default_instructions: config.conversation.instructions.clone(),
            conversation: SessionSettings::default(),
        }
    }

    /// All of the update, or none of it.
    pub fn updated(&self, update: Update) -> Result<Self, ApiError> {
        let transcribes_only = match update.kind.as_deref() {
            None => self.transcribes_only,
            Some("realtime") => false,
            Some("transcription") => true,
            Some(_) => {
                let fix = r#"session.type must be "realtime" or "transcription""#;
                return Err(ApiError::unsupported(fix));
            }
        };
        if let Some(key) = BETA_KEYS.into_iter().find(|&key| update.others.contains_key(key)) {
            let fix = "use output_modalities and audio.input or audio.output";
            return Err(ApiError::unsupported(format!(
                "session.{key} is from the beta protocol; {fix}"
            )));
        }
        let audio = update.audio.unwrap_or_default();
        let (input, output) = (audio.input.unwrap_or_default(), audio.output.unwrap_or_default());
        let mut next = Self { transcribes_only, ..self.clone() };
        next.conversation = update.choices.over(output.voice, next.conversation)?;
        if let Some(instructions) = update.instructions {
            next.conversation.instructions = Some(limited("instructions", instructions)?);
        }
        if let Some(modalities) = update.output_modalities {
            next.conversation.text_only = !modalities.contains(&Modality::Audio);
        }
        next.input = input.format.map_or(Ok(self.input), Written::checked)?;
        next.output = output.format.map_or(Ok(self.output), Written::checked)?;
        if let Some(transcription) = input.transcription {
            next.conversation.heard_language =
                limited("language", lookup::language(&transcription))?;
        }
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
            semantic_turns: detection.map(Detection::is_semantic),
            patience: detection.and_then(Detection::patience),
            output_rate: self.output.rate(),
            lead_ms: self.lead_ms,
            uninterruptible: self.is_uninterruptible(),
        }
    }

    pub fn for_orchestrator(&self) -> SessionSettings {
        let unasked = self.detection.is_some_and(|it| it.create_response != Some(false));
        let no_phrase = self.transcribes_only.then(String::new);
        SessionSettings {
            manual_replies: self.transcribes_only || !unasked,
            // Such a device is also sent no announcements.
            safe_tools_only: self.transcribes_only,
            uninterruptible: self.is_uninterruptible(),
            wake_phrase: self.extension.wake_phrase.clone().or(no_phrase),
            parrot: self.extension.parrot,
            device_name: self.device_name.clone(),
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

    pub fn has_face(&self) -> bool {
        self.extension.face == Some(true)
    }

    pub fn detects_turns(&self) -> bool {
        self.detection.is_some()
    }

    pub fn must_call(&self) -> bool {
        must_call(&self.conversation)
    }

    pub fn voice(&self) -> &str {
        &self.conversation.voice
    }

    pub fn heard_language(&self) -> &str {
        &self.conversation.heard_language
    }

    /// What is really in force, whatever the client has asked for.
    pub fn describe(&self, extended: bool) -> Value {
        let SessionSettings { instructions, text_only, max_tokens, speed, .. } = &self.conversation;
        let choice = self.conversation.tool_choice.clone().unwrap_or_default();
        let language = Some(self.heard_language()).filter(|code| !code.is_empty());
        let input = json!({
            "format": self.input.describe(),
            "noise_reduction": self.capture.noise_suppression.then(|| json!({"type": "near_field"})),
            "transcription": {"model": "antiphon", "language": language},
            "turn_detection": self.detection.map(|it| it.describe(&self.capture)),
        });
        let mut session = match self.transcribes_only {
            true => json!({
                "id": self.id, "object": "realtime.transcription_session", "type": "transcription",
                "audio": {"input": input}, "include": null,
            }),
            false => json!({
                "id": self.id, "object": "realtime.session", "type": "realtime", "model": "antiphon",
                "instructions": instructions.as_ref().unwrap_or(&self.default_instructions),
                "output_modalities": [if *text_only { "text" } else { "audio" }],
                "max_output_tokens": if *max_tokens == 0 { json!("inf") } else { json!(max_tokens) },
                "tools": self.conversation.tools.iter().map(tools::describe).collect::<Value>(),
                "tool_choice": describe_tool_choice(&choice),
                "parallel_tool_calls": !choice.one_at_a_time,
                "truncation": "auto", "prompt": null, "reasoning": null, "tracing": null,
                "include": null,
                "audio": {
                    "input": input,
                    "output": {
                        "format": self.output.describe(),
                        "voice": if self.voice().is_empty() { DEFAULT_VOICE } else { self.voice() },
                        "speed": if *speed == 0.0 { 1.0 } else { as_written(*speed) },
                    },
                },
            }),
        };
        if extended {
            session["antiphon"] = json!(self.extension);
        }
        session
    }
}

/// Widening alone would turn 0.6 into 0.6000000238418579.
pub fn as_written(number: f32) -> f64 {
    (f64::from(number) * 1e4).round() / 1e4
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
