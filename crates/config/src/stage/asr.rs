use serde::{Deserialize, Serialize};

use super::{
    ProviderEntry, Remote, Stage,
    remote::{Known, provider_section},
};
use crate::{Config, Device};

const DEEPGRAM: Known = Known::hosted("https://api.deepgram.com/v1", "DEEPGRAM_API_KEY");

provider_section!(AsrProvider {
    pub kind: AsrKind,
    /// A catalogue name, a folder or a hub name; or the server's name for it.
    #[serde(default, deserialize_with = "crate::tilde::expanded")]
    pub model: String,
    /// For a request that names none. Unset, a model that knows several detects it.
    pub language: Option<String>,
    /// Whether speech that goes on after a pause is sent again whole, to be heard in context.
    /// Unset, it is for a server that is nearby and has no price.
    pub speculate: Option<bool>,
    /// Whether a server is sent the names that may be said, such as the house's. Unset, it is.
    pub key_terms: Option<bool>,
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum AsrKind {
    #[default]
    Moonshine,
    Parakeet,
    Whisper,
    Openai,
    OpenaiRealtime,
    Deepgram,
    Wyoming,
}

impl AsrProvider {
    pub fn new(kind: AsrKind, model: &str) -> Self {
        Self { kind, model: model.into(), ..Self::default() }
    }
}

impl Stage<AsrProvider> {
    pub(crate) fn built_in() -> Self {
        let mut stage = Self::with_local(AsrProvider::new(AsrKind::Moonshine, "moonshine-base"));
        let parakeet = AsrProvider::new(AsrKind::Parakeet, "istupakov/parakeet-tdt-0.6b-v3-onnx");
        let whisper = AsrProvider::new(AsrKind::Whisper, "whisper-base");
        stage.providers.extend([("parakeet".into(), parakeet), ("whisper".into(), whisper)]);
        stage
    }
}

impl ProviderEntry for AsrProvider {
    const STAGE: &'static str = "asr";

    fn stage(config: &Config) -> &Stage<Self> {
        &config.asr
    }

    fn stage_mut(config: &mut Config) -> &mut Stage<Self> {
        &mut config.asr
    }

    fn device(&self) -> Option<Device> {
        self.device
    }

    fn remote(&self) -> Option<Remote> {
        match self.kind {
            AsrKind::Moonshine | AsrKind::Parakeet | AsrKind::Whisper => None,
            AsrKind::Openai | AsrKind::OpenaiRealtime | AsrKind::Wyoming => {
                Some(self.reached(None))
            }
            AsrKind::Deepgram => Some(self.reached(Some(DEEPGRAM))),
        }
    }

    fn fault(&self) -> Option<String> {
        match (self.remote(), self.kind) {
            (None, _) => self.model.trim().is_empty().then(|| "lacks `model`; add it".into()),
            (Some(remote), AsrKind::Wyoming) => remote.fault("tcp://127.0.0.1:10300"),
            (Some(remote), _) => remote.fault("http://127.0.0.1:8080/v1"),
        }
    }
}
