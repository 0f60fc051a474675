//! What hosted providers have charged.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Cost {
    #[serde(flatten)]
    pub total: Amount,
    #[serde(default)]
    pub stages: BTreeMap<String, Amount>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Amount {
    /// None unless all of it is known.
    pub micro_usd: Option<u64>,
    #[serde(default)]
    pub known_micro_usd: u64,
    #[serde(default)]
    pub unknown_calls: u32,
}
