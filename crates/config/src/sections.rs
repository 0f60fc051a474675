//! Every setting and its default. docs/configuration.md explains them.

use std::{collections::BTreeMap, path::PathBuf};

use serde::{Deserialize, Serialize};
use url::Url;

use crate::{
    AsrProvider, Cluster, Conversation, Gateway, LlmProvider, Memory, Phrase, Reactions, Routing,
    Speech, Stage, Storage, TtsProvider, Vocabulary,
};

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Config {
    pub bus: Bus,
    pub cluster: Cluster,
    pub gateway: Gateway,
    pub wyoming: crate::Wyoming,
    pub storage: Storage,
    pub memory: Memory,
    pub capture: Capture,
    pub wake: Wake,
    pub conversation: Conversation,
    /// The user's own, by name.
    pub personas: BTreeMap<String, String>,
    pub devices: BTreeMap<String, crate::Profile>,
    pub speech: Speech,
    pub vocabulary: Vocabulary,
    pub routing: Routing,
    pub phrases: Vec<Phrase>,
    pub reactions: Reactions,
    pub asr: Stage<AsrProvider>,
    pub llm: Stage<LlmProvider>,
    pub tts: Stage<TtsProvider>,
    pub tools: crate::Tools,
    pub models: Models,
    pub telemetry: Telemetry,
    pub faults: Faults,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Bus {
    pub url: String,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Capture {
    pub vad_threshold: f32,
    pub end_of_turn: EndOfTurn,
    /// The quiet that ends a turn when silence alone decides.
    pub silence_ms: u32,
    /// The quiet that ends a turn that sounds finished, and one that does not.
    pub finished_silence_ms: u32,
    pub unfinished_silence_ms: u32,
    pub max_utterance_s: u32,
    pub duplex: Duplex,
    pub cooldown_ms: u32,
    pub noise_suppression: bool,
    pub gain_control: bool,
    pub playout_lead_ms: u32,
    pub lead_in_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum EndOfTurn {
    Semantic,
    /// Silence decides, and the model's opinion is only logged.
    Shadow,
    Silence,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Duplex {
    /// Requires echo cancelling.
    Full,
    Half,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Wake {
    pub phrase: Option<String>,
    /// A catalogue name, or an `.onnx` file in openWakeWord's format.
    #[serde(default, deserialize_with = "crate::tilde::expanded")]
    pub model: Option<String>,
    pub threshold: f32,
    pub follow_up_s: u32,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Models {
    #[serde(deserialize_with = "crate::tilde::expanded")]
    pub dir: PathBuf,
    /// The memory that the default language model is chosen for. Unset, the host's or container's.
    pub memory_mb: Option<u64>,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Telemetry {
    pub otlp_endpoint: Option<Url>,
    /// A trace viewer's page, with `{trace_id}` where the id goes.
    pub trace_url: Option<String>,
}

/// Delays added on purpose, to check the ledger or to see how a slow stage feels.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Faults {
    pub asr_delay_ms: u32,
    pub llm_delay_ms: u32,
    pub tts_delay_ms: u32,
    pub playout_delay_ms: u32,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            bus: Bus { url: "nats://127.0.0.1:4222".into() },
            cluster: Cluster::default(),
            gateway: Gateway::default(),
            wyoming: crate::Wyoming::default(),
            storage: Storage::default(),
            memory: Memory::default(),
            capture: Capture {
                vad_threshold: 0.5,
                end_of_turn: EndOfTurn::Semantic,
                silence_ms: 600,
                finished_silence_ms: 280,
                unfinished_silence_ms: 1500,
                max_utterance_s: 300,
                duplex: Duplex::Full,
                cooldown_ms: 600,
                noise_suppression: false,
                gain_control: false,
                playout_lead_ms: 80,
                lead_in_ms: 0,
            },
            wake: Wake { phrase: None, model: None, threshold: 0.5, follow_up_s: 15 },
            conversation: Conversation::default(),
            personas: BTreeMap::new(),
            devices: BTreeMap::new(),
            speech: Speech::default(),
            vocabulary: Vocabulary::default(),
            routing: Routing::default(),
            phrases: Vec::new(),
            reactions: Reactions::default(),
            asr: Stage::<AsrProvider>::built_in(),
            llm: Stage::<LlmProvider>::built_in(),
            tts: Stage::<TtsProvider>::built_in(),
            tools: crate::Tools::default(),
            models: Models {
                dir: dirs::cache_dir().unwrap_or_default().join("antiphon/models"),
                memory_mb: None,
            },
            telemetry: Telemetry::default(),
            faults: Faults::default(),
        }
    }
}
