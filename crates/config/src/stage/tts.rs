use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{
    ProviderEntry, Remote, Stage,
    remote::{Known, provider_section},
};
use crate::{Config, Device};

const ELEVENLABS: Known = Known::hosted("https://api.elevenlabs.io/v1", "ELEVENLABS_API_KEY");

provider_section!(TtsProvider {
    pub kind: TtsKind,
    /// For `piper`: a voice's name, or an `.onnx` file with its `.onnx.json` beside it. For
    /// `kokoro`: a voice's name or file. Otherwise the server's name for it. `#NAME` after it
    /// chooses among its speakers.
    #[serde(default, deserialize_with = "crate::tilde::expanded")]
    pub voice: String,
    #[serde(default, deserialize_with = "crate::tilde::expanded")]
    pub model: String,
    /// Of PCM that comes with no header.
    pub sample_rate: Option<u32>,
    pub response_format: Option<String>,
    pub stream_format: Option<String>,
    /// Speech slower than this has run on past its text, and is cut. Zero turns the guard off.
    pub run_on_chars_per_s: Option<f32>,
    /// Further fields for each request.
    #[serde(default)]
    pub extra_body: Map<String, Value>,
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum TtsKind {
    #[default]
    Piper,
    Kokoro,
    Openai,
    Elevenlabs,
    Wyoming,
}

impl Stage<TtsProvider> {
    pub(crate) fn built_in() -> Self {
        let voice = "en_US-ljspeech-medium".into();
        Self::with_local(TtsProvider { voice, ..TtsProvider::default() })
    }
}

impl ProviderEntry for TtsProvider {
    const STAGE: &'static str = "tts";

    fn stage(config: &Config) -> &Stage<Self> {
        &config.tts
    }

    fn stage_mut(config: &mut Config) -> &mut Stage<Self> {
        &mut config.tts
    }

    fn device(&self) -> Option<Device> {
        self.device
    }

    fn remote(&self) -> Option<Remote> {
        match self.kind {
            TtsKind::Piper | TtsKind::Kokoro => None,
            TtsKind::Openai | TtsKind::Wyoming => Some(self.reached(None)),
            TtsKind::Elevenlabs => Some(self.reached(Some(ELEVENLABS))),
        }
    }

    fn fault(&self) -> Option<String> {
        if self.sample_rate.is_some_and(|rate| !(8000..=192_000).contains(&rate)) {
            return Some("has a sample_rate out of range; use 8000 to 192000".into());
        }
        if self.run_on_chars_per_s.is_some_and(|pace| !(0.0..=50.0).contains(&pace)) {
            return Some("has a run_on_chars_per_s out of range; use 0 to 50".into());
        }
        if self.response_format.as_ref().is_some_and(|format| !["wav", "pcm"].contains(&&**format))
        {
            return Some("has a response_format that cannot be played; use wav or pcm".into());
        }
        match (self.remote(), self.kind) {
            (None, _) => self.voice.trim().is_empty().then(|| "lacks `voice`; add it".into()),
            (Some(remote), TtsKind::Wyoming) => remote.fault("tcp://127.0.0.1:10200"),
            (Some(remote), _) => remote.fault("http://127.0.0.1:8880/v1"),
        }
    }
}
