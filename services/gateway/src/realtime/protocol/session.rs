//! A connection's settings: as the client writes them, and as capture and the orchestrator need them.

use antiphon_config::{Capture, Config};
use antiphon_proto::{self as proto, DeviceSettings, SessionSettings};
use antiphon_wire::{
    session::{
        self as wire, InputTranscription, NoiseReduction, RealtimeSession, SessionAudio,
        TranscriptionSession,
    },
    settings::{Detection, Extension, Location, MaxTokens, Modality, Transcription, Update},
};

use super::{
    detection, extension,
    format::Format,
    generation::{self, describe_tool_choice, must_call},
    tools,
};
use crate::{
    api::names::DEFAULT_VOICE,
    convert::{as_written, given},
    error::ApiError,
    limits::{limited, within},
};

/// The name that is reported for any model.
const MODEL: &str = "antiphon";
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
        let input = audio.input.unwrap_or_default();
        let output = audio.output.unwrap_or_default();
        let mut next = Self { transcribes_only, ..self.clone() };
        next.conversation = generation::apply(update.generation, output.voice, next.conversation)?;
        if let Some(instructions) = update.instructions {
            next.conversation.instructions = Some(limited("instructions", instructions)?);
        }
        if let Some(modalities) = update.output_modalities {
            next.conversation.text_only = !modalities.contains(&Modality::Audio);
        }
        next.input = input.format.map_or(Ok(self.input), Format::checked)?;
        next.output = output.format.map_or(Ok(self.output), Format::checked)?;
        if let Some(transcription) = input.transcription {
            next.conversation.heard_language = limited("language", language(&transcription))?;
        }
        if let Some(speed) = output.speed {
            next.conversation.speed = within("audio.output.speed", speed, 0.25..=4.0)?;
        }
        if let Some(asked) = input.turn_detection {
            next.detection = asked.map(detection::checked).transpose()?;
        }
        if let Some(asked) = update.antiphon {
            next.extension = extension::apply(asked, next.extension)?;
        }
        Ok(next)
    }

    pub fn for_capture(&self) -> DeviceSettings {
        let detection = self.detection;
        DeviceSettings {
            manual_turns: detection.is_none(),
            unpaced: detection.is_none(),
            cancels_echo: self.extension.cancels_echo == Some(true),
            controls_playback: self.extension.controls_playback == Some(true),
            half_duplex: self.extension.half_duplex == Some(true),
            silence_ms: detection.and_then(|detection| detection.silence_duration_ms),
            vad_threshold: detection.and_then(|detection| detection.threshold),
            semantic_turns: detection.map(detection::is_semantic),
            patience: detection.and_then(detection::patience),
            output_rate: self.output.rate(),
            lead_ms: self.lead_ms,
            uninterruptible: self.is_uninterruptible(),
        }
    }

    pub fn for_orchestrator(&self) -> SessionSettings {
        let unasked = self.detection.is_some_and(|set| set.create_response != Some(false));
        let no_phrase = self.transcribes_only.then(String::new);
        SessionSettings {
            manual_replies: self.transcribes_only || !unasked,
            // Such a device is also sent no announcements.
            safe_tools_only: self.transcribes_only,
            transcribes_only: self.transcribes_only,
            uninterruptible: self.is_uninterruptible(),
            wake_phrase: self.extension.wake_phrase.clone().or(no_phrase),
            parrot: self.extension.parrot,
            announcements: self.extension.announcements,
            device_name: self.device_name.clone(),
            tools_after_speech: self.extension.tools_after_speech.clone().unwrap_or_default(),
            time_zone: self.extension.time_zone.clone().flatten(),
            location: self
                .extension
                .location
                .flatten()
                .map(|Location { latitude, longitude }| proto::Location { latitude, longitude }),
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

    /// Of its settings, those that shape a response.
    pub fn generation(&self) -> &SessionSettings {
        &self.conversation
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
    pub fn describe(&self, extended: bool) -> wire::Session {
        let id = self.id.clone();
        let antiphon = extended.then(|| extension::describe(&self.extension));
        let input = self.describe_input();
        if self.transcribes_only {
            let audio = SessionAudio { input, output: None };
            let session = TranscriptionSession { id, audio, include: None, antiphon };
            return wire::Session::Transcription(Box::new(session));
        }
        let SessionSettings { instructions, text_only, max_tokens, tools, .. } = &self.conversation;
        let choice = self.conversation.tool_choice.clone().unwrap_or_default();
        wire::Session::Realtime(Box::new(RealtimeSession {
            id,
            model: MODEL.into(),
            instructions: instructions.as_ref().unwrap_or(&self.default_instructions).clone(),
            output_modalities: vec![if *text_only { Modality::Text } else { Modality::Audio }],
            max_output_tokens: match *max_tokens {
                0 => MaxTokens::Unlimited,
                count => MaxTokens::Count(count.into()),
            },
            tools: tools.iter().map(tools::describe).collect(),
            tool_choice: describe_tool_choice(&choice),
            parallel_tool_calls: !choice.one_at_a_time,
            truncation: "auto".into(),
            audio: SessionAudio { input, output: Some(self.describe_output()) },
            prompt: None,
            reasoning: None,
            tracing: None,
            include: None,
            antiphon,
        }))
    }

    fn describe_input(&self) -> wire::Input {
        let language = given(self.heard_language());
        wire::Input {
            format: self.input.describe(),
            noise_reduction: self.capture.noise_suppression.then_some(NoiseReduction::NearField),
            transcription: InputTranscription { model: MODEL.into(), language },
            turn_detection: self.detection.map(|set| detection::describe(set, &self.capture)),
        }
    }

    fn describe_output(&self) -> wire::Output {
        let speed = self.conversation.speed;
        wire::Output {
            format: self.output.describe(),
            voice: given(self.voice()).unwrap_or_else(|| DEFAULT_VOICE.into()),
            speed: if speed == 0.0 { 1.0 } else { as_written(speed) },
        }
    }
}

/// The language that transcription settings name, without its region. Empty for none.
pub fn language(transcription: &Transcription) -> String {
    let tag = transcription.language.as_deref().unwrap_or_default();
    tag.trim().split(['-', '_']).next().unwrap_or_default().to_lowercase()
}
