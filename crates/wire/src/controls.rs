//! What the owner can ask and change while the system runs. Each is both a route and an event on
//! the socket, with the same fields and the same answer.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::cost::Cost;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(tag = "type")]
pub enum Control {
    #[serde(rename = "antiphon.settings.get")]
    GetSettings,
    #[serde(rename = "antiphon.settings.update")]
    ChangeSettings(Change),
    #[serde(rename = "antiphon.providers.get")]
    ListProviders,
    #[serde(rename = "antiphon.offers.get")]
    ListOffers(OffersQuery),
    #[serde(rename = "antiphon.servers.scan")]
    Scan(ScanTarget),
    #[serde(rename = "antiphon.spending.get")]
    GetSpending,
    #[serde(rename = "antiphon.spending.reset")]
    ResetSpending,
    #[serde(rename = "antiphon.tools.get")]
    ListTools,
    #[serde(rename = "antiphon.tools.reload")]
    ReloadTools,
    #[serde(rename = "antiphon.actions.get")]
    ListActions(Limit),
    #[serde(rename = "antiphon.approvals.get")]
    ListApprovals,
    #[serde(rename = "antiphon.approval.answer")]
    AnswerApproval(Verdict),
}

impl Control {
    /// An event with one of these is meant as a control, however its fields are.
    pub const TYPES: [&str; 12] = [
        "antiphon.settings.get",
        "antiphon.settings.update",
        "antiphon.providers.get",
        "antiphon.offers.get",
        "antiphon.servers.scan",
        "antiphon.spending.get",
        "antiphon.spending.reset",
        "antiphon.tools.get",
        "antiphon.tools.reload",
        "antiphon.actions.get",
        "antiphon.approvals.get",
        "antiphon.approval.answer",
    ];
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Change {
    /// Null resets a key.
    pub set: Map<String, Value>,
    pub reset: Vec<String>,
    pub reset_all: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct OffersQuery {
    pub stage: String,
    /// Empty for the one in use.
    #[serde(default)]
    pub provider: String,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct ScanTarget {
    /// `HOST`, `HOST:PORT` or `ADDRESS/PREFIX`; empty for loopback.
    #[serde(default)]
    pub host: String,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Limit {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Verdict {
    pub id: String,
    pub approved: bool,
}

/// A route's body is the answer alone. On the socket it is an event with a type of its own.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Answer {
    Settings(Settings),
    Providers(Box<Providers>),
    Offers(Offers),
    Servers(Servers),
    Spending(Spending),
    Tools(Tools),
    Actions(Actions),
    Approvals(Approvals),
    ApprovalAnswered(ApprovalAnswered),
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Settings {
    pub settings: Map<String, Value>,
    pub changed: Vec<String>,
    pub personas: BTreeMap<String, String>,
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Providers {
    pub asr: StageProviders,
    pub llm: StageProviders,
    pub tts: StageProviders,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(untagged)]
pub enum StageProviders {
    Failed { error: String },
    Listed(ProviderList),
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct ProviderList {
    pub order: Vec<String>,
    pub providers: Vec<Provider>,
    pub downloads: Vec<Download>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Provider {
    pub name: String,
    pub kind: String,
    pub model: Option<String>,
    pub voice: Option<String>,
    pub problem: Option<String>,
    pub address: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Download {
    pub name: String,
    pub done_bytes: u64,
    pub size_bytes: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Offers {
    pub provider: String,
    pub models: Vec<String>,
    pub voices: Vec<OfferedVoice>,
    pub can_clone: bool,
    pub can_design: bool,
    pub takes_style: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct OfferedVoice {
    pub id: String,
    pub name: String,
    pub custom: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Servers {
    /// How many were tried.
    pub hosts: usize,
    pub ports: Vec<u16>,
    /// Each as `antiphon discover --json` prints it.
    pub servers: Vec<Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Spending {
    pub since: String,
    pub cost: Cost,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Tools {
    pub tools: Vec<ListedTool>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct ListedTool {
    pub name: String,
    pub description: String,
    pub source: String,
    pub risk: Option<String>,
    pub armed: bool,
    pub problem: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Actions {
    /// Newest first.
    pub actions: Vec<Action>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Action {
    pub at: String,
    pub conversation_id: String,
    pub name: String,
    pub arguments: Value,
    pub status: String,
    pub result: String,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Approvals {
    pub approvals: Vec<Approval>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Approval {
    pub id: String,
    pub conversation_id: Option<String>,
    pub name: String,
    pub arguments: Value,
    pub action: String,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct ApprovalAnswered {
    pub approval: Approval,
    pub approved: bool,
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_listed_types_are_exactly_the_controls() {
        let refusal = Control::deserialize(json!({"type": "?"})).unwrap_err().to_string();
        let known: Vec<_> = refusal.split('`').filter(|word| word.contains('.')).collect();
        assert_eq!(known, Control::TYPES);
    }
}
