//! The three stages that have providers. They share one shape.

use std::{collections::BTreeMap, fmt, path::PathBuf};

use serde::{Deserialize, Serialize};
use url::Url;

const BUILT_IN: &str = "local";

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Stage<P> {
    pub provider: String,
    pub providers: BTreeMap<String, P>,
    /// Zero chooses from the number of cores.
    pub threads: usize,
    /// Callers prefer the replica with the highest.
    pub priority: i32,
    /// For a provider that names none itself. Ask [`Self::chosen_device`].
    pub device: Device,
}

impl<P> Stage<P> {
    pub(crate) fn with_local(local: P) -> Self {
        let providers = BTreeMap::from([(BUILT_IN.to_owned(), local)]);
        Self { provider: BUILT_IN.into(), providers, threads: 0, priority: 0, device: Device::Cpu }
    }

    pub fn chosen(&self) -> &P {
        self.providers.get(&self.provider).expect("loading checked the provider's name")
    }

    pub fn chosen_device(&self) -> Device
    where
        P: Placed,
    {
        self.chosen().device().unwrap_or(self.device)
    }
}

impl Stage<AsrProvider> {
    pub(crate) fn built_in() -> Self {
        let provider = |kind, model: &str| AsrProvider {
            kind,
            model: model.into(),
            language: None,
            device: None,
        };
        let mut stage = Self::with_local(provider(AsrKind::Moonshine, "moonshine-base"));
        let parakeet = provider(AsrKind::Parakeet, "istupakov/parakeet-tdt-0.6b-v3-onnx");
        stage.providers.insert("parakeet".into(), parakeet);
        stage.providers.insert("whisper".into(), provider(AsrKind::Whisper, "whisper-base"));
        stage
    }
}

/// Where a model runs: `cpu`, `cuda`, or `cuda:N` for one of several GPUs.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub enum Device {
    Cpu,
    Cuda(u8),
}

impl TryFrom<String> for Device {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match &*text.trim().to_lowercase() {
            "cpu" => Some(Self::Cpu),
            "cuda" => Some(Self::Cuda(0)),
            other => other.strip_prefix("cuda:").and_then(|n| n.parse().ok()).map(Self::Cuda),
        }
        .ok_or_else(|| format!("{text:?} is not a device; use \"cpu\", \"cuda\" or \"cuda:N\""))
    }
}

impl From<Device> for String {
    fn from(device: Device) -> Self {
        device.to_string()
    }
}

impl fmt::Display for Device {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cpu => formatter.pad("cpu"),
            Self::Cuda(0) => formatter.pad("cuda"),
            Self::Cuda(index) => formatter.pad(&format!("cuda:{index}")),
        }
    }
}

/// A provider's settings, which may name a device.
pub trait Placed {
    fn device(&self) -> Option<Device>;
}

impl Placed for AsrProvider {
    fn device(&self) -> Option<Device> {
        self.device
    }
}

impl Placed for LlmProvider {
    fn device(&self) -> Option<Device> {
        self.device
    }
}

impl Placed for TtsProvider {
    fn device(&self) -> Option<Device> {
        self.device
    }
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct AsrProvider {
    pub kind: AsrKind,
    /// A catalogue name, a folder or a hub name.
    pub model: String,
    /// For a request that names none. Unset, a model that knows several detects it.
    pub language: Option<String>,
    pub device: Option<Device>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum AsrKind {
    Moonshine,
    Parakeet,
    Whisper,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct LlmProvider {
    pub kind: LlmKind,
    /// For `llama`: a catalogue name, a GGUF file or a hub name. For `openai`: the server's name.
    pub model: String,
    pub base_url: Option<Url>,
    /// The environment variable, or the file, that holds the server's key.
    pub api_key_env: Option<String>,
    pub api_key_file: Option<PathBuf>,
    /// Tokens of prompt and reply that one conversation may hold.
    pub context_tokens: Option<u32>,
    /// Whether work may start before the turn is certain. Unset, the provider decides.
    pub speculate: Option<bool>,
    pub device: Option<Device>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum LlmKind {
    Llama,
    Openai,
}

impl LlmProvider {
    pub fn embedded(model: &str) -> Self {
        Self {
            kind: LlmKind::Llama,
            model: model.to_owned(),
            base_url: None,
            api_key_env: None,
            api_key_file: None,
            context_tokens: None,
            speculate: None,
            device: None,
        }
    }
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct TtsProvider {
    pub kind: TtsKind,
    /// A catalogue name, or an `.onnx` file with its `.onnx.json` beside it.
    pub voice: String,
    pub device: Option<Device>,
}

impl Default for TtsProvider {
    fn default() -> Self {
        Self { kind: TtsKind::Piper, voice: "en_US-ljspeech-medium".into(), device: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum TtsKind {
    Piper,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Config, ConfigError, Sources};

    fn read(text: &str) -> Result<Config, ConfigError> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        Sources::read(Some(file.path()))?.config()
    }

    #[test]
    fn a_providers_device_beats_its_stages() {
        let text = "asr = { provider = 'whisper', device = ' CUDA ' }\n\
                    tts = { device = 'cuda', providers.local.device = 'cuda:1' }";
        let Config { asr, llm, tts, .. } = read(text).unwrap();
        assert_eq!(asr.chosen().kind, AsrKind::Whisper);
        let devices = [asr.chosen_device(), tts.chosen_device(), llm.chosen_device()];
        assert_eq!(devices.map(String::from), ["cuda", "cuda:1", "cpu"]);
    }

    #[test]
    fn an_unknown_device_is_refused_with_the_known_ones() {
        for device in ["gpu", "cuda:", "cuda:-1", ""] {
            let message = read(&format!("llm.device = '{device}'")).unwrap_err().to_string();
            assert!(message.contains("`llm.device`") && message.contains("cuda:N"), "{message}");
        }
    }
}
