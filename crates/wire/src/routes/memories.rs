//! `/v1/memories`.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct MemoryList {
    pub memories: Vec<Memory>,
    /// How many are stored, whatever was searched for.
    pub total: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Memory {
    pub id: u64,
    pub text: String,
    pub created_at: String,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct NewMemory {
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct MemoryAdded {
    pub memory: Option<Memory>,
    /// It was stored already, and is now the newest.
    pub known: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct MemoriesDeleted {
    pub deleted: u32,
}
