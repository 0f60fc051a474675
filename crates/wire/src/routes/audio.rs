//! `/v1/audio/speech` and `/v1/audio/transcriptions`, as OpenAI defines them.

use serde::{Deserialize, Serialize};

use crate::{field::or_default, server::TranscriptionUsage};

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Speech {
    pub input: String,
    pub model: Option<String>,
    pub voice: Option<SpeechVoice>,
    pub speed: Option<f32>,
    pub instructions: Option<String>,
    pub response_format: Option<FileFormat>,
    pub stream_format: Option<StreamFormat>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(untagged, expecting = "voice must be a name, or an object with an id")]
pub enum SpeechVoice {
    Name(String),
    Custom { id: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FileFormat {
    Mp3,
    Opus,
    Aac,
    Flac,
    Wav,
    Pcm,
}

impl FileFormat {
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Mp3 => "audio/mpeg",
            Self::Opus => "audio/ogg",
            Self::Aac => "audio/aac",
            Self::Flac => "audio/flac",
            Self::Wav => "audio/wav",
            Self::Pcm => "audio/pcm",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum StreamFormat {
    Audio,
    Sse,
}

/// A transcription in the `json` format.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Transcribed {
    pub text: String,
    #[serde(default, deserialize_with = "or_default")]
    pub usage: TranscriptionUsage,
}
