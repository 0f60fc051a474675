//! How audio is written on the socket. Everywhere else it is 16-bit PCM.

use antiphon_proto::Audio;
use audio_codec_algorithms::{decode_alaw, decode_ulaw, encode_alaw, encode_ulaw};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde::Deserialize;
use serde_json::{Value, json};

use super::session::within;
use crate::error::ApiError;

const DEFAULT_RATE: u32 = 24_000;
const G711_RATE: u32 = 8000;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Pcm { rate: u32 },
    MuLaw,
    ALaw,
}

#[derive(Deserialize)]
pub struct Written {
    #[serde(rename = "type")]
    kind: Option<String>,
    rate: Option<u32>,
}

impl Written {
    pub fn checked(self) -> Result<Format, ApiError> {
        let g711 = |format| match self.rate {
            None | Some(G711_RATE) => Ok(format),
            Some(_) => Err(ApiError::invalid("G.711 is always at 8000 Hz; leave out its rate")),
        };
        match self.kind.as_deref() {
            None | Some("audio/pcm") => {
                let rate = self.rate.unwrap_or(DEFAULT_RATE);
                Ok(Format::Pcm { rate: within("the audio rate", rate, 8000..=48_000)? })
            }
            Some("audio/pcmu") => g711(Format::MuLaw),
            Some("audio/pcma") => g711(Format::ALaw),
            Some(_) => Err(ApiError::unsupported(
                "an audio format's type must be audio/pcm, audio/pcmu or audio/pcma",
            )),
        }
    }
}

impl Default for Format {
    fn default() -> Self {
        Self::Pcm { rate: DEFAULT_RATE }
    }
}

impl Format {
    pub fn rate(self) -> u32 {
        if let Self::Pcm { rate } = self { rate } else { G711_RATE }
    }

    pub fn describe(self) -> Value {
        match self {
            Self::Pcm { rate } => json!({"type": "audio/pcm", "rate": rate}),
            Self::MuLaw => json!({"type": "audio/pcmu"}),
            Self::ALaw => json!({"type": "audio/pcma"}),
        }
    }

    pub fn decode(self, base64: &str) -> Result<Audio, ApiError> {
        let expand = |bytes: Vec<u8>, law: fn(u8) -> i16| {
            bytes.into_iter().flat_map(|byte| law(byte).to_le_bytes()).collect()
        };
        let pcm: Vec<u8> = match (self, BASE64_STANDARD.decode(base64)) {
            (Self::MuLaw, Ok(bytes)) => expand(bytes, decode_ulaw),
            (Self::ALaw, Ok(bytes)) => expand(bytes, decode_alaw),
            (Self::Pcm { .. }, Ok(bytes)) if bytes.len() % 2 == 0 => bytes,
            _ => return Err(ApiError::invalid("audio must be base64 of whole samples")),
        };
        Ok(Audio { pcm: pcm.into(), sample_rate: self.rate() })
    }

    pub fn encode(self, pcm: &[u8]) -> String {
        let law = match self {
            Self::Pcm { .. } => return BASE64_STANDARD.encode(pcm),
            Self::MuLaw => encode_ulaw,
            Self::ALaw => encode_alaw,
        };
        let samples = pcm.as_chunks().0.iter().map(|&pair| law(i16::from_le_bytes(pair)));
        BASE64_STANDARD.encode(samples.collect::<Vec<_>>())
    }
}

#[test]
fn g711_has_the_standards_values_for_silence_and_full_scale() {
    for (format, codes, samples) in [
        (Format::MuLaw, [0xff, 0x80, 0x00], [0i16, 32_124, -32_124]),
        (Format::ALaw, [0xd5, 0xaa, 0x2a], [8, 32_256, -32_256]),
    ] {
        let (written, pcm) =
            (BASE64_STANDARD.encode(codes), samples.map(i16::to_le_bytes).concat());
        assert_eq!(format.decode(&written).unwrap().pcm, pcm);
        assert_eq!(format.encode(&pcm), written);
    }
}
