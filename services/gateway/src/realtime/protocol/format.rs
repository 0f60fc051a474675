//! How audio is encoded for the client. Everywhere else it is 16-bit PCM.

use antiphon_proto as proto;
use antiphon_wire::audio::{Audio, AudioFormat, BadAudio};
use audio_codec_algorithms::{decode_alaw, decode_ulaw, encode_alaw, encode_ulaw};

use crate::{error::ApiError, limits::within};

const DEFAULT_RATE: u32 = 24_000;
const G711_RATE: u32 = 8000;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Pcm { rate: u32 },
    MuLaw,
    ALaw,
}

impl Default for Format {
    fn default() -> Self {
        Self::Pcm { rate: DEFAULT_RATE }
    }
}

impl Format {
    pub fn checked(AudioFormat { kind, rate }: AudioFormat) -> Result<Self, ApiError> {
        let g711 = |format| match rate {
            None | Some(G711_RATE) => Ok(format),
            Some(_) => Err(ApiError::invalid("G.711 is always at 8000 Hz; leave out its rate")),
        };
        match kind.as_deref() {
            None | Some(AudioFormat::PCM) => {
                let rate = rate.unwrap_or(DEFAULT_RATE);
                Ok(Self::Pcm { rate: within("the audio rate", rate, 8000..=48_000)? })
            }
            Some(AudioFormat::MU_LAW) => g711(Self::MuLaw),
            Some(AudioFormat::A_LAW) => g711(Self::ALaw),
            Some(_) => Err(ApiError::unsupported(
                "an audio format's type must be audio/pcm, audio/pcmu or audio/pcma",
            )),
        }
    }

    pub fn rate(self) -> u32 {
        if let Self::Pcm { rate } = self { rate } else { G711_RATE }
    }

    pub fn describe(self) -> AudioFormat {
        let kind = match self {
            Self::Pcm { rate } => return AudioFormat::pcm(rate),
            Self::MuLaw => AudioFormat::MU_LAW,
            Self::ALaw => AudioFormat::A_LAW,
        };
        AudioFormat { kind: Some(kind.into()), rate: None }
    }

    pub fn decode(self, Audio(bytes): Audio) -> Result<proto::Audio, ApiError> {
        let expand = |law: fn(u8) -> i16| -> Vec<u8> {
            bytes.iter().flat_map(|&byte| law(byte).to_le_bytes()).collect()
        };
        let pcm = match self {
            Self::MuLaw => expand(decode_ulaw),
            Self::ALaw => expand(decode_alaw),
            Self::Pcm { .. } if bytes.len() % 2 == 0 => bytes,
            Self::Pcm { .. } => return Err(ApiError::invalid(BadAudio)),
        };
        Ok(proto::Audio { pcm: pcm.into(), sample_rate: self.rate() })
    }

    pub fn encode(self, pcm: &[u8]) -> Audio {
        let law = match self {
            Self::Pcm { .. } => return Audio(pcm.into()),
            Self::MuLaw => encode_ulaw,
            Self::ALaw => encode_alaw,
        };
        Audio(pcm.as_chunks().0.iter().map(|&pair| law(i16::from_le_bytes(pair))).collect())
    }
}

#[test]
fn g711_has_the_standards_values_for_silence_and_full_scale() {
    for (format, codes, samples) in [
        (Format::MuLaw, [0xff, 0x80, 0x00], [0i16, 32_124, -32_124]),
        (Format::ALaw, [0xd5, 0xaa, 0x2a], [8, 32_256, -32_256]),
    ] {
        let encoded = Audio(codes.into());
        let pcm = samples.map(i16::to_le_bytes).concat();
        assert_eq!(format.decode(encoded.clone()).unwrap().pcm, pcm);
        assert_eq!(format.encode(&pcm), encoded);
    }
}
