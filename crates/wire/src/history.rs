//! A stored turn, as a replay and an export show it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::cost::Cost;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct StoredItem {
    pub id: String,
    pub role: String,
    pub text: String,
    pub status: String,
    pub created_at: String,
    pub tool_calls: Vec<StoredCall>,
    pub device: Option<String>,
    pub cost: Option<Cost>,
    #[serde(flatten)]
    pub card: Option<StoredCard>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct StoredCall {
    pub id: String,
    pub name: String,
    /// As the model wrote them.
    pub arguments: String,
    pub action: String,
    pub status: String,
    pub result: String,
    #[serde(flatten)]
    pub card: Option<StoredCard>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct StoredCard {
    pub card: Value,
    pub card_age_ms: u64,
}
