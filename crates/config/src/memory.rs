//! `[memory]`: the facts that outlast a conversation.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Memory {
    /// Off, conversations neither use nor change what is stored.
    pub enabled: bool,
    pub max_count: u32,
    /// The cosine at which a memory bears on a turn by its meaning alone.
    pub min_similarity: f32,
}

impl Default for Memory {
    fn default() -> Self {
        Self { enabled: true, max_count: 20_000, min_similarity: 0.4 }
    }
}
