//! `/readyz` and `/v1/status`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Readiness {
    #[serde(default)]
    pub ready: bool,
    /// The services that are not warm yet.
    pub waiting_for: Vec<String>,
    #[serde(default)]
    pub downloads: Vec<ModelDownload>,
    /// The orchestrator's disk is. It answers all the same, but stores nothing new.
    #[serde(default)]
    pub disk_full: bool,
    /// The version of the cockpit's files.
    #[serde(default)]
    pub cockpit: String,
}

/// How far a replica has got with the model file that it is fetching.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct ModelDownload {
    pub service: String,
    pub done_bytes: u64,
    pub size_bytes: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Status {
    pub nats: String,
    pub replicas: Vec<Replica>,
    pub trace_url: Option<String>,
}

/// `antiphon status --json` prints the fields in this order.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Replica {
    pub service: String,
    pub address: String,
    pub pid: u32,
    pub healthy: bool,
    pub fakes: Vec<String>,
    pub calls: u64,
    /// 0 where there is no limit to report.
    pub capacity: u32,
    pub detail: String,
    pub device: String,
    pub host: String,
    pub id: String,
    /// The processor's instruction sets that are in use.
    pub instructions: Vec<String>,
    pub languages: Vec<String>,
    /// Gauges, such as `open_files`.
    pub levels: BTreeMap<String, u64>,
    pub load: u32,
    pub models: Vec<String>,
    /// What stays English, or is missing, in the configured languages.
    pub notices: Vec<String>,
    pub priority: i32,
    pub problems: Vec<String>,
    pub provider: String,
    pub threads: u32,
}
