use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{
    ProviderEntry, Remote, Stage,
    remote::{Known, provider_section},
};
use crate::{Config, Device};

/// As an embedded provider's `model`, it leaves the choice to the host that runs the model.
pub const AUTO_MODEL: &str = "auto";

const OLLAMA: Known = Known { base_url: "http://127.0.0.1:11434", key_env: None };
const ANTHROPIC: Known = Known::hosted("https://api.anthropic.com/v1", "ANTHROPIC_API_KEY");
const GEMINI: Known =
    Known::hosted("https://generativelanguage.googleapis.com/v1beta", "GEMINI_API_KEY");

provider_section!(LlmProvider {
    pub kind: LlmKind,
    /// For `llama`: `auto`, a catalogue name, a GGUF file or a hub name. Otherwise the server's
    /// name for it.
    #[serde(deserialize_with = "crate::tilde::expanded")]
    pub model: String,
    /// Tokens of prompt and reply that one conversation may hold.
    pub context_tokens: Option<u32>,
    /// Whether work may start before the turn is certain. Unset, the provider decides.
    pub speculate: Option<bool>,
    /// For a request that names none.
    pub temperature: Option<f32>,
    /// Whether the model can call tools, and see images. Unset, the provider decides.
    pub tools: Option<bool>,
    pub images: Option<bool>,
    /// Whether it may answer questions where a wrong answer hurts. Unset, its size decides.
    pub large: Option<bool>,
    /// Unset, thinking is turned off where the API allows it.
    pub reasoning_effort: Option<String>,
    /// How long the model may think without answering.
    pub thinking_timeout_s: Option<u32>,
    #[serde(default)]
    pub chat_template_kwargs: Map<String, Value>,
    /// Further fields for each request.
    #[serde(default)]
    pub extra_body: Map<String, Value>,
    /// How long Ollama keeps the model loaded: seconds, or a text such as "30m".
    pub keep_alive: Option<Value>,
    /// How long Ollama may take to load it.
    pub load_timeout_s: Option<u32>,
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum LlmKind {
    #[default]
    Llama,
    Openai,
    Ollama,
    Anthropic,
    Gemini,
}

impl LlmProvider {
    pub fn embedded(model: &str) -> Self {
        Self { model: model.into(), ..Self::default() }
    }

    /// How hard the model is to think before it answers, if at all.
    pub fn effort(&self) -> Option<&str> {
        self.reasoning_effort
            .as_deref()
            .map(str::trim)
            .filter(|&effort| !["", "none"].contains(&effort))
    }

    fn unused_key(&self) -> Option<&'static str> {
        let (embedded, ollama) = (self.kind == LlmKind::Llama, self.kind == LlmKind::Ollama);
        let templated = embedded || self.kind == LlmKind::Openai;
        let keys = [
            ("chat_template_kwargs", !templated && !self.chat_template_kwargs.is_empty()),
            ("extra_body", embedded && !self.extra_body.is_empty()),
            ("images", embedded && self.images == Some(true)),
            ("keep_alive", !ollama && self.keep_alive.is_some()),
            ("load_timeout_s", !ollama && self.load_timeout_s.is_some()),
        ];
        keys.into_iter().find_map(|(key, unused)| unused.then_some(key))
    }
}

impl Stage<LlmProvider> {
    pub(crate) fn built_in() -> Self {
        Self::with_local(LlmProvider::embedded(AUTO_MODEL))
    }
}

impl ProviderEntry for LlmProvider {
    const STAGE: &'static str = "llm";

    fn stage(config: &Config) -> &Stage<Self> {
        &config.llm
    }

    fn stage_mut(config: &mut Config) -> &mut Stage<Self> {
        &mut config.llm
    }

    fn device(&self) -> Option<Device> {
        self.device
    }

    fn remote(&self) -> Option<Remote> {
        match self.kind {
            LlmKind::Llama => None,
            LlmKind::Openai => Some(self.reached(None)),
            LlmKind::Ollama => Some(self.reached(Some(OLLAMA))),
            LlmKind::Anthropic => Some(self.reached(Some(ANTHROPIC))),
            LlmKind::Gemini => Some(self.reached(Some(GEMINI))),
        }
    }

    fn fault(&self) -> Option<String> {
        if self.context_tokens.is_some_and(|tokens| !(256..=1 << 24).contains(&tokens)) {
            Some("has context_tokens out of range; use 256 to 16777216, or remove it".into())
        } else if self.temperature.is_some_and(|value| !(0.0..=2.0).contains(&value)) {
            Some("has a temperature out of range; use 0 to 2".into())
        } else if self.load_timeout_s.is_some_and(|seconds| !(1..=600).contains(&seconds)) {
            Some("has a load_timeout_s out of range; use 1 to 600".into())
        } else if self.thinking_timeout_s.is_some_and(|seconds| !(1..=3600).contains(&seconds)) {
            Some("has a thinking_timeout_s out of range; use 1 to 3600".into())
        } else if let Some(key) = self.unused_key() {
            Some(format!("has {key}, which its kind does not take; remove it"))
        } else {
            self.remote()?.fault("http://127.0.0.1:8080/v1")
        }
    }
}
