//! `/v1/restore`. A backup itself is an SQLite file.

use serde::{Deserialize, Serialize};

use super::devices::Device;

pub const MEDIA_TYPE: &str = "application/vnd.sqlite3";

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Restored {
    pub conversations: u32,
    pub devices: Vec<Device>,
    /// Where the orchestrator keeps what was there before.
    pub snapshot: String,
    pub new_authority: bool,
}
