//! The three stages that have providers. They share one shape.

use std::{collections::BTreeMap, path::PathBuf};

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
}

impl<P> Stage<P> {
    pub(crate) fn with_local(local: P) -> Self {
        let providers = BTreeMap::from([(BUILT_IN.to_owned(), local)]);
        Self { provider: BUILT_IN.to_owned(), providers, threads: 0, priority: 0 }
    }

    pub fn chosen(&self) -> &P {
        self.providers.get(&self.provider).expect("loading checked the provider's name")
    }
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct AsrProvider {
    pub kind: AsrKind,
    /// A catalogue name or a folder.
    pub model: String,
}

impl Default for AsrProvider {
    fn default() -> Self {
        Self { kind: AsrKind::Moonshine, model: "moonshine-base".into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum AsrKind {
    Moonshine,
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
        }
    }
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct TtsProvider {
    pub kind: TtsKind,
    /// A catalogue name, or an `.onnx` file with its `.onnx.json` beside it.
    pub voice: String,
}

impl Default for TtsProvider {
    fn default() -> Self {
        Self { kind: TtsKind::Piper, voice: "en_US-ljspeech-medium".into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum TtsKind {
    Piper,
}
