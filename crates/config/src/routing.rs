//! What is decided about a turn before a model sees it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Routing {
    /// Match the built-in commands. The user's own phrases are matched either way.
    pub commands: bool,
    /// Find reworded commands by embedding, for a model that cannot call tools.
    pub near_matches: bool,
    /// The most that a turn waits for an embedding, memories and notes.
    pub deadline_ms: u32,
    /// The most that a near match waits for a model to fill in its arguments.
    pub arguments_deadline_ms: u32,
    /// Ask the model what a turn needs when the local scores are unsure.
    pub llm_fallback: bool,
    pub llm_deadline_ms: u32,
    /// The most memories given to the model in one turn.
    pub memories: u32,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Reactions {
    /// Unset, `reactions.yaml` in the home folder is read if it is there.
    #[serde(default, deserialize_with = "crate::tilde::expanded")]
    pub file: Option<PathBuf>,
}

/// The user's own words for a tool.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Phrase {
    /// Templates such as "(add|put) {item} on [the] list".
    pub say: Vec<String>,
    pub tool: String,
    /// Those that no slot gives.
    #[serde(default)]
    pub arguments: Map<String, Value>,
}

impl Default for Routing {
    fn default() -> Self {
        Self {
            commands: true,
            near_matches: true,
            deadline_ms: 300,
            arguments_deadline_ms: 3000,
            llm_fallback: false,
            llm_deadline_ms: 350,
            memories: 3,
        }
    }
}
