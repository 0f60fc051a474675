//! `/v1/restore`. A backup itself is an SQLite file.

use serde::{Deserialize, Serialize};

use super::devices::Device;

pub const MEDIA_TYPE: &str = "application/vnd.sqlite3";

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Restored {
    pub conversations: u32,
    pub devices: Vec<Device>,
    /// Of each device that was paired before, or is in the backup.
    pub fates: Vec<DeviceFate>,
    /// Where the orchestrator keeps what was there before. Empty if that was damaged.
    pub snapshot: String,
    /// The folder that a damaged database was moved to, or empty.
    pub set_aside: String,
    pub new_authority: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct DeviceFate {
    pub name: String,
    /// `admin` or `talk`, or null if it is not paired.
    pub scope: Option<String>,
    pub fate: String,
    /// The same in words, with what to do about it.
    pub note: String,
}
