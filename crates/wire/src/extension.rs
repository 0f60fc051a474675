//! The fields of the `antiphon.*` events, which only a client that asks for them is sent.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{field::without_zero_fraction, history::StoredItem};

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    Asleep,
    Listening,
    Thinking,
    Speaking,
    #[default]
    #[serde(other)]
    Unspecified,
}

/// As JSON names it.
impl fmt::Display for State {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(formatter)
    }
}

/// What holds for this device.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Profile {
    pub device: String,
    pub room: String,
    pub language: String,
    pub persona: String,
    pub voice: String,
    pub wake_phrase: String,
    pub wake_model: String,
    pub parrot: bool,
    #[serde(serialize_with = "without_zero_fraction")]
    pub gain: f64,
    pub location_goes_to: Vec<String>,
    pub configured_wake_phrase: String,
}

/// Where one reply's time went.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Timing {
    pub item_id: String,
    pub response_id: String,
    pub trace_id: String,
    pub ledger: Ledger,
}

/// Each map's keys are the names of stages.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Ledger {
    pub total_ms: f64,
    pub stages: BTreeMap<String, f64>,
    pub hidden: BTreeMap<String, f64>,
    pub hosts: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Replay {
    pub items: Vec<ReplayedItem>,
    pub more: bool,
    pub device: String,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct ReplayedItem {
    #[serde(flatten)]
    pub item: StoredItem,
    pub timing: Option<Timing>,
}

/// A call of one of the server's tools.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct ToolCall {
    pub call_id: String,
    pub item_id: String,
    pub name: String,
    pub arguments: Value,
    /// What it does, in words.
    pub action: String,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct ToolResult {
    pub call_id: String,
    pub name: String,
    pub status: ToolStatus,
    pub content: String,
    pub card: Value,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ToolStatus {
    Completed,
    Failed,
    Refused,
    Cancelled,
    TimedOut,
    #[default]
    #[serde(other)]
    Unspecified,
}

/// As JSON names it.
impl fmt::Display for ToolStatus {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(formatter)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Reaction {
    pub item_id: String,
    pub name: String,
    pub callback: String,
    pub params: Value,
    pub words: Vec<String>,
    pub entities: Vec<Entity>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Entity {
    pub text: String,
    pub label: String,
    pub confidence: f64,
}

/// For the piece of a reply's audio that follows. Times are from the reply's first sample.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct LipSync {
    pub item_id: String,
    pub response_id: String,
    pub shapes: Vec<MouthShape>,
    pub words: Vec<TimedWord>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct MouthShape {
    pub at_ms: u32,
    pub viseme: String,
    /// From 0 to 1.
    pub open: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct TimedWord {
    pub at_ms: u32,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Mood {
    pub mood: String,
    pub source: MoodSource,
    /// Only a mood from a reply's words has a place in it.
    pub item_id: Option<String>,
    pub at_ms: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum MoodSource {
    Words,
    Tool,
    Reaction,
}
