//! The `antiphon.v1` protocol, generated from `proto/`.
#![allow(clippy::large_enum_variant)]

tonic::include_proto!("antiphon.v1");

/// What server reflection serves.
pub const DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

/// The value of [`Replica::protocol`].
pub const PROTOCOL_VERSION: u32 = 1;

/// The largest gRPC message: thirty minutes of 16 kHz audio fit.
pub const MAX_MESSAGE_BYTES: usize = 64 << 20;

/// The longest text of one [`SpeakRequest`], in characters.
pub const MAX_SPEAK_CHARS: usize = 4096;

impl Audio {
    pub fn sample_count(&self) -> u64 {
        self.pcm.len() as u64 / 2
    }
}

impl ChatMessage {
    pub fn new(role: Role, text: impl Into<String>) -> Self {
        Self { role: role.into(), text: text.into(), ..Self::default() }
    }
}

impl Utterance {
    pub fn id(&self) -> &str {
        self.source.as_ref().map_or("", |source| &source.utterance_id)
    }
}
