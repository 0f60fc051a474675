//! `/v1/voices/*`. A clone is asked for with a multipart form, and an audition answers with WAV.

use serde::{Deserialize, Serialize};

/// Each route reads one of the fields.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct VoiceRequest {
    /// For `audition` and `delete`.
    pub voice: String,
    /// For `save`.
    pub name: String,
    /// For `design`.
    pub description: String,
}

/// The answer of `clone`, `design`, `save` and `restore`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct VoiceInUse {
    /// None or empty for the server's own choice.
    pub voice: Option<String>,
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct VoiceDeleted {
    pub deleted: String,
}
