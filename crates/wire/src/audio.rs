//! Audio, and the formats that it may have.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// Samples in the session's format. In JSON they are base64.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Audio(pub Vec<u8>);

#[derive(Debug, thiserror::Error)]
#[error("audio must be base64 of whole samples")]
pub struct BadAudio;

impl Audio {
    pub(crate) fn from_base64(text: &str) -> Result<Self, BadAudio> {
        BASE64_STANDARD.decode(text).map(Self).map_err(|_| BadAudio)
    }
}

impl Serialize for Audio {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&BASE64_STANDARD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Audio {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::from_base64(&String::deserialize(from)?).map_err(D::Error::custom)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct AudioFormat {
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rate: Option<u32>,
}

impl AudioFormat {
    pub const PCM: &str = "audio/pcm";
    pub const MU_LAW: &str = "audio/pcmu";
    pub const A_LAW: &str = "audio/pcma";

    pub fn pcm(rate: u32) -> Self {
        Self { kind: Some(Self::PCM.into()), rate: Some(rate) }
    }
}
